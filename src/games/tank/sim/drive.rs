//! Moving a hull: grip, easing onto lanes, and stopping at walls and other hulls.

use super::{Battle, Direction, EAGLE, Hull, Owner, Point, TILE, Tile};

/// Change of speed a tick on ice.
const ICE_GRIP: i32 = 1;
/// Sideways units a tick while easing onto a lane.
const EASE_SPEED: i32 = 70;
/// The farther lane is taken from up to this far off, when only it leads on.
const FAR_LANE_REACH: i32 = TILE * 7 / 10;

impl Battle {
    /// Every hull on the field.
    pub fn hulls(&self) -> impl Iterator<Item = (Owner, &Hull)> {
        let players = self.living().map(|(seat, player)| (Owner::Player(seat), &player.hull));
        let enemies = self.enemies.iter().map(|enemy| (Owner::Enemy(enemy.id), &enemy.hull));
        let boss = self.boss.iter().map(|boss| (Owner::Boss, &boss.hull));
        let truck = self.truck.iter().map(|truck| (Owner::Truck, &truck.hull));
        players.chain(enemies).chain(boss).chain(truck)
    }

    /// Whether no hull touches a square of this half-width.
    pub(super) fn is_vacant(&self, at: Point, half: i32) -> bool {
        self.hulls().all(|(_, hull)| !hull.at.within(at, hull.half + half))
    }

    /// `hull` after one tick with this direction held. `own` is where the field has it standing.
    pub fn driven(
        &self,
        own: Point,
        mut hull: Hull,
        held: Option<Direction>,
        top_speed: i32,
    ) -> Hull {
        let old = hull.facing;
        hull.facing = held.unwrap_or(old);
        let wanted = if held.is_some() { top_speed } else { 0 };
        if self.terrain.tile_under(hull.at) == Tile::Ice && !hull.hovers {
            let carried = match hull.facing {
                facing if facing == old => hull.speed,
                facing if facing == old.opposite() => -hull.speed,
                _ => hull.speed.abs() / 2,
            };
            hull.speed = carried + (wanted - carried).clamp(-ICE_GRIP, ICE_GRIP);
        } else {
            hull.speed = wanted;
        }
        if let Some((side, offset)) = held.and_then(|_| self.way_to_lane(&hull)) {
            hull.at = hull.at.moved(side, self.room(own, &hull, side, offset.min(EASE_SPEED)));
        }
        if hull.speed != 0 {
            let way = if hull.speed > 0 { hull.facing } else { hull.facing.opposite() };
            let distance = self.room(own, &hull, way, hull.speed.abs());
            hull.at = hull.at.moved(way, distance);
            hull.speed = distance * hull.speed.signum();
        }
        hull
    }

    /// The side on which the hull's lane lies, and how far off. `None` when it is on one.
    fn way_to_lane(&self, hull: &Hull) -> Option<(Direction, i32)> {
        let (back, across) = match hull.facing.is_vertical() {
            true => (Direction::Left, hull.at.x),
            false => (Direction::Up, hull.at.y),
        };
        let past = across % TILE;
        if past == 0 {
            return None;
        }
        let mut lanes = [(back, past), (back.opposite(), TILE - past)];
        lanes.sort_by_key(|&(_, offset)| offset);
        let leads_on = |(side, offset)| {
            let ahead = hull.at.moved(side, offset).moved(hull.facing, TILE * 3 / 4);
            self.terrain.fits(ahead, hull.half, hull.stops())
        };
        let [near, far] = lanes;
        Some(if far.1 <= FAR_LANE_REACH && !leads_on(near) && leads_on(far) { far } else { near })
    }

    /// How far, up to `limit`, `hull` could go. `own` is where the field has it standing.
    pub(super) fn room(&self, own: Point, hull: &Hull, way: Direction, limit: i32) -> i32 {
        let front = hull.at.moved(way, hull.half);
        let wall = self.terrain.sweep(front, hull.half, way, limit, hull.stops());
        self.room_among_hulls(own, hull, way, wall.map_or(limit, |wall| wall.distance))
    }

    /// The same, for a hull that no wall stops.
    pub(super) fn room_among_hulls(
        &self,
        own: Point,
        hull: &Hull,
        way: Direction,
        limit: i32,
    ) -> i32 {
        let others = self.hulls().filter(|(_, other)| other.at != own);
        let boxes = others.map(|(_, other)| (other.at, other.half)).chain([(EAGLE, TILE)]);
        boxes.fold(limit, |room, (centre, half)| {
            let (ahead, aside) = hull.at.bearing(way, centre);
            let reach = hull.half + half;
            if ahead > 0 && aside < reach { room.min((ahead - reach).max(0)) } else { room }
        })
    }
}
