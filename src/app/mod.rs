//! The arcade round the games: launcher, pause, results, settings, records and autosave.

mod arcade;
mod auto_quality;
mod cabinet;
mod carry;
mod dialogs;
mod effect;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod game_cabinet;
mod keeping;
mod launch;
mod pacing;
mod page;
mod robot;
pub mod saves;
mod scenes;
mod screens;
mod shell;
#[cfg(test)]
mod tests;
mod windowed;

pub use launch::{Launch, Opening};
pub use scenes::{scene_names, shoot};
pub use windowed::{open, open_address};
