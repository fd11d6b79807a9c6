//! The arcade round the games: launcher, pause, results, settings, records and autosave.

mod arcade;
mod cabinet;
mod effect;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod game_cabinet;
mod launch;
mod pacing;
mod page;
mod records;
mod robot;
mod scenes;
mod screens;
mod shell;
mod store;
#[cfg(test)]
mod tests;
mod windowed;

pub use launch::{Launch, Opening};
pub use scenes::{scene_names, shoot};
pub use windowed::{open, open_address};
