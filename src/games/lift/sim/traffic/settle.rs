//! Carries traffic over from one layout to another: new cars, riders put out, items that wait.

use super::calls::Calls;
use super::car::Car;
use super::rider::{Leg, Rider};
use super::{Delay, Traffic};
use crate::engine::Order;
use crate::games::lift::sim::building::Building;
use crate::games::lift::sim::layout::Layout;
use crate::games::lift::sim::progress::time::{SUBTICKS_A_SECOND, SUBTICKS_A_TICK};
use crate::games::lift::sim::routing::line::FLOOR_SUBTICKS;
use crate::games::lift::sim::routing::router::Router;
use crate::games::lift::sim::routing::tables::UNREACHABLE;
use crate::games::lift::sim::{Event, FloorSet, GROUND, HZ, Phase, Place, Shaft, Site};

const OPENING_SUBTICKS: u32 = 2 * SUBTICKS_A_SECOND;
const MOVED_ITEM_TICKS: u32 = 10 * HZ;

impl Traffic {
    pub fn settled(
        mut self,
        (site, building): (&Site, &Building),
        (before, after): (&Layout, &Layout),
    ) -> Self {
        self.delay_moved_items(before, after);
        self.connect(site, building, after);
        let put_out: Vec<_> = self.stepping_out(building, (before, after)).collect();
        self.waiting.extend(put_out);
        self.waiting.order_by_key(|rider| rider.id);
        let mut old_cars: Vec<_> = self.cars.drain(..).map(Some).collect();
        for (shaft, line) in after.shafts.iter().zip(0..) {
            let old = before.position(shaft.id).and_then(|index| old_cars[index].take());
            let car = match old {
                Some(car) => refit(car, shaft, line),
                None => Car::installed(shaft.lo, self.tick, 0),
            };
            self.cars.push(self.await_opening(car, shaft));
        }
        let walking = self.walkers.len();
        self.replan();
        self.divert_walkers_from(walking);
        self
    }

    /// Takes a car out of service until a tick, and puts its riders out. It tells whether the car was in service.
    pub fn close_line(
        &mut self,
        line: usize,
        end_tick: u32,
        building: &Building,
        events: &mut Vec<Event>,
    ) -> bool {
        let car = &self.cars[line];
        let closed_subticks = end_tick.saturating_sub(self.tick) * SUBTICKS_A_TICK;
        if car.phase == Phase::Installing && car.left_subticks >= closed_subticks {
            return false;
        }
        let closed = Car::installed(car.floor, car.built_tick, closed_subticks);
        let car = std::mem::replace(&mut self.cars[line], closed);
        self.calls.drops[line] = FloorSet::EMPTY;
        for rider in &car.riders {
            let rider = self.put_out(rider, &car, building);
            events.push(Event::SteppedOut { rider: rider.id, place: rider.place });
            self.route(rider, false);
        }
        true
    }

    fn put_out(&self, rider: &Rider, car: &Car, building: &Building) -> Rider {
        let place = self.nearest_landing(rider, car.height_permille(0), building);
        Rider { place, leg: None, queued_tick: self.tick, left_behind: false, ..*rider }
    }

    /// The riders whom a new layout puts out of their cars, each as it stands on its landing.
    pub fn stepping_out(
        &self,
        building: &Building,
        (before, after): (&Layout, &Layout),
    ) -> impl Iterator<Item = Rider> {
        before.shafts.iter().zip(&self.cars).flat_map(move |(old, car)| {
            let reach = after.shaft(old.id).map_or(FloorSet::EMPTY, |shaft| reach(car, shaft));
            let leaving = car.riders.iter().filter(move |rider| !stays_aboard(rider, reach));
            leaving.map(|rider| self.put_out(rider, car, building))
        })
    }

    /// A shaft's opening time follows its present length, so that building it short at a queue and
    /// stretching it brings no car sooner.
    fn await_opening(&self, car: Car, shaft: &Shaft) -> Car {
        let spent_subticks = (self.tick - car.built_tick).saturating_mul(SUBTICKS_A_TICK);
        let works_subticks = OPENING_SUBTICKS + shaft.pieces() * FLOOR_SUBTICKS;
        let left_subticks = works_subticks.saturating_sub(spent_subticks);
        if car.built_tick > 0 && car.riders.is_empty() && left_subticks > car.left_subticks {
            Car::installed(car.floor, car.built_tick, left_subticks)
        } else {
            car
        }
    }

    /// Everyone plans afresh on the present network.
    pub fn replan(&mut self) {
        for line in 0..self.cars.len() {
            for seat in 0..self.cars[line].riders.len() {
                if let Some(to) = self.better_exit(line, &self.cars[line].riders[seat]) {
                    self.cars[line].riders[seat].leg = Some(Leg { line: line as u8, to });
                }
            }
        }
        self.calls = Calls::aboard(&self.cars);
        for rider in std::mem::take(&mut self.waiting) {
            self.route(rider, false);
        }
    }

    /// A rider aboard keeps its floor, even a switched-off one, while that still leads to its goal.
    fn better_exit(&self, line: usize, rider: &Rider) -> Option<u8> {
        let car = &self.cars[line];
        let service = &self.network.lines[line];
        let router = Router::new(self, rider);
        let heading = car.heading?;
        let onward = |floor| router.after_alighting(service.place(floor));
        if onward(rider.leg?.to) < UNREACHABLE {
            return None;
        }
        let ahead = service.shaft.stops.iter().filter(|&floor| heading.leads(car.floor, floor));
        ahead
            .filter(|&floor| onward(floor) < UNREACHABLE)
            .min_by_key(|&floor| service.travel_subticks(car.floor, floor) + onward(floor))
    }

    /// Never the rider's own goal: being put out scores nothing.
    fn nearest_landing(&self, rider: &Rider, height_permille: u32, building: &Building) -> Place {
        let floors = (GROUND..=building.height(rider.place.tower)).map(|at| rider.place.on(at));
        floors
            .filter(|&place| !self.network.is_goal(rider, place))
            .min_by_key(|place| height_permille.abs_diff(u32::from(place.floor) * 1_000))
            .unwrap_or(rider.place)
    }

    fn delay_moved_items(&mut self, before: &Layout, after: &Layout) {
        self.delays.retain(|delay| after.has(delay.fixture));
        for &fixture in after.fixtures.iter().filter(|&&fixture| !before.has(fixture)) {
            let item = fixture.item();
            if after.placed(item) > item.count_in(&self.unpacked) {
                self.unpacked.push(item);
            } else {
                self.delays.push(Delay { fixture, ready_tick: self.tick + MOVED_ITEM_TICKS });
            }
        }
    }
}

/// The floors that a car can still take its riders to: none if its shaft no longer holds it.
fn reach(car: &Car, shaft: &Shaft) -> FloorSet {
    let span = shaft.span();
    let inside = span.contains(car.floor) && span.contains(car.next_floor());
    if inside { span } else { FloorSet::EMPTY }
}

fn stays_aboard(rider: &Rider, reach: FloorSet) -> bool {
    rider.leg.is_some_and(|leg| reach.contains(leg.to))
}

/// Fits a car to its shaft's new ends, without the riders who must get out.
fn refit(mut car: Car, shaft: &Shaft, line: u8) -> Car {
    let reach = reach(&car, shaft);
    car.riders.retain(|rider| stays_aboard(rider, reach));
    car.riders.iter_mut().flat_map(|rider| &mut rider.leg).for_each(|leg| leg.line = line);
    if !reach.is_empty() {
        return car;
    }
    // It is hauled back in no faster than it could have run, so that shortening cannot teleport it.
    let floor = car.floor.clamp(shaft.lo, shaft.hi);
    let haul_subticks = u32::from(floor.abs_diff(car.floor)) * FLOOR_SUBTICKS;
    Car::installed(
        floor,
        car.built_tick,
        (car.left_subticks + haul_subticks).min(MAX_DELAY_SUBTICKS),
    )
}

/// Longer than the tallest shaft takes to open.
pub const MAX_DELAY_SUBTICKS: u32 = 60 * SUBTICKS_A_SECOND;
