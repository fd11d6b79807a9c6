//! What a frame is drawn into: the display list and the glyph texture, and the values that fill them.

mod canvas;
mod color;
mod glyphs;
mod rect;
mod runs;
mod wrap;

pub(super) use canvas::{Canvas, MAX_VERTICES, Mesh, Op, Shape, Vertex};
pub use canvas::{Picture, Target};
pub use color::Color;
pub(super) use glyphs::{ATLAS_SIDE, Glyph, Glyphs};
pub use rect::Rect;
pub(super) use wrap::{Line, wrap};
