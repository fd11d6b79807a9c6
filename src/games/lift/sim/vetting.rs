//! The rules that every layout keeps: shapes, columns, core slots, items and pieces.

use super::layout::{Fixture, Item, Layout, Shaft};
use super::place::{FloorSet, GROUND, Place};
use super::refusal::Refusal;
use super::site::MAX_COLUMNS;
use super::state::Lift;

const ESCALATOR_CHAIN: u8 = 3;

impl Lift {
    pub fn slots(&self, place: Place) -> u8 {
        self.slots_in(&self.layout, place)
    }

    pub fn free_slots(&self, place: Place) -> u8 {
        self.slots(place).saturating_sub(self.layout.slots_taken(place))
    }

    fn slots_in(&self, layout: &Layout, place: Place) -> u8 {
        match place.floor {
            GROUND => self.site.ground_slots,
            _ => self.site.slots + u8::from(layout.has(Fixture::SkyLobby(place))),
        }
    }

    /// Holds a layout to every rule, whether it comes from an edit or from a save.
    pub(super) fn vet(&self, layout: &Layout) -> Result<(), Refusal> {
        for (index, shaft) in layout.shafts.iter().enumerate() {
            self.vet_shape(shaft)?;
            if shaft.pieces() > self.site.longest_shaft.into() {
                return Err(Refusal::TooLong { most: self.site.longest_shaft });
            }
            if shaft.column >= self.site.columns {
                return Err(Refusal::NoSuchColumn(shaft.column));
            }
            let shares = |other: &Shaft| (other.tower, other.column) == (shaft.tower, shaft.column);
            if layout.shafts[..index].iter().any(shares) {
                return Err(Refusal::ColumnTaken(shaft.column));
            }
        }
        let mut spare = [0; Item::ALL.len()];
        self.items_earned.iter().for_each(|&item| spare[item as usize] += 1);
        layout.fixtures.iter().for_each(|fixture| spare[fixture.item() as usize] -= 1);
        for (index, &fixture) in layout.fixtures.iter().enumerate() {
            let item = fixture.item();
            if spare[item as usize] < 0 {
                return Err(Refusal::NotInHand(item));
            }
            if layout.fixtures[..index].contains(&fixture) {
                return Err(Refusal::AlreadyPlaced(item));
            }
            self.vet_fixture(layout, fixture)?;
        }
        (0..self.building.towers.len() as u8).try_for_each(|tower| self.vet_core(layout, tower))?;
        match layout.pieces().saturating_sub(self.pieces_earned) {
            0 => Ok(()),
            short => Err(Refusal::NotEnoughPieces { short }),
        }
    }

    fn vet_place(&self, place: Place) -> Result<(), Refusal> {
        match self.building.height(place.tower) {
            0 => Err(Refusal::NoSuchTower(place.tower)),
            _ if !self.building.has(place) => Err(Refusal::NoSuchFloor(place)),
            _ => Ok(()),
        }
    }

    pub(super) fn vet_shape(&self, shaft: &Shaft) -> Result<(), Refusal> {
        self.vet_place(Place::new(shaft.tower, shaft.lo))?;
        self.vet_place(Place::new(shaft.tower, shaft.hi))?;
        if shaft.lo >= shaft.hi {
            return Err(Refusal::TooShort);
        }
        if let Some(floor) = shaft.stops.minus(shaft.span()).iter().next() {
            return Err(Refusal::OutsideShaft(floor));
        }
        if shaft.ends().minus(shaft.stops).is_empty() {
            Ok(())
        } else {
            Err(Refusal::EndsAlwaysStop)
        }
    }

    fn vet_fixture(&self, layout: &Layout, fixture: Fixture) -> Result<(), Refusal> {
        match fixture {
            Fixture::Express(id) | Fixture::DoubleDecker(id) => {
                layout.shaft(id).map(drop).ok_or(Refusal::NoSuchShaft(id))
            }
            Fixture::SkyLobby(Place { floor: GROUND, .. }) => {
                Err(Refusal::NotAtGround(Item::SkyLobby))
            }
            Fixture::SkyLobby(place) => self.vet_place(place),
            Fixture::Bridge(GROUND) => Err(Refusal::NotAtGround(Item::Bridge)),
            Fixture::Bridge(floor) => {
                [1, 0].into_iter().try_for_each(|tower| self.vet_place(Place::new(tower, floor)))
            }
            Fixture::Escalator(foot) => {
                self.vet_place(foot)?;
                self.vet_place(foot.on(foot.floor + 1))?;
                let above = |step| layout.has(Fixture::Escalator(foot.on(foot.floor + step)));
                if (1..=ESCALATOR_CHAIN).all(above) {
                    return Err(Refusal::EscalatorChain { most: ESCALATOR_CHAIN });
                }
                Ok(())
            }
        }
    }

    fn vet_core(&self, layout: &Layout, tower: u8) -> Result<(), Refusal> {
        // `crowded[n]` holds the floors that more than n shafts pass.
        let mut crowded = [FloorSet::EMPTY; MAX_COLUMNS as usize + 1];
        for shaft in layout.shafts.iter().filter(|shaft| shaft.tower == tower) {
            crowded.iter_mut().fold(shaft.span(), |rising, level| {
                let shared = *level & rising;
                *level = *level | rising;
                shared
            });
        }
        let suspects = crowded[usize::from(self.site.slots)].with(GROUND).iter();
        let overfull = |&floor: &u8| {
            let place = Place::new(tower, floor);
            layout.slots_taken(place) > self.slots_in(layout, place)
        };
        match suspects.filter(overfull).collect() {
            FloorSet::EMPTY => Ok(()),
            floors => Err(Refusal::CoreFull(floors)),
        }
    }
}
