//! What a frame is drawn into: the display list and the glyph texture, and the values that fill them.

mod canvas;
mod color;
mod glyphs;
mod image;
mod rect;
mod runs;
mod shape;
mod wrap;

pub(super) use canvas::{Canvas, MAX_SHAPE_VERTICES, Op, in_draw_calls};
pub use canvas::{Picture, Target};
pub use color::Color;
pub(super) use glyphs::{ATLAS_SIDE, Glyph, Glyphs};
pub use image::Image;
pub use rect::Rect;
pub(super) use shape::Shape;
pub(super) use wrap::{Line, wrap};
