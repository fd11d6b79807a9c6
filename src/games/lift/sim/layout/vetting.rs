//! The rules that every layout keeps: shapes, columns, core slots, items and pieces.

use enum_map::EnumMap;

use super::{Layout, Shaft};
use crate::games::lift::sim::building::place::FLOOR_SLOTS;
use crate::games::lift::sim::{Fixture, FloorSet, GROUND, Item, Lift, Mount, Place, Refusal};

impl Lift {
    pub fn slots(&self, place: Place) -> u8 {
        let extra = self.layout.floor_changes(place).map(|change| change.extra_slots);
        self.site.slots_on(place.floor) + extra.sum::<u8>()
    }

    pub fn free_slots(&self, place: Place) -> u8 {
        self.slots(place).saturating_sub(self.layout.slots_taken(place))
    }

    /// Holds a layout to every rule, whether it comes from an edit or from a save.
    pub(in crate::games::lift::sim) fn vet(&self, layout: &Layout) -> Result<(), Refusal> {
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
        let mut spare = EnumMap::<Item, i32>::default();
        self.items_earned.iter().for_each(|&item| spare[item] += 1);
        layout.fixtures.iter().for_each(|fixture| spare[fixture.item()] -= 1);
        for (index, &fixture) in layout.fixtures.iter().enumerate() {
            let item = fixture.item();
            if spare[item] < 0 {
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

    pub(in crate::games::lift::sim) fn vet_shape(&self, shaft: &Shaft) -> Result<(), Refusal> {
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
        if let Some(place) = fixture.place() {
            fixture.item().rules().vet(place, layout)?;
        }
        match fixture.mount() {
            Mount::Car(id) => layout.shaft(id).map(drop).ok_or(Refusal::NoSuchShaft(id)),
            Mount::Floor(place) => self.vet_place(place),
            Mount::Flight(foot) => {
                self.vet_place(foot)?;
                self.vet_place(foot.on(foot.floor + 1))
            }
            Mount::Gap(floor) => {
                self.vet_place(Place::new(1, floor))?;
                self.vet_place(Place::new(0, floor))
            }
        }
    }

    fn vet_core(&self, layout: &Layout, tower: u8) -> Result<(), Refusal> {
        let mut taken = [0; FLOOR_SLOTS];
        for shaft in layout.shafts.iter().filter(|shaft| shaft.tower == tower) {
            for slots in &mut taken[usize::from(shaft.lo)..=usize::from(shaft.hi)] {
                *slots += 1;
            }
        }
        for fixture in &layout.fixtures {
            if let Some(place) = fixture.place().filter(|place| place.tower == tower) {
                let change = fixture.item().rules().floor_change(place);
                taken[usize::from(place.floor)] +=
                    i32::from(change.slots_taken) - i32::from(change.extra_slots);
            }
        }
        let is_overfull =
            |&floor: &u8| taken[usize::from(floor)] > self.site.slots_on(floor).into();
        match (GROUND..=self.building.height(tower)).filter(is_overfull).collect() {
            FloorSet::EMPTY => Ok(()),
            floors => Err(Refusal::CoreFull(floors)),
        }
    }
}
