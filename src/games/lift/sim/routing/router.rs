//! A rider's choice of queue: the network's usual times, corrected for cars and queues as they are.

use super::network::Hop;
use super::tables::{CHANGE_PENALTY_SUBTICKS, Onward, Table};
use crate::games::lift::sim::progress::time::STOP_SUBTICKS;
use crate::games::lift::sim::traffic::Traffic;
use crate::games::lift::sim::traffic::calls::Queues;
use crate::games::lift::sim::{FloorSet, Heading, Phase, Place, Rider};

/// Each rider ahead may add a stop, which also splits a crowd between two equal lines.
const RIDER_AHEAD_SUBTICKS: u32 = STOP_SUBTICKS / 4;

/// One way to go on from where a rider stands.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub hop: Hop,
    /// Taking it uses the rider's one change.
    pub changes: bool,
}

impl Choice {
    /// A ride for a rider who already stands in a queue.
    pub fn ride(line: u8, to: u8) -> Self {
        Self { hop: Hop::Ride { line, to }, changes: false }
    }
}

/// What a choice is expected to take.
pub struct Estimate {
    pub wait_subticks: u32,
    pub move_subticks: u32,
    /// All the way to the goal.
    pub total_subticks: u32,
}

/// A later hop of a route.
pub struct Stage {
    pub from: Place,
    pub to: Place,
    pub hop: Hop,
    /// Its share of the usual time, with the usual wait and any penalty for changing.
    pub usual_subticks: u32,
    /// What its present queue adds.
    pub queue_subticks: u32,
}

pub struct Router<'a> {
    traffic: &'a Traffic,
    rider: &'a Rider,
    table: &'a Table,
    older: Option<&'a Queues>,
}

impl<'a> Router<'a> {
    pub fn new(traffic: &'a Traffic, rider: &'a Rider) -> Self {
        Self { traffic, rider, table: traffic.network.table(rider), older: None }
    }

    /// Allowed the calls of all older riders as already counted, which saves a search for them.
    pub fn behind(self, older: &'a Queues) -> Self {
        Self { older: Some(older), ..self }
    }

    /// `alighting` is for a rider who has just left a car, to whom another would be a change.
    pub fn best(&self, alighting: bool) -> Option<Choice> {
        let mut best = None;
        let mut best_subticks = None;
        self.each_choice(alighting, |choice| {
            // A sole choice, which is the usual case, needs no estimate.
            let Some(rival) = best else {
                best = Some(choice);
                return;
            };
            let bar = *best_subticks.get_or_insert_with(|| self.estimate(rival).total_subticks);
            if let Some(subticks) = self.under(choice, bar) {
                best = Some(choice);
                best_subticks = Some(subticks);
            }
        });
        best
    }

    /// The best choice of a queuing rider, if it beats the one taken by more than `gain_subticks`.
    pub fn better_than(&self, taken: Choice, gain_subticks: u32) -> Option<Choice> {
        let mut best = None;
        let mut best_subticks = None;
        let own = || self.estimate(taken).total_subticks.saturating_sub(gain_subticks);
        self.each_choice(false, |choice| {
            if choice.hop != taken.hop
                && let Some(subticks) = self.under(choice, *best_subticks.get_or_insert_with(own))
            {
                best = Some(choice);
                best_subticks = Some(subticks);
            }
        });
        best
    }

    /// A choice's total time, if that is under the bar. Most fail even with no wait at all.
    pub fn under(&self, choice: Choice, bar_subticks: u32) -> Option<u32> {
        let (end, least_subticks) = self.bare_move(choice.hop);
        let rest = self.onward(end, choice.hop, self.changes_left(choice.changes)).subticks;
        let total = (least_subticks + rest < bar_subticks).then(|| self.estimate(choice))?;
        Some(total.total_subticks).filter(|&total| total < bar_subticks)
    }

    /// Every choice ends nearer to the goal by the usual times, so nobody goes round in circles.
    pub fn each_choice(&self, alighting: bool, mut visit: impl FnMut(Choice)) {
        let network = &self.traffic.network;
        let place = self.rider.place;
        let changes = alighting && !network.is_hub(place);
        if !(changes && self.rider.changed) {
            for line in network.lines_at(place) {
                for heading in Heading::BOTH {
                    if let Some(to) = self.exit(line, heading, changes) {
                        visit(Choice { hop: Hop::Ride { line: line as u8, to }, changes });
                    }
                }
            }
        }
        let layer = &self.table[self.changes_left(false)];
        let here = if changes { &layer.alighting } else { &layer.standing }[place.index()];
        for (index, walkway) in network.walkways_from(place) {
            if layer.standing[walkway.to.index()].subticks < here.subticks {
                visit(Choice { hop: Hop::Walk(index), changes: false });
            }
        }
    }

    fn changes_left(&self, changes: bool) -> usize {
        usize::from(!self.rider.changed && !changes)
    }

    /// Where it would get off this line, if the line helps at all.
    pub fn exit(&self, line: usize, heading: Heading, changes: bool) -> Option<u8> {
        let layer = &self.table[self.changes_left(changes)];
        let place = self.rider.place;
        let to = layer.exit(line, place.floor, heading)?;
        let gains =
            layer.alighting[place.on(to).index()].subticks < layer.standing[place.index()].subticks;
        gains.then_some(to)
    }

    /// The usual time to the goal after getting off at a place.
    pub fn after_alighting(&self, place: Place) -> u32 {
        self.table[self.changes_left(false)].alighting[place.index()].subticks
    }

    /// Where a hop ends, and how long it takes with no wait and no stops on the way.
    pub fn bare_move(&self, hop: Hop) -> (Place, u32) {
        let network = &self.traffic.network;
        let from = self.rider.place;
        match hop {
            Hop::Ride { line, to } => {
                let travel = network.lines[usize::from(line)].travel_subticks(from.floor, to);
                (from.on(to), travel + STOP_SUBTICKS)
            }
            Hop::Walk(index) => {
                let walkway = &network.walkways[usize::from(index)];
                (walkway.to, walkway.subticks())
            }
        }
    }

    pub fn estimate(&self, Choice { hop, changes }: Choice) -> Estimate {
        let (end, mut move_subticks) = self.bare_move(hop);
        let mut wait_subticks = if changes { CHANGE_PENALTY_SUBTICKS } else { 0 };
        if let Hop::Ride { line, to } = hop {
            let line = usize::from(line);
            let from = self.rider.place.floor;
            let service = &self.traffic.network.lines[line];
            let heading = Heading::of(from, to);
            let approach = self.approach(line, heading);
            let ahead = self.riders_ahead(line, heading);
            let missed_cars = (approach.load + ahead) / service.capacity;
            wait_subticks += approach.subticks
                + missed_cars * service.round_trip_subticks
                + ahead * RIDER_AHEAD_SUBTICKS;

            let demand = self.traffic.calls.of(line, heading);
            let stops = approach.drops | demand.from.floors | demand.to.floors;
            move_subticks += (stops & FloorSet::between(from, to)).len() * STOP_SUBTICKS;
        }
        let later = self.stages(end, hop, changes).map(|s| s.usual_subticks + s.queue_subticks);
        let total_subticks = wait_subticks + move_subticks + later.sum::<u32>();
        Estimate { wait_subticks, move_subticks, total_subticks }
    }

    /// Cars board the oldest first, so only older riders stand in its way.
    pub fn riders_ahead(&self, line: usize, heading: Heading) -> u32 {
        let waiting = &self.traffic.waiting;
        let rider = self.rider;
        if let Some(older) = self.older {
            return older.length(line, heading, rider.place.floor);
        }
        let queue = self.traffic.calls.of(line, heading).from.at(rider.place.floor);
        let own = u32::from(rider.call() == Some((line, heading)));
        if queue <= own || waiting.last().is_none_or(|youngest| youngest.id <= rider.id) {
            return queue.saturating_sub(own);
        }
        let older = waiting.iter().take_while(|other| other.id < rider.id);
        let here = older.filter(|other| other.place == rider.place);
        here.filter(|other| other.call() == Some((line, heading))).count() as u32
    }

    /// Follows the car through the calls that it has, until it opens here going the rider's way.
    fn approach(&self, line: usize, wanted: Heading) -> Approach {
        let car = &self.traffic.cars[line];
        let calls = &self.traffic.calls;
        let service = &self.traffic.network.lines[line];
        let floor = self.rider.place.floor;
        let mut at = car.next_floor();
        let mut drops = calls.drops[line];
        if car.admits(floor, wanted) {
            return Approach { subticks: 0, load: car.riders.len() as u32, drops };
        }
        let mut subticks = car.left_subticks;
        let Some(mut heading) = car.heading else {
            return Approach {
                subticks: subticks + service.travel_subticks(at, floor),
                load: 0,
                drops,
            };
        };
        let mut aboard = &car.riders[..];
        // A stop in hand is already counted in the time left of the car's phase.
        let mut served =
            if car.phase == Phase::Open { FloorSet::EMPTY.with(at) } else { FloorSet::EMPTY };
        while heading != wanted || heading.leads(floor, at) {
            let demand = calls.of(line, heading);
            let stops = (drops | demand.from.floors | demand.to.floors).minus(served);
            let reach = (stops | calls.floors(line)).with(at).with(floor);
            let turn = reach.furthest(heading).unwrap_or(at);
            subticks += service.travel_subticks(at, turn)
                + (stops & FloorSet::span(at, turn)).len() * STOP_SUBTICKS;
            at = turn;
            heading = heading.opposite();
            aboard = &[];
            drops = FloorSet::EMPTY;
            served = FloorSet::EMPTY;
        }
        let demand = calls.of(line, wanted);
        let passed = FloorSet::span(at, floor).minus(served);
        let before = passed.without(floor);
        let stops = (drops | demand.from.floors | demand.to.floors) & before;
        subticks += service.travel_subticks(at, floor) + stops.len() * STOP_SUBTICKS;
        let stays = |rider: &&Rider| rider.leg.is_some_and(|leg| wanted.leads(floor, leg.to));
        let joining = demand.from.within(before).saturating_sub(demand.to.within(passed));
        Approach { subticks, load: aboard.iter().filter(stays).count() as u32 + joining, drops }
    }

    /// The usual route on from the end of a hop.
    pub fn stages(&self, mut from: Place, by: Hop, changes: bool) -> impl Iterator<Item = Stage> {
        let mut left = self.changes_left(changes);
        let mut onward = self.onward(from, by, left);
        std::iter::from_fn(move || {
            let hop = onward.hop?;
            left = left.saturating_sub(onward.changes.into());
            let (to, queue_subticks) = match hop {
                Hop::Ride { line, to } => (from.on(to), self.queue_subticks(line.into(), from, to)),
                Hop::Walk(index) => (self.traffic.network.walkways[usize::from(index)].to, 0),
            };
            let next = self.onward(to, hop, left);
            let usual_subticks = onward.subticks.saturating_sub(next.subticks);
            let stage = Stage { from, to, hop, usual_subticks, queue_subticks };
            from = to;
            onward = next;
            Some(stage)
        })
    }

    fn onward(&self, place: Place, arrived_by: Hop, changes_left: usize) -> Onward {
        let layer = &self.table[changes_left];
        match arrived_by {
            Hop::Ride { .. } => layer.alighting[place.index()],
            Hop::Walk(_) => layer.standing[place.index()],
        }
    }

    fn queue_subticks(&self, line: usize, from: Place, to: u8) -> u32 {
        let queue = self.traffic.calls.of(line, Heading::of(from.floor, to)).from.at(from.floor);
        let service = &self.traffic.network.lines[line];
        queue * service.round_trip_subticks / service.capacity
    }
}

/// How a car will reach a rider.
struct Approach {
    subticks: u32,
    /// How many will be aboard by then.
    load: u32,
    /// Where those now aboard get off, if they are still aboard then.
    drops: FloorSet,
}
