//! The truck, which drives by itself from one corner of the field to the farthest.

use nanoserde::{DeJson, SerBin, SerJson};

use crate::games::tank::sim::{
    Battle, Direction, Event, GATES, HULL_HALF, HZ, Hull, Node, Nodes, Player, Point, Roads, SIZE,
    STARTS, Stops, TILE,
};

const HEALTH: u8 = 14;
const PARKING_REACH: i32 = 4 * TILE;
const SPEED: i32 = 10;
/// After a hit it stands for this long, and takes no other.
const SHAKEN_TICKS: u32 = HZ;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Truck {
    pub hull: Hull,
    pub hp: u8,
    pub max_hp: u8,
    pub goal: Point,
    /// The crossings that it has yet to pass, and those that it had at first.
    pub left: u32,
    pub length: u32,
    pub shaken_ticks: u32,
}

impl Truck {
    /// The crossings of its way that the player is shown.
    pub const WAY_SHOWN: usize = 10;

    pub(super) fn setting_out(battle: &Battle) -> Self {
        let goes_right = battle.expedition.as_ref().is_some_and(|it| it.route.seed % 2 == 0);
        let goal = if goes_right { GATES[1] } else { GATES[2] };
        let corner = Point { x: SIZE * TILE - goal.x, y: STARTS[0].y };
        let mut open = Nodes::free_of(&battle.terrain, Stops::HULL).reached_from(goal);
        STARTS.iter().for_each(|start| open.remove_around(start.nearest_node(), 2));
        let places = open.iter().map(|(x, y)| Point::node(x, y));
        let at = places.min_by_key(|place| place.taxi_distance(corner)).unwrap_or(corner);
        let max_hp = HEALTH + 2 * battle.campaign.difficulty.spare_hits();
        let hull = Hull::new(at, Direction::Up);
        let truck = Self { hull, hp: max_hp, max_hp, goal, left: 1, length: 1, shaken_ticks: 0 };
        let length =
            truck.next_move(battle, at.nearest_node(), Direction::Up).map_or(1, |(_, cost)| cost);
        Self { left: length, length, ..truck }
    }

    fn next_move(
        &self,
        battle: &Battle,
        from: Node,
        facing: Direction,
    ) -> Option<(Direction, u32)> {
        let open = Nodes::free_of(&battle.terrain, Stops::HULL);
        let goals = Nodes::from_iter([self.goal.nearest_node()]);
        Roads { open, passable: open }.first_move(from, facing, goals)
    }

    /// The crossings that it will pass next, in order.
    pub fn way_ahead(&self, battle: &Battle, most: usize) -> Vec<Point> {
        let mut at = self.hull.at.nearest_node();
        let mut facing = self.hull.facing;
        let mut way = vec![Point::node(at.0, at.1)];
        // Once past a crossing, it goes on to the next, even if a shorter way has opened since.
        if self.hull.at.bearing(facing, way[0]).0 < 0 {
            way.push(way[0].moved(facing, TILE));
            at = way[1].nearest_node();
        }
        while way.len() < most && at != self.goal.nearest_node() {
            let Some((turn, _)) = self.next_move(battle, at, facing) else { break };
            facing = turn;
            way.push(Point::node(at.0, at.1).moved(facing, TILE));
            at = way[way.len() - 1].nearest_node();
        }
        way
    }

    pub fn is_sound(&self) -> bool {
        let is_placed = self.hull.at.on_field(HULL_HALF)
            && self.hull.before.on_field(0)
            && self.goal.on_field(0);
        is_placed && self.hull.half == HULL_HALF && self.hp <= self.max_hp && self.length > 0
    }
}

impl Battle {
    pub(super) fn drive_truck(&mut self) {
        let Some(mut truck) = self.truck else { return };
        let Hull { at, .. } = truck.hull;
        truck.hull.before = at;
        let node = at.nearest_node();
        // A player in the goal's corner may have no way out of it.
        let is_parked =
            |(_, player): (_, &Player)| player.hull.at.within(truck.goal, PARKING_REACH);
        if at == truck.goal || at.within(truck.goal, PARKING_REACH) && self.living().any(is_parked)
        {
            truck.left = 0;
        } else if at == Point::node(node.0, node.1)
            && let Some((way, cost)) = truck.next_move(self, node, truck.hull.facing)
        {
            truck.hull.facing = way;
            truck.left = cost.min(truck.length);
        }
        if truck.shaken_ticks > 0 {
            truck.shaken_ticks -= 1;
        } else if truck.left > 0 {
            let way = truck.hull.facing;
            // It must stop on each crossing exactly, to choose its way there.
            let to_crossing = TILE - Point::default().bearing(way, at).0.rem_euclid(TILE);
            truck.hull.at = at.moved(way, self.room(at, &truck.hull, way, SPEED.min(to_crossing)));
        }
        self.truck = Some(truck);
    }

    pub(in super::super) fn hit_truck(&mut self, events: &mut Vec<Event>) {
        let Some(truck) = self.truck.as_mut().filter(|truck| truck.shaken_ticks == 0) else {
            return;
        };
        truck.hp = truck.hp.saturating_sub(1);
        truck.shaken_ticks = SHAKEN_TICKS;
        events.push(Event::TruckHit { at: truck.hull.at, destroyed: truck.hp == 0 });
    }
}
