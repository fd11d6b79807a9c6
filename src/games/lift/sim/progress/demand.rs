//! New riders: how many come, and when. Play never shifts these draws.

use super::time::HZ;
use super::trips::{Trip, Trips};
use crate::games::lift::sim::state::Arrivals;
use crate::games::lift::sim::{Event, GROUND, Lift, Mode, Rider, Rush};

const MICRO: u64 = 1_000_000;
const MINUTE_TICKS: u64 = 60 * HZ as u64;
/// Riders a second, in millionths, at minute m:
/// BASE + RISE m - EASING max(0, m - EASING_MINUTE) + SURGE max(0, m - SURGE_MINUTE)².
/// The steep start brings the first scare early, and the easing lets a good design grow tall.
const BASE: u64 = 400_000;
const RISE: u64 = 300_000;
const EASING: u64 = 90_000;
const EASING_MINUTE: u64 = 9;
const SURGE: u64 = 20_000;
const SURGE_MINUTE: u64 = 14;
/// Demand stops rising here. Endless levels off where a good layout can still cope.
const CLASSIC_PEAK_MINUTE: u64 = 40;
const ENDLESS_PEAK_MINUTE: u64 = 12;
/// A rush grows no more from here, so that it is a scare early in a run and not the end of every late one.
const RUSH_PEAK_MINUTE: u64 = 8;
const TUTORIAL_MINUTE: u64 = 1;
/// Nobody new comes to a floor with this many times its limit, or into a building this full.
/// Together they bound the memory and time of a run that cannot be lost.
const TURN_AWAY_LIMITS: u32 = 4;
pub const MAX_RIDERS: usize = 600;

impl Arrivals {
    /// Whether a rider is due. The gaps vary from a half to one and a half of the mean.
    fn is_due(&mut self, micro_a_tick: u32) -> bool {
        match self.owed_micro.checked_sub(micro_a_tick) {
            Some(left) => self.owed_micro = left,
            None => {
                let gap = MICRO as u32 / 2 + self.rng.below(MICRO as u32);
                self.owed_micro = (self.owed_micro + gap).saturating_sub(micro_a_tick);
                return true;
            }
        }
        false
    }
}

impl Lift {
    /// In millionths of a rider a second.
    pub(in crate::games::lift::sim) fn demand_micro(&self) -> u64 {
        if let Some(puzzle) = &self.puzzle {
            let is_coming = self.spawned() < puzzle.crowd.into();
            return u64::from(is_coming) * u64::from(puzzle.riders_a_minute) * MICRO / 60;
        }
        let ticks = match self.mode {
            Mode::Classic => u64::from(self.tick()).min(CLASSIC_PEAK_MINUTE * MINUTE_TICKS),
            Mode::Endless => u64::from(self.tick()).min(ENDLESS_PEAK_MINUTE * MINUTE_TICKS),
            Mode::Tutorial | Mode::Puzzle => TUTORIAL_MINUTE * MINUTE_TICKS,
        };
        self.demand_micro_at(ticks)
    }

    fn rush_micro_a_tick(&self) -> u32 {
        let usual =
            self.demand_micro_at(u64::from(self.tick()).min(RUSH_PEAK_MINUTE * MINUTE_TICKS));
        (usual * u64::from(self.site.rush_percent) / 100 / u64::from(HZ)) as u32
    }

    fn demand_micro_at(&self, ticks: u64) -> u64 {
        let late = ticks.saturating_sub(SURGE_MINUTE * MINUTE_TICKS);
        let eased = ticks.saturating_sub(EASING_MINUTE * MINUTE_TICKS);
        let rate = BASE
            + (RISE * ticks - EASING * eased) / MINUTE_TICKS
            + SURGE * late * late / (MINUTE_TICKS * MINUTE_TICKS);
        rate * u64::from(self.site.demand_percent) / 100
    }

    pub(in crate::games::lift::sim) fn spawn_riders(&mut self, events: &mut Vec<Event>) {
        let micro_a_tick = (self.demand_micro() / u64::from(HZ)) as u32;
        if self.arrivals.is_due(micro_a_tick) {
            let tide = self.tide();
            if let Some(trip) = self.trips().draw(tide) {
                self.bring_in(trip, events);
            }
        }
        if let Some(rush) = self.rush {
            self.spawn_rush(rush, events);
        }
        if self.train_due_ticks() == Some(0) {
            self.unload_train(events);
        }
    }

    fn trips(&mut self) -> Trips<'_> {
        Trips { site: &self.site, building: &self.building, rng: &mut self.arrivals.rng }
    }

    fn spawn_rush(&mut self, rush: Rush, events: &mut Vec<Event>) {
        let micro_a_tick = self.rush_micro_a_tick();
        if !self.rush_arrivals.is_due(micro_a_tick) {
            return;
        }
        let rng = &mut self.rush_arrivals.rng;
        let mut trips = Trips { site: &self.site, building: &self.building, rng };
        if let Some(door) = trips.door() {
            self.spawn(Trip::to(door, rush.colour, rush.place), events);
        }
    }

    fn bring_in(&mut self, trip: Trip, events: &mut Vec<Event>) {
        if self.site.train_seconds == 0 || trip.from.floor != GROUND {
            self.spawn(trip, events);
        } else if self.train.len() < MAX_RIDERS {
            self.train.push(trip);
        }
    }

    /// Until the next train, on a site that has them.
    pub fn train_due_ticks(&self) -> Option<u32> {
        let interval_ticks = u32::from(self.site.train_seconds) * HZ;
        Some(self.tick().checked_next_multiple_of(interval_ticks)? - self.tick())
    }

    fn unload_train(&mut self, events: &mut Vec<Event>) {
        events.push(Event::TrainArrived);
        for trip in std::mem::take(&mut self.train) {
            self.spawn(trip, events);
        }
    }

    pub(in crate::games::lift::sim) fn spawn(&mut self, trip: Trip, events: &mut Vec<Event>) {
        let Trip { from: place, colour, only, is_bed } = trip;
        let inside = (self.traffic.spawned - self.traffic.delivered) as usize;
        let packed = self.waiting_at(place) >= TURN_AWAY_LIMITS * self.queue_limit(place);
        // A puzzle's crowd is the same whatever is built.
        if inside >= MAX_RIDERS || packed && self.puzzle.is_none() {
            return;
        }
        let rider = Rider { is_bed, ..Rider::new(self.traffic.spawned, colour, place, only) };
        self.traffic.spawned += 1;
        events.push(Event::Spawned { rider: rider.id, place });
        self.traffic.arrive(rider, false, events);
    }
}
