//! The families that people built: a town, a fortress, a maze and a diamond.

use super::plan::{Lot, Plan};
use crate::games::tank::sim::Tile::{Brick, Bush, Ground, Steel, Water};
use crate::games::tank::sim::{Direction, SIZE};

impl Plan {
    /// Crooked streets between blocks of all sizes.
    pub fn town(&mut self) {
        self.lay_streets(Lot(0, 2, SIZE, 18));
    }

    fn lay_streets(&mut self, lot: Lot) {
        let Lot(left, top, width, height) = lot;
        if width.max(height) <= 6 || width.max(height) == 8 && self.rng.chance(2, 3) {
            self.build(lot);
        } else if width > height {
            let first = self.even(4, (width - 6).max(4));
            self.lay_streets(Lot(left, top, first, height));
            self.lay_streets(Lot(left + first + 2, top, width - first - 2, height));
        } else {
            let first = self.even(4, (height - 6).max(4));
            self.lay_streets(Lot(left, top, width, first));
            self.lay_streets(Lot(left, top + first + 2, width, height - first - 2));
        }
    }

    /// A walled square with towers and gateways, round a keep, and sometimes within a moat.
    pub fn fortress(&mut self) {
        self.is_mirrored = true;
        let left = self.even(4, 6);
        let top = self.even(4, 6);
        let height = self.even(16, 18) - top;
        let walls = Lot(left, top, SIZE - 2 * left, height);
        let has_moat = self.rng.chance(1, 2);
        self.fill(walls.grown(2), if has_moat { Water } else { self.cover() });
        self.fill(walls.grown(1), if has_moat { Ground } else { self.cover() });
        self.fill(walls, Brick);
        let thickness = self.rng.between(1, 2);
        let ward = if self.rng.chance(1, 2) { self.cover() } else { Ground };
        self.fill(walls.grown(-thickness), ward);
        for y in [top - 1, top + height - 2] {
            self.fill(Lot(left - 1, y, 3, 3), Brick);
            let inward = i32::from(y < top);
            let tower = self.wall();
            self.fill(Lot(left, y + inward, 2, 2), tower);
            self.set(left, y + 1, Steel);
        }
        // Each stretch of wall has a buttress, and a piece that has been made good or has fallen in.
        for turn in 0..6 {
            let x = self.rng.between(left + 2, 11);
            let y = self.rng.between(top + 2, top + height - 4);
            let out = turn / 3;
            let piece = match turn % 3 {
                0 => Lot(x, top - out, 2, 1),
                1 => Lot(left - out, y, 1, 2),
                _ => Lot(x, top + height - 1 + out, 2, 1),
            };
            let mended = if self.rng.chance(1, 2) { Steel } else { Bush };
            self.fill(piece, if out == 1 { Brick } else { mended });
        }
        let side_gate = top + self.even(4, height - 6);
        self.fill(Lot(left - 2, side_gate, 4, 2), Ground);
        for y in [top - 2, top + height - 2] {
            let gate = self.even(left + 4, 12);
            self.fill(Lot(gate, y, 2, 4), Ground);
        }
        let keep_left = self.even(left + 4, 10);
        self.build(Lot(keep_left, top + 4, SIZE - 2 * keep_left, height - 8));
        self.settle();
    }

    /// Thin walls between narrow lanes, with two squares to fight in.
    pub fn maze(&mut self) {
        self.is_mirrored = self.rng.chance(1, 3);
        let columns = if self.is_mirrored { 4 } else { 8 };
        for (column, row) in Lot(0, 0, columns, 7).tiles() {
            let x = 2 + 3 * column;
            let y = 2 + 3 * row;
            // Walls that only run on from a post, never back up to one, close no room.
            let ways = [Direction::Right, Direction::Left, Direction::Down, Direction::Down];
            let (across, down) = ways[self.rng.below(4) as usize].delta();
            let wall = self.wall();
            (0..4).for_each(|step| self.set(x + across * step, y + down * step, wall));
        }
        for top in [3, 12] {
            let left = 3 * self.rng.between(0, 6);
            let square = Lot(left, top, 8, 8);
            self.fill(square, self.cover());
            self.build(square.grown(-2));
        }
    }

    /// Diamonds within one another, cut by a crossroads, with a wedge in each corner of the field.
    pub fn diamond(&mut self) {
        self.is_mirrored = true;
        let middle = self.rng.between(10, 12);
        let core = self.rng.between(2, 4);
        let inner = core + self.rng.between(3, 4);
        let outer = inner + self.rng.between(2, 4);
        let wedge = outer + self.rng.between(4, 5);
        let (ring, corners) = match self.rng.below(3) {
            0 => (Water, Brick),
            1 => (Brick, Water),
            _ => (Brick, Brick),
        };
        let court = if self.rng.chance(1, 2) { self.cover() } else { Ground };
        for (x, y) in Lot(0, 2, 13, 20).tiles() {
            let distance = 12 - x + (2 * (y - middle) + 1).abs() / 2;
            let tile = match distance {
                0 => Steel,
                _ if distance < core => Brick,
                _ if distance < inner => court,
                _ if distance < outer => ring,
                _ if distance < wedge => Ground,
                _ if distance < wedge + 3 => corners,
                _ => self.cover(),
            };
            self.set(x, y, tile);
        }
        let road = middle - 1 + 2 * self.rng.between(-1, 1);
        self.fill(Lot(0, road, 13 - core, 2), Ground);
        for (top, height) in [(2, middle - core - 2), (middle + core, 22 - middle - core)] {
            let x = self.even(10, 12);
            self.fill(Lot(x, top, 2, height), Ground);
        }
        self.fill(Lot(0, 2, 2, 20), Ground);
        self.settle();
    }
}
