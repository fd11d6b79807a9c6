//! A rider's choice of queue: the network's usual times, corrected for cars and queues as they are.

use super::car::Phase;
use super::network::{CHANGE_PENALTY_SUBTICKS, Hop, Onward, Table};
use super::place::{FloorSet, Heading, Place};
use super::rider::Rider;
use super::time::STOP_SUBTICKS;
use super::traffic::Traffic;

/// Each rider ahead may add a stop, which also splits a crowd between two equal lines.
const RIDER_AHEAD_SUBTICKS: u32 = STOP_SUBTICKS / 4;

/// One way to go on from where a rider stands.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub hop: Hop,
    /// Taking it uses the rider's one change.
    pub changes: bool,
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
}

impl<'a> Router<'a> {
    pub fn new(traffic: &'a Traffic, rider: &'a Rider) -> Self {
        Self { traffic, rider, table: traffic.network.table(rider) }
    }

    /// `alighting` is for a rider who has just left a car, to whom another would be a change.
    pub fn best(&self, alighting: bool) -> Option<Choice> {
        self.quickest(alighting, None)
    }

    /// The best choice of a queuing rider other than the one that it has made.
    pub fn best_but(&self, taken: Hop) -> Option<Choice> {
        self.quickest(false, Some(taken))
    }

    fn quickest(&self, alighting: bool, except: Option<Hop>) -> Option<Choice> {
        let mut best: Option<Choice> = None;
        self.each_choice(alighting, except, |choice| {
            if best.is_none_or(|best| choice.total_subticks < best.total_subticks) {
                best = Some(choice);
            }
        });
        best
    }

    /// Every choice ends nearer to the goal by the usual times, so nobody goes round in circles.
    pub fn each_choice(&self, alighting: bool, except: Option<Hop>, mut visit: impl FnMut(Choice)) {
        let (network, place) = (&self.traffic.network, self.rider.place);
        let changes = alighting && !network.is_hub(place);
        if !(changes && self.rider.changed) {
            for line in network.lines_at(place) {
                for heading in Heading::BOTH {
                    if let Some(to) = self.exit(line, heading, changes)
                        && except != Some(Hop::Ride { line: line as u8, to })
                    {
                        visit(self.ride(line, to, changes));
                    }
                }
            }
        }
        let layer = &self.table[self.changes_left(false)];
        let here = if changes { &layer.alighting } else { &layer.standing }[place.index()];
        for (index, walkway) in network.walkways_from(place) {
            if layer.standing[walkway.to.index()].subticks < here.subticks {
                let (hop, move_subticks) = (Hop::Walk(index), walkway.subticks());
                let total_subticks = move_subticks + self.rest_subticks(walkway.to, hop, false);
                visit(Choice {
                    hop,
                    changes: false,
                    wait_subticks: 0,
                    move_subticks,
                    total_subticks,
                });
            }
        }
    }

    fn changes_left(&self, changes: bool) -> usize {
        usize::from(!self.rider.changed && !changes)
    }

    /// Where it would get off this line, if the line helps at all.
    pub fn exit(&self, line: usize, heading: Heading, changes: bool) -> Option<u8> {
        let (layer, place) = (&self.table[self.changes_left(changes)], self.rider.place);
        let to = layer.exit(line, place.floor, heading)?;
        let gains =
            layer.alighting[place.on(to).index()].subticks < layer.standing[place.index()].subticks;
        gains.then_some(to)
    }

    /// The usual time to the goal after getting off at a place.
    pub fn after_alighting(&self, place: Place) -> u32 {
        self.table[self.changes_left(false)].alighting[place.index()].subticks
    }

    pub fn ride(&self, line: usize, to: u8, changes: bool) -> Choice {
        let (place, hop) = (self.rider.place, Hop::Ride { line: line as u8, to });
        let heading = Heading::of(place.floor, to);
        let (drops, demand) =
            (self.traffic.cars[line].drops(), self.traffic.calls.of(line, heading));
        let service = &self.traffic.network.lines[line];

        let approach = self.approach(line, heading, drops);
        let ahead = self.riders_ahead(line, heading);
        let missed_cars = (approach.load + ahead) / service.capacity;
        let wait_subticks = approach.subticks
            + missed_cars * service.round_trip_subticks
            + ahead * RIDER_AHEAD_SUBTICKS
            + if changes { CHANGE_PENALTY_SUBTICKS } else { 0 };

        let drops = if approach.direct { drops } else { FloorSet::EMPTY };
        let between = FloorSet::span(place.floor, to).without(place.floor).without(to);
        let stops = ((drops | demand.from.floors | demand.to.floors) & between).len();
        let move_subticks = service.travel_subticks(place.floor, to) + (stops + 1) * STOP_SUBTICKS;

        let rest = self.rest_subticks(place.on(to), hop, changes);
        let total_subticks = wait_subticks + move_subticks + rest;
        Choice { hop, changes, wait_subticks, move_subticks, total_subticks }
    }

    /// Cars board the oldest first, so only older riders stand in its way.
    pub fn riders_ahead(&self, line: usize, heading: Heading) -> u32 {
        let (waiting, rider) = (&self.traffic.waiting, self.rider);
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
    fn approach(&self, line: usize, wanted: Heading, drops: FloorSet) -> Approach {
        let (car, calls) = (&self.traffic.cars[line], &self.traffic.calls);
        let service = &self.traffic.network.lines[line];
        let (floor, mut at) = (self.rider.place.floor, car.next_floor());
        if car.admits(floor, wanted) {
            return Approach { subticks: 0, load: car.riders.len() as u32, direct: true };
        }
        let mut subticks = car.left_subticks;
        let Some(mut heading) = car.heading else {
            subticks += service.travel_subticks(at, floor);
            return Approach { subticks, load: 0, direct: true };
        };
        let (mut drops, mut direct) = (drops, true);
        while heading != wanted || heading.leads(floor, at) {
            let demand = calls.of(line, heading);
            let stops = drops | demand.from.floors | demand.to.floors;
            let reach = (stops | calls.floors(line)).with(at).with(floor);
            let turn = reach.furthest(heading).unwrap_or(at);
            subticks += service.travel_subticks(at, turn)
                + (stops & FloorSet::span(at, turn)).len() * STOP_SUBTICKS;
            (at, heading, drops, direct) = (turn, heading.opposite(), FloorSet::EMPTY, false);
        }
        let demand = calls.of(line, wanted);
        let mut before = FloorSet::span(at, floor).without(floor);
        if direct && car.phase == Phase::Open {
            before = before.without(at);
        }
        let stops = (drops | demand.from.floors | demand.to.floors) & before;
        subticks += service.travel_subticks(at, floor) + stops.len() * STOP_SUBTICKS;
        let stays = |rider: &&Rider| direct && rider.leg.is_some_and(|l| wanted.leads(floor, l.to));
        let joining =
            demand.from.within(before).saturating_sub(demand.to.within(before.with(floor)));
        Approach {
            subticks,
            load: car.riders.iter().filter(stays).count() as u32 + joining,
            direct,
        }
    }

    fn rest_subticks(&self, place: Place, arrived_by: Hop, changes: bool) -> u32 {
        let stages = self.stages(place, arrived_by, changes);
        stages.map(|stage| stage.usual_subticks + stage.queue_subticks).sum()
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
            (from, onward) = (to, next);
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
    /// It gets there without turning round.
    direct: bool,
}
