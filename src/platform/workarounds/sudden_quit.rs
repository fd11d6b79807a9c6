//! Saving when the system ends the program without running `Drop`: Cmd+Q, or logging out.

use std::cell::Cell;

thread_local! {
    static SAVE_AND_STOP: Cell<Option<Box<dyn FnOnce()>>> = Cell::default();
}

pub fn prepare(save_and_stop: impl FnOnce() + 'static) {
    SAVE_AND_STOP.set(Some(Box::new(save_and_stop)));
}

/// Call it on the window's thread, between frames.
pub fn save_and_stop() {
    if let Some(save_and_stop) = SAVE_AND_STOP.take() {
        save_and_stop();
    }
}
