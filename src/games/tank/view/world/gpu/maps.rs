//! The maps that lie over the field: which of them a frame has to draw again, and at what size.

use miniquad::RenderingBackend;

use super::frame::{Batch, Frame, Pass};
use super::surface::Surface;

const LAMPLIGHT_SIDE: u32 = 256;
/// A picture of more pixels than this would show the texels of the smaller painted map.
const SHARP_PIXELS: f32 = 0.5e6;

/// What a map was last drawn from.
#[derive(Default)]
pub struct Drawn {
    side: u32,
    batches: Vec<Batch>,
}

impl Drawn {
    /// Takes note of a frame, and gives the map's side if the pass must be drawn for it.
    pub fn update(&mut self, frame: &Frame, pass: Pass, pixels: f32) -> Option<u32> {
        let side = side(frame, pass, pixels)?;
        let calls = frame.calls(pass);
        let is_current = self.side == side
            && self.batches.len() == calls.len()
            && self.batches.iter().zip(&calls).all(|(old, new)| old.draws_as(new));
        (!is_current).then(|| {
            *self = Self { side, batches: calls.into_iter().cloned().collect() };
            side
        })
    }
}

/// `None` where the frame has no use for the map.
fn side(frame: &Frame, pass: Pass, pixels: f32) -> Option<u32> {
    let is_night = frame.climate.darkness.is_some();
    let shadows = frame.detail.shadows;
    let is_sharp = pixels > SHARP_PIXELS;
    match pass {
        Pass::Painting => frame.detail.is_far.then_some(if is_sharp { 2048 } else { 1024 }),
        Pass::FixedShadow => shadows.map(|shadows| shadows.side),
        Pass::MovingShadow if is_night => None,
        Pass::MovingShadow => shadows.map(|shadows| if is_sharp { shadows.side / 2 } else { 512 }),
        Pass::Lamps => is_night.then_some(LAMPLIGHT_SIDE),
        Pass::Reflection | Pass::Picture => None,
    }
}

pub struct Map {
    pub pass: Pass,
    pub surface: Surface,
    pub drawn: Drawn,
}

impl Map {
    pub fn all(gl: &mut dyn RenderingBackend) -> [Self; 4] {
        [Pass::Painting, Pass::FixedShadow, Pass::MovingShadow, Pass::Lamps].map(|pass| Self {
            pass,
            surface: Surface::new(gl),
            drawn: Drawn::default(),
        })
    }
}
