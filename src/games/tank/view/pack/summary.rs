//! What a pack holds for this game, as the list of packs tells it.

use super::plan::Plan;
use super::{CAUSES_SHOWN, Fault, Role, read_stage};
use crate::games::tank::view::sound::decoding;
use crate::games::tank::view::text::problems;
use crate::games::tank::view::world::glb;
use crate::platform::pack::{HAS_DECODERS, Pack};
use crate::ui::tr;

const NAMES_SHOWN: usize = 8;

/// The files that work are counted, and the others are named on the lines below.
pub fn summary(pack: &Pack) -> Result<Option<String>, String> {
    let plan = Plan::of(&pack.paths());
    let mut counts = [("stage", 0), ("model", 0), ("sound", 0)];
    let mut faults = Vec::new();
    let mut undecodable = Vec::new();
    for (role, path) in &plan.used {
        let (kind, outcome) = match role {
            Role::Stage(number) => (0, read_stage(pack, path, *number).map(drop)),
            // A baked pack was checked when it was baked, and a page may not have fetched it yet.
            Role::Model(_) if pack.is_baked() => (1, Ok(())),
            Role::Sound(_) if pack.is_baked() => (2, Ok(())),
            Role::Model(_) => (1, glb::of_pack(pack, path, "").map(drop)),
            Role::Sound(_) => (2, read_sound(pack, path).map(drop)),
            Role::Credits => continue,
        };
        match outcome {
            Ok(()) => counts[kind].1 += 1,
            Err(Fault::NoDecoder) => undecodable.push(problems::file_name(path)),
            Err(fault) => faults.push(problems::file_problem(path, &fault)),
        }
    }
    let misnamed = plan.unused.iter().filter(|(_, reason)| reason.is_fault());
    faults.extend(misnamed.map(|(path, _)| problems::file_problem(path, &Fault::NoUse)));
    if faults.len() > CAUSES_SHOWN {
        let more = tr!("tank.pack.more_faults", count = faults.len() - CAUSES_SHOWN);
        faults.truncate(CAUSES_SHOWN);
        faults.push(more);
    }
    if !undecodable.is_empty() {
        faults.insert(0, tr!("packs.not_on_page", files = listed(undecodable)));
    }
    let counted = |&(kind, count): &(&str, u32)| {
        let plural = if count == 1 { "" } else { "s" };
        (count > 0).then(|| tr!(&format!("tank.pack.{kind}{plural}"), count = count))
    };
    let both = |first: String, second: String| tr!("tank.pack.and", first = first, second = second);
    let content = counts.iter().filter_map(counted).reduce(both).unwrap_or_default();
    match (content.is_empty(), faults.is_empty()) {
        (true, true) => Ok(None),
        (true, false) => Err(faults.join("\n")),
        (false, true) => Ok(Some(content)),
        (false, false) => Ok(Some(format!("{content}\n{}", faults.join("\n")))),
    }
}

pub fn read_sound(pack: &Pack, path: &str) -> Result<decoding::Recording, Fault> {
    // A constant, so that a page with no baked pack carries no decoders.
    if !HAS_DECODERS {
        return Err(Fault::NoDecoder);
    }
    decoding::read(&pack.read(path).map_err(Fault::File)?).map_err(Fault::Sound)
}

/// The first few of some files' names.
pub(super) fn listed(mut names: Vec<String>) -> String {
    if names.len() > NAMES_SHOWN {
        names.truncate(NAMES_SHOWN);
        names.push("…".into());
    }
    names.join(", ")
}
