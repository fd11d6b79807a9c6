//! What each quality level draws, and the most that any frame may cost.

use crate::ui::Quality;

/// Of the 60 that a frame may make, the rest are the interface's.
pub const MAX_DRAW_CALLS: usize = 44;
/// Of 250,000, likewise.
pub const MAX_TRIANGLES: usize = 232_000;

/// The shadow map's side in texels, and the side of the square of them that a pixel tests.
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
    /// The share of the scenery and of the particles that is drawn.
    pub plenty: f32,
}

impl Detail {
    pub fn of(quality: Quality) -> Self {
        let high = Self {
            shadows: Some(Shadows { side: 2048, taps: 4 }),
            reflections: true,
            plain_light: false,
            max_pixels: f32::INFINITY,
            plenty: 1.0,
        };
        match quality {
            Quality::High => high,
            Quality::Medium => Self {
                shadows: Some(Shadows { side: 1024, taps: 2 }),
                max_pixels: 1.2e6,
                plenty: 0.7,
                ..high
            },
            Quality::Low => Self {
                shadows: None,
                reflections: false,
                plain_light: true,
                max_pixels: 0.36e6,
                plenty: 0.3,
            },
        }
    }

    pub fn thumbnail() -> Self {
        Self { shadows: None, reflections: false, ..Self::of(Quality::High) }
    }
}
