//! The whole app, driven by taps and keys with no window.

mod arcade;
mod budget;
#[cfg(feature = "deck")]
mod deck;
mod layout;
#[cfg(feature = "lift")]
mod lift;
mod monkey;
mod saves;
#[cfg(target_os = "linux")]
mod storage;
#[cfg(feature = "tank")]
mod tank;

use super::robot::Robot;
use crate::platform::Memory;
use crate::ui::{Language, vec2};

/// A new player's upright phone.
fn phone() -> Robot {
    Robot::new(vec2(360.0, 640.0), Language::English, Memory::default())
}
