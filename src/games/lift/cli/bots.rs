//! The bots by name, and the balance report of their runs.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::engine::{Game, Run, Summary};
use crate::games::lift::bot::{Planner, Rebuilder, Searcher};
use crate::games::lift::sim::{Cause, HZ, Item, Lift, Pick, WEEK_TICKS};
use crate::kit::{Bots, MakeBot, Par, random_bot};

pub struct Digest {
    floors: u8,
    towers: usize,
    cause: Option<Cause>,
    total: u64,
    picks: Vec<Pick>,
    first_scare_tick: Option<u32>,
}

const ALL_STOPS: MakeBot<Lift> = |_| Box::new(Planner::sky_all_stops());

fn is_late(run: &Run<Lift>) -> bool {
    run.game().week() > 30
}

impl Bots for Lift {
    const BOTS: &'static [(&'static str, MakeBot<Self>)] = &[
        ("random", random_bot),
        ("local", |setup| Box::new(Searcher::local(setup.seed))),
        ("rebuild", |_| Box::new(Rebuilder::default())),
        ("sky-all-stops", ALL_STOPS),
        ("sky", |_| Box::new(Planner::sky())),
        ("tailored", |setup| Box::new(Planner::tailored(setup))),
        ("search", |setup| Box::new(Searcher::free(setup.seed))),
    ];
    const STEP_LIMIT: u64 = 60 * WEEK_TICKS as u64;
    const PARS: &'static [Par<Self>] = &[
        Par { bot: ALL_STOPS, tires: |run| run.game().week() > 2, ..Par::ROOKIE },
        Par { name: "lift.par.all-stops", bot: ALL_STOPS, tires: is_late },
        Par { name: "lift.par.sky", bot: |_| Box::new(Planner::sky()), tires: is_late },
    ];

    type Digest = Digest;

    fn digest(&self) -> Digest {
        let floors = self.building.height(0);
        let towers = self.building.towers.len();
        Digest {
            floors,
            towers,
            cause: self.loss.map(|loss| loss.cause),
            total: self.total(),
            picks: self.history.picks.clone(),
            first_scare_tick: self.history.first_scare_tick,
        }
    }

    fn run_fields(digest: &Digest) -> Vec<(&'static str, Value)> {
        let offer = |Pick { items, picked }: &Pick| json!({"items": Value::from_iter(items.iter().map(|item| item.name())), "picked": picked.name()});
        let seconds = digest.first_scare_tick.map(|tick| f64::from(tick) / f64::from(HZ));
        vec![
            ("total", digest.total.into()),
            ("offers", digest.picks.iter().map(offer).collect()),
            ("first_timer_seconds", seconds.into()),
        ]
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
        for item in Item::all() {
            let picks = runs.iter().flat_map(|(_, digest)| &digest.picks);
            let offered: Vec<_> = picks.filter(|pick| pick.items.contains(&item)).collect();
            let taken = offered.iter().filter(|pick| pick.picked == item).count();
            if let Some(percent) = (100 * taken).checked_div(offered.len()) {
                report += &format!("{}: taken from {percent}% of its offers\n", item.name());
            }
        }
        report
    }
}
