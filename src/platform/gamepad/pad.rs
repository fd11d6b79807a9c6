//! One gamepad's buttons, with its left stick read as a four-way direction pad.

use enum_map::EnumMap;
use glam::Vec2;

use crate::platform::Key;

const DIRECTIONS: [(Key, Vec2); 4] = [
    (Key::PadUp, Vec2::NEG_Y),
    (Key::PadDown, Vec2::Y),
    (Key::PadLeft, Vec2::NEG_X),
    (Key::PadRight, Vec2::X),
];
const DEAD_ZONE: f32 = 0.5;
/// The head start of the direction already held, so that a trembling thumb does not flicker.
const STICKINESS: f32 = 0.15;

/// By the first gamepad's keys, whichever seat the pad has.
pub type Held = EnumMap<Key, bool>;

#[derive(Default)]
pub struct Pad {
    buttons: Held,
    stick: Vec2,
    leaning: Option<Key>,
}

impl Pad {
    pub fn press(&mut self, key: Key, down: bool) {
        self.buttons[key] = down;
    }

    /// Axis 0 runs from -1 at the left, and axis 1 from -1 at the top.
    pub fn tilt(&mut self, axis: usize, value: f32) {
        self.stick[axis] = value;
        let pulls = DIRECTIONS.map(|(key, way)| {
            (key, self.stick.dot(way) + if self.leaning == Some(key) { STICKINESS } else { 0.0 })
        });
        let strong = pulls.into_iter().filter(|&(_, pull)| pull > DEAD_ZONE);
        self.leaning = strong.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(key, _)| key);
    }

    pub fn held(&self) -> Held {
        let mut held = self.buttons;
        if let Some(key) = self.leaning {
            held[key] = true;
        }
        held
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stick_holds_one_direction_steadily() {
        let mut pad = Pad::default();
        let path = [
            (0, 0.45, None),
            (0, 0.55, Some(Key::PadRight)),
            (0, 0.45, Some(Key::PadRight)),
            (0, 0.7, Some(Key::PadRight)),
            (1, -0.75, Some(Key::PadRight)),
            (1, -0.9, Some(Key::PadUp)),
            (0, 0.0, Some(Key::PadUp)),
            (1, -0.3, None),
        ];
        for (axis, value, direction) in path {
            pad.tilt(axis, value);
            assert_eq!(pad.leaning, direction, "at {}", pad.stick);
        }
    }
}
