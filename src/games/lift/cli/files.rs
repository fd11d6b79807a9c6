//! Reads a player's own site or puzzle from a file.

use std::path::Path;

use crate::games::lift::sim::{MAX_SITE_BYTES, PuzzleFile, SiteError, SiteFile};
use crate::platform::read_start;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Site,
    Puzzle,
}

/// Gives its text too.
pub fn read<T>(
    path: &Path,
    parse: fn(&[u8]) -> Result<T, SiteError>,
) -> Result<(String, T), String> {
    let bytes = read_start(path, MAX_SITE_BYTES).map_err(|error| error.to_string())?;
    let file = parse(&bytes).map_err(|error| error.to_string())?;
    Ok((String::from_utf8_lossy(&bytes).into_owned(), file))
}

/// Ours are told from a tank level, which is also text, by their keys or by the folder that they lie in.
pub fn kind_of(path: &Path) -> Option<Kind> {
    let bytes = read_start(path, MAX_SITE_BYTES).ok().filter(|_| path.is_file())?;
    let text = String::from_utf8_lossy(&bytes);
    let is_filed_in = |name: &str| {
        path.extension().is_some_and(|ending| ending == "txt")
            && path.parent().is_some_and(|folder| folder.ends_with(name))
    };
    if PuzzleFile::has_a_key(&text) || is_filed_in("lift/puzzles") {
        return Some(Kind::Puzzle);
    }
    (SiteFile::has_a_key(&text) || is_filed_in("lift")).then_some(Kind::Site)
}
