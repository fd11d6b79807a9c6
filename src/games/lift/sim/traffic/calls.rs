//! Running counts of who waits where, for which car, and to go where. Never saved.

use enum_map::EnumMap;

use super::car::Car;
use super::rider::Rider;
use crate::games::lift::sim::building::place::{FLOOR_SLOTS, MAX_TOWERS};
use crate::games::lift::sim::{FloorSet, Heading, Place};

/// How many riders there are at each floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FloorCounts {
    counts: [u16; FLOOR_SLOTS],
    /// The floors whose count is not 0.
    pub floors: FloorSet,
}

impl Default for FloorCounts {
    fn default() -> Self {
        Self { counts: [0; FLOOR_SLOTS], floors: FloorSet::EMPTY }
    }
}

impl FloorCounts {
    pub fn at(&self, floor: u8) -> u32 {
        self.counts.get(usize::from(floor)).map_or(0, |&count| count.into())
    }

    pub fn within(&self, floors: FloorSet) -> u32 {
        (self.floors & floors).iter().map(|floor| self.at(floor)).sum()
    }

    fn add(&mut self, floor: u8) {
        self.counts[usize::from(floor)] += 1;
        self.floors = self.floors.with(floor);
    }

    fn remove(&mut self, floor: u8) {
        let count = &mut self.counts[usize::from(floor)];
        *count = count.saturating_sub(1);
        if *count == 0 {
            self.floors = self.floors.without(floor);
        }
    }
}

/// Those who wait for one car to go one way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Demand {
    pub from: FloorCounts,
    pub to: FloorCounts,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calls {
    lines: Vec<EnumMap<Heading, Demand>>,
    /// By line, where those aboard get off.
    pub drops: Vec<FloorSet>,
    /// By tower, with or without a route.
    pub crowds: [FloorCounts; MAX_TOWERS],
    /// By tower, the floors where someone has joined a queue since the timers last looked.
    pub joined: [FloorSet; MAX_TOWERS],
}

impl Calls {
    /// With nobody in a queue yet.
    pub fn aboard(cars: &[Car]) -> Self {
        let lines = cars.iter().map(|_| Default::default()).collect();
        Self { lines, drops: cars.iter().map(Car::drops).collect(), ..Self::default() }
    }

    pub fn of(&self, line: usize, heading: Heading) -> &Demand {
        &self.lines[line][heading]
    }

    /// The floors that call a car, either way.
    pub fn floors(&self, line: usize) -> FloorSet {
        self.of(line, Heading::Up).from.floors | self.of(line, Heading::Down).from.floors
    }

    pub fn crowd(&self, place: Place) -> u32 {
        self.crowds.get(usize::from(place.tower)).map_or(0, |crowd| crowd.at(place.floor))
    }

    pub fn note_joined(&mut self, place: Place) {
        let joined = &mut self.joined[usize::from(place.tower)];
        *joined = joined.with(place.floor);
    }

    pub fn add(&mut self, rider: &Rider) {
        self.note_joined(rider.place);
        self.change(rider, FloorCounts::add);
    }

    pub fn remove(&mut self, rider: &Rider) {
        self.change(rider, FloorCounts::remove);
    }

    fn change(&mut self, rider: &Rider, change: impl Fn(&mut FloorCounts, u8)) {
        change(&mut self.crowds[usize::from(rider.place.tower)], rider.place.floor);
        if let (Some(leg), Some((line, heading))) = (rider.leg, rider.call()) {
            let demand = &mut self.lines[line][heading];
            change(&mut demand.from, rider.place.floor);
            change(&mut demand.to, leg.to);
        }
    }
}

/// The length of each queue and nothing else, which is quicker to count afresh than [`Calls`].
pub struct Queues(Vec<[EnumMap<Heading, u16>; FLOOR_SLOTS]>);

impl Queues {
    pub fn new(lines: usize) -> Self {
        Self(vec![[EnumMap::default(); FLOOR_SLOTS]; lines])
    }

    pub fn add(&mut self, rider: &Rider) {
        if let Some((line, heading)) = rider.call() {
            self.0[line][usize::from(rider.place.floor)][heading] += 1;
        }
    }

    pub fn length(&self, line: usize, heading: Heading, floor: u8) -> u32 {
        self.0[line][usize::from(floor)][heading].into()
    }
}
