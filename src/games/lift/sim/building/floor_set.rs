//! A set of floors.

use std::ops::{BitAnd, BitOr};
use std::str::Chars;

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerBin, SerJson, SerJsonState};

use super::place::Heading;

/// A bit for each floor. It is saved as a list of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin)]
pub struct FloorSet(u128);

fn bit(floor: u8) -> u128 {
    1u128.unbounded_shl(floor.into())
}

fn bits_below(floor: u8) -> u128 {
    bit(floor).wrapping_sub(1)
}

impl FloorSet {
    pub const EMPTY: Self = Self(0);

    /// Every floor from one to the other, both included, in either order.
    pub fn span(one: u8, other: u8) -> Self {
        let hi = one.max(other);
        Self(bits_below(hi) & !bits_below(one.min(other))).with(hi)
    }

    /// The span without its ends.
    pub fn between(one: u8, other: u8) -> Self {
        Self::span(one, other).without(one).without(other)
    }

    pub fn contains(self, floor: u8) -> bool {
        self.0 & bit(floor) != 0
    }

    pub fn with(self, floor: u8) -> Self {
        Self(self.0 | bit(floor))
    }

    pub fn without(self, floor: u8) -> Self {
        Self(self.0 & !bit(floor))
    }

    pub fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The highest floor for `Up` and the lowest for `Down`.
    pub fn furthest(self, heading: Heading) -> Option<u8> {
        match heading {
            _ if self.is_empty() => None,
            Heading::Up => Some(self.0.ilog2() as u8),
            Heading::Down => Some(self.0.trailing_zeros() as u8),
        }
    }

    /// From the bottom up.
    pub fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        std::iter::from_fn(move || {
            let lowest = self.furthest(Heading::Down)?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl BitOr for FloorSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for FloorSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<u8> for FloorSet {
    fn from_iter<I: IntoIterator<Item = u8>>(floors: I) -> Self {
        floors.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl SerJson for FloorSet {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        Vec::from_iter(self.iter()).ser_json(depth, state);
    }
}

impl DeJson for FloorSet {
    fn de_json(state: &mut DeJsonState, text: &mut Chars) -> Result<Self, DeJsonErr> {
        Vec::<u8>::de_json(state, text).map(Self::from_iter)
    }
}
