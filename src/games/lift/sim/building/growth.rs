//! How new floors are furnished.

use enum_map::EnumMap;

use super::place::{GROUND, Place};
use super::{Building, Colour, Floor, Tower, Venue};
use crate::engine::Rng;

const STARTING_COLOURS: usize = 2;
const FLOORS_A_COLOUR: u32 = 10;
const LEAST_FACILITY_GAP: i32 = 4;
const MOST_FACILITY_GAP: i32 = 6;
const LEAST_POPULARITY: i32 = 3;
const MOST_POPULARITY: i32 = 6;
const VACANT_PERCENT: u32 = 12;

impl Building {
    /// Adds floors to a tower, or raises the next one. `order` is the order in which colours open.
    pub(in crate::games::lift::sim) fn grow(
        &mut self,
        tower: u8,
        floors: u8,
        order: &[Colour],
        seed: u64,
    ) {
        if usize::from(tower) == self.towers.len() {
            self.towers.push(Tower::default());
        }
        let first = Place::new(tower, self.height(tower) + 1);
        let new_floors = first.floor..first.floor + floors;
        let stream = |purpose, floor| Rng::stream(seed, purpose, first.on(floor).index() as u64);
        // Facilities come first, so that a home beside a new one may already take its colour.
        for floor in new_floors.clone() {
            let made = self.facility_or_vacancy(first.on(floor), order, stream("facility", floor));
            self.towers[usize::from(tower)].floors.push(made);
        }
        for floor in new_floors {
            self.let_floor(first.on(floor), stream("home", floor));
        }
    }

    fn facility_or_vacancy(&mut self, place: Place, order: &[Colour], mut rng: Rng) -> Floor {
        if place.floor == GROUND {
            return Floor::Lobby;
        }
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
        // A second tower opens with a colour of its own, which draws trips across.
        let opens = self.venues.len() < due || (place.tower > 0 && gap == usize::from(place.floor));
        match order.get(self.venues.len()) {
            Some(&colour) if opens => {
                let popularity = rng.between(LEAST_POPULARITY, MOST_POPULARITY) as u8;
                self.venues.push(Venue { colour, popularity });
                Floor::Facility(colour)
            }
            _ => rng.pick(&self.venues).map_or(Floor::Vacant, |v| Floor::Facility(v.colour)),
        }
    }

    /// Makes a home of an empty floor, most often in the colour that has the fewest.
    fn let_floor(&mut self, place: Place, mut rng: Rng) {
        let mut homes = EnumMap::<Colour, u32>::default();
        for floor in self.towers.iter().flat_map(|tower| &tower.floors) {
            if let Floor::Home(colour) = floor {
                homes[*colour] += 1;
            }
        }
        let weights = self.venues.iter().map(|venue| 1_000 / (1 + homes[venue.colour]));
        let colour = rng.weighted(weights).map(|venue| self.venues[venue].colour);
        let stays_vacant = homes.values().sum::<u32>() > 0 && rng.chance(VACANT_PERCENT, 100);
        let floor = &mut self.towers[usize::from(place.tower)].floors[usize::from(place.floor) - 1];
        if let (Floor::Vacant, Some(colour), false) = (*floor, colour, stays_vacant) {
            *floor = Floor::Home(colour);
        }
    }
}
