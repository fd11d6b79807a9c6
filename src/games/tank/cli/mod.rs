//! Battle City on the command line.

mod bots;
pub(super) mod check;
mod content;
mod flags;
#[cfg(any(test, fuzzing))]
mod parsers;
mod state;
mod workloads;
