//! What is true of every state. It also vets saves, so it trusts no value.

use crate::engine::Order;
use crate::games::lift::sim::building::place::MAX_TOWERS;
use crate::games::lift::sim::items::rules::CarSpec;
use crate::games::lift::sim::layout::Layout;
use crate::games::lift::sim::layout::edit::PAUSED_UNDO_STEPS;
use crate::games::lift::sim::progress::calendar::{MAX_OF_AN_ITEM, MAX_PIECES};
use crate::games::lift::sim::progress::demand::MAX_RIDERS;
use crate::games::lift::sim::progress::history::MAX_SAMPLES;
use crate::games::lift::sim::progress::trips::Trip;
use crate::games::lift::sim::traffic::Traffic;
use crate::games::lift::sim::traffic::settle::MAX_DELAY_SUBTICKS;
use crate::games::lift::sim::{
    Announcement, Car, Closure, Item, Lesson, Lift, MAX_FLOORS, Mode, Phase, Plan, Rider, Shaft,
    WEEK_TICKS,
};

/// Counters stay this far from overflowing: three years of play, for the clock.
const COUNTER_LIMIT: u32 = u32::MAX / 2;

fn require(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

impl Lift {
    pub(in crate::games::lift::sim) fn vet_state(&self) -> Result<(), String> {
        self.site.validate().map_err(|fault| fault.to_string())?;
        self.vet_world()?;
        require(self.undo.len() <= PAUSED_UNDO_STEPS, "the undo list is too long")?;
        self.undo.iter().try_rfold(self.layout.clone(), |after, edit| {
            let before = edit.applied_to(&after).ok_or("an undo does not fit the layout")?;
            self.vet_layout(&before).map(|()| before)
        })?;
        self.vet_traffic(self.in_service(), &self.traffic)?;
        if self.pending.is_some() {
            // Traffic can only be carried over to a sound layout.
            self.vet_layout(&self.layout)?;
            self.vet_traffic(&self.layout, self.traffic())?;
        }
        Ok(())
    }

    fn vet_world(&self) -> Result<(), String> {
        let building = &self.building;
        let towers = &self.building.towers;
        let sound = towers.iter().all(|t| (2..=MAX_FLOORS.into()).contains(&t.floors.len()));
        require((1..=MAX_TOWERS).contains(&towers.len()) && sound, "a tower has no such height")?;
        require(self.pieces_earned <= MAX_PIECES, "there are too many pieces")?;
        let fits = |item: Item| self.owned(item) + item.count_in(&self.offer) <= MAX_OF_AN_ITEM;
        require(Item::all().into_iter().all(fits), "there are too many items")?;
        require(self.lesson.is_some() == (self.mode == Mode::Tutorial), "a lesson is misplaced")?;
        require(self.puzzle.is_some() == (self.mode == Mode::Puzzle), "a puzzle is misplaced")?;
        let can_finish = matches!(self.mode, Mode::Endless | Mode::Puzzle);
        require(!self.finished || can_finish, "this mode cannot be finished")?;
        let is_late = matches!(self.lesson, Some(Lesson::Transfer | Lesson::Lobby));
        require(!is_late || building.height(0) > 6, "the tutorial has another building")?;
        let early = matches!(self.lesson, Some(Lesson::Build | Lesson::Toggle));
        require(!early || building.height(0) == 6, "the tutorial has another building")?;
        let ends_soon =
            |closure: &Closure| closure.end_tick.saturating_sub(self.traffic.tick) <= WEEK_TICKS;
        require(self.closures.iter().all(ends_soon), "a shaft never opens again")?;
        let is_tower = |next: &&Announcement| matches!(next.plan, Plan::NewTower { .. });
        let coming = self.announcements.iter().filter(is_tower).count();
        require(towers.len() + coming <= MAX_TOWERS, "there are too many towers")?;
        let exists =
            |trip: &Trip| building.has(trip.from) && trip.only.is_none_or(|at| building.has(at));
        require(self.train.iter().all(exists), "a train goes nowhere")?;
        let planned = self.announcements.iter().all(|announcement| match announcement.plan {
            Plan::Growth { tower, .. } => building.height(tower) > 0,
            Plan::NewTower { floors } => floors >= 2,
            Plan::Service(closure) => ends_soon(&closure),
            Plan::Rush(rush) => building.has(rush.place),
        });
        let rushing = self.rush.is_none_or(|rush| building.has(rush.place));
        require(planned && rushing, "a plan is for a place that does not exist")?;
        let timed = |place, filled| building.has(place) && filled <= self.timer_ticks();
        require(self.alarms.iter().all(|a| timed(a.place, a.filled_ticks)), "a timer is overfull")?;
        require(self.loss.is_none_or(|loss| building.has(loss.place)), "the loss has no floor")?;
        let owed = self.arrivals.owed_micro.max(self.rush_arrivals.owed_micro);
        require(owed < COUNTER_LIMIT, "the next rider never comes")?;
        let history = &self.history;
        require(history.interval_ticks > 0 && history.samples.len() < MAX_SAMPLES, "a bad history")
    }

    fn vet_layout(&self, layout: &Layout) -> Result<(), String> {
        self.vet(layout).map_err(|refusal| refusal.to_string())?;
        let rising = layout.shafts.is_sorted_by(|one, next| one.id < next.id);
        let issued = layout.shafts.iter().all(|shaft| shaft.id <= layout.last_id);
        require(rising && issued && layout.last_id < COUNTER_LIMIT, "shaft ids are out of order")
    }

    fn vet_traffic(&self, layout: &Layout, traffic: &Traffic) -> Result<(), String> {
        self.vet_layout(layout)?;
        require(traffic.tick.max(traffic.spawned) < COUNTER_LIMIT, "a counter has run over")?;
        require(traffic.transferred <= traffic.delivered, "more changed lifts than arrived")?;
        require(traffic.cars.len() == layout.shafts.len(), "shafts and cars do not pair up")?;
        let inside = traffic.waiting.len() + traffic.travelling();
        let accounted = u64::from(traffic.delivered) + inside as u64 == u64::from(traffic.spawned);
        require(
            accounted && inside <= MAX_RIDERS,
            "spawned is not delivered + waiting + travelling",
        )?;

        let aboard = traffic.cars.iter().flat_map(|car| &car.riders);
        let walking = traffic.walkers.iter().map(|walker| &walker.rider);
        let mut ids = Vec::with_capacity(inside);
        for rider in traffic.waiting.iter().chain(aboard).chain(walking) {
            let placed = [rider.place].iter().chain(&rider.only).all(|&at| self.building.has(at));
            require(placed && rider.queued_tick <= traffic.tick, "a rider is nowhere")?;
            ids.push(rider.id);
        }
        ids.order_by(Ord::cmp);
        ids.push(traffic.spawned);
        require(ids.is_sorted_by(|one, next| one < next), "two riders share an id")?;
        require(traffic.waiting.is_sorted_by_key(|rider| rider.id), "a queue is out of order")?;
        require(
            traffic.waiting.iter().all(|rider| can_call(layout, rider)),
            "a call is out of range",
        )?;
        let arrives = |to, due| self.building.has(to) && due <= traffic.tick + WEEK_TICKS;
        require(traffic.walkers.iter().all(|w| arrives(w.to, w.due_tick)), "a walk never ends")?;
        let built = traffic.cars.iter().all(|car| car.built_tick <= traffic.tick);
        require(built, "a shaft is yet to be built")?;
        let mut cars = layout.shafts.iter().zip(&traffic.cars).enumerate();
        cars.try_for_each(|(line, (shaft, car))| self.vet_car(line, shaft, car))
    }

    fn vet_car(&self, line: usize, shaft: &Shaft, car: &Car) -> Result<(), String> {
        let span = shaft.span();
        require(
            span.contains(car.floor) && span.contains(car.next_floor()),
            "a car has left its shaft",
        )?;
        let timed =
            car.left_subticks <= car.phase_subticks && car.phase_subticks <= MAX_DELAY_SUBTICKS;
        require(timed, "a car is stuck")?;
        require(car.phase != Phase::Moving || car.heading.is_some(), "a car moves nowhere")?;
        let largest = CarSpec::fitted_with(self.site.car_riders, Item::all().into_iter());
        require(car.riders.len() <= largest.capacity as usize, "a car is overloaded")?;
        let on_course = |rider: &Rider| {
            rider.leg.zip(car.heading).is_some_and(|(leg, heading)| {
                (usize::from(leg.line), rider.place.tower) == (line, shaft.tower)
                    && span.contains(leg.to)
                    && heading.leads(car.floor, leg.to)
            })
        };
        let running = matches!(car.phase, Phase::Moving | Phase::Open) || car.riders.is_empty();
        require(running && car.riders.iter().all(on_course), "a car takes a rider the wrong way")
    }
}

fn can_call(layout: &Layout, rider: &Rider) -> bool {
    rider.leg.is_none_or(|leg| {
        layout.shafts.get(usize::from(leg.line)).is_some_and(|shaft| {
            shaft.tower == rider.place.tower
                && leg.to != rider.place.floor
                && shaft.stops.contains(rider.place.floor)
                && shaft.stops.contains(leg.to)
        })
    })
}
