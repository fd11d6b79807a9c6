//! Who a new rider is: where it starts, and where it wants to go. A site's rules add kinds of trip.

use nanoserde::{DeJson, SerBin, SerJson};

use super::time::{HZ, WEEK_TICKS};
use crate::engine::Rng;
use crate::games::lift::sim::building::Building;
use crate::games::lift::sim::{Colour, Floor, GROUND, Lift, Place, Site, Tide};

const MORNING_TICKS: std::ops::Range<u32> = 0..20 * HZ;
const EVENING_TICKS: std::ops::Range<u32> = 30 * HZ..50 * HZ;

#[derive(Clone, Copy, Debug, SerJson, DeJson, SerBin)]
pub struct Trip {
    pub from: Place,
    pub colour: Colour,
    pub only: Option<Place>,
    pub is_bed: bool,
}

impl Trip {
    pub fn to_any(from: Place, colour: Colour) -> Self {
        Self { from, colour, only: None, is_bed: false }
    }

    pub fn to(from: Place, colour: Colour, goal: Place) -> Self {
        Self { only: Some(goal), ..Self::to_any(from, colour) }
    }
}

impl Lift {
    pub fn tide(&self) -> Option<Tide> {
        match self.tick() % WEEK_TICKS {
            _ if self.site.tide_percent == 0 => None,
            hour if MORNING_TICKS.contains(&hour) => Some(Tide::In),
            hour if EVENING_TICKS.contains(&hour) => Some(Tide::Out),
            _ => None,
        }
    }
}

/// What a trip is drawn from.
pub struct Trips<'a> {
    pub site: &'a Site,
    pub building: &'a Building,
    pub rng: &'a mut Rng,
}

impl Trips<'_> {
    pub fn draw(&mut self, tide: Option<Tide>) -> Option<Trip> {
        let site = self.site;
        match tide {
            Some(Tide::In) if self.happens(site.tide_percent) => self.commuter(),
            Some(Tide::Out) if self.happens(site.tide_percent) => self.leaver(),
            _ if self.happens(site.deck_percent) => Some(self.sightseer()),
            _ if self.happens(site.hopping_percent) => self.hopper(),
            _ if self.happens(site.commuter_percent) => self.commuter(),
            _ => self.resident(),
        }
    }

    fn happens(&mut self, percent: u8) -> bool {
        percent > 0 && self.rng.chance(percent.into(), 100)
    }

    /// A taller tower has the busier doors.
    pub fn door(&mut self) -> Option<Place> {
        let heights = self.building.towers.iter().map(|tower| tower.height().into());
        let lower = Place::new(self.rng.weighted(heights)? as u8, GROUND);
        let upper = lower.on(self.site.second_ground);
        // Most come by train, where there is one.
        let upper_percent = if self.site.train_seconds > 0 { 20 } else { 50 };
        Some(if self.building.has(upper) && self.happens(upper_percent) { upper } else { lower })
    }

    /// Popular colours are the more likely.
    fn colour(&mut self, other_than: Option<Colour>) -> Option<Colour> {
        let venues = &self.building.venues;
        let is_open = |colour| Some(colour) != other_than;
        let weights =
            venues.iter().map(|it| u32::from(it.popularity) * u32::from(is_open(it.colour)));
        Some(venues[self.rng.weighted(weights)?].colour)
    }

    fn commuter(&mut self) -> Option<Trip> {
        let trip = Trip::to_any(self.door()?, self.colour(None)?);
        Some(Trip { is_bed: self.happens(self.site.bed_percent), ..trip })
    }

    fn facility(&mut self) -> Option<(Place, Colour)> {
        let count = self.building.facilities().count() as u32;
        self.building.facilities().nth(self.rng.below(count) as usize)
    }

    fn leaver(&mut self) -> Option<Trip> {
        let (from, _) = self.facility()?;
        Some(Trip::to(from, Colour::Street, from.on(GROUND)))
    }

    fn hopper(&mut self) -> Option<Trip> {
        let (from, here) = self.facility()?;
        Some(Trip::to_any(from, self.colour(Some(here))?))
    }

    fn sightseer(&mut self) -> Trip {
        let roof = self.building.roof(0);
        let street = roof.on(GROUND);
        match self.happens(50) {
            true => Trip::to(street, Colour::View, roof),
            false => Trip::to(roof, Colour::Street, street),
        }
    }

    /// Drawing floors until one is kept costs far less than weighing every floor for every rider.
    fn resident(&mut self) -> Option<Trip> {
        const TRIES: u32 = 256;
        let Self { building, rng, .. } = self;
        let towers = building.towers.len() as u32;
        let tallest = u32::from(building.tallest());
        let most_popular = building.venues.iter().map(|venue| venue.popularity).max()?;
        (0..TRIES).find_map(|_| {
            let drawn = rng.below(towers * tallest);
            let place = Place::new((drawn % towers) as u8, (drawn / towers) as u8 + GROUND);
            let floor = building.has(place).then(|| building.floor(place));
            let Some(Floor::Home(colour)) = floor else { return None };
            let kept = rng.chance(building.popularity(colour), most_popular.into());
            kept.then(|| Trip::to_any(place, colour))
        })
    }
}
