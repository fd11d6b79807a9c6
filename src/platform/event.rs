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
    /// A mouse wheel's notches, or parts of one, positive away from the player.
    Wheel(f32),
    /// Two fingers on a touchpad: how far they ask the content to move, in dp.
    Swipe(Vec2),
    /// A touchpad's pinch, or the wheel with Ctrl held: how many times larger to show things.
    Pinch(f32),
    KeyDown(Key),
    KeyUp(Key),
    Typed(char),
    FocusLost,
}
