//! How new floors are furnished.

use enum_map::EnumMap;

use super::place::{GROUND, Place};
use super::{Building, Colour, Floor, Tower, Venue};
use crate::engine::Rng;
use crate::games::lift::sim::{Site, Zoning};

const STARTING_COLOURS: usize = 2;
const FLOORS_A_COLOUR: u32 = 10;
const LEAST_FACILITY_GAP: i32 = 4;
const MOST_FACILITY_GAP: i32 = 6;
const LEAST_POPULARITY: i32 = 3;
const MOST_POPULARITY: i32 = 6;
const VACANT_PERCENT: u32 = 12;
const PODIUM_FLOORS: u8 = 4;

impl Building {
    /// Adds floors to a tower, or raises the next one.
    pub(in crate::games::lift::sim) fn grow(
        &mut self,
        tower: u8,
        floors: u8,
        site: &Site,
        seed: u64,
    ) {
        if usize::from(tower) == self.towers.len() {
            self.towers.push(Tower::default());
        }
        let first = Place::new(tower, self.height(tower) + 1);
        let new_places = (first.floor..first.floor + floors).map(|floor| first.on(floor));
        let stream = |purpose, place: Place| Rng::stream(seed, purpose, place.index() as u64);
        // Facilities come first, so that a home beside a new one may already take its colour.
        for place in new_places.clone() {
            let mut rng = stream("facility", place);
            let made = match site.zoning {
                _ if site.is_ground(place.floor) => Floor::Lobby,
                Zoning::Podium => self.podium_floor(place, site, &mut rng),
                Zoning::Mixed | Zoning::Crossed => self.facility_or_vacancy(place, site, &mut rng),
            };
            self.towers[usize::from(tower)].floors.push(made);
        }
        for place in new_places {
            self.let_floor(place, site.zoning, stream("home", place));
        }
    }

    fn open_venue(&mut self, colour: Colour, rng: &mut Rng) -> Floor {
        if self.popularity(colour) == 0 {
            let popularity = rng.between(LEAST_POPULARITY, MOST_POPULARITY) as u8;
            self.venues.push(Venue { colour, popularity });
        }
        Floor::Facility(colour)
    }

    fn podium_floor(&mut self, place: Place, site: &Site, rng: &mut Rng) -> Floor {
        let built = self.facilities().filter(|(at, _)| at.tower == place.tower).count();
        match site.facilities.get(built) {
            Some(&colour) if place.floor <= GROUND + PODIUM_FLOORS => self.open_venue(colour, rng),
            _ => Floor::Vacant,
        }
    }

    fn facility_or_vacancy(&mut self, place: Place, site: &Site, rng: &mut Rng) -> Floor {
        let below = self.towers[usize::from(place.tower)].floors.iter().rev();
        let gap = below.take_while(|floor| !matches!(floor, Floor::Facility(_))).count() + 1;
        let first_ones = self.venues.len() < STARTING_COLOURS;

        // The first two are close enough together for any building of ten floors to hold both.
        if (gap as i32) < rng.between(LEAST_FACILITY_GAP, MOST_FACILITY_GAP - i32::from(first_ones))
        {
            return Floor::Vacant;
        }
        let total_floors: u32 = self.towers.iter().map(|tower| u32::from(tower.height())).sum();
        let due = STARTING_COLOURS.max((total_floors / FLOORS_A_COLOUR) as usize + 1);
        // A later tower opens with a colour of its own, which draws trips across.
        let opens = self.venues.len() < due || (place.tower > 0 && gap == usize::from(place.floor));
        if let Some(&colour) = site.facilities.get(self.venues.len()).filter(|_| opens) {
            return self.open_venue(colour, rng);
        }
        let mut colours: Vec<_> = self.venues.iter().map(|venue| venue.colour).collect();
        if site.zoning == Zoning::Crossed {
            colours.retain(|&colour| self.has_facility(place.tower, colour));
        }
        rng.pick(&colours).map_or(Floor::Vacant, |&colour| Floor::Facility(colour))
    }

    fn has_facility(&self, tower: u8, colour: Colour) -> bool {
        self.towers[usize::from(tower)].floors.contains(&Floor::Facility(colour))
    }

    /// Makes a home of an empty floor, most often in the colour that has the fewest.
    fn let_floor(&mut self, place: Place, zoning: Zoning, mut rng: Rng) {
        let mut homes = EnumMap::<Colour, u32>::default();
        self.homes().for_each(|(_, colour)| homes[colour] += 1);
        let mut colours: Vec<_> = self.venues.iter().map(|venue| venue.colour).collect();
        let is_elsewhere = |colour: &Colour| !self.has_facility(place.tower, *colour);
        if zoning == Zoning::Crossed && colours.iter().any(is_elsewhere) {
            colours.retain(is_elsewhere);
        }
        let weights = colours.iter().map(|&colour| 1_000 / (1 + homes[colour]));
        let colour = rng.weighted(weights).map(|index| colours[index]);
        let stays_vacant = homes.values().sum::<u32>() > 0 && rng.chance(VACANT_PERCENT, 100);
        let floor = &mut self.towers[usize::from(place.tower)].floors[usize::from(place.floor) - 1];
        if let (Floor::Vacant, Some(colour), false) = (*floor, colour, stays_vacant) {
            *floor = Floor::Home(colour);
        }
    }
}
