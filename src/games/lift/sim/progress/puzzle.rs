//! A puzzle under way: its start, its rewinding and its verdict.

use nanoserde::{DeJson, SerBin, SerJson};

use super::time::HZ;
use crate::games::lift::sim::building::Venue;
use crate::games::lift::sim::layout::Layout;
use crate::games::lift::sim::state::{Pending, Settled};
use crate::games::lift::sim::{Event, Lift, Mode, PuzzleFile, Site};

/// Every try meets the same crowd, whatever the set-up's seed.
const SEED: u64 = 1;
/// A rider with no route ends the try after this long, which is time to see it.
const STRANDED_TICKS: u32 = 4 * HZ;
/// No try lasts this much longer than its crowd takes to come.
const OVERTIME_TICKS: u32 = 240 * HZ;

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Puzzle {
    /// `None` for one read from a file.
    pub id: Option<String>,
    pub crowd: u8,
    pub riders_a_minute: u8,
    /// The most that the mean wait may be.
    pub wait_to_beat_tenths: u32,
}

impl Lift {
    pub(in crate::games::lift::sim) fn of_puzzle(id: Option<&str>, file: &PuzzleFile) -> Self {
        let mut lift = Self::empty(SEED, file.site.clone(), Mode::Puzzle);
        lift.building.towers = file.towers.clone();
        for (_, colour) in Vec::from_iter(lift.building.facilities()) {
            if lift.building.popularity(colour) == 0 {
                lift.building.venues.push(Venue { colour, popularity: 1 });
            }
        }
        lift.items_earned = file.hand.clone();
        lift.puzzle = Some(Puzzle {
            id: id.map(str::to_owned),
            crowd: file.crowd,
            riders_a_minute: file.riders_a_minute,
            wait_to_beat_tenths: file.wait_to_beat.0,
        });
        lift.reconnect();
        lift
    }

    /// Of everyone who has come so far, in queues alone.
    pub fn mean_wait_tenths(&self) -> u32 {
        let traffic = self.traffic();
        let queued = traffic.waiting.iter().map(|rider| rider.age_ticks(traffic.tick));
        let riding = traffic.cars.iter().flat_map(|car| &car.riders);
        let walking = traffic.walkers.iter().map(|walker| &walker.rider);
        let under_way = riding.chain(walking).map(|rider| rider.waited_ticks);
        let inside: u64 = queued.chain(under_way).map(u64::from).sum();
        let ticks = traffic.waited_ticks.saturating_add(inside);
        let twentieths = ticks / u64::from(traffic.spawned.max(1)) * 20 / u64::from(HZ);
        twentieths.div_ceil(2).try_into().unwrap_or(u32::MAX)
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.as_ref().is_some_and(|puzzle| {
            self.delivered() == u32::from(puzzle.crowd)
                && self.mean_wait_tenths() <= puzzle.wait_to_beat_tenths
        })
    }

    pub(in crate::games::lift::sim) fn judge_puzzle(&mut self) {
        let Some(puzzle) = &self.puzzle else { return };
        let now = self.tick();
        let mut waiting = self.traffic.waiting.iter();
        let is_stranded = waiting.any(|it| it.leg.is_none() && it.age_ticks(now) >= STRANDED_TICKS);
        let crowd = u32::from(puzzle.crowd);
        let last_tick = crowd * 60 * HZ / u32::from(puzzle.riders_a_minute.max(1)) + OVERTIME_TICKS;
        self.finished = self.delivered() == crowd || is_stranded || now >= last_tick;
    }

    /// Every edit does this too, so that one layout meets the whole crowd.
    pub(in crate::games::lift::sim) fn rewind(&mut self, events: &mut Vec<Event>) {
        if self.tick() > 0 {
            events.push(Event::Rewound);
        }
        let fresh = Self::empty(SEED, Site::default(), Mode::Puzzle);
        self.arrivals = fresh.arrivals;
        self.traffic = fresh.traffic;
        self.history = fresh.history;
        self.pending = Some(Pending { before: Layout::default(), settled: Settled::default() });
    }
}
