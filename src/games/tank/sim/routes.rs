//! Sets of lane crossings, one bit each, and shortest ways over them.

use super::{Direction, EAGLE, Point, SIZE, Stops, Terrain};

const ROWS: usize = SIZE as usize + 1;
/// Bits 1 to 25: where a hull is inside the field.
const INSIDE: u32 = (1 << SIZE) - 2;
/// Shooting through to a crossing takes about as long as driving past this many.
const BRICK_COST: usize = 4;

pub type Node = (i32, i32);

pub fn neighbour((x, y): Node, direction: Direction) -> Node {
    (x + direction.delta().0, y + direction.delta().1)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nodes([u32; ROWS]);

impl Nodes {
    /// Where a hull would touch none of `stops`, nor the eagle.
    pub fn free_of(terrain: &Terrain, stops: Stops) -> Self {
        let mut nodes = Self::default();
        let mut above = terrain.row_bits(0, stops);
        for y in 1..SIZE {
            let below = terrain.row_bits(y, stops);
            let taken = above | below;
            nodes.0[y as usize] = INSIDE & !(taken | taken << 1);
            above = below;
        }
        nodes.remove_around(EAGLE.nearest_node(), 1);
        nodes
    }

    pub fn has(&self, (x, y): Node) -> bool {
        (1..SIZE).contains(&x) && (1..SIZE).contains(&y) && self.0[y as usize] >> x & 1 == 1
    }

    pub fn insert(&mut self, (x, y): Node) {
        if (1..SIZE).contains(&x) && (1..SIZE).contains(&y) {
            self.0[y as usize] |= 1 << x;
        }
    }

    /// Removes a square of nodes.
    pub fn remove_around(&mut self, (x, y): Node, radius: i32) {
        let bits = ((x - radius).max(0)..=x + radius).fold(0, |bits, x| bits | 1 << x);
        for y in (y - radius).max(1)..=(y + radius).min(SIZE) {
            self.0[y as usize] &= !bits;
        }
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = Node> {
        (1..SIZE).flat_map(|y| (1..SIZE).map(move |x| (x, y))).filter(|&node| self.has(node))
    }

    /// The part of this set that a hull can drive to from `start`.
    pub fn reached_from(&self, start: Point) -> Self {
        let mut reached = Self::from_iter([start.nearest_node()]);
        loop {
            let grown = reached.spread().zip(self, |near, open| near & open);
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    /// These nodes and their neighbours.
    fn spread(&self) -> Self {
        let mut spread = Self::default();
        for y in 1..ROWS - 1 {
            let row = self.0[y];
            spread.0[y] = row | row << 1 | row >> 1 | self.0[y - 1] | self.0[y + 1];
        }
        spread
    }

    fn zip(mut self, other: &Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(row, &other)| *row = combine(*row, other));
        self
    }
}

impl FromIterator<Node> for Nodes {
    fn from_iter<I: IntoIterator<Item = Node>>(nodes: I) -> Self {
        let mut set = Self::default();
        nodes.into_iter().for_each(|node| set.insert(node));
        set
    }
}

/// Where a tank may go.
#[derive(Clone, Copy)]
pub struct Roads {
    pub open: Nodes,
    /// The open nodes, and those that only bricks close.
    pub passable: Nodes,
}

impl Roads {
    pub fn of(terrain: &Terrain) -> Self {
        let free_of = |stops| Nodes::free_of(terrain, stops);
        Self { open: free_of(Stops::HULL), passable: free_of(Stops::LASTING) }
    }

    /// For a hull that is to break no bricks, or that bricks do not slow.
    pub fn only(open: Nodes) -> Self {
        Self { open, passable: open }
    }

    /// For a hull that hovers.
    pub fn over_water(terrain: &Terrain) -> Self {
        let free_of = |stops| Nodes::free_of(terrain, stops);
        Self { open: free_of(Stops::HOVER), passable: free_of(Stops::STEEL) }
    }

    /// The first move of the cheapest way to any goal, and that way's cost. Ties keep `facing`.
    pub fn first_move(
        &self,
        from: Node,
        facing: Direction,
        goals: Nodes,
    ) -> Option<(Direction, u32)> {
        let moves = facing.by_least_turning();
        // A wave spreads from the goals; it leaves a node once that node's cost has passed.
        let mut leaving = [Nodes::default(); BRICK_COST];
        let mut unseen = self.passable;
        let mut entered = goals;
        let mut idle = 0;
        for cost in 0.. {
            entered = entered.zip(&unseen, |near, unseen| near & unseen);
            unseen = unseen.zip(&entered, |unseen, entered| unseen & !entered);
            let now = cost % BRICK_COST;
            let later = (cost + BRICK_COST - 1) % BRICK_COST;
            let left = entered.zip(&self.open, |a, b| a & b).zip(&leaving[now], |a, b| a | b);
            leaving[later] = entered.zip(&self.open, |entered, open| entered & !open);
            if let Some(&best) = moves.iter().find(|&&way| left.has(neighbour(from, way))) {
                return Some((best, cost as u32 + 1));
            }
            idle = if left == Nodes::default() { idle + 1 } else { 0 };
            if idle > BRICK_COST {
                break;
            }
            entered = left.spread();
        }
        None
    }
}
