//! SlayDeck on the command line.

mod bots;
mod check;
mod content;
mod flags;
#[cfg(any(test, fuzzing))]
mod parsers;
pub(super) mod report;
mod state;
mod workloads;
