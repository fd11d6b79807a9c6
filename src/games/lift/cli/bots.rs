//! The bots by name, and the balance report of their runs.

use std::collections::BTreeMap;

use crate::engine::Summary;
use crate::games::lift::bot::{Planner, Rebuilder, Searcher};
use crate::games::lift::sim::{Cause, Lift, WEEK_TICKS};
use crate::kit::{Bots, MakeBot, random_bot};

pub struct Digest {
    floors: u8,
    towers: usize,
    cause: Option<Cause>,
}

impl Bots for Lift {
    const BOTS: &'static [(&'static str, MakeBot<Self>)] = &[
        ("random", random_bot),
        ("local", |setup| Box::new(Searcher::local(setup.seed))),
        ("rebuild", |_| Box::new(Rebuilder::default())),
        ("sky-all-stops", |_| Box::new(Planner::sky_all_stops())),
        ("sky", |_| Box::new(Planner::sky())),
        ("search", |setup| Box::new(Searcher::free(setup.seed))),
    ];
    const STEP_LIMIT: u64 = 60 * WEEK_TICKS as u64;

    type Digest = Digest;

    fn digest(&self) -> Digest {
        let floors = self.building.height(0);
        let towers = self.building.towers.len();
        Digest { floors, towers, cause: self.loss.map(|loss| loss.cause) }
    }

    fn report(runs: &[(Summary, Digest)]) -> String {
        let mut floors: Vec<_> = runs.iter().map(|(_, digest)| digest.floors).collect();
        floors.sort();
        let (Some(median), Some(most)) = (floors.get(floors.len() / 2), floors.last()) else {
            return String::new();
        };
        let twins = runs.iter().filter(|(_, digest)| digest.towers > 1).count();
        let mut causes = BTreeMap::new();
        for cause in runs.iter().filter_map(|(_, digest)| digest.cause) {
            *causes.entry(cause.name()).or_insert(0) += 1;
        }
        let mut report = format!("floors: median {median}, most {most}\n");
        report += &format!("second tower: in {twins} of {} runs\n", runs.len());
        for (cause, count) in causes {
            report += &format!("lost to {cause}: {count}\n");
        }
        report
    }
}
