//! The towers, what is on each floor, and how new floors are furnished.

use nanoserde::{DeJson, SerBin, SerJson};

use super::place::{FloorSet, GROUND, Place};
use crate::engine::Rng;

const STARTING_COLOURS: usize = 2;
const FLOORS_A_COLOUR: u32 = 10;
const FACILITY_GAP_FLOORS: (i32, i32) = (4, 6);
const POPULARITY: (i32, i32) = (3, 6);
const VACANT_PERCENT: u32 = 12;

/// A colour of rider, named after the kind of facility that it wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Colour {
    Office,
    Restaurant,
    Gym,
    Shop,
    Cinema,
    Garden,
}

impl Colour {
    pub const ALL: [Self; 6] =
        [Self::Office, Self::Restaurant, Self::Gym, Self::Shop, Self::Cinema, Self::Garden];

    pub fn name(self) -> &'static str {
        ["office", "restaurant", "gym", "shop", "cinema", "garden"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin)]
pub enum Floor {
    /// The ground floor, where commuters come in.
    Lobby,
    /// Nobody starts or ends a trip here.
    Vacant,
    Home(Colour),
    Facility(Colour),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Tower {
    /// From the ground up.
    pub floors: Vec<Floor>,
}

impl Tower {
    pub fn height(&self) -> u8 {
        self.floors.len() as u8
    }

    pub fn floors_where(&self, wanted: impl Fn(Floor) -> bool) -> FloorSet {
        self.floors.iter().zip(GROUND..).filter(|(floor, _)| wanted(**floor)).map(|f| f.1).collect()
    }
}

/// A colour that has a facility, and how often its riders appear compared with others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Venue {
    pub colour: Colour,
    pub popularity: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Building {
    pub towers: Vec<Tower>,
    /// In the order of their opening.
    pub venues: Vec<Venue>,
}

impl Building {
    /// 0 for a tower that has not risen.
    pub fn height(&self, tower: u8) -> u8 {
        self.towers.get(usize::from(tower)).map_or(0, Tower::height)
    }

    /// The height of the taller tower.
    pub fn tallest(&self) -> u8 {
        self.height(0).max(self.height(1))
    }

    pub fn has(&self, place: Place) -> bool {
        (GROUND..=self.height(place.tower)).contains(&place.floor)
    }

    /// The place must be in the building.
    pub fn floor(&self, place: Place) -> Floor {
        self.towers[usize::from(place.tower)].floors[usize::from(place.floor - GROUND)]
    }

    pub fn floors(&self) -> impl Iterator<Item = (Place, Floor)> + Clone {
        self.towers.iter().zip(0..).flat_map(|(tower, number)| {
            let places = (GROUND..).map(move |floor| Place::new(number, floor));
            tower.floors.iter().zip(places).map(|(&floor, place)| (place, floor))
        })
    }

    pub fn facilities(&self) -> impl Iterator<Item = (Place, Colour)> + Clone {
        self.floors().filter_map(|(place, floor)| match floor {
            Floor::Facility(colour) => Some((place, colour)),
            _ => None,
        })
    }

    pub fn homes(&self) -> impl Iterator<Item = (Place, Colour)> + Clone {
        self.floors().filter_map(|(place, floor)| match floor {
            Floor::Home(colour) => Some((place, colour)),
            _ => None,
        })
    }

    /// 0 for a colour that has no facility yet.
    pub fn popularity(&self, colour: Colour) -> u32 {
        self.venues.iter().find(|venue| venue.colour == colour).map_or(0, |v| v.popularity.into())
    }

    /// Adds floors to a tower, or raises the next one. `order` is the order in which colours open.
    pub(super) fn grow(&mut self, tower: u8, floors: u8, order: &[Colour], seed: u64) {
        if usize::from(tower) == self.towers.len() {
            self.towers.push(Tower::default());
        }
        let first = Place::new(tower, self.height(tower) + 1);
        let new_floors = first.floor..first.floor + floors;
        let stream = |purpose, floor| Rng::stream(seed, purpose, first.on(floor).index() as u64);
        // Facilities come first, so that a home beside a new one may already take its colour.
        for floor in new_floors.clone() {
            let made = self.facility_or_shell(first.on(floor), order, stream("facility", floor));
            self.towers[usize::from(tower)].floors.push(made);
        }
        for floor in new_floors {
            self.let_floor(first.on(floor), stream("home", floor));
        }
    }

    fn facility_or_shell(&mut self, place: Place, order: &[Colour], mut rng: Rng) -> Floor {
        if place.floor == GROUND {
            return Floor::Lobby;
        }
        let below = self.towers[usize::from(place.tower)].floors.iter().rev();
        let gap = below.take_while(|floor| !matches!(floor, Floor::Facility(_))).count() + 1;
        let first_ones = self.venues.len() < STARTING_COLOURS;
        let (least, most) = FACILITY_GAP_FLOORS;
        // The first two are close enough together for any building of ten floors to hold both.
        if (gap as i32) < rng.between(least, most - i32::from(first_ones)) {
            return Floor::Vacant;
        }
        let total_floors: u32 = self.towers.iter().map(|tower| u32::from(tower.height())).sum();
        let due = STARTING_COLOURS.max((total_floors / FLOORS_A_COLOUR) as usize + 1);
        // A second tower opens with a colour of its own, which draws trips across.
        let opens = self.venues.len() < due || (place.tower > 0 && gap == usize::from(place.floor));
        match order.get(self.venues.len()) {
            Some(&colour) if opens => {
                let popularity = rng.between(POPULARITY.0, POPULARITY.1) as u8;
                self.venues.push(Venue { colour, popularity });
                Floor::Facility(colour)
            }
            _ => rng.pick(&self.venues).map_or(Floor::Vacant, |v| Floor::Facility(v.colour)),
        }
    }

    /// Makes a home of an empty floor, most often in the colour that has the fewest.
    fn let_floor(&mut self, place: Place, mut rng: Rng) {
        let mut homes = [0; Colour::ALL.len()];
        for floor in self.towers.iter().flat_map(|tower| &tower.floors) {
            if let Floor::Home(colour) = floor {
                homes[*colour as usize] += 1;
            }
        }
        let weights = self.venues.iter().map(|venue| 1_000 / (1 + homes[venue.colour as usize]));
        let colour = rng.weighted(weights).map(|venue| self.venues[venue].colour);
        let stays_vacant = homes.iter().sum::<u32>() > 0 && rng.chance(VACANT_PERCENT, 100);
        let floor = &mut self.towers[usize::from(place.tower)].floors[usize::from(place.floor) - 1];
        if let (Floor::Vacant, Some(colour), false) = (*floor, colour, stays_vacant) {
            *floor = Floor::Home(colour);
        }
    }
}
