//! Where things are: places, directions and sets of floors.

use std::ops::{BitAnd, BitOr};

use nanoserde::{DeJson, SerBin, SerJson};

pub const GROUND: u8 = 1;
pub const MAX_FLOORS: u8 = 99;
pub const MAX_TOWERS: usize = 2;
/// The length of a table indexed by floor.
pub const FLOOR_SLOTS: usize = MAX_FLOORS as usize + 1;
/// The length of a table indexed by [`Place::index`].
pub const PLACES: usize = MAX_TOWERS * FLOOR_SLOTS;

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

    pub fn index(self) -> usize {
        usize::from(self.tower) * FLOOR_SLOTS + usize::from(self.floor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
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

/// A set of floors. It is saved as two halves, since JSON readers stop at 64 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin)]
pub struct FloorSet {
    pub(super) low: u64,
    pub(super) high: u64,
}

impl FloorSet {
    pub const EMPTY: Self = Self { low: 0, high: 0 };

    fn from_bits(bits: u128) -> Self {
        Self { low: bits as u64, high: (bits >> 64) as u64 }
    }

    fn bits(self) -> u128 {
        u128::from(self.high) << 64 | u128::from(self.low)
    }

    /// Every floor under this one. A table, since shifting 128 bits by a variable is slow.
    fn below(floor: usize) -> u128 {
        static BELOW: [u128; 257] = {
            let (mut masks, mut floor) = ([u128::MAX; 257], 0);
            while floor < u128::BITS as usize {
                masks[floor] = (1 << floor) - 1;
                floor += 1;
            }
            masks
        };
        BELOW[floor]
    }

    fn bit(floor: u8) -> u128 {
        Self::below(floor.into()).wrapping_add(1)
    }

    /// Every floor from one to the other, both included, in either order.
    pub fn span(one: u8, other: u8) -> Self {
        let (lo, hi) = (usize::from(one.min(other)), usize::from(one.max(other)));
        Self::from_bits(Self::below(hi + 1) & !Self::below(lo))
    }

    /// The span without its ends.
    pub fn between(one: u8, other: u8) -> Self {
        let (lo, hi) = (usize::from(one.min(other)), usize::from(one.max(other)));
        Self::from_bits(Self::below(hi) & !Self::below(lo + 1))
    }

    pub fn contains(self, floor: u8) -> bool {
        self.bits() & Self::bit(floor) != 0
    }

    pub fn with(self, floor: u8) -> Self {
        Self::from_bits(self.bits() | Self::bit(floor))
    }

    pub fn without(self, floor: u8) -> Self {
        Self::from_bits(self.bits() & !Self::bit(floor))
    }

    pub fn minus(self, other: Self) -> Self {
        Self::from_bits(self.bits() & !other.bits())
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn len(self) -> u32 {
        // Counting is done in software on the baseline x86-64, and few towers reach the high half.
        self.low.count_ones() + if self.high == 0 { 0 } else { self.high.count_ones() }
    }

    /// The highest floor for `Up` and the lowest for `Down`.
    pub fn furthest(self, heading: Heading) -> Option<u8> {
        let floor = match heading {
            Heading::Up => self.bits().checked_ilog2()?,
            Heading::Down => self.bits().trailing_zeros(),
        };
        (floor < u128::BITS).then_some(floor as u8)
    }

    /// From the bottom up.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let Self { mut low, mut high } = self;
        std::iter::from_fn(move || {
            let (bits, first) = if low != 0 { (&mut low, 0) } else { (&mut high, u64::BITS) };
            let floor = (*bits != 0).then(|| (first + bits.trailing_zeros()) as u8)?;
            *bits &= *bits - 1;
            Some(floor)
        })
    }
}

impl BitOr for FloorSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.bits() | other.bits())
    }
}

impl BitAnd for FloorSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.bits() & other.bits())
    }
}

impl FromIterator<u8> for FloorSet {
    fn from_iter<I: IntoIterator<Item = u8>>(floors: I) -> Self {
        floors.into_iter().fold(Self::EMPTY, Self::with)
    }
}
