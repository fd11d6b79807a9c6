//! The arcade round the games: launcher, pause, results, settings, records and autosave.

mod any_game;
mod arcade;
mod auto_quality;
mod carry;
mod challenge;
mod challenge_scenes;
mod daily;
mod daily_scenes;
mod dialogs;
mod driver;
pub mod effect;
mod everyone;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod hosted_game;
mod keeping;
mod launch;
mod pacing;
mod packs;
mod page;
mod rival;
pub mod saves;
mod scenes;
mod screens;
mod served_board;
mod served_scenes;
mod services;
#[cfg(test)]
pub mod tests;
mod windowed;

#[cfg(any(test, fuzzing))]
pub use driver::AppDriver;
pub use launch::{Launch, Opening, only_game};
pub use packs::{Holding, holdings};
pub use scenes::{scene_names, shoot};
pub use windowed::{open, open_address};
