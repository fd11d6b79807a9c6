//! Sky Lobby on the command line.

mod bots;
mod check_pack;
mod content;
mod files;
mod flags;
#[cfg(any(test, fuzzing))]
mod parsers;
mod state;
mod workloads;
