//! Reads a player's own site from a file.

use std::path::Path;

use super::sim::{MAX_SITE_BYTES, Site};
use crate::platform::read_start;

pub fn read_site(path: &Path) -> Result<(String, Site), String> {
    let read = || {
        let bytes = read_start(path, MAX_SITE_BYTES).map_err(|error| error.to_string())?;
        if bytes.len() > MAX_SITE_BYTES {
            return Err(format!("a site is at most {} KiB", MAX_SITE_BYTES >> 10));
        }
        let text = String::from_utf8(bytes).map_err(|error| {
            let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = before.split(|&byte| byte == b'\n').count();
            format!("line {line}: this is not UTF-8 text; save the file as UTF-8")
        })?;
        Site::parse(&text).map(|site| (text, site))
    };
    read().map_err(|cause| format!("{}: {cause}", path.display()))
}

/// A site is told from a tank level, which is also text, by its keys.
pub fn looks_like_a_site(path: &Path) -> bool {
    read_start(path, MAX_SITE_BYTES)
        .is_ok_and(|bytes| Site::has_a_key(&String::from_utf8_lossy(&bytes)))
}
