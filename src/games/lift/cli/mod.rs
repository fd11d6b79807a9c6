//! Sky Lobby on the command line.

mod bots;
mod content;
mod flags;
#[cfg(any(test, fuzzing))]
mod parsers;
mod site_file;
mod state;
mod workloads;
