//! Units, points and the four directions.

use nanoserde::{DeJson, SerBin, SerJson};
use serde::Deserialize;
use strum::{EnumString, IntoStaticStr};

pub const HZ: u32 = 120;
/// Units in a tile. A speed of 42 units a tick is then 4.2 tiles a second.
pub const TILE: i32 = 1_200;
/// Bricks break in squares of this size.
pub const CELL: i32 = TILE / 2;
/// Tiles along each side of the field.
pub const SIZE: i32 = 26;
/// Half the side of a player's hull.
pub const HULL_HALF: i32 = TILE * 72 / 100;
pub const EAGLE: Point = Point::node(13, 25);
pub const STARTS: [Point; 2] = [Point::node(9, 25), Point::node(17, 25)];
/// In the order that enemies use them.
pub const GATES: [Point; 3] = [Point::node(13, 1), Point::node(25, 1), Point::node(1, 1)];

/// A place in units, from the top left, y downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// A corner of the tile grid. Lanes run through these.
    pub const fn node(x: i32, y: i32) -> Self {
        Self { x: x * TILE, y: y * TILE }
    }

    pub fn nearest_node(self) -> (i32, i32) {
        ((self.x + TILE / 2) / TILE, (self.y + TILE / 2) / TILE)
    }

    pub fn moved(self, direction: Direction, distance: i32) -> Self {
        let (dx, dy) = direction.delta();
        Self { x: self.x + dx * distance, y: self.y + dy * distance }
    }

    /// How far `other` lies ahead of this point, and how far to either side.
    pub fn bearing(self, direction: Direction, other: Self) -> (i32, i32) {
        let (dx, dy) = direction.delta();
        let x = other.x - self.x;
        let y = other.y - self.y;
        (x * dx + y * dy, (x * dy + y * dx).abs())
    }

    /// Whether two squares here and at `other`, whose half-widths sum to `reach`, overlap.
    pub fn within(self, other: Self, reach: i32) -> bool {
        (self.x - other.x).abs() < reach && (self.y - other.y).abs() < reach
    }

    pub fn taxi_distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The way in which `other` mostly lies.
    pub fn way_to(self, other: Self) -> Direction {
        let nearness = |&way: &Direction| self.bearing(way, other).0;
        Direction::CLOCKWISE.into_iter().max_by_key(nearness).unwrap_or(Direction::Down)
    }

    /// The nearest point that is at least `margin` inside the field.
    pub fn kept_on_field(self, margin: i32) -> Self {
        let keep = |place: i32| place.clamp(margin, SIZE * TILE - margin);
        Self { x: keep(self.x), y: keep(self.y) }
    }

    /// Whether a square of this half-width here lies wholly on the field.
    pub fn on_field(self, half: i32) -> bool {
        let span = half..=SIZE * TILE - half;
        span.contains(&self.x) && span.contains(&self.y)
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    SerJson,
    DeJson,
    SerBin,
    Deserialize,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Random choices count along this, so replays depend on it.
    pub const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn delta(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// After this many quarter turns clockwise.
    pub fn turned(self, quarters: i32) -> Self {
        (0..quarters.rem_euclid(4)).fold(self, |way, _| way.turned_right())
    }

    fn turned_right(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    /// Straight on, then either side, then back.
    pub fn by_least_turning(self) -> [Self; 4] {
        [self, self.turned_right(), self.opposite().turned_right(), self.opposite()]
    }

    pub fn opposite(self) -> Self {
        self.turned_right().turned_right()
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

/// A rectangle of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Area {
    pub at: Point,
    /// Half its width and half its height.
    pub half: Point,
}

impl Area {
    pub fn square(at: Point, half: i32) -> Self {
        Self { at, half: Point { x: half, y: half } }
    }

    /// The strip that runs this way from a point to the edge of the field.
    pub fn lane(from: Point, way: Direction, half_width: i32) -> Self {
        let far = from.moved(way, SIZE * TILE).kept_on_field(0);
        let half_length = from.taxi_distance(far) / 2;
        let half = match way.is_vertical() {
            true => Point { x: half_width, y: half_length },
            false => Point { x: half_length, y: half_width },
        };
        Self { at: from.moved(way, half_length), half }
    }

    /// Whether it overlaps a square of this half-width.
    pub fn touches(self, at: Point, half: i32) -> bool {
        (self.at.x - at.x).abs() < self.half.x + half
            && (self.at.y - at.y).abs() < self.half.y + half
    }

    /// The half-tile cells that it overlaps.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        let span =
            |centre: i32, half: i32| (centre - half).max(0) / CELL..=(centre + half - 1) / CELL;
        let columns = span(self.at.x, self.half.x);
        span(self.at.y, self.half.y).flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }
}
