//! Battle City on the command line.

mod bots;
pub(super) mod check;
mod content;
mod files;
mod flags;
#[cfg(any(test, fuzzing))]
mod parsers;
mod state;
mod workloads;

pub use files::read_level;
