//! The games, and what each must provide.

#[cfg(feature = "deck")]
pub mod deck;
#[cfg(feature = "lift")]
pub mod lift;
#[cfg(feature = "tank")]
pub mod tank;

mod headless;

pub use headless::{Flag, Headless, MakeBot, Purpose, random_bot};
