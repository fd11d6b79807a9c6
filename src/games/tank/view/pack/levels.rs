//! The stages of a pack.

use std::collections::BTreeMap;
use std::path::Path;

use super::plan::{self, Plan};
use super::{Fault, PLAN, blame};
use crate::engine::Setup;
use crate::games::tank::sim::{Level, Roster, pack_option};
use crate::games::tank::view::text::problems;
use crate::platform::pack::{self, Pack};

/// A pack's stages, by number.
#[derive(Clone, Debug, Default)]
pub struct PackLevels(pub BTreeMap<u32, Level>);

impl PackLevels {
    /// For the command line, where a stage that is refused must not be swapped for ours unseen.
    pub fn read(folder: &Path) -> Result<Self, String> {
        let pack = Pack::open(folder)?;
        let plan = Plan::of(&pack.paths());
        if plan.used.is_empty() {
            return Err(blame(folder, &plan::NOT_A_PACK));
        }
        let (levels, refusals) =
            Self::of(&pack, &plan, |path, fault| blame(&folder.join(path), fault));
        if refusals.is_empty() { Ok(levels) } else { Err(refusals.join("\n")) }
    }

    /// The stages of the pack in use, and what the player is told of each that was refused.
    /// `None` while a page is fetching them.
    pub fn in_use() -> Option<(Self, Vec<String>)> {
        if !pack::IS_POSSIBLE {
            return Some(Default::default());
        }
        let is_loading = PLAN.stages().any(|(_, path)| pack::in_use().is_loading(path));
        (!is_loading).then(|| Self::of(&pack::in_use(), &PLAN, problems::pack_problem))
    }

    fn of(pack: &Pack, plan: &Plan, word: impl Fn(&str, &Fault) -> String) -> (Self, Vec<String>) {
        let mut levels = Self::default();
        let mut refusals = Vec::new();
        for (number, path) in plan.stages() {
            match read_stage(pack, path, number) {
                Ok(level) => {
                    levels.0.insert(number, level);
                }
                Err(fault) => refusals.push(word(path, &fault)),
            }
        }
        (levels, refusals)
    }

    pub fn fill(&self, setup: Setup) -> Setup {
        self.0.iter().fold(setup, |setup, (&number, level)| setup.with(&pack_option(number), level))
    }
}

pub fn read_stage(pack: &Pack, path: &str, number: u32) -> Result<Level, Fault> {
    let bytes = pack.read(path).map_err(Fault::File)?;
    Level::from_bytes(&bytes, number, &Roster::default()).map_err(Fault::Level)
}
