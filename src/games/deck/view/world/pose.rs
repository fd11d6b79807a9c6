//! How a figure and its parts move: breathing, striking, casting, flinching and dying.
//!
//! Motions are written for a figure that faces right with its feet at the origin; one that faces left is mirrored.

use std::f32::consts::{PI, TAU};

use glam::{Affine2, Vec2, vec2};

use super::format::Motion;
use super::mesh::Part;

/// The share of a strike at which the blow lands.
pub const STRIKE_LANDS: f32 = 0.45;
/// The share of a strike spent drawing back.
const WINDS_UP: f32 = 0.3;
const BREATH_SECONDS: f32 = 2.6;
const BLINK_SECONDS: f32 = 3.7;

/// What a figure is doing, with its progress from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    Idle,
    Strike(f32),
    Cast(f32),
    Flinch(f32),
    Die(f32),
}

/// A pose at one moment, as amounts that the body and each part answer in their own way.
#[derive(Default)]
pub struct Moment {
    time: f32,
    /// From -1, drawn back, to 1, at full stretch.
    lunge: f32,
    rise: f32,
    recoil: f32,
    slump: f32,
}

/// Eases from 0 at `from` to 1 at `to`.
fn ramp(progress: f32, from: f32, to: f32) -> f32 {
    let t = ((progress - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

impl Moment {
    pub fn new(pose: Pose, time: f32) -> Self {
        let idle = Self { time, ..Self::default() };
        match pose {
            Pose::Idle => idle,
            Pose::Strike(t) => {
                let lunge = 2.0 * ramp(t, WINDS_UP, STRIKE_LANDS)
                    - ramp(t, 0.0, WINDS_UP)
                    - ramp(t, 0.55, 1.0);
                Self { lunge, ..idle }
            }
            Pose::Cast(t) => Self { rise: ramp(t, 0.0, 0.35) - ramp(t, 0.55, 1.0), ..idle },
            Pose::Flinch(t) => Self { recoil: ramp(t, 0.0, 0.15) - ramp(t, 0.25, 1.0), ..idle },
            Pose::Die(t) => Self { recoil: ramp(t, 0.0, 0.15), slump: ramp(t, 0.2, 1.0), ..idle },
        }
    }

    pub fn opacity(&self) -> f32 {
        1.0 - ramp(self.slump, 0.5, 1.0)
    }

    /// How far a dying figure's colours have drained to ink.
    pub fn gloom(&self) -> f32 {
        ramp(self.slump, 0.0, 0.6)
    }

    fn wave(&self, seconds: f32, phase: f32) -> f32 {
        (TAU * self.time / seconds + phase).sin()
    }

    /// The whole figure's motion, in its drawing's units.
    pub fn body(&self, hovers: bool) -> Affine2 {
        let breath = self.wave(BREATH_SECONDS, 0.0);
        let stretch =
            0.016 * breath + 0.07 * self.rise - 0.04 * self.lunge.abs() - 0.06 * self.recoil;
        let lean = 0.13 * self.lunge - 0.17 * self.recoil - 0.3 * self.slump;
        let forward = 22.0 * self.lunge.max(self.lunge * 0.25) - 8.0 * self.recoil;
        let lift = if hovers { 2.5 * breath } else { 0.0 } - 3.0 * self.rise;
        let height = 1.0 + stretch - 0.7 * self.slump;
        // A shear leans the body and leaves both feet on the floor.
        Affine2::from_cols(
            vec2(1.0 - 0.5 * stretch + 0.15 * self.slump, 0.0),
            vec2(-lean, height),
            vec2(forward, lift),
        )
    }

    /// A part's motion about its pivot. `side` is 1 in front of the figure's middle and -1 behind it.
    pub fn part(&self, part: &Part, side: f32) -> Affine2 {
        let Self { lunge, rise, recoil, slump, .. } = *self;
        let phase = 0.09 * (part.pivot.x + part.pivot.y);
        let breath = self.wave(BREATH_SECONDS, -0.9);
        let back = (-lunge).max(0.0);
        let out = lunge.max(0.0);
        let turn = Affine2::from_angle;
        let shift = |x, y| Affine2::from_translation(vec2(x, y));
        match part.motion {
            Motion::Head => {
                shift(0.0, -0.6 * breath)
                    * turn(0.025 * breath + 0.12 * lunge - 0.16 * rise - 0.3 * recoil)
            }
            Motion::Jaw => turn(0.04 * breath + 0.3 * (rise + recoil) + 0.4 * back - 0.1 * out),
            Motion::Swing => {
                turn(0.04 * breath + out - 0.6 * back - 0.4 * rise - 0.3 * recoil + 1.2 * slump)
            }
            Motion::Reach => {
                shift(7.0 * out, 0.0)
                    * turn(0.04 * breath + 0.6 * (back + rise) - 2.7 * out - slump)
            }
            Motion::Wrist => turn(4.3 * out - 1.2 * back - 0.6 * rise - 0.3 * recoil),
            Motion::Thrust => {
                shift(11.0 * lunge - 3.0 * recoil, 0.6 * breath - 5.0 * rise) * turn(0.4 * slump)
            }
            Motion::Arm => turn(
                -0.05 * breath - 0.2 * lunge - side * (0.4 * rise + 0.25 * recoil - 0.7 * slump),
            ),
            Motion::Sway => {
                turn(0.06 * self.wave(2.1, phase) + 0.16 * (lunge - recoil) + 0.1 * rise)
            }
            Motion::Wing => {
                turn(side * (0.2 * self.wave(0.8, 0.0) * (1.0 - slump) - 0.3 * rise + 0.7 * slump))
            }
            Motion::Bob => shift(7.0 * lunge, 2.0 * self.wave(1.9, phase) - 6.0 * rise),
            Motion::Pulse => {
                let flare = 0.3 * (rise + lunge.abs()) - slump;
                Affine2::from_scale(
                    vec2(0.04 * self.wave(0.7, phase), 0.07 * self.wave(0.9, phase)) + 1.0 + flare,
                )
            }
            Motion::Spin => turn(side * 0.6 * self.time % TAU + 0.5 * PI * lunge),
            Motion::Blink => {
                let blinking = self.time.rem_euclid(BLINK_SECONDS) > BLINK_SECONDS - 0.12;
                Affine2::from_scale(Vec2::new(
                    1.0,
                    if blinking { 0.1 } else { 1.0 - 0.75 * recoil },
                ))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_action_starts_and_ends_in_the_idle_pose() {
        let idle = Moment::new(Pose::Idle, 1.0).body(false);
        for pose in [Pose::Strike, Pose::Cast, Pose::Flinch] {
            assert_eq!([0.0, 1.0].map(|end| Moment::new(pose(end), 1.0).body(false)), [idle; 2]);
            assert_ne!(Moment::new(pose(0.4), 1.0).body(false), idle);
        }
    }

    #[test]
    fn a_strike_is_at_full_stretch_when_it_lands() {
        assert_eq!(Moment::new(Pose::Strike(STRIKE_LANDS), 0.0).lunge, 1.0);
    }

    #[test]
    fn the_dead_are_invisible() {
        assert_eq!(Moment::new(Pose::Die(1.0), 0.0).opacity(), 0.0);
    }
}
