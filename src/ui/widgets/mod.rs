//! Ready-made controls, in the colours of the current theme.

mod button;
mod choice;
mod scroll;
mod sheet;

pub use button::Button;
