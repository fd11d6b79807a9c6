//! What desktop and Android have in common: no page lies round them, and all their files are built in.

use super::assets::Asset;
pub use super::workarounds::wake;

pub const CAN_PICK_FILE: bool = true;

pub(super) fn download(_path: &str) -> Asset {
    Asset::Missing
}

pub(super) fn downloadable() -> Vec<String> {
    Vec::new()
}

/// Only a page hands files over with a message.
pub fn handed_bytes() -> Vec<u8> {
    Vec::new()
}

/// Tells an embedding page of an event, as JSON.
pub fn announce(_event: &str) {}

/// Only a page has to ask for Back in advance.
pub fn want_back(_wanted: bool) {}
