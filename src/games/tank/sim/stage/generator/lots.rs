//! What stands on a lot of any size: a house, a courtyard, a pond, a wood, a stack of crates.

use super::plan::{Lot, Plan};
use crate::games::tank::sim::Tile::{Brick, Bush, Ground, Ice, Steel, Water};
use crate::games::tank::sim::{Biome, SIZE};

#[derive(Clone, Copy)]
enum Motif {
    Keep,
    Bunker,
    Court,
    Cross,
    Corner,
    Bars,
    Pond,
    Wood,
    Crates,
}

use Motif::{Bars, Bunker, Corner, Court, Crates, Cross, Keep, Pond, Wood};

const GRASS: [Motif; 10] = [Keep, Keep, Court, Cross, Corner, Corner, Bars, Pond, Wood, Wood];
const SNOW: [Motif; 10] = [Keep, Bunker, Court, Cross, Cross, Corner, Bars, Bars, Pond, Wood];
const INDUSTRIAL: [Motif; 10] =
    [Keep, Bunker, Bunker, Court, Court, Cross, Corner, Bars, Pond, Crates];

impl Plan {
    pub fn build(&mut self, lot: Lot) {
        let Lot(left, top, width, height) = lot;
        let motif = self.by_biome(GRASS, SNOW, INDUSTRIAL)[self.rng.below(10) as usize];
        let flip_x = self.rng.chance(1, 2);
        let flip_y = self.rng.chance(1, 2);
        let trim = self.wall();
        let cover = self.cover();
        let is_industrial = self.biome == Biome::Industrial;
        let is_narrow = width.min(height) < 4;
        for (x, y) in Lot(0, 0, width, height).tiles() {
            let in_x = x.min(width - 1 - x);
            let in_y = y.min(height - 1 - y);
            let is_rim = in_x.min(in_y) == 0;
            let is_corner = in_x + in_y == 0;
            let is_mid_x = in_x >= (width - 1) / 2;
            let is_mid_y = in_y >= (height - 1) / 2;
            let tile = match motif {
                Wood if is_narrow => Bush,
                Pond if is_narrow => Water,
                Corner | Bunker | Crates if is_narrow && x < 2 && y < 2 => trim,
                _ if is_narrow => Brick,
                Keep | Pond | Wood if is_corner && !is_industrial => Ground,
                Keep if is_mid_x && is_mid_y => Steel,
                Bunker | Pond if is_corner => Steel,
                Keep | Bunker => Brick,
                Court if !is_rim || is_mid_x && (y == 0 || height > 4) => cover,
                Court if is_corner => trim,
                Court => Brick,
                Cross if is_mid_x && is_mid_y => trim,
                Cross if is_mid_x || is_mid_y => Brick,
                Corner if x < 2 && y < 2 => trim,
                Corner if x < 2 || y < 2 => Brick,
                Bars if width > height && x % 4 < 2 || width <= height && y % 4 < 2 => Brick,
                Pond if is_rim && width.min(height) > 4 => self.shore(),
                Pond => Water,
                Wood if is_mid_x && is_mid_y => Brick,
                Wood => Bush,
                Crates if (x / 2 + y / 2) % 2 == 0 => Brick,
                Crates => Steel,
                Cross | Corner | Bars => cover,
            };
            let x = if flip_x { width - 1 - x } else { x };
            let y = if flip_y { height - 1 - y } else { y };
            self.set(left + x, top + y, tile);
        }
    }

    /// Plates a few blocks of brick with steel, and lets weeds or ice spread from the foot of others.
    pub fn weather(&mut self) {
        let mut plates = self.by_biome(1, 2, 3);
        let mut patches = self.by_biome(4, 4, 3);
        for _ in 0..200 {
            let block = Lot(self.rng.between(0, 24), self.rng.between(2, 20), 2, 2);
            let is_on_lane = block.0 % 2 == 0 && block.1 % 2 == 0;
            let is_by_wall = self.count(block.grown(1), &[Brick]) >= 3;
            let is_apart = self.count(block.grown(2), &[Steel]) == 0;
            if plates > 0 && is_on_lane && is_apart && self.count(block, &[Brick]) == 4 {
                plates -= 1;
                self.fill(block, Steel);
            } else if patches > 0 && is_by_wall && self.count(block, &[Ground]) == 4 {
                patches -= 1;
                self.fill(block, self.by_biome(Bush, Ice, Bush));
            }
        }
    }

    /// Builds wherever there is still room with a lane round it, the largest lots first.
    pub fn settle(&mut self) {
        for attempt in 0..240 {
            let longest = if attempt < 120 { 6 } else { 4 };
            let width = self.even(longest - 2, longest);
            let height = self.even(longest - 2, longest);
            let lot = Lot(self.even(0, SIZE - width), self.even(2, 22 - height), width, height);
            let is_in_yard = lot.1 + height > 20 && lot.0 < 18 && lot.0 + width > 8;
            let is_bare = self.count(lot, &[Ground]) == width * height;
            if is_bare && !is_in_yard && self.is_open(lot.grown(2)) {
                self.build(lot);
            }
        }
    }
}
