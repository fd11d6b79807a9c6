//! The usual time from anywhere to a goal, worked out backwards from the goal.

use enum_map::EnumMap;

use super::network::{Hop, Network, Stop, set_bits};
use crate::games::lift::sim::building::place::FLOOR_SLOTS;
use crate::games::lift::sim::progress::time::{STOP_SUBTICKS, SUBTICKS_A_SECOND};
use crate::games::lift::sim::{Heading, Place};

pub const CHANGE_PENALTY_SUBTICKS: u32 = 4 * SUBTICKS_A_SECOND;
pub const UNREACHABLE: u32 = 1 << 30;

/// The usual time to the goal, and how to begin.
#[derive(Clone, Copy, Debug)]
pub struct Onward {
    pub subticks: u32,
    pub hop: Option<Hop>,
    /// The hop is the rider's one change.
    pub changes: bool,
}

/// The ways to one goal for riders with the same number of changes left.
#[derive(Clone, Debug)]
pub struct Layer {
    /// By place, for a rider who may board there without making a change.
    pub standing: Vec<Onward>,
    /// By place, for a rider who has just stepped out of a car.
    pub alighting: Vec<Onward>,
    /// By line.
    exits: Vec<Exits>,
}

impl Layer {
    fn leading_nowhere(places: usize) -> Self {
        let nowhere = vec![Onward { subticks: UNREACHABLE, hop: None, changes: false }; places];
        Self { standing: nowhere.clone(), alighting: nowhere, exits: Vec::new() }
    }

    pub fn exit(&self, line: usize, floor: u8, heading: Heading) -> Option<u8> {
        self.exits[line][usize::from(floor)][heading]
    }
}

/// Indexed by the changes left: none or one.
pub type Table = [Layer; 2];

/// By floor and heading: the best floor to get off one line at.
type Exits = [EnumMap<Heading, Option<u8>>; FLOOR_SLOTS];

impl Network {
    pub(super) fn solve(&self, goals: impl Iterator<Item = Place>) -> Table {
        let mut direct = Layer::leading_nowhere(self.landings.len());
        let mut search = Search { network: self, layer: &mut direct, stale: 0 };
        for goal in goals {
            let arrived = Onward { subticks: 0, hop: None, changes: false };
            search.offer_alighting(goal, arrived);
            search.offer_standing(goal, arrived);
        }
        search.run(vec![[EnumMap::default(); FLOOR_SLOTS]; self.lines.len()]);
        let mut changing = direct.clone();
        let exits = std::mem::take(&mut changing.exits);
        let mut search = Search { network: self, layer: &mut changing, stale: 0 };
        for &place in &self.junctions {
            let onward = direct.standing[place.index()];
            if matches!(onward.hop, Some(Hop::Ride { .. })) {
                let subticks = onward.subticks + CHANGE_PENALTY_SUBTICKS;
                search.offer_alighting(place, Onward { subticks, changes: true, ..onward });
            }
        }
        search.run(exits);
        [direct, changing]
    }
}

/// Lowers a layer's times until no line or walkway can lower them further.
struct Search<'a> {
    network: &'a Network,
    layer: &'a mut Layer,
    /// A bit for each line with a stop that has got closer to the goal.
    stale: u32,
}

impl Search<'_> {
    fn run(mut self, mut exits: Vec<Exits>) {
        while self.stale != 0 {
            // In rounds, so that a line gathers many gains for each sweep.
            for line in set_bits(self.stale) {
                self.stale &= !(1 << line);
                let stops = &self.network.timetables[line];
                let exits = &mut exits[line];
                let up = stops.iter().rev().map(|stop| (stop, stop.subticks as i32));
                self.sweep((line, Heading::Up), exits, up);
                let down = stops.iter().map(|stop| (stop, -(stop.subticks as i32)));
                self.sweep((line, Heading::Down), exits, down);
            }
        }
        self.layer.exits = exits;
    }

    /// Visits a line's stops against one heading, carrying the best exit so far.
    /// Each comes with the time at which a car of that heading passes it, by any one clock.
    fn sweep<'s>(
        &mut self,
        (line, heading): (usize, Heading),
        exits: &mut Exits,
        mut stops: impl Iterator<Item = (&'s Stop, i32)>,
    ) {
        let boarding = self.network.lines[line].usual_wait_subticks() + STOP_SUBTICKS;
        let onward =
            |layer: &Layer, stop: &Stop| layer.alighting[stop.place.index()].subticks as i32;
        let Some((first, passing)) =
            stops.find(|(stop, _)| onward(self.layer, stop) < UNREACHABLE as i32)
        else {
            return;
        };
        let mut exit = first.place.floor;
        let mut arrival = passing + onward(self.layer, first);
        for (stop, passing) in stops {
            exits[usize::from(stop.place.floor)][heading] = Some(exit);
            let subticks = boarding + (arrival - passing) as u32;
            if subticks < self.layer.standing[stop.place.index()].subticks {
                let hop = Some(Hop::Ride { line: line as u8, to: exit });
                self.offer_standing(stop.place, Onward { subticks, hop, changes: false });
            }
            let from_here = passing + onward(self.layer, stop);
            if from_here < arrival {
                exit = stop.place.floor;
                arrival = from_here;
            }
        }
    }

    fn offer_standing(&mut self, place: Place, onward: Onward) {
        if onward.subticks >= self.layer.standing[place.index()].subticks {
            return;
        }
        self.layer.standing[place.index()] = onward;

        if self.network.is_hub(place) {
            self.offer_alighting(place, onward);
        }
        for (_, walkway) in self.network.walkways_from(place) {
            let hop = Some(Hop::Walk(walkway.back));
            let back =
                Onward { subticks: onward.subticks + walkway.subticks(), hop, changes: false };
            self.offer_alighting(walkway.to, back);
            self.offer_standing(walkway.to, back);
        }
    }

    fn offer_alighting(&mut self, place: Place, onward: Onward) {
        let known = &mut self.layer.alighting[place.index()];
        if onward.subticks < known.subticks {
            *known = onward;
            // Leaving a car to board the same one again gains nothing.
            let own = if let Some(Hop::Ride { line, .. }) = onward.hop { 1 << line } else { 0 };
            self.stale |= self.network.landings[place.index()].lines & !own;
        }
    }
}
