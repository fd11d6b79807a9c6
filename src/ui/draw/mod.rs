//! Drawing: shapes, text and icons into a display list, and that list onto the screen.

mod icon;
mod images;
mod materials;
mod painter;
mod png_file;
mod shapes;
mod space;
mod text;

pub use icon::Icon;
pub use painter::Painter;
pub use text::Text;
