//! Input as every platform reports it, in dp.

use glam::Vec2;

use super::key::Key;

/// The pointer id of the mouse's left button.
pub const MOUSE_POINTER: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The touch is over and must have no effect.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    Pointer {
        id: u64,
        phase: Phase,
        at: Vec2,
    },
    /// 1 or -1: the size of a step differs too much between devices to use.
    Wheel(f32),
    KeyDown(Key),
    KeyUp(Key),
    Typed(char),
    FocusLost,
}
