//! Lines, walkways and hubs as a graph, with the usual time from anywhere to each goal.
//!
//! It depends only on the building and the layout, so it is never saved. A goal's table is worked
//! out backwards from the goal, when the first rider asks for it.

use std::sync::OnceLock;

use super::building::{Building, Colour};
use super::layout::{Fixture, Layout};
use super::line::Line;
use super::place::{FLOOR_SLOTS, GROUND, Heading, PLACES, Place};
use super::rider::{Rider, Way};
use super::site::Site;
use super::time::{STOP_SUBTICKS, SUBTICKS_A_SECOND, SUBTICKS_A_TICK};

pub const CHANGE_PENALTY_SUBTICKS: u32 = 4 * SUBTICKS_A_SECOND;
/// A car calls at about one in four of the stops that it passes.
const PASSED_STOP_SUBTICKS: u32 = STOP_SUBTICKS / 4;
pub const UNREACHABLE: u32 = 1 << 30;
/// Above the bits of all the walkways that a building can hold.
const HUB: u64 = 1 << 63;

#[derive(Clone, Copy, Debug)]
pub struct Walkway {
    pub from: Place,
    pub to: Place,
    pub way: Way,
}

impl Walkway {
    pub fn subticks(&self) -> u32 {
        self.way.walk_ticks() * SUBTICKS_A_TICK
    }
}

/// One move from a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hop {
    Ride {
        line: u8,
        to: u8,
    },
    /// Along the walkway at this position.
    Walk(u8),
}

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
    pub standing: [Onward; PLACES],
    /// By place, for a rider who has just stepped out of a car.
    pub alighting: [Onward; PLACES],
    exits: Exits,
}

impl Layer {
    const NOWHERE: Self = {
        let places = [Onward { subticks: UNREACHABLE, hop: None, changes: false }; PLACES];
        Self { standing: places, alighting: places, exits: Vec::new() }
    };

    pub fn exit(&self, line: usize, floor: u8, heading: Heading) -> Option<u8> {
        Some(self.exits[line][usize::from(floor)][heading as usize]).filter(|&exit| exit != 0)
    }
}

/// Indexed by the changes left: none or one.
pub type Table = [Box<Layer>; 2];

/// By line, floor and heading: the best floor to get off at, or 0.
type Exits = Vec<[[u8; 2]; FLOOR_SLOTS]>;

#[derive(Clone, Copy, Debug)]
struct Stop {
    place: Place,
    /// [`Place::index`], which the search would otherwise work out at each of its many visits.
    index: u16,
    /// The usual time to it from the bottom of its line.
    subticks: u32,
}

#[derive(Debug, Default)]
pub struct Network {
    pub lines: Vec<Line>,
    /// Each once in either direction.
    pub walkways: Vec<Walkway>,
    /// By place: `HUB`, and a bit for each pair of walkways that ends there.
    marks: Vec<u64>,
    facilities: Vec<(Place, Colour)>,
    /// By place.
    facility_at: Vec<Option<Colour>>,
    /// By place, a bit for each line that stops there.
    stopping: Vec<u16>,
    /// The places where two lines or more stop.
    junctions: Vec<Place>,
    /// By line, from the bottom up.
    timetables: Vec<Vec<Stop>>,
    colour_tables: [OnceLock<Table>; Colour::ALL.len()],
    /// By the place that a rush wants. Most networks never see one.
    rush_tables: OnceLock<Vec<OnceLock<Table>>>,
}

impl Network {
    pub fn new(site: &Site, building: &Building, layout: &Layout, working: &[Fixture]) -> Self {
        let line = |&shaft| Line::new(shaft, site.car_riders, working);
        let mut network = Self {
            lines: layout.shafts.iter().map(line).collect(),
            facilities: building.facilities().collect(),
            facility_at: vec![None; PLACES],
            marks: vec![0; PLACES],
            stopping: vec![0; PLACES],
            timetables: Vec::with_capacity(layout.shafts.len()),
            ..Self::default()
        };
        for &(place, colour) in &network.facilities {
            network.facility_at[place.index()] = Some(colour);
        }
        for (index, line) in network.lines.iter().enumerate() {
            let mut timetable = Vec::with_capacity(line.shaft.stops.len() as usize);
            for (floor, passed) in line.shaft.stops.iter().zip(0..) {
                let place = line.place(floor);
                if network.stopping[place.index()].is_power_of_two() {
                    network.junctions.push(place);
                }
                network.stopping[place.index()] |= 1 << index;
                let subticks =
                    line.travel_subticks(line.shaft.lo, floor) + passed * PASSED_STOP_SUBTICKS;
                timetable.push(Stop { place, index: place.index() as u16, subticks });
            }
            network.timetables.push(timetable);
        }
        if building.towers.len() > 1 {
            network.join(Place::new(0, GROUND), Place::new(1, GROUND), Way::Street);
        }
        for &fixture in working {
            match fixture {
                Fixture::SkyLobby(at) => network.marks[at.index()] |= HUB,
                Fixture::Escalator(at) => network.join(at, at.on(at.floor + 1), Way::Escalator),
                Fixture::Bridge(at) => {
                    network.join(Place::new(0, at), Place::new(1, at), Way::Bridge);
                }
                Fixture::Express(_) | Fixture::DoubleDecker(_) => {}
            }
        }
        network
    }

    fn join(&mut self, one: Place, other: Place, way: Way) {
        let pair = 1 << (self.walkways.len() / 2);
        for (from, to) in [(one, other), (other, one)] {
            self.walkways.push(Walkway { from, to, way });
            self.marks[from.index()] |= pair;
        }
    }

    pub fn is_hub(&self, place: Place) -> bool {
        self.marks.get(place.index()).is_some_and(|marks| marks & HUB != 0)
    }

    pub fn lines_at(&self, place: Place) -> impl Iterator<Item = usize> {
        bits(self.stopping[place.index()].into())
    }

    pub fn walkways_from(&self, place: Place) -> impl Iterator<Item = (u8, &Walkway)> {
        bits(self.marks[place.index()] & !HUB).map(move |pair| {
            let index = 2 * pair + usize::from(self.walkways[2 * pair].from != place);
            (index as u8, &self.walkways[index])
        })
    }

    pub fn table(&self, rider: &Rider) -> &Table {
        if let Some(place) = rider.only {
            let tables = self.rush_tables.get_or_init(|| vec![OnceLock::new(); PLACES]);
            return tables[place.index()].get_or_init(|| self.solve([place].into_iter()));
        }
        self.colour_tables[rider.colour as usize].get_or_init(|| {
            let wanted = self.facilities.iter().filter(|(_, colour)| *colour == rider.colour);
            self.solve(wanted.map(|&(place, _)| place))
        })
    }

    pub fn is_goal(&self, rider: &Rider, place: Place) -> bool {
        match rider.only {
            Some(only) => only == place,
            None => self.facility_at.get(place.index()) == Some(&Some(rider.colour)),
        }
    }

    fn solve(&self, goals: impl Iterator<Item = Place>) -> Table {
        let mut direct = Box::new(Layer::NOWHERE);
        let mut search = Search { network: self, layer: &mut direct, stale: 0 };
        for goal in goals {
            let arrived = Onward { subticks: 0, hop: None, changes: false };
            search.offer_alighting(goal, arrived);
            search.offer_standing(goal, arrived);
        }
        search.run(vec![[[0; 2]; FLOOR_SLOTS]; self.lines.len()]);
        let mut changing = Box::new(Layer::NOWHERE);
        changing.standing = direct.standing;
        changing.alighting = direct.alighting;
        let mut search = Search { network: self, layer: &mut changing, stale: 0 };
        for &place in &self.junctions {
            let onward = direct.standing[place.index()];
            if matches!(onward.hop, Some(Hop::Ride { .. })) {
                let subticks = onward.subticks + CHANGE_PENALTY_SUBTICKS;
                search.offer_alighting(place, Onward { subticks, changes: true, ..onward });
            }
        }
        search.run(direct.exits.clone());
        [direct, changing]
    }
}

/// The positions of those that are set, from the lowest.
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Lowers a layer's times until no line or walkway can lower them further.
struct Search<'a> {
    network: &'a Network,
    layer: &'a mut Layer,
    /// A bit for each line with a stop that has got closer to the goal.
    stale: u16,
}

impl Search<'_> {
    fn run(mut self, mut exits: Exits) {
        while self.stale != 0 {
            // In rounds, so that a line gathers many gains for each sweep.
            for line in bits(self.stale.into()) {
                self.stale &= !(1 << line);
                let (stops, exits) = (&self.network.timetables[line], &mut exits[line]);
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
        exits: &mut [[u8; 2]; FLOOR_SLOTS],
        mut stops: impl Iterator<Item = (&'s Stop, i32)>,
    ) {
        let boarding = self.network.lines[line].usual_wait_subticks() + STOP_SUBTICKS;
        let onward =
            |layer: &Layer, stop: &Stop| layer.alighting[usize::from(stop.index)].subticks as i32;
        let Some((first, passing)) =
            stops.find(|(stop, _)| onward(self.layer, stop) < UNREACHABLE as i32)
        else {
            return;
        };
        let (mut exit, mut arrival) = (first.place.floor, passing + onward(self.layer, first));
        for (stop, passing) in stops {
            exits[usize::from(stop.place.floor)][heading as usize] = exit;
            let subticks = boarding + (arrival - passing) as u32;
            if subticks < self.layer.standing[usize::from(stop.index)].subticks {
                let hop = Some(Hop::Ride { line: line as u8, to: exit });
                self.offer_standing(stop.place, Onward { subticks, hop, changes: false });
            }
            let from_here = passing + onward(self.layer, stop);
            if from_here < arrival {
                (exit, arrival) = (stop.place.floor, from_here);
            }
        }
    }

    fn offer_standing(&mut self, place: Place, onward: Onward) {
        if onward.subticks >= self.layer.standing[place.index()].subticks {
            return;
        }
        self.layer.standing[place.index()] = onward;
        if self.network.marks[place.index()] != 0 {
            self.offer_free_changes(place, onward);
        }
    }

    #[inline(never)]
    fn offer_free_changes(&mut self, place: Place, onward: Onward) {
        if self.network.is_hub(place) {
            self.offer_alighting(place, onward);
        }
        for (index, walkway) in self.network.walkways_from(place) {
            // Walkways are stored in pairs, so the way back is the other one of the pair.
            let hop = Some(Hop::Walk(index ^ 1));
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
            self.stale |= self.network.stopping[place.index()] & !own;
        }
    }
}
