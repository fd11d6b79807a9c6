//! The families of open country: a river, a lake and ridges.

use super::plan::{Lot, Plan};
use crate::games::tank::sim::SIZE;
use crate::games::tank::sim::Tile::{Brick, Ground, Water};

impl Plan {
    /// A winding river parts the gates from the base, and three guarded bridges cross it.
    pub fn river(&mut self) {
        let bridges = [self.even(2, 4), self.even(8, 16), self.even(20, 22)];
        let mut y = self.rng.between(6, 12);
        let mut slope = if y < 9 { 1 } else { -1 };
        for x in (0..SIZE).step_by(2) {
            let to_bridge = bridges.iter().map(|bridge| (bridge - x).abs()).min();
            if to_bridge == Some(0) {
                continue;
            }
            self.fill(Lot(x, y - 1, 2, 5), self.cover());
            self.fill(Lot(x, y, 2, 3), Water);
            if to_bridge == Some(2) {
                let parapet = if bridges.contains(&(x + 2)) { x + 1 } else { x };
                self.fill(Lot(parapet, y - 1, 1, 5), Brick);
                let post = self.wall();
                self.set(parapet, y + 3, post);
            }
            // It runs level under a bridge.
            if !bridges.contains(&(x + 2)) {
                if !(6..=12).contains(&(y + slope)) || self.rng.chance(1, 8) {
                    slope = -slope;
                }
                y += slope;
            }
        }
        self.settle();
    }

    /// A lake, which shells cross and tanks do not, with causeways to an island fort.
    pub fn lake(&mut self) {
        let width = self.even(16, 20);
        let height = self.even(12, 14);
        let lake = Lot(self.even(2, 24 - width), self.even(4, 18 - height), width, height);
        self.oval(lake.grown(1), self.shore());
        self.oval(lake, Water);
        let x = lake.0 + self.even(6, width - 8);
        let y = lake.1 + self.even(4, height - 6);
        let fort = Lot(x, y, 2, 2);
        self.oval(fort.grown(4), Ground);
        let across = y + self.even(0, 4) - 2;
        self.fill(Lot(lake.0 - 1, across, width + 2, 2), Ground);
        let (top, bottom) = if self.rng.chance(1, 2) { (lake.1 - 1, y) } else { (y, 20) };
        self.fill(Lot(x, top, 2, bottom - top), Ground);
        self.build(fort.grown(1));
        self.settle();
    }

    /// Walls that slant across the whole field, or meet in chevrons, with passes that do not line up.
    pub fn ridges(&mut self) {
        self.is_mirrored = self.rng.chance(1, 2);
        let width = if self.is_mirrored { 14 } else { SIZE };
        let slope = if self.rng.chance(1, 2) { 1 } else { -1 };
        let first = self.rng.between(-6, -1);
        let stream = self.rng.between(1, 4);
        for ridge in 0..6 {
            let mut pass = self.even(0, 6);
            for x in (0..width).step_by(2) {
                let y = first + 6 * ridge + slope * (x / 2 - width / 4);
                if x == pass {
                    pass += self.even(8, 12);
                } else if (2..=20).contains(&y) {
                    let is_by_pass = x + 2 == pass;
                    let tile = match ridge == stream {
                        true => Water,
                        false if is_by_pass => self.wall(),
                        false => Brick,
                    };
                    self.fill(Lot(x, y, 2, 2), tile);
                    self.fill(Lot(x, y + 2, 2, 1), self.shore());
                }
            }
        }
    }
}
