//! Computer players. `simple` follows priority lists; `search` tries things out on copies of what it can see.

mod instinct;
mod judge;
mod planner;
mod priority;
mod road;
mod search;
mod simple;
mod trials;
mod worth;

pub use search::Search;
pub use simple::Simple;

use super::sim::{Class, Rules};
use crate::engine::Setup;

/// The job that a bot will take: that of `--job`, or else each in turn from seed to seed.
fn planned_job(setup: &Setup) -> Class {
    let by_seed = Class::JOBS[(setup.seed % Class::JOBS.len() as u64) as usize];
    Rules::wanted_job(setup).ok().flatten().unwrap_or(by_seed)
}
