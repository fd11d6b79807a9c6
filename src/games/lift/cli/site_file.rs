//! Reads a player's own site from a file.

use std::path::Path;

use crate::games::lift::sim::{MAX_SITE_BYTES, Site};
use crate::platform::read_start;

pub fn read_site(path: &Path) -> Result<(String, Site), String> {
    let bytes = read_start(path, MAX_SITE_BYTES).map_err(|error| error.to_string())?;
    let site = Site::from_bytes(&bytes).map_err(|error| error.to_string())?;
    Ok((String::from_utf8_lossy(&bytes).into_owned(), site))
}

/// A site is told from a tank level, which is also text, by its keys.
pub fn looks_like_a_site(path: &Path) -> bool {
    path.is_file()
        && read_start(path, MAX_SITE_BYTES)
            .is_ok_and(|bytes| Site::has_a_key(&String::from_utf8_lossy(&bytes)))
}
