//! Computer players. `simple` follows priority lists; `search` tries things out on copies of what it can see.
//!
//! Neither knows any content by name: a [`guide::Guide`] works out from the data what each piece is worth.

mod guide;
mod judge;
mod planner;
mod priority;
mod road;
mod rollout;
mod search;
mod simple;
mod sketch;
mod status_notes;
mod trials;
mod worth;

pub use search::Search;
pub use simple::Simple;

use super::sim::{JobId, Role, Rules};
use crate::engine::Setup;

/// The job that a bot will take: that of `--job`, or else each of its hero's in turn from seed to seed.
fn planned_job(setup: &Setup) -> Option<JobId> {
    let jobs = Rules::wanted_hero(setup).ok()?.jobs();
    let Some(wanted) = Rules::wanted_job(setup).ok()? else {
        return jobs.get(setup.seed.checked_rem(jobs.len() as u64)? as usize).copied();
    };
    // The way to a mastery leads through its job.
    let wanted = Role::Job(wanted?);
    jobs.iter().copied().find(|&job| wanted.lineage().any(|role| role == Role::Job(job)))
}
