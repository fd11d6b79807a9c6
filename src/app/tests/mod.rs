//! The whole app, driven by taps and keys with no window.

mod arcade;
mod budget;
#[cfg(feature = "deck")]
mod deck;
mod layout;
#[cfg(feature = "lift")]
mod lift;
mod monkey;
#[cfg(all(feature = "lift", feature = "tank", feature = "deck"))]
mod progress;
mod second_taps;
#[cfg(feature = "tank")]
mod tank;
mod typing;
mod wheels;

use super::robot::Robot;
use crate::platform::Memory;
use crate::ui::{Language, vec2};

/// A new player's upright phone.
fn phone() -> Robot {
    Robot::new(vec2(360.0, 640.0), Language::English, Memory::default())
}
