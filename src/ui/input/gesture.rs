//! Reads taps, long presses, drags and pinches out of one surface's touches.

use glam::Vec2;

use super::router::{SLOP, Touch};
use crate::platform::Phase;

const LONG_PRESS_SECONDS: f32 = 0.7;
const DOUBLE_TAP_SECONDS: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Vec2),
    /// In place of the second `Tap`.
    DoubleTap(Vec2),
    /// Nothing else follows from this touch.
    LongPress(Vec2),
    /// Where the finger went down.
    DragStart(Vec2),
    Drag {
        from: Vec2,
        to: Vec2,
        delta: Vec2,
    },
    DragEnd {
        from: Vec2,
        to: Vec2,
    },
    /// Two fingers moved: `zoom` is the ratio of their distances, and `pan` the shift of their middle.
    Pinch {
        centre: Vec2,
        zoom: f32,
        pan: Vec2,
    },
    /// The press or drag is off, and must have no effect.
    Cancel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stage {
    Pressed {
        seconds: f32,
    },
    Dragging,
    /// Waiting for all fingers to lift.
    #[default]
    Spent,
}

#[derive(Clone, Debug, Default)]
pub struct Gestures {
    fingers: Vec<(u64, Vec2)>,
    start: Vec2,
    stage: Stage,
    /// Where the last tap was, and its age in seconds.
    last_tap: Option<(Vec2, f32)>,
}

impl Gestures {
    /// Call it once in every frame.
    pub fn update(&mut self, touches: &[Touch], dt: f32) -> Vec<Gesture> {
        let mut gestures = Vec::new();
        self.last_tap = self.last_tap.map(|(at, age)| (at, age + dt));
        if let Stage::Pressed { seconds } = &mut self.stage {
            *seconds += dt;
        }
        for &touch in touches {
            match touch.phase {
                Phase::Down => self.press(touch, &mut gestures),
                Phase::Move => self.shift(touch, &mut gestures),
                Phase::Up | Phase::Cancel => self.lift(touch, &mut gestures),
            }
        }
        if self.hold().is_some_and(|(_, share)| share >= 1.0) {
            self.stage = Stage::Spent;
            gestures.push(Gesture::LongPress(self.start));
        }
        gestures
    }

    /// Where a finger rests, and how far it is toward a long press, from 0 to 1.
    pub fn hold(&self) -> Option<(Vec2, f32)> {
        let Stage::Pressed { seconds } = self.stage else { return None };
        Some((self.start, seconds / LONG_PRESS_SECONDS))
    }

    fn press(&mut self, touch: Touch, gestures: &mut Vec<Gesture>) {
        self.fingers.retain(|&(id, _)| id != touch.id);
        self.fingers.push((touch.id, touch.at));
        if self.stage != Stage::Spent {
            gestures.push(Gesture::Cancel);
        }
        self.start = touch.at;
        let alone = self.fingers.len() == 1;
        self.stage = if alone { Stage::Pressed { seconds: 0.0 } } else { Stage::Spent };
    }

    fn shift(&mut self, touch: Touch, gestures: &mut Vec<Gesture>) {
        let Some(index) = self.fingers.iter().position(|&(id, _)| id == touch.id) else { return };
        let mut before = std::mem::replace(&mut self.fingers[index].1, touch.at);
        if self.fingers.len() == 2 {
            let other = self.fingers[1 - index].1;
            let zoom = touch.at.distance(other).max(SLOP) / before.distance(other).max(SLOP);
            let centre = (touch.at + other) / 2.0;
            let pan = (touch.at - before) / 2.0;
            gestures.push(Gesture::Pinch { centre, zoom, pan });
        }
        if self.hold().is_some() && touch.at.distance(self.start) > SLOP {
            (self.stage, before) = (Stage::Dragging, self.start);
            gestures.push(Gesture::DragStart(self.start));
        }
        if self.stage == Stage::Dragging && before != touch.at {
            gestures.push(Gesture::Drag {
                from: self.start,
                to: touch.at,
                delta: touch.at - before,
            });
        }
    }

    fn lift(&mut self, touch: Touch, gestures: &mut Vec<Gesture>) {
        if touch.phase == Phase::Up && self.fingers.len() == 1 {
            self.shift(touch, gestures);
        }
        self.fingers.retain(|&(id, _)| id != touch.id);
        gestures.push(match std::mem::take(&mut self.stage) {
            Stage::Spent => return,
            _ if touch.phase == Phase::Cancel => Gesture::Cancel,
            Stage::Dragging => Gesture::DragEnd { from: self.start, to: touch.at },
            Stage::Pressed { .. } => self.tap(),
        });
    }

    fn tap(&mut self) -> Gesture {
        match self.last_tap.take() {
            Some((at, age)) if age < DOUBLE_TAP_SECONDS && at.distance(self.start) < 2.0 * SLOP => {
                Gesture::DoubleTap(self.start)
            }
            _ => {
                self.last_tap = Some((self.start, 0.0));
                Gesture::Tap(self.start)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::Phase::{Cancel, Down, Move, Up};
    use super::*;

    fn read(gestures: &mut Gestures, dt: f32, events: &[(u64, Phase, f32)]) -> Vec<Gesture> {
        let touch = |&(id, phase, y)| Touch { id, phase, at: vec2(0.0, y) };
        gestures.update(&events.iter().map(touch).collect::<Vec<_>>(), dt)
    }

    #[test]
    fn a_tap_shorter_than_a_frame_counts_and_a_cancel_never_does() {
        let mut gestures = Gestures::default();
        let at = vec2(0.0, 5.0);
        assert_eq!(
            read(&mut gestures, 0.1, &[(1, Down, 5.0), (1, Cancel, 5.0)]),
            [Gesture::Cancel]
        );
        assert_eq!(read(&mut gestures, 0.1, &[(1, Down, 5.0), (1, Up, 6.0)]), [Gesture::Tap(at)]);
        assert_eq!(
            read(&mut gestures, 0.1, &[(1, Down, 5.0), (1, Up, 5.0)]),
            [Gesture::DoubleTap(at)]
        );
    }

    #[test]
    fn a_long_press_is_not_also_a_tap() {
        let mut gestures = Gestures::default();
        read(&mut gestures, 0.1, &[(1, Down, 0.0)]);
        assert_eq!(read(&mut gestures, 0.8, &[]), [Gesture::LongPress(Vec2::ZERO)]);
        assert_eq!(read(&mut gestures, 0.1, &[(1, Up, 0.0)]), []);
    }

    #[test]
    fn a_second_finger_cancels_a_drag_and_pinches() {
        let mut gestures = Gestures::default();
        read(&mut gestures, 0.1, &[(1, Down, 0.0), (1, Move, 50.0)]);
        let pinch = Gesture::Pinch { centre: vec2(0.0, 100.0), zoom: 2.0, pan: vec2(0.0, 25.0) };
        let events = [(2, Down, 100.0), (2, Move, 150.0), (2, Up, 150.0), (1, Up, 50.0)];
        assert_eq!(read(&mut gestures, 0.1, &events), [Gesture::Cancel, pinch]);
    }
}
