//! Cosmetic randomness: hashes and smooth noise that depend on place alone, and dice for effects.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec3};

/// A number in `0..1` that is always the same for one grid point and salt.
pub fn hash(x: i32, y: i32, salt: u32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x8da6_b343)
        ^ (y as u32).wrapping_mul(0xd816_3841)
        ^ salt.wrapping_add(1).wrapping_mul(0xcb1a_b31f);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 12)).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise in `0..1` with one bump a unit, repeating every `period` units.
pub fn tiling(at: Vec2, period: i32, salt: u32) -> f32 {
    let cell = at.floor().as_ivec2();
    let corner = |x: i32, y: i32| {
        hash((cell.x + x).rem_euclid(period), (cell.y + y).rem_euclid(period), salt)
    };
    let part = at - at.floor();
    let across = smoothstep(0.0, 1.0, part.x);
    let down = smoothstep(0.0, 1.0, part.y);
    mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across), down)
}

pub fn smooth(at: Vec2, salt: u32) -> f32 {
    tiling(at, 1024, salt)
}

pub fn mix(from: f32, to: f32, part: f32) -> f32 {
    from + (to - from) * part
}

pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let part = ((value - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

/// The part of a gap that a smooth follower closes in `seconds`, at any frame rate.
pub fn approach(rate_per_second: f32, seconds: f32) -> f32 {
    1.0 - (-rate_per_second * seconds).exp()
}

/// The same turn, by no more than half a circle either way.
pub fn shortest_turn(radians: f32) -> f32 {
    (radians + PI).rem_euclid(TAU) - PI
}

pub struct Dice(fastrand::Rng);

impl Default for Dice {
    fn default() -> Self {
        Self::seeded(0)
    }
}

impl Dice {
    pub fn seeded(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        mix(low, high, self.0.f32())
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.f32() < probability
    }

    pub fn angle(&mut self) -> f32 {
        self.between(0.0, TAU)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.u32(..choices.len() as u32) as usize]
    }

    /// A unit vector in the upper half of the sphere.
    pub fn upward(&mut self) -> Vec3 {
        let flat = Vec2::from_angle(self.angle());
        let height = self.0.f32();
        let flat = flat * (1.0 - height * height).sqrt();
        vec3(flat.x, height, flat.y)
    }
}
