//! The flags that set a run up.

use std::path::Path;

use super::files;
use crate::engine::Setup;
use crate::games::lift::packs;
use crate::games::lift::sim::{
    Catalogue, Lift, PUZZLE_TEXT, PuzzleFile, SITE_TEXT, SiteError, SiteFile,
};
use crate::kit::{Flag, Flags, Purpose};

impl Flags for Lift {
    const FLAGS: &'static [Flag] = &[
        Flag {
            name: "site",
            value: "NAME|FILE",
            help: "a site's id, as `list lift` prints them, or a site file",
        },
        Flag { name: "mode", value: "MODE", help: "classic (the default), endless or tutorial" },
        Flag { name: "twist", value: "NAME", help: "one of the daily twists, such as no-express" },
        Flag {
            name: "puzzle",
            value: "ID|FILE",
            help: "a puzzle's id, as `list lift` prints them, or a puzzle file",
        },
    ];

    fn prepare(setup: Setup, _purpose: Purpose) -> Result<Setup, String> {
        let catalogue = Catalogue::current();
        let is_site = setup.get("site").is_some_and(|id| catalogue.listed(id).is_some());
        let is_puzzle = setup.get("puzzle").is_some_and(|id| catalogue.listed_puzzle(id).is_some());
        let setup =
            if is_site { setup } else { inline(setup, ["site", SITE_TEXT], SiteFile::from_bytes)? };
        let setup = match is_puzzle {
            true => setup,
            false => inline(setup, ["puzzle", PUZZLE_TEXT], PuzzleFile::from_bytes)?,
        };
        Ok(packs::with_its_pack(setup))
    }
}

/// If a flag names a file, puts that file's text in its place.
fn inline<T>(
    mut setup: Setup,
    [flag, text_option]: [&str; 2],
    parse: fn(&[u8]) -> Result<T, SiteError>,
) -> Result<Setup, String> {
    let is_file = |name: &&str| name.contains(['/', '\\', '.']) || Path::new(name).is_file();
    let Some(name) = setup.get(flag).filter(is_file) else { return Ok(setup) };
    let (text, _) =
        files::read(Path::new(name), parse).map_err(|cause| format!("{name}: {cause}"))?;
    setup.options.remove(flag);
    Ok(setup.with(text_option, text))
}
