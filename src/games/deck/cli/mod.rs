//! SlayDeck on the command line.

mod bots;
mod check;
mod check_pack;
mod check_places;
mod content;
mod flags;
#[cfg(any(test, fuzzing))]
mod parsers;
pub(super) mod report;
mod report_packs;
mod state;
mod workloads;
