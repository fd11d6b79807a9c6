//! `check` on a pack's `lift` folder.

use std::path::Path;

use serde_json::Value;

use super::content::{check_puzzle, check_site};
use crate::engine::{finding, text};
use crate::games::lift::packs;
use crate::games::lift::sim::Catalogue;
use crate::kit::mods::ModFile;
use crate::platform::pack::Pack;

/// `None` if the path is no pack with a site or a puzzle.
pub fn check(top: &Path) -> Option<Result<Vec<Value>, String>> {
    let pack = Pack::is_at(top).then(|| Pack::open(top))?.ok()?;
    let found = match packs::FOLDER.read(&pack) {
        Ok(found) => found?,
        Err(fault) => return Some(Err(pack.shown(&fault).display().to_string())),
    };
    let describe = |(_, path): (String, String)| {
        let shown = &pack.shown(&path);
        match found.files.iter().find(|file| file.path == path) {
            Some(file) => describe(file, shown).unwrap_or_else(|why| finding::fault(shown, why)),
            None => finding::unused(shown, "Sky Lobby reads lift/*.txt and lift/puzzles/*.txt"),
        }
    };
    Some(Ok(pack.files_in(packs::FOLDER.name).into_iter().map(describe).collect()))
}

fn describe(file: &ModFile, shown: &Path) -> Result<Value, String> {
    packs::vet_file(file)?;
    let (mut found, built_in) = match packs::is_puzzle(file) {
        true => (check_puzzle(shown, &file.text)?, Catalogue::PUZZLES),
        false => (check_site(shown, &file.text)?, Catalogue::BUILT_IN),
    };
    let id = packs::id_of(file);
    let is_replaced =
        |old: &&(&str, &str)| old.0 == id && !text::lines(old.1).eq(text::lines(&file.text));
    let replaced = built_in.iter().filter(is_replaced).map(|_| id.clone());
    finding::note_replaced(&mut found, replaced.collect());
    Ok(found)
}
