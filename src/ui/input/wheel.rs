//! One frame's turning of a mouse wheel, and swiping and pinching on a touchpad.

use glam::Vec2;

/// How far one notch moves a list or a picture, in dp.
const NOTCH: f32 = 64.0;
/// How many times larger one notch shows things, where the wheel zooms.
const NOTCH_ZOOM: f32 = 1.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wheel {
    /// Positive away from the player.
    pub notches: f32,
    /// How far two fingers ask the content to move, in dp.
    pub swipe: Vec2,
    /// How many times larger to show things.
    pub pinch: f32,
}

impl Default for Wheel {
    fn default() -> Self {
        Self { notches: 0.0, swipe: Vec2::ZERO, pinch: 1.0 }
    }
}

impl Wheel {
    /// How far to move the content, where the wheel scrolls it along `way`.
    pub fn shift(self, way: Vec2) -> Vec2 {
        self.swipe + way * self.notches * NOTCH
    }

    /// How many times larger to show things, where the wheel zooms.
    pub fn zoom(self) -> f32 {
        self.pinch * NOTCH_ZOOM.powf(self.notches)
    }
}
