//! Where the defender goes: to a supply when all is calm, to a line on an enemy, or home.

use crate::games::tank::sim::{
    Battle, Direction, EAGLE, Enemy, HZ, Node, Nodes, Player, Point, Roads, SHELL_HALF, SIZE, Seat,
    Stops, TILE,
};

/// It closes to between 2 and this many crossings from its quarry.
const STANDOFF: i32 = 6;
/// While another player roams, it fights from this row or below.
const GUARD_ROW: i32 = 12;
/// In a siege it keeps to this row or below and this near the centre, from a little before it begins.
const SIEGE_ROW: i32 = 17;
const SIEGE_FLANK: i32 = 6;
const HOMING_TICKS: u32 = 2 * HZ;
/// An enemy this near the eagle comes before any supply.
const ALARM_DISTANCE: i32 = 14 * TILE;
/// The longest errand for a supply, in crossings.
const ERRAND_COST: u32 = 16;

/// The first move toward where a player should be. `None` once it is there.
pub fn way_to_post(battle: &Battle, seat: Seat, me: &Player) -> Option<Direction> {
    let here = me.hull.at.nearest_node();
    let mut roads = Roads::of(&battle.terrain);
    roads.passable.remove_around(EAGLE.nearest_node(), 2);
    let mate = battle.living().find(|&(other, _)| other != seat);
    if let Some((_, mate)) = mate {
        roads.passable.remove_around(mate.hull.at.nearest_node(), 1);
    }
    let is_guard = seat == 1 && mate.is_some();
    let quarry = battle.enemies.iter().min_by_key(|enemy| enemy.hull.at.taxi_distance(EAGLE));
    let is_calm = quarry.is_none_or(|enemy| enemy.hull.at.taxi_distance(EAGLE) > ALARM_DISTANCE);
    if is_calm && !is_guard && !battle.pickups.is_empty() {
        let supplies = battle.pickups.iter().map(|pickup| pickup.at.nearest_node()).collect();
        if let Some((way, ..=ERRAND_COST)) = roads.first_move(here, me.hull.facing, supplies) {
            return Some(way);
        }
    }
    let is_siege = battle.stage_ticks + HOMING_TICKS >= battle.pace().siege_from_tick;
    let top_row = if is_siege {
        SIEGE_ROW
    } else if is_guard {
        GUARD_ROW
    } else {
        1
    };
    let mut posts: Nodes = (quarry.into_iter())
        .flat_map(|enemy| firing_posts(battle, enemy))
        .filter(|&(x, y)| y >= top_row && (!is_siege || (x - 13).abs() <= SIEGE_FLANK))
        .collect();
    if posts.count() == 0 {
        posts = match quarry.map(|enemy| enemy.hull.at.nearest_node()) {
            Some(node) if top_row == 1 => Nodes::from_iter([node]),
            node => home_posts(node.map_or(13, |(x, _)| x)),
        };
    }
    if posts.has(here) {
        return None;
    }
    roads.first_move(here, me.hull.facing, posts).map(|(way, _)| way)
}

/// The crossings at the corner of the base that faces this column.
fn home_posts(column: i32) -> Nodes {
    let x = column.clamp(10, 16);
    Nodes::from_iter([(x, 22), (x, 21), (x - 1, 22), (x + 1, 22)])
}

/// Crossings with an open line to an enemy that does not point at the base.
fn firing_posts(battle: &Battle, enemy: &Enemy) -> impl Iterator<Item = Node> {
    let (x, y) = enemy.hull.at.nearest_node();
    let target = Point::node(x, y);
    Direction::ALL.into_iter().flat_map(move |side| {
        let wall = battle.terrain.sweep(target, SHELL_HALF, side, SIZE * TILE, Stops::SHELL);
        let (behind, aside) = target.bearing(side.opposite(), EAGLE);
        let backs_on_base = (0..8 * TILE).contains(&behind) && aside < 3 * TILE;
        let clear = wall.filter(|_| !backs_on_base).map_or(0, |wall| wall.distance / TILE - 1);
        (2..=clear.min(STANDOFF)).map(move |away| target.moved(side, away * TILE).nearest_node())
    })
}
