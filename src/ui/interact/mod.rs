//! How a screen asks for input: places to tap, bound keys and keyboard focus.

mod action;
mod focus;
mod haste;
mod hit;

pub use action::{Action, is_activation};
pub use hit::Response;
