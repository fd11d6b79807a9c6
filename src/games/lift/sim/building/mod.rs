//! The towers, and what is on each floor.

pub mod floor_set;
mod growth;
pub mod place;

use enum_map::Enum;
use nanoserde::{DeJson, SerBin, SerJson};
use strum::{EnumString, IntoStaticStr};

use self::floor_set::FloorSet;
use self::place::{GROUND, Place};

/// A colour of rider, named after where it wants to go.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin, Enum, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Colour {
    Office,
    Restaurant,
    Gym,
    Shop,
    Cinema,
    Garden,
    /// A sightseer, bound for the roof.
    View,
    /// Someone on the way out.
    Street,
}

impl Colour {
    pub const FACILITIES: [Self; 6] =
        [Self::Office, Self::Restaurant, Self::Gym, Self::Shop, Self::Cinema, Self::Garden];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Floor {
    /// A ground floor, where commuters come in.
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

    pub fn tallest(&self) -> u8 {
        self.towers.iter().map(Tower::height).max().unwrap_or(0)
    }

    pub fn roof(&self, tower: u8) -> Place {
        Place::new(tower, self.height(tower))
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
}
