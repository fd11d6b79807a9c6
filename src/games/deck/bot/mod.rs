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
mod tactician;
mod trials;
mod worth;

pub use search::Search;
pub use simple::Simple;
pub use tactician::Tactician;

use super::sim::{JobId, Role, Rules};
use crate::engine::Setup;

/// The job and the mastery that a bot will take: as far as `--job` names them, and else each in turn from seed to seed.
fn planned_path(setup: &Setup) -> Vec<JobId> {
    let (Ok(hero), Ok(wanted)) = (Rules::wanted_hero(setup), Rules::wanted_job(setup)) else {
        return Vec::new();
    };
    let mut role = match wanted {
        Some(None) => return Vec::new(),
        Some(Some(job)) => Role::Job(job),
        None => Role::Hero(hero),
    };
    let mut turn = setup.seed;
    while let branches @ [_, ..] = &role.path().branches[..] {
        let count = branches.len() as u64;
        role = Role::Job(branches[(turn % count) as usize]);
        turn /= count;
    }
    role.lineage().filter_map(Role::job).collect()
}
