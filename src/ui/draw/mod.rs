//! Drawing: shapes, text and icons into a display list, and that list onto the screen.

mod canvas;
mod color;
mod glyphs;
mod icon;
mod painter;
mod rect;
mod shapes;
mod text;
mod wrap;

pub(super) use canvas::Canvas;
pub use canvas::{Picture, Target};
pub use color::Color;
pub(super) use glyphs::Glyphs;
pub use icon::Icon;
pub use painter::Painter;
pub use rect::Rect;
pub use text::Text;
