//! What miniquad and macroquad get wrong or leave out on each system, mended from outside.

#[cfg(target_os = "android")]
mod android;
#[cfg(target_os = "macos")]
pub mod macos;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(any(windows, target_os = "macos"))]
mod sudden_quit;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
pub mod x11;

use std::sync::atomic::{AtomicBool, Ordering};

use glam::{UVec2, Vec2};

#[cfg(target_os = "android")]
pub use android::Android as ThisHost;
#[cfg(target_os = "macos")]
pub use macos::MacOs as ThisHost;
#[cfg(target_arch = "wasm32")]
pub use page::Page as ThisHost;
#[cfg(windows)]
pub use windows::Windows as ThisHost;
#[cfg(target_os = "linux")]
pub use x11::X11 as ThisHost;

use super::placement::Placement;

/// A system that the window runs on. Each default is for one where the crates need no help.
pub trait Host {
    /// Comes before anything is read or printed.
    fn prepare_process() {}

    /// Calls `run`, which opens the window and may not return until it has closed.
    fn open(
        conf: miniquad::conf::Conf,
        run: impl FnOnce(miniquad::conf::Conf),
    ) -> Result<(), String> {
        run(conf);
        Ok(())
    }

    /// Comes once the window is open. `save_and_stop` is for an end that runs no `Drop`.
    fn start(save_and_stop: impl FnOnce() + 'static);

    fn begin_frame() {}

    /// Asks, from within a frame, for the next one.
    fn draw_again() {
        miniquad::window::schedule_update();
    }

    /// Has a frame drawn. Any thread may call it at any time.
    fn wake() {}

    /// Whether the window has really lost the focus, now that miniquad says so.
    fn has_lost_focus() -> bool {
        true
    }

    /// Turns the input method on for a caret at this pixel, or off.
    fn set_caret(_caret: Option<Vec2>) {}

    /// Whether this frame's keys come through the inbox, so that miniquad's would be doubles.
    fn reads_keys() -> bool {
        false
    }

    /// `None` where the window's place is not ours to keep.
    fn placement() -> Option<Placement> {
        None
    }

    /// Resizes the window to this many pixels, or to as many as the screen has room for.
    fn fit(_size: UVec2) {}

    fn maximise() {}

    fn set_fullscreen(wanted: bool) {
        miniquad::window::set_fullscreen(wanted);
    }
}

static IS_WAKING: AtomicBool = AtomicBool::new(false);

/// Has a frame drawn, from any thread. However often it is called, one request is outstanding.
pub fn wake() {
    // A desktop's requests wait in a queue. Android's is a flag already.
    if !cfg!(desktop) || !IS_WAKING.swap(true, Ordering::SeqCst) {
        ThisHost::wake();
    }
}

pub fn begin_frame() {
    IS_WAKING.store(false, Ordering::SeqCst);
    ThisHost::begin_frame();
}
