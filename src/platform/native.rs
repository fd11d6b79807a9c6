//! What desktop and Android have in common: no page lies round them, and all their files are built in.

use std::time::Duration;

use super::assets::Asset;

pub const CAN_PICK_FILE: bool = false;

/// Has a frame drawn in about this long, if nothing else asks for one sooner.
pub fn wake_after(seconds: f64) {
    std::thread::sleep(Duration::from_secs_f64(seconds));
    miniquad::window::schedule_update();
}

pub(super) fn download(_path: &str) -> Asset {
    Asset::Missing
}

pub(super) fn downloadable() -> Vec<String> {
    Vec::new()
}

/// Lets the player choose a file, whose text arrives as a message.
pub fn pick_file() {}

/// Tells an embedding page of an event, as JSON.
pub fn announce(_event: &str) {}

/// What the page round the game has sent since the last call, each as JSON.
pub fn messages() -> Vec<String> {
    Vec::new()
}
