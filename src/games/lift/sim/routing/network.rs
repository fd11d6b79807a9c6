//! Lines, walkways and hubs as a graph.
//!
//! It depends only on the building and the layout, so it is never saved. A goal's table is worked
//! out when the first rider asks for it.

use std::sync::OnceLock;

use enum_map::EnumMap;

use super::line::Line;
use super::tables::Table;
use crate::games::lift::sim::building::Building;
use crate::games::lift::sim::layout::Layout;
use crate::games::lift::sim::progress::time::{STOP_SUBTICKS, SUBTICKS_A_TICK};
use crate::games::lift::sim::{Colour, Fixture, GROUND, Mount, Place, Rider, Site, Way};

/// A car calls at about one in four of the stops that it passes.
const PASSED_STOP_SUBTICKS: u32 = STOP_SUBTICKS / 4;

#[derive(Clone, Copy, Debug)]
pub struct Walkway {
    pub to: Place,
    pub way: Way,
    /// The position of the one that leads the other way.
    pub back: u8,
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

#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub place: Place,
    /// The usual time to it from the bottom of its line.
    pub subticks: u32,
}

/// What there is at one place.
#[derive(Clone, Debug, Default)]
pub struct Landing {
    facility: Option<Colour>,
    /// A bit for each line that stops here.
    pub lines: u32,
    /// The positions of those that start here.
    walkways: Vec<u8>,
    /// Changes of lift are free here.
    is_hub: bool,
    extra_queue_percent: u32,
}

#[derive(Debug, Default)]
pub struct Network {
    pub lines: Vec<Line>,
    /// The places in a car that a bed takes.
    pub bed_size: u32,
    /// Each once in either direction.
    pub walkways: Vec<Walkway>,
    /// By place.
    pub(super) landings: Vec<Landing>,
    /// The places where two lines or more stop.
    pub(super) junctions: Vec<Place>,
    /// By line, from the bottom up.
    pub(super) timetables: Vec<Vec<Stop>>,
    facilities: Vec<(Place, Colour)>,
    colour_tables: EnumMap<Colour, OnceLock<Table>>,
    /// By place, for riders who want only that one.
    place_tables: OnceLock<Vec<OnceLock<Table>>>,
}

impl Network {
    pub fn new(site: &Site, building: &Building, layout: &Layout, working: &[Fixture]) -> Self {
        let mut network = Self {
            facilities: building.facilities().collect(),
            landings: vec![Landing::default(); Place::new(0, building.tallest() + 1).index()],
            bed_size: site.bed_size(),
            ..Self::default()
        };
        for &(place, colour) in &network.facilities {
            network.landings[place.index()].facility = Some(colour);
        }
        for &shaft in &layout.shafts {
            network.add_line(Line::new(shaft, site.car_riders, working));
        }
        for tower in 1..building.towers.len() as u8 {
            network.join(Place::new(tower - 1, GROUND), Place::new(tower, GROUND), Way::Street);
        }
        for &fixture in working {
            network.add_fixture(fixture, building);
        }
        network
    }

    fn add_line(&mut self, line: Line) {
        let mut timetable = Vec::with_capacity(line.shaft.stops.len() as usize);
        for (floor, passed) in line.shaft.stops.iter().zip(0..) {
            let place = line.place(floor);
            let stopping = &mut self.landings[place.index()].lines;
            if stopping.count_ones() == 1 {
                self.junctions.push(place);
            }
            *stopping |= 1 << self.lines.len();
            let subticks =
                line.travel_subticks(line.shaft.lo, floor) + passed * PASSED_STOP_SUBTICKS;
            timetable.push(Stop { place, subticks });
        }
        self.timetables.push(timetable);
        self.lines.push(line);
    }

    fn add_fixture(&mut self, fixture: Fixture, building: &Building) {
        let Some(place) = fixture.place() else { return };
        let rules = fixture.item().rules();
        let change = rules.floor_change(place);
        let landing = &mut self.landings[place.index()];
        landing.is_hub |= change.has_free_changes;
        landing.extra_queue_percent += change.extra_queue_percent;
        let mut from = place;
        while let Some((to, way)) = rules.walkway(from).filter(|&(to, _)| building.has(to)) {
            self.join(from, to, way);
            if !matches!(fixture.mount(), Mount::Gap(_)) {
                break;
            }
            from = to;
        }
    }

    fn join(&mut self, one: Place, other: Place, way: Way) {
        let there = self.walkways.len() as u8;
        let back = there + 1;
        self.walkways.push(Walkway { to: other, way, back });
        self.walkways.push(Walkway { to: one, way, back: there });
        self.landings[one.index()].walkways.push(there);
        self.landings[other.index()].walkways.push(back);
    }

    pub fn is_hub(&self, place: Place) -> bool {
        self.landings[place.index()].is_hub
    }

    pub fn extra_queue_percent(&self, place: Place) -> u32 {
        self.landings.get(place.index()).map_or(0, |landing| landing.extra_queue_percent)
    }

    pub fn lines_at(&self, place: Place) -> impl Iterator<Item = usize> {
        set_bits(self.landings[place.index()].lines)
    }

    pub fn walkways_from(&self, place: Place) -> impl Iterator<Item = (u8, &Walkway)> {
        let starting = self.landings[place.index()].walkways.iter();
        starting.map(|&index| (index, &self.walkways[usize::from(index)]))
    }

    pub fn table(&self, rider: &Rider) -> &Table {
        if let Some(place) = rider.only {
            let tables =
                self.place_tables.get_or_init(|| vec![OnceLock::new(); self.landings.len()]);
            return tables[place.index()].get_or_init(|| self.solve([place].into_iter()));
        }
        self.colour_tables[rider.colour].get_or_init(|| {
            let wanted = self.facilities.iter().filter(|(_, colour)| *colour == rider.colour);
            self.solve(wanted.map(|&(place, _)| place))
        })
    }

    pub fn is_goal(&self, rider: &Rider, place: Place) -> bool {
        match rider.only {
            Some(only) => only == place,
            None => {
                self.landings.get(place.index()).is_some_and(|at| at.facility == Some(rider.colour))
            }
        }
    }
}

/// Their positions, from the lowest.
pub fn set_bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
