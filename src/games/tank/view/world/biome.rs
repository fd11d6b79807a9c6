//! The light, air and colours of each biome, and the light of the thumbnails.

use glam::{Vec3, vec3};

use super::mesh::{Paint, linear, rgb};
use crate::games::tank::sim::Biome;

/// Colours are amounts of light, unless they say otherwise.
#[derive(Clone, Copy)]
pub struct Climate {
    pub to_sun: Vec3,
    pub sunlight: Vec3,
    pub skylight: Vec3,
    pub bounce: Vec3,
    pub horizon: Vec3,
    pub zenith: Vec3,
    pub fog_density: f32,
    pub soil: Vec3,
    pub turf: Vec3,
    pub water: Vec3,
    /// Multiplies the colours of trees and bushes.
    pub foliage: Vec3,
    /// How much of the ground bears tufts, and their colour.
    pub lushness: f32,
    pub blades: Paint,
    /// What tracks throw up, in the screen's gamma.
    pub dust: Vec3,
    pub snowy: bool,
    pub paved: bool,
    /// In a battle at night, it falls from 1 to 0 at dawn.
    pub darkness: Option<f32>,
}

impl Climate {
    pub fn of(biome: Biome) -> Self {
        match biome {
            Biome::Grass => Self::summer_afternoon(),
            Biome::Snow => Self::winter_morning(),
            Biome::Industrial => Self::smoggy_evening(),
        }
    }

    /// The same place under the moon, at a `darkness` of 1, and through a red dawn to day at 0.
    /// The moon stands where the sun will, so no shadow moves.
    pub fn by_night(self, darkness: f32) -> Self {
        // Snow gives back far more of it than grass does.
        let moon = if self.snowy { 0.42 } else { 1.0 };
        let pass = |day: Vec3, dawn: Vec3, night: Vec3| match darkness {
            ..0.5 => day.lerp(day * dawn, darkness * 2.0),
            _ => (day * dawn).lerp(night, darkness * 2.0 - 1.0),
        };
        Self {
            sunlight: pass(self.sunlight, vec3(0.5, 0.24, 0.2), vec3(0.17, 0.28, 0.56) * moon),
            skylight: pass(self.skylight, vec3(0.55, 0.42, 0.55), vec3(0.08, 0.14, 0.32) * moon),
            bounce: pass(self.bounce, Vec3::splat(0.4), vec3(0.04, 0.06, 0.13)),
            horizon: pass(self.horizon, vec3(1.0, 0.4, 0.26), vec3(0.025, 0.045, 0.11)),
            zenith: pass(self.zenith, vec3(0.6, 0.3, 0.3), vec3(0.006, 0.012, 0.045)),
            darkness: Some(darkness),
            ..self
        }
    }

    /// Bright, even and from the front, so that a small model reads on a dark panel.
    pub fn studio() -> Self {
        Self {
            to_sun: vec3(-0.5, 0.7, 0.65).normalize(),
            sunlight: vec3(1.6, 1.45, 1.2),
            skylight: vec3(0.6, 0.66, 0.76),
            bounce: vec3(0.4, 0.36, 0.3),
            fog_density: 0.0,
            ..Self::summer_afternoon()
        }
    }

    fn summer_afternoon() -> Self {
        Self {
            to_sun: vec3(-0.74, 0.58, 0.3).normalize(),
            sunlight: vec3(2.25, 1.75, 1.12),
            skylight: vec3(0.32, 0.45, 0.66),
            bounce: vec3(0.3, 0.26, 0.18),
            horizon: vec3(0.62, 0.86, 1.0),
            zenith: vec3(0.16, 0.4, 0.9),
            fog_density: 0.0065,
            soil: linear(0x9c8a64),
            turf: linear(0x64793f),
            water: linear(0x1c5478),
            foliage: Vec3::ONE,
            lushness: 0.52,
            blades: Paint::matte(0x748e44),
            dust: rgb(0xd9c7a0),
            snowy: false,
            paved: false,
            darkness: None,
        }
    }

    fn winter_morning() -> Self {
        Self {
            to_sun: vec3(0.8, 0.46, 0.3).normalize(),
            sunlight: vec3(2.7, 2.15, 1.3),
            skylight: vec3(0.24, 0.38, 0.7),
            bounce: vec3(0.42, 0.44, 0.52),
            horizon: vec3(0.66, 0.86, 1.25),
            zenith: vec3(0.26, 0.44, 0.9),
            fog_density: 0.009,
            soil: linear(0xaebfd8),
            turf: linear(0xe0e7f0),
            water: linear(0x174f80),
            foliage: vec3(0.6, 0.8, 1.25),
            lushness: 0.16,
            blades: Paint::matte(0xa89668),
            dust: rgb(0xdce8ff),
            snowy: true,
            paved: false,
            darkness: None,
        }
    }

    fn smoggy_evening() -> Self {
        Self {
            to_sun: vec3(-0.8, 0.5, 0.26).normalize(),
            sunlight: vec3(2.3, 1.45, 0.8),
            skylight: vec3(0.34, 0.44, 0.62),
            bounce: vec3(0.3, 0.24, 0.22),
            horizon: vec3(0.95, 0.46, 0.24),
            zenith: vec3(0.14, 0.2, 0.36),
            fog_density: 0.0075,
            soil: linear(0x85847e),
            turf: linear(0x524f4a),
            water: linear(0x1a5c78),
            foliage: vec3(1.25, 0.9, 0.7),
            lushness: 0.26,
            blades: Paint::matte(0x8a8048),
            dust: rgb(0xa8a09a),
            snowy: false,
            paved: true,
            darkness: None,
        }
    }
}
