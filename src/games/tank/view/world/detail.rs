//! What each quality level draws, and the most that any frame may cost.

use super::lens::Lens;
use crate::ui::{Quality, Rect};

/// Of the 60 that a frame may make, the rest are the interface's.
pub const MAX_DRAW_CALLS: usize = 44;
/// Of 250,000, likewise.
pub const MAX_TRIANGLES: usize = 232_000;

/// A camera is far once a tile is smaller than this on the screen, and it looks down this steeply.
const FAR_TILE_DP: f32 = 22.0;
const FAR_STEEPNESS: f32 = 0.7;
pub const COARSE_TILE_PIXELS: f32 = 24.0;

/// The fixed shadow map's side in texels, and how many times a pixel looks in it.
#[derive(Clone, Copy)]
pub struct Shadows {
    pub side: u32,
    pub taps: u32,
}

#[derive(Clone, Copy)]
pub struct Detail {
    /// Without them, walls and tanks have shadows painted on the ground.
    pub shadows: Option<Shadows>,
    pub reflections: bool,
    /// No highlights, clouds or light from explosions.
    pub plain_light: bool,
    /// A larger picture is drawn at this size and enlarged.
    pub max_pixels: f32,
    /// Without it, even a small picture is drawn off the screen, where a pixel has one sample.
    pub multisampled: bool,
    /// The share of the scenery and of the particles that is drawn.
    pub plenty: f32,
    /// Light is worked out at corners, the ground is a painted map, and pines are simpler.
    pub is_far: bool,
    /// A tile is so few pixels that models lose the triangles which could not show.
    pub is_coarse: bool,
}

impl Detail {
    pub fn of(quality: Quality) -> Self {
        let high = Self {
            shadows: Some(Shadows { side: 2048, taps: 4 }),
            reflections: true,
            plain_light: false,
            max_pixels: f32::INFINITY,
            multisampled: true,
            plenty: 1.0,
            is_far: false,
            is_coarse: false,
        };
        match quality {
            Quality::High => high,
            Quality::Medium => Self {
                shadows: Some(Shadows { side: 1024, taps: 1 }),
                max_pixels: 1.2e6,
                plenty: 0.7,
                ..high
            },
            Quality::Low => Self {
                shadows: None,
                reflections: false,
                plain_light: true,
                max_pixels: 0.36e6,
                multisampled: false,
                plenty: 0.3,
                ..high
            },
        }
    }

    /// With no more detail than a picture of this size can show.
    pub fn through(self, lens: &Lens, rect: Rect, pixels_per_dp: f32) -> Self {
        let tile_dp = rect.w / (2.0 * lens.spread * lens.aspect * lens.eye.distance(lens.target));
        let is_far = tile_dp < FAR_TILE_DP && -lens.forward().y > FAR_STEEPNESS;
        let shadows = self
            .shadows
            .map(|shadows| Shadows { taps: if is_far { 1 } else { shadows.taps }, ..shadows });
        let pixels_per_dp = pixels_per_dp.min((self.max_pixels / (rect.w * rect.h)).sqrt());
        let is_coarse = is_far && tile_dp * pixels_per_dp < COARSE_TILE_PIXELS;
        Self { is_far, is_coarse, shadows, ..self }
    }

    pub fn thumbnail() -> Self {
        Self { shadows: None, reflections: false, ..Self::of(Quality::High) }
    }
}
