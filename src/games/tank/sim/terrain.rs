//! The tiles of the field, the quarters left of each brick, and sweeps of boxes against them.

use std::str::Chars;

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerBin, SerJson, SerJsonState};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{Area, CELL, Direction, EAGLE, HULL_HALF, Point, SIZE, TILE};

const TILES: usize = (SIZE * SIZE) as usize;
/// A tile's byte is one of these marks, or the bits of a brick's quarters.
const WHOLE_BRICK: u8 = 0b1111;
const STEEL: u8 = 16;
const WATER: u8 = 32;
const BUSH: u8 = 64;
const ICE: u8 = 128;

/// The U round the eagle.
pub const BASE_WALL: [(i32, i32); 8] =
    [(11, 25), (11, 24), (11, 23), (12, 23), (13, 23), (14, 23), (14, 24), (14, 25)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Tile {
    Ground,
    Brick,
    Steel,
    Water,
    Bush,
    Ice,
}

impl Tile {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn mark(self) -> char {
        match self {
            Self::Ground => '.',
            Self::Brick => '#',
            Self::Steel => '@',
            Self::Water => '~',
            Self::Bush => '%',
            Self::Ice => '-',
        }
    }

    pub fn from_mark(mark: char) -> Option<Self> {
        Self::iter().find(|tile| tile.mark() == mark)
    }

    fn byte(self) -> u8 {
        match self {
            Self::Ground => 0,
            Self::Brick => WHOLE_BRICK,
            Self::Steel => STEEL,
            Self::Water => WATER,
            Self::Bush => BUSH,
            Self::Ice => ICE,
        }
    }
}

/// What a sweep stops at, besides the edge of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stops(u8);

impl Stops {
    pub const HULL: Self = Self(WHOLE_BRICK | STEEL | WATER);
    pub const SHELL: Self = Self(WHOLE_BRICK | STEEL);
    pub const BRICK: Self = Self(WHOLE_BRICK);
    pub const STEEL: Self = Self(STEEL);
    /// What stops a hull that hovers.
    pub const HOVER: Self = Self::SHELL;
    /// What no ordinary tank can drive or shoot its way through.
    pub const LASTING: Self = Self(STEEL | WATER);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain([u8; TILES]);

impl Default for Terrain {
    fn default() -> Self {
        Self([0; TILES])
    }
}

impl Terrain {
    /// Open ground with the eagle's U.
    pub fn with_base() -> Self {
        let mut terrain = Self::default();
        BASE_WALL.iter().for_each(|&(x, y)| terrain.set(x, y, Tile::Brick));
        terrain
    }

    /// Every tile's column and row, in reading order.
    pub fn places() -> impl Iterator<Item = (i32, i32)> {
        (0..SIZE * SIZE).map(|index| (index % SIZE, index / SIZE))
    }

    /// Ground, off the field.
    pub fn tile(&self, x: i32, y: i32) -> Tile {
        match self.byte(x, y) {
            0 => Tile::Ground,
            STEEL => Tile::Steel,
            WATER => Tile::Water,
            BUSH => Tile::Bush,
            ICE => Tile::Ice,
            _ => Tile::Brick,
        }
    }

    pub fn tile_under(&self, at: Point) -> Tile {
        self.tile(at.x / TILE, at.y / TILE)
    }

    /// What is left of a brick: bits 0 to 3 are top left, top right, bottom left, bottom right.
    pub fn quarters(&self, x: i32, y: i32) -> u8 {
        self.byte(x, y) & WHOLE_BRICK
    }

    pub fn set(&mut self, x: i32, y: i32, tile: Tile) {
        if let Some(index) = index(x, y) {
            self.0[index] = tile.byte();
        }
    }

    pub fn count(&self, tile: Tile) -> usize {
        self.0.iter().filter(|&&byte| byte == tile.byte()).count()
    }

    /// The 26 rows of marks.
    pub fn rows(&self) -> Vec<String> {
        (0..SIZE).map(|y| (0..SIZE).map(|x| self.tile(x, y).mark()).collect()).collect()
    }

    /// Bit x is set where tile (x, y) holds any of `stops`.
    pub fn row_bits(&self, y: i32, stops: Stops) -> u32 {
        let row = &self.0[(y * SIZE) as usize..][..SIZE as usize];
        row.iter().zip(0..).fold(0, |bits, (byte, x)| bits | u32::from(byte & stops.0 != 0) << x)
    }

    /// Clears the four tiles round a node.
    pub fn clear_under(&mut self, at: Point) {
        let (x, y) = at.nearest_node();
        for (x, y) in [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)] {
            self.set(x, y, Tile::Ground);
        }
    }

    /// Whether the half-tile cell at these cell coordinates holds any of `stops`.
    pub fn cell_holds(&self, x: i32, y: i32, stops: Stops) -> bool {
        self.byte(x >> 1, y >> 1) & stops.0 & (quarter(x, y) | !WHOLE_BRICK) != 0
    }

    /// Takes one quarter from a brick.
    pub fn chip(&mut self, cell_x: i32, cell_y: i32) {
        if let Some(index) = index(cell_x >> 1, cell_y >> 1) {
            self.0[index] &= !quarter(cell_x, cell_y);
        }
    }

    /// Takes every brick from an area, and gives whether there was any.
    pub fn crush(&mut self, area: Area, spares_base: bool) -> bool {
        let mut has_crushed = false;
        for (x, y) in area.cells().filter(|&(x, y)| !(spares_base && is_base_cell(x, y))) {
            has_crushed |= self.cell_holds(x, y, Stops::BRICK);
            self.chip(x, y);
        }
        has_crushed
    }

    /// Whether a player's hull could stand here, other hulls aside. At a crossing, any hull then could.
    pub fn fits_hull(&self, at: Point) -> bool {
        self.fits(at, HULL_HALF, Stops::HULL)
    }

    /// The same for a hull of this half-width, which these things stop.
    pub fn fits(&self, at: Point, half: i32, stops: Stops) -> bool {
        let cells = |centre: i32| (centre - half) / CELL..=(centre + half - 1) / CELL;
        at.on_field(half)
            && !at.within(EAGLE, half + TILE)
            && !cells(at.y).any(|y| cells(at.x).any(|x| self.cell_holds(x, y, stops)))
    }

    /// Moves an edge centred on `front` ahead until it touches one of `stops` or the field's rim.
    /// `None` if it goes further than `limit`.
    pub fn sweep(
        &self,
        front: Point,
        half_width: i32,
        direction: Direction,
        limit: i32,
        stops: Stops,
    ) -> Option<Wall> {
        let vertical = direction.is_vertical();
        let (along, across) = if vertical { (front.y, front.x) } else { (front.x, front.y) };
        let step = direction.delta().0 + direction.delta().1;
        let sides = (across - half_width) / CELL..=(across + half_width - 1) / CELL;
        let mut line = (along + step.min(0)).div_euclid(CELL);
        loop {
            let distance = (((line - step.min(0)) * CELL - along) * step).max(0);
            if distance > limit {
                return None;
            }
            let is_rim = !(0..SIZE * 2).contains(&line);
            let holds = |side| {
                let (x, y) = if vertical { (side, line) } else { (line, side) };
                self.cell_holds(x, y, stops)
            };
            if is_rim || sides.clone().any(holds) {
                return Some(Wall { distance, line, is_rim });
            }
            line += step;
        }
    }

    fn byte(&self, x: i32, y: i32) -> u8 {
        index(x, y).map_or(0, |index| self.0[index])
    }
}

/// Where a sweep ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wall {
    pub distance: i32,
    /// The row or column of cells that it touched.
    pub line: i32,
    pub is_rim: bool,
}

/// Whether this half-tile cell belongs to the eagle's U.
pub fn is_base_cell(x: i32, y: i32) -> bool {
    BASE_WALL.contains(&(x >> 1, y >> 1))
}

fn index(x: i32, y: i32) -> Option<usize> {
    ((0..SIZE).contains(&x) && (0..SIZE).contains(&y)).then(|| (y * SIZE + x) as usize)
}

fn quarter(cell_x: i32, cell_y: i32) -> u8 {
    1 << ((cell_x & 1) + 2 * (cell_y & 1))
}

/// Saved as one mark a tile, with a hex digit for a broken brick.
impl SerJson for Terrain {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        let mark = |&byte: &u8| {
            let whole = Tile::iter().find(|tile| tile.byte() == byte);
            whole.map(Tile::mark).or(char::from_digit(byte.into(), 16))
        };
        self.0.iter().filter_map(mark).collect::<String>().ser_json(depth, state);
    }
}

impl DeJson for Terrain {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        let byte = |mark| {
            Tile::from_mark(mark).map(Tile::byte).or(mark.to_digit(16).map(|bits| bits as u8))
        };
        let bytes: Option<Vec<u8>> = String::de_json(state, input)?.chars().map(byte).collect();
        let tiles = bytes.and_then(|bytes| bytes.try_into().ok());
        tiles.map(Self).ok_or_else(|| state.err_parse("map"))
    }
}

impl SerBin for Terrain {
    fn ser_bin(&self, output: &mut Vec<u8>) {
        output.extend_from_slice(&self.0);
    }
}
