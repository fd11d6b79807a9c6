//! What the player has built: shafts and placed items, without the cars and riders in them.

pub mod edit;
pub mod reversal;
mod vetting;

use nanoserde::{DeJson, SerBin, SerJson};

use super::items::rules::FloorChange;
use super::{Command, Fixture, FloorSet, Item, Place};

pub type ShaftId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Shaft {
    pub id: ShaftId,
    pub tower: u8,
    pub column: u8,
    pub lo: u8,
    pub hi: u8,
    /// Always holds both ends.
    pub stops: FloorSet,
}

impl Shaft {
    /// The floors that it runs through, stopping or not.
    pub fn span(&self) -> FloorSet {
        FloorSet::span(self.lo, self.hi)
    }

    pub fn ends(&self) -> FloorSet {
        FloorSet::EMPTY.with(self.lo).with(self.hi)
    }

    pub fn pieces(&self) -> u32 {
        u32::from(self.lo.abs_diff(self.hi)) + 1
    }

    pub fn passes(&self, place: Place) -> bool {
        self.tower == place.tower && (self.lo..=self.hi).contains(&place.floor)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Layout {
    /// In the order of their ids.
    pub shafts: Vec<Shaft>,
    pub fixtures: Vec<Fixture>,
    /// The id of the latest shaft built. Ids count from 1.
    pub(super) last_id: ShaftId,
}

impl Layout {
    pub fn shaft(&self, id: ShaftId) -> Option<&Shaft> {
        self.shafts.iter().find(|shaft| shaft.id == id)
    }

    pub(super) fn position(&self, id: ShaftId) -> Option<usize> {
        self.shafts.iter().position(|shaft| shaft.id == id)
    }

    pub fn has(&self, fixture: Fixture) -> bool {
        self.fixtures.contains(&fixture)
    }

    pub fn placed(&self, item: Item) -> usize {
        self.fixtures.iter().filter(|fixture| fixture.item() == item).count()
    }

    pub fn pieces(&self) -> u32 {
        self.shafts.iter().map(Shaft::pieces).sum()
    }

    /// The commands that build it on an empty site.
    pub fn commands(&self) -> Vec<Command> {
        let mut commands = Vec::new();
        // First, since a sky lobby may give a shaft its slot.
        let on_floors = self.fixtures.iter().filter(|fixture| fixture.shaft().is_none());
        commands.extend(on_floors.copied().map(Command::Place));
        for (shaft, new_id) in self.shafts.iter().zip(1..) {
            let Shaft { id, tower, column, lo, hi, stops } = *shaft;
            commands.push(Command::Build { lo, hi, tower, column: Some(column) });
            if stops != shaft.span() {
                commands.push(Command::Stops { shaft: new_id, stops });
            }
            let fitted = self.fixtures.iter().filter(|fixture| fixture.shaft() == Some(id));
            commands.extend(fitted.filter_map(|it| it.item().on_shaft(new_id)).map(Command::Place));
        }
        commands
    }

    /// What the items on a floor change there.
    pub(super) fn floor_changes(&self, place: Place) -> impl Iterator<Item = FloorChange> {
        let here = self.fixtures.iter().filter(move |fixture| fixture.place() == Some(place));
        here.map(move |fixture| fixture.item().rules().floor_change(place))
    }

    pub fn slots_taken(&self, place: Place) -> u8 {
        let shafts = self.shafts.iter().filter(|shaft| shaft.passes(place)).count() as u8;
        shafts + self.floor_changes(place).map(|change| change.slots_taken).sum::<u8>()
    }
}
