//! Reads a player's own site from a file.

use std::path::Path;

use crate::games::lift::sim::{MAX_SITE_BYTES, Site, SiteFile};
use crate::platform::read_start;

pub fn read_site(path: &Path) -> Result<(String, Site), String> {
    let bytes = read_start(path, MAX_SITE_BYTES).map_err(|error| error.to_string())?;
    let site = SiteFile::from_bytes(&bytes).map_err(|error| error.to_string())?.site;
    Ok((String::from_utf8_lossy(&bytes).into_owned(), site))
}

/// A site is told from a tank level, which is also text, by lying in a folder `lift` or by its keys.
pub fn looks_like_a_site(path: &Path) -> bool {
    let is_filed_as_one = path.extension().is_some_and(|ending| ending == "txt")
        && path.parent().is_some_and(|folder| folder.ends_with("lift"));
    let has_a_key = |bytes: Vec<u8>| SiteFile::has_a_key(&String::from_utf8_lossy(&bytes));
    path.is_file() && (is_filed_as_one || read_start(path, MAX_SITE_BYTES).is_ok_and(has_a_key))
}
