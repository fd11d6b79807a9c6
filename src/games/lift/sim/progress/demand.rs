//! New riders: how many, where, and of what colour. Play never shifts these draws.

use super::time::HZ;
use crate::engine::Rng;
use crate::games::lift::sim::building::Building;
use crate::games::lift::sim::state::Arrivals;
use crate::games::lift::sim::{Colour, Event, Floor, GROUND, Lift, Mode, Place, Rider};

const MICRO: u64 = 1_000_000;
const MINUTE_TICKS: u64 = 60 * HZ as u64;
/// Riders a second, in millionths: BASE + RISE m + SURGE max(0, m - SURGE_MINUTE)² at minute m.
const BASE: u64 = 200_000;
const RISE: u64 = 320_000;
const SURGE: u64 = 20_000;
const SURGE_MINUTE: u64 = 14;
/// Demand stops rising here. Endless levels off where a good layout can still cope.
const CLASSIC_PEAK_MINUTE: u64 = 40;
const ENDLESS_PEAK_MINUTE: u64 = 12;
const TUTORIAL_MINUTE: u64 = 2;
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
        let ticks = match self.mode {
            Mode::Classic => u64::from(self.tick()).min(CLASSIC_PEAK_MINUTE * MINUTE_TICKS),
            Mode::Endless => u64::from(self.tick()).min(ENDLESS_PEAK_MINUTE * MINUTE_TICKS),
            Mode::Tutorial => TUTORIAL_MINUTE * MINUTE_TICKS,
        };
        let late = ticks.saturating_sub(SURGE_MINUTE * MINUTE_TICKS);
        let rate = BASE
            + RISE * ticks / MINUTE_TICKS
            + SURGE * late * late / (MINUTE_TICKS * MINUTE_TICKS);
        rate * u64::from(self.site.demand_percent) / 100
    }

    pub(in crate::games::lift::sim) fn spawn_riders(&mut self, events: &mut Vec<Event>) {
        let micro_a_tick = (self.demand_micro() / u64::from(HZ)) as u32;
        let commuters = self.site.commuter_percent.into();
        if self.arrivals.is_due(micro_a_tick)
            && let Some((place, colour)) = origin(&self.building, commuters, &mut self.arrivals.rng)
        {
            self.spawn(place, colour, None, events);
        }
        if let Some(rush) = self.rush
            && self.rush_arrivals.is_due(micro_a_tick * u32::from(self.site.rush_percent) / 100)
            && let Some((place, _)) = origin(&self.building, commuters, &mut self.rush_arrivals.rng)
        {
            self.spawn(place, rush.colour, Some(rush.place), events);
        }
    }

    pub(in crate::games::lift::sim) fn spawn(
        &mut self,
        place: Place,
        colour: Colour,
        only: Option<Place>,
        events: &mut Vec<Event>,
    ) {
        let inside = (self.traffic.spawned - self.traffic.delivered) as usize;
        let packed = self.waiting_at(place) >= TURN_AWAY_LIMITS * self.queue_limit(place);
        if inside >= MAX_RIDERS || packed {
            return;
        }
        let rider = Rider::new(self.traffic.spawned, colour, place, only);
        self.traffic.spawned += 1;
        events.push(Event::Spawned { rider: rider.id, place });
        self.traffic.arrive(rider, false, events);
    }
}

/// A commuter at a tower's door or someone at home, with popular colours the more likely.
fn origin(building: &Building, commuter_percent: u32, rng: &mut Rng) -> Option<(Place, Colour)> {
    if rng.chance(commuter_percent, 100) {
        let tower = rng.weighted(building.towers.iter().map(|tower| tower.height().into()))?;
        let venue = rng.weighted(building.venues.iter().map(|venue| venue.popularity.into()))?;
        return Some((Place::new(tower as u8, GROUND), building.venues[venue].colour));
    }
    // Drawing floors until one is kept costs far less than weighing every floor for every rider.
    const TRIES: u32 = 64;
    let first = building.height(0);
    let all = u32::from(building.height(0) + building.height(1));
    let most_popular = building.venues.iter().map(|venue| venue.popularity).max()?;
    (0..TRIES).find_map(|_| {
        let drawn = rng.below(all) as u8;
        let (tower, index) = drawn.checked_sub(first).map_or((0, drawn), |index| (1, index));
        let Floor::Home(colour) = building.towers[usize::from(tower)].floors[usize::from(index)]
        else {
            return None;
        };
        let kept = rng.chance(building.popularity(colour), most_popular.into());
        kept.then_some((Place::new(tower, index + GROUND), colour))
    })
}
