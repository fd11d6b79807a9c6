//! A map being drawn: its biome's materials, and the shapes that the families draw with.

use crate::engine::Rng;
use crate::games::tank::sim::{Biome, SIZE, Terrain, Tile};

/// Left, top, width and height, in tiles.
#[derive(Clone, Copy)]
pub struct Lot(pub i32, pub i32, pub i32, pub i32);

impl Lot {
    pub fn tiles(self) -> impl Iterator<Item = (i32, i32)> {
        let Self(left, top, width, height) = self;
        (0..width.max(0) * height.max(0)).map(move |at| (left + at % width, top + at / width))
    }

    pub fn grown(self, by: i32) -> Self {
        Self(self.0 - by, self.1 - by, self.2 + 2 * by, self.3 + 2 * by)
    }
}

pub struct Plan {
    pub terrain: Terrain,
    pub biome: Biome,
    /// Each stroke lands on the other half of the field too.
    pub is_mirrored: bool,
    pub rng: Rng,
}

impl Plan {
    pub fn new(biome: Biome, rng: Rng) -> Self {
        Self { terrain: Terrain::default(), biome, is_mirrored: false, rng }
    }

    /// What lies on open ground in this biome.
    pub fn cover(&self) -> Tile {
        self.by_biome(Tile::Bush, Tile::Ice, Tile::Ground)
    }

    /// What lines a bank.
    pub fn shore(&self) -> Tile {
        self.by_biome(Tile::Bush, Tile::Ice, Tile::Brick)
    }

    pub fn by_biome<T>(&self, grass: T, snow: T, industrial: T) -> T {
        match self.biome {
            Biome::Grass => grass,
            Biome::Snow => snow,
            Biome::Industrial => industrial,
        }
    }

    /// Brick, or now and then steel, which is commonest in industrial country.
    pub fn wall(&mut self) -> Tile {
        let steel_in_ten = self.by_biome(1, 2, 4);
        if self.rng.chance(steel_in_ten, 10) { Tile::Steel } else { Tile::Brick }
    }

    /// An even number in `low..=high`, so that lanes line up with the gates and the starts.
    pub fn even(&mut self, low: i32, high: i32) -> i32 {
        2 * self.rng.between(low / 2, high / 2)
    }

    pub fn set(&mut self, x: i32, y: i32, tile: Tile) {
        self.terrain.set(x, y, tile);
        if self.is_mirrored {
            self.terrain.set(SIZE - 1 - x, y, tile);
        }
    }

    pub fn fill(&mut self, lot: Lot, tile: Tile) {
        lot.tiles().for_each(|(x, y)| self.set(x, y, tile));
    }

    /// The ellipse that fits the lot.
    pub fn oval(&mut self, lot: Lot, tile: Tile) {
        let Lot(left, top, width, height) = lot;
        for (x, y) in lot.tiles() {
            let across = (2 * (x - left) + 1 - width) * height;
            let down = (2 * (y - top) + 1 - height) * width;
            if across.pow(2) + down.pow(2) <= (width * height).pow(2) {
                self.set(x, y, tile);
            }
        }
    }

    pub fn count(&self, lot: Lot, tiles: &[Tile]) -> i32 {
        lot.tiles().filter(|&(x, y)| tiles.contains(&self.terrain.tile(x, y))).count() as i32
    }

    /// Whether a hull could drive all over it.
    pub fn is_open(&self, lot: Lot) -> bool {
        self.count(lot, &[Tile::Brick, Tile::Steel, Tile::Water]) == 0
    }
}
