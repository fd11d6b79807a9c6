//! One tick of traffic: directional collective control for the cars, and riders joining and leaving queues.

use super::Traffic;
use super::calls::Queues;
use super::car::Phase;
use super::rider::{Leg, Rider, Walker};
use crate::games::lift::sim::progress::time::{STOP_SUBTICKS, SUBTICKS_A_SECOND, SUBTICKS_A_TICK};
use crate::games::lift::sim::routing::network::{Hop, Walkway};
use crate::games::lift::sim::routing::router::{Choice, Router};
use crate::games::lift::sim::{Event, HZ, Heading, Place};

const RECONSIDER_TICKS: u32 = 4 * HZ;
/// A newcomer to a queue does not look round before this.
const SETTLING_TICKS: u32 = RECONSIDER_TICKS / 2;
pub const CLEAR_GAIN_SUBTICKS: u32 = 3 * SUBTICKS_A_SECOND;

impl Traffic {
    pub fn advance(&mut self, events: &mut Vec<Event>) {
        for line in 0..self.cars.len() {
            let car = &mut self.cars[line];
            if car.left_subticks > SUBTICKS_A_TICK {
                car.left_subticks -= SUBTICKS_A_TICK;
            } else if car.phase != Phase::Idle || !self.calls.floors(line).is_empty() {
                self.finish_phase(line, events);
            }
        }
        self.finish_walks(events);
        if self.tick.is_multiple_of(RECONSIDER_TICKS) && !self.waiting.is_empty() {
            self.reconsider();
        }
    }

    /// A rider reaches a floor: it is delivered, walks on, queues, or steps into an open car.
    pub fn arrive(&mut self, mut rider: Rider, alighting: bool, events: &mut Vec<Event>) {
        let place = rider.place;
        if self.network.is_goal(&rider, place) {
            self.delivered += 1;
            self.waited_ticks = self.waited_ticks.saturating_add(rider.waited_ticks.into());
            self.transferred += u32::from(rider.rides > 1);
            events.push(Event::Delivered { rider: rider.id, colour: rider.colour, place });
            return;
        }
        rider.queued_tick = self.tick;
        rider.left_behind = false;
        if let Some((line, heading)) = self.route(rider, alighting)
            && self.cars[line].admits(place.floor, heading)
        {
            self.cars[line].heading = Some(heading);
            self.board(line, events);
        }
    }

    /// Plans afresh for a rider who is in no queue, and returns the call that it makes.
    pub fn route(&mut self, mut rider: Rider, alighting: bool) -> Option<(usize, Heading)> {
        rider.leg = None;
        let mut choice = Router::new(self, &rider).best(alighting);
        if choice.is_none() && (rider.changed || alighting) {
            // An edit has cut its route half-way, so its trip starts over from here.
            rider.changed = false;
            choice = Router::new(self, &rider).best(false);
        }
        self.follow(rider, choice)
    }

    fn follow(&mut self, mut rider: Rider, choice: Option<Choice>) -> Option<(usize, Heading)> {
        rider.changed |= choice.is_some_and(|choice| choice.changes);
        rider.leg = match choice.map(|choice| choice.hop) {
            None => None,
            Some(Hop::Ride { line, to }) => Some(Leg { line, to }),
            Some(Hop::Walk(index)) => {
                let walkway = self.network.walkways[usize::from(index)];
                rider.leg = None;
                rider.waited_ticks = rider.age_ticks(self.tick);
                let due_tick = self.tick + walkway.way.walk_ticks();
                let Walkway { to, way, .. } = walkway;
                self.walkers.push(Walker { rider, to, way, due_tick, is_diverted: false });
                return None;
            }
        };
        self.calls.add(&rider);
        if self.waiting.last().is_none_or(|youngest| youngest.id < rider.id) {
            self.waiting.push(rider);
        } else {
            self.waiting.insert(self.waiting.partition_point(|other| other.id < rider.id), rider);
        }
        rider.call()
    }

    fn leave_queue(&mut self, index: usize) -> Rider {
        let rider = self.waiting.remove(index);
        self.calls.remove(&rider);
        rider
    }

    pub fn next_look_tick(&self, rider: &Rider) -> u32 {
        (self.tick + 1).max(rider.queued_tick + SETTLING_TICKS).next_multiple_of(RECONSIDER_TICKS)
    }

    /// Lets each rider swap queues, but only for a clear gain.
    fn reconsider(&mut self) {
        let mut index = 0;
        let mut older = Queues::new(self.cars.len());
        while let Some(rider) = self.waiting.get(index) {
            let queued = self.waiting.len();
            if let Some(better) = self.clearly_better(rider, &older) {
                let rider = self.leave_queue(index);
                self.follow(rider, Some(better));
            }
            // It is still at this index, unless it has set off on foot.
            if self.waiting.len() == queued {
                older.add(&self.waiting[index]);
                index += 1;
            }
        }
    }

    fn clearly_better(&self, rider: &Rider, older: &Queues) -> Option<Choice> {
        let leg = rider.leg?;
        if (self.tick - rider.queued_tick) < SETTLING_TICKS {
            return None;
        }
        let router = Router::new(self, rider).behind(older);
        router.better_than(Choice::ride(leg.line, leg.to), CLEAR_GAIN_SUBTICKS)
    }

    fn finish_phase(&mut self, line: usize, events: &mut Vec<Event>) {
        let car = &mut self.cars[line];
        // What is left of this tick goes to the next phase, so that round trips are not rounded up.
        let spare = if car.phase == Phase::Idle { 0 } else { SUBTICKS_A_TICK - car.left_subticks };
        match car.phase {
            Phase::Installing => events.push(Event::ShaftOpened(self.network.lines[line].shaft.id)),
            Phase::Moving => car.floor = car.next_floor(),
            Phase::Open => {
                // Those who chose this car since it opened need no second stop.
                self.cars[line].heading = self.settled_heading(line);
                if self.is_called_here(line) {
                    self.board(line, events);
                }
            }
            Phase::Idle => {}
        }
        let leaving = self.take_leavers(line);
        self.cars[line].heading = self.settled_heading(line);
        let called = self.is_called_here(line);
        if !leaving.is_empty() || (called && self.has_room_for_a_caller(line)) {
            self.begin_phase(line, Phase::Open, STOP_SUBTICKS - spare, STOP_SUBTICKS);
            return self.open_doors(line, leaving, events);
        }
        if called {
            self.pass_full(line, events);
        }
        let Some(heading) = self.cars[line].heading else {
            return self.begin_phase(line, Phase::Idle, 0, 0);
        };
        let floor = self.cars[line].floor;
        let subticks = self.network.lines[line].travel_subticks(floor, heading.next(floor));
        self.begin_phase(line, Phase::Moving, subticks - spare, subticks);
    }

    fn begin_phase(&mut self, line: usize, phase: Phase, left_subticks: u32, phase_subticks: u32) {
        let car = &mut self.cars[line];
        car.phase = phase;
        car.left_subticks = left_subticks;
        car.phase_subticks = phase_subticks;
    }

    fn place_of(&self, line: usize) -> Place {
        self.network.lines[line].place(self.cars[line].floor)
    }

    fn room(&self, line: usize) -> u32 {
        let load = self.cars[line].load(self.network.bed_size);
        self.network.lines[line].capacity.saturating_sub(load)
    }

    /// A car does not open for a bed that it cannot take.
    fn has_room_for_a_caller(&self, line: usize) -> bool {
        let room = self.room(line);
        let call = self.cars[line].heading.map(|heading| (line, heading));
        let place = self.place_of(line);
        let walks_in =
            |rider: &Rider| !rider.is_bed && rider.place == place && rider.call() == call;
        room >= self.network.bed_size || room > 0 && self.waiting.iter().any(walks_in)
    }

    fn is_called_here(&self, line: usize) -> bool {
        let car = &self.cars[line];
        car.heading.is_some_and(|heading| self.calls.of(line, heading).from.at(car.floor) > 0)
    }

    fn take_leavers(&mut self, line: usize) -> Vec<Rider> {
        let car = &mut self.cars[line];
        let floor = car.floor;
        let drops = &mut self.calls.drops[line];
        if !drops.contains(floor) {
            return Vec::new();
        }
        *drops = drops.without(floor);
        car.riders.extract_if(.., |rider| rider.leg.is_some_and(|leg| leg.to == floor)).collect()
    }

    /// A car keeps its heading while anyone rides or calls that way. At rest, the oldest call wins.
    fn settled_heading(&self, line: usize) -> Option<Heading> {
        let car = &self.cars[line];
        let calls = self.calls.floors(line);
        if !car.riders.is_empty() {
            return car.heading;
        }
        if let Some(heading) = car.heading {
            let onward = heading.leads(car.floor, calls.furthest(heading)?);
            let keeps = onward || self.is_called_here(line);
            return Some(if keeps { heading } else { heading.opposite() });
        }
        let here = calls.contains(car.floor);
        self.waiting.iter().find_map(|rider| {
            let (_, heading) = rider.call().filter(|&(called, _)| called == line)?;
            if here {
                (rider.place.floor == car.floor).then_some(heading)
            } else {
                Some(Heading::of(car.floor, rider.place.floor))
            }
        })
    }

    fn open_doors(&mut self, line: usize, leaving: Vec<Rider>, events: &mut Vec<Event>) {
        let shaft = self.network.lines[line].shaft.id;
        let place = self.place_of(line);
        events.push(Event::DoorsOpened { shaft, place });
        self.board(line, events);
        for rider in leaving {
            events.push(Event::Alighted { rider: rider.id, shaft, place });
            self.arrive(Rider { place, ..rider }, true, events);
        }
    }

    /// Fills an open car from its floor's queues, oldest first.
    fn board(&mut self, line: usize, events: &mut Vec<Event>) {
        let shaft = self.network.lines[line].shaft;
        let place = self.place_of(line);
        let mut unseen =
            if shaft.stops.contains(place.floor) { self.calls.crowd(place) } else { 0 };
        let mut index = 0;
        let mut room = self.room(line);
        while unseen > 0 && room > 0 {
            index += self.waiting[index..].iter().take_while(|rider| rider.place != place).count();
            unseen -= 1;
            let next = &self.waiting[index];
            let size = next.size(self.network.bed_size);
            let Some(to) = self.floor_wanted(next, line).filter(|_| size <= room) else {
                index += 1;
                continue;
            };
            room -= size;
            let mut rider = self.leave_queue(index);
            rider.leg = Some(Leg { line: line as u8, to });
            rider.waited_ticks = rider.age_ticks(self.tick);
            rider.rides = rider.rides.saturating_add(1);
            events.push(Event::Boarded { rider: rider.id, shaft: shaft.id });
            self.cars[line].heading = Some(Heading::of(place.floor, to));
            self.cars[line].riders.push(rider);
            self.calls.drops[line] = self.calls.drops[line].with(to);
        }
    }

    /// Where a rider would ride this open car to: it takes its own, or any that is no worse.
    fn floor_wanted(&self, rider: &Rider, line: usize) -> Option<u8> {
        let own = rider.leg?;
        let car = &self.cars[line];
        if usize::from(own.line) == line {
            return car.admits(car.floor, Heading::of(car.floor, own.to)).then_some(own.to);
        }
        let router = Router::new(self, rider);
        let headings = Heading::BOTH.into_iter().filter(|&heading| car.admits(car.floor, heading));
        headings.filter_map(|heading| router.exit(line, heading, false)).find(|&to| {
            let planned = router.estimate(Choice::ride(own.line, own.to)).total_subticks;
            router.under(Choice::ride(line as u8, to), planned + 1).is_some()
        })
    }

    fn pass_full(&mut self, line: usize, events: &mut Vec<Event>) {
        let shaft = self.network.lines[line].shaft.id;
        let place = self.place_of(line);
        let call = self.cars[line].heading.map(|heading| (line, heading));
        for rider in self.waiting.iter_mut().filter(|rider| rider.place == place) {
            rider.left_behind |= rider.call() == call;
        }
        events.push(Event::PassedFull { shaft, place });
    }
}
