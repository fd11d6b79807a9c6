//! The whole app, driven by taps and keys with no window.

mod alone;
mod arcade;
mod budget;
mod challenges;
pub mod layout;
mod monkey;
#[cfg(feature = "tank")]
mod packs;
#[cfg(all(feature = "lift", feature = "tank", feature = "deck"))]
mod progress;
mod second_taps;
mod served;
mod typing;
mod wheels;

use super::driver::AppDriver;
use crate::platform::Memory;
use crate::ui::{Language, vec2};

/// A new player's upright phone.
pub fn phone() -> AppDriver {
    AppDriver::new(vec2(360.0, 640.0), Language::English, Memory::default())
}
