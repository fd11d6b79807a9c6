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
/// A player who can reach fewer crossings than this is shut in.
const POCKET: u32 = 12;
/// It backs away from such a player for this long, and up to this far.
const YIELDING_TICKS: u32 = 4 * HZ;
const YIELDING_REACH: i32 = 5 * TILE;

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
    pub yielding_ticks: u32,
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
        let truck = Self {
            hull,
            hp: max_hp,
            max_hp,
            goal,
            left: 1,
            length: 1,
            shaken_ticks: 0,
            yielding_ticks: 0,
        };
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
        Roads::only(open).first_move(from, facing, goals)
    }

    /// Whether a player in its way has no way out but past it.
    fn shuts_in(&self, battle: &Battle, player: &Player) -> bool {
        let Hull { at, facing, half, .. } = self.hull;
        let (ahead, aside) = at.bearing(facing, player.hull.at);
        let reach = half + player.hull.half;
        if !(1..=reach).contains(&ahead) || aside >= reach {
            return false;
        }
        let open = Nodes::free_of(&battle.terrain, player.hull.stops());
        let is_clear = |&(x, y): &Node| !Point::node(x, y).within(at, reach);
        let open: Nodes = open.iter().filter(is_clear).collect();
        open.reached_from(player.hull.at).count() < POCKET
    }

    /// The way from a crossing to ground that is clear of the players, unless it stands on such.
    fn way_back(&self, battle: &Battle, from: Node) -> Option<Direction> {
        let is_near = |(x, y): Node, reach| {
            battle.living().any(|(_, player)| player.hull.at.within(Point::node(x, y), reach))
        };
        let open = Nodes::free_of(&battle.terrain, Stops::HULL);
        let open: Nodes = open.iter().filter(|&node| !is_near(node, 2 * HULL_HALF)).collect();
        let clear: Nodes = open.iter().filter(|&node| !is_near(node, YIELDING_REACH)).collect();
        let way = Roads::only(open).first_move(from, self.hull.facing, clear)?.0;
        (!clear.has(from)).then_some(way)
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
        let is_on_crossing = at == Point::node(node.0, node.1);
        let mut stands = false;
        // A player in the goal's corner may have no way out of it.
        let is_parked =
            |(_, player): (_, &Player)| player.hull.at.within(truck.goal, PARKING_REACH);
        if at == truck.goal || at.within(truck.goal, PARKING_REACH) && self.living().any(is_parked)
        {
            truck.left = 0;
        } else if is_on_crossing && truck.yielding_ticks > 0 {
            let way = truck.way_back(self, node);
            truck.hull.facing = way.unwrap_or(truck.hull.facing);
            stands = way.is_none();
        } else if is_on_crossing
            && let Some((way, cost)) = truck.next_move(self, node, truck.hull.facing)
        {
            truck.hull.facing = way;
            truck.left = cost.min(truck.length);
        }
        truck.yielding_ticks = truck.yielding_ticks.saturating_sub(1);
        if truck.shaken_ticks > 0 {
            truck.shaken_ticks -= 1;
        } else if truck.left > 0 && !stands {
            let way = truck.hull.facing;
            // It must stop on each crossing exactly, to choose its way there.
            let to_crossing = TILE - Point::default().bearing(way, at).0.rem_euclid(TILE);
            truck.hull.at = at.moved(way, self.room(at, &truck.hull, way, SPEED.min(to_crossing)));
            let is_held_up = truck.hull.at == at && truck.yielding_ticks == 0;
            if is_held_up && self.living().any(|(_, player)| truck.shuts_in(self, player)) {
                truck.yielding_ticks = YIELDING_TICKS;
                truck.hull.facing = way.opposite();
            }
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
