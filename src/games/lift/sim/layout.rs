//! What the player has built: shafts and placed items, without the cars and riders in them.

use nanoserde::{DeJson, SerBin, SerJson};

use super::place::{FloorSet, GROUND, Place};

pub type ShaftId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Item {
    Express,
    SkyLobby,
    Escalator,
    DoubleDecker,
    Bridge,
}

impl Item {
    pub const ALL: [Self; 5] =
        [Self::Express, Self::SkyLobby, Self::Escalator, Self::DoubleDecker, Self::Bridge];

    pub fn name(self) -> &'static str {
        ["express", "sky-lobby", "escalator", "double-decker", "bridge"][self as usize]
    }

    pub fn count_in(self, items: &[Self]) -> usize {
        items.iter().filter(|&&item| item == self).count()
    }
}

/// An item in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Fixture {
    Express(u32),
    DoubleDecker(u32),
    SkyLobby(Place),
    /// Joins this floor and the one above.
    Escalator(Place),
    /// Joins this floor of both towers.
    Bridge(u8),
}

impl Fixture {
    pub fn item(self) -> Item {
        match self {
            Self::Express(_) => Item::Express,
            Self::DoubleDecker(_) => Item::DoubleDecker,
            Self::SkyLobby(_) => Item::SkyLobby,
            Self::Escalator(_) => Item::Escalator,
            Self::Bridge(_) => Item::Bridge,
        }
    }

    pub fn shaft(self) -> Option<ShaftId> {
        match self {
            Self::Express(shaft) | Self::DoubleDecker(shaft) => Some(shaft),
            _ => None,
        }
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

    pub fn slots_taken(&self, place: Place) -> u8 {
        let escalator = place.floor == GROUND && self.has(Fixture::Escalator(place));
        self.shafts.iter().filter(|shaft| shaft.passes(place)).count() as u8 + u8::from(escalator)
    }
}
