//! Where things are: places and directions.

use enum_map::Enum;
use nanoserde::{DeJson, SerBin, SerJson};

pub const GROUND: u8 = 1;
pub const MAX_FLOORS: u8 = 99;
pub const MAX_TOWERS: usize = 3;
/// The length of a table indexed by floor.
pub const FLOOR_SLOTS: usize = MAX_FLOORS as usize + 1;

/// One floor of one tower. Towers count from 0 and floors from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, SerJson, DeJson, SerBin)]
pub struct Place {
    pub tower: u8,
    pub floor: u8,
}

impl Place {
    pub const fn new(tower: u8, floor: u8) -> Self {
        Self { tower, floor }
    }

    pub fn on(self, floor: u8) -> Self {
        Self { floor, ..self }
    }

    /// Floor by floor, so that a low building needs only a short table.
    pub fn index(self) -> usize {
        usize::from(self.floor) * MAX_TOWERS + usize::from(self.tower)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin, Enum)]
pub enum Heading {
    Up,
    Down,
}

impl Heading {
    pub const BOTH: [Self; 2] = [Self::Up, Self::Down];

    pub fn of(from: u8, to: u8) -> Self {
        if to > from { Self::Up } else { Self::Down }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// The floor after `floor`.
    pub fn next(self, floor: u8) -> u8 {
        match self {
            Self::Up => floor.saturating_add(1),
            Self::Down => floor.saturating_sub(1),
        }
    }

    /// Whether `to` lies strictly this way of `from`.
    pub fn leads(self, from: u8, to: u8) -> bool {
        from != to && Self::of(from, to) == self
    }
}
