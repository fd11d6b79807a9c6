//! What every map has, whatever its family: open gates, a sheltered base, and roads to everywhere.

use super::plan::{Lot, Plan};
use crate::games::tank::sim::Tile::{Brick, Ground, Steel};
use crate::games::tank::sim::{BASE_WALL, Direction, Nodes, Roads, SIZE, STARTS, Stops, Tile};

/// The top road, the lanes under the corner gates, the base's yard and the bottom road.
const OPEN: [Lot; 4] = [Lot(0, 0, 13, 2), Lot(0, 2, 2, 2), Lot(8, 20, 5, 4), Lot(0, 24, 13, 2)];
/// What may stand beside the base. Each stops a shot along the bottom road.
const FLANKS: [[Lot; 2]; 4] = [
    [Lot(4, 24, 2, 2), Lot(2, 24, 2, 2)],
    [Lot(4, 22, 2, 4), Lot(2, 22, 2, 2)],
    [Lot(2, 24, 4, 2), Lot(6, 24, 2, 2)],
    [Lot(4, 23, 2, 3), Lot(0, 22, 4, 2)],
];
/// No more roads than this are cut. A layout that needs them would no longer look like its family.
const MOST_ROADS: u32 = 8;

impl Plan {
    /// Builds in what the layout lacks, and gives whether the map then has it all.
    pub fn make_fit(&mut self) -> bool {
        let is_mirrored = self.is_mirrored;
        self.is_mirrored = true;
        for (x, y) in OPEN.into_iter().flat_map(Lot::tiles) {
            self.set(x, y, Ground);
        }
        let [wall, cover] = FLANKS[self.rng.below(FLANKS.len() as u32) as usize];
        self.fill(cover, self.cover());
        self.fill(wall, Brick);
        BASE_WALL.iter().for_each(|&(x, y)| self.set(x, y, Brick));
        self.is_mirrored = is_mirrored;
        self.stagger_steel();
        for x in [8, 16] {
            if !self.shelters(x) {
                self.raise(x, Brick, None);
            }
        }
        self.join_up() && self.shelters(8) && self.shelters(16)
    }

    /// Steel on the centre line, and on each side of it in another row.
    fn stagger_steel(&mut self) {
        let steel_row = |plan: &Self, x, apart: Option<i32>| {
            let is_apart = |y: i32| apart.is_none_or(|other| (y - other).abs() >= 4);
            (2..20).find(|&y| is_apart(y) && plan.count(Lot(x, y, 2, 1), &[Steel]) == 2)
        };
        let centre = steel_row(self, 12, None).unwrap_or_else(|| self.raise(12, Steel, None));
        for x in [10, 14] {
            if steel_row(self, x, Some(centre)).is_none() {
                self.raise(x, Steel, Some(centre));
            }
        }
    }

    /// Puts a block in a column where it looks most at home: in a wall, or else out in the open.
    fn raise(&mut self, x: i32, tile: Tile, apart: Option<i32>) -> i32 {
        let mut best = (i32::MIN, 0);
        for y in (4..=18).filter(|y| apart.is_none_or(|other| (y - other).abs() > 4)) {
            let block = Lot(x, y, 2, 2);
            let in_wall = 4 * self.count(block, &[Brick, Steel]);
            let in_open = 10 * i32::from(self.is_open(block.grown(2)));
            let in_lane = 4 * i32::from(self.is_open(block));
            let in_water = 2 * self.count(block, &[Tile::Water]);
            let merit =
                in_wall + in_open - in_lane - in_water + 2 * (1 - y % 2) + self.rng.between(0, 2);
            best = best.max((merit, y));
        }
        let block = Lot(x, best.1, 2, 2);
        // A thin wall stays thin.
        let whole_rows = (0..2).map(|row| Lot(x, best.1 + row, 2, 1));
        let mut whole_rows = whole_rows.filter(|&row| self.count(row, &[Brick, Steel]) == 2);
        let part = match (whole_rows.next(), whole_rows.next()) {
            (Some(row), None) => row,
            _ => block,
        };
        self.fill(part, tile);
        part.1
    }

    /// Whether walls keep a shot from the top road off the start in these two columns.
    fn shelters(&self, left: i32) -> bool {
        (left..left + 2).all(|x| self.count(Lot(x, 2, 1, SIZE - 4), &[Brick, Steel]) > 0)
    }

    /// Cuts the shortest road, never through steel, to each place where a hull fits but cannot drive.
    fn join_up(&mut self) -> bool {
        for _ in 0..MOST_ROADS {
            let open = Nodes::free_of(&self.terrain, Stops::HULL);
            let reached = open.reached_from(STARTS[0]);
            let Some((x, y)) = open.iter().find(|&node| !reached.has(node)) else { return true };
            let mut passable = Nodes::free_of(&self.terrain, Stops::STEEL);
            // Nor through the base's wall, or what flanks it.
            [4, 13, 22].into_iter().for_each(|x| passable.remove_around((x, 25), 2));
            let cuttable = passable.iter().chain(open.iter()).collect();
            let roads = Roads { open, passable: cuttable };
            let mut at = (x, y);
            let mut facing = Direction::Down;
            while !reached.has(at) {
                let Some((way, _)) = roads.first_move(at, facing, reached) else { return false };
                facing = way;
                at = (at.0 + way.delta().0, at.1 + way.delta().1);
                if !open.has(at) {
                    self.fill(Lot(at.0 - 1, at.1 - 1, 2, 2), Ground);
                }
            }
        }
        false
    }
}
