//! Ready-made controls, in the colours of the current theme.

mod button;
mod choice;
mod field;
mod scroll;
mod sheet;
mod viewport;

pub use button::Button;
pub use viewport::Viewport;
