//! Where the defender goes: to a supply when all is calm, to a line on an enemy, or home.

use super::errands::{close_roads, objective_posts};
use crate::games::tank::sim::{
    Aim, Battle, Direction, EAGLE, Enemy, HZ, Node, Nodes, Player, Point, Roads, SHELL_HALF, SIZE,
    Seat, Stops, TILE,
};

/// It fights from between these many crossings from its quarry.
const NEAREST_STANDOFF: i32 = 2;
const FARTHEST_STANDOFF: i32 = 6;
/// It keeps this many crossings from the eagle, and from the other player.
const BASE_BERTH: i32 = 2;
const MATE_BERTH: i32 = 1;
/// A line of fire is shunned if the eagle lies this near behind the target, and this near the line.
const BACKSTOP_DEPTH: i32 = 8 * TILE;
const BACKSTOP_WIDTH: i32 = 3 * TILE;
/// With no line on an enemy it waits on this row, at most this far from the eagle's column.
const HOME_ROW: i32 = 22;
const HOME_FLANK: i32 = 3;
const EAGLE_COLUMN: i32 = EAGLE.x / TILE;
const FIRST_ROW: i32 = 1;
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
    let mut roads = match me.hull.hovers {
        true => Roads::over_water(&battle.terrain),
        false => Roads::of(&battle.terrain),
    };
    roads.passable.remove_around(EAGLE.nearest_node(), BASE_BERTH);
    let mate = battle.living().find(|&(other, _)| other != seat);
    if let Some((_, mate)) = mate {
        roads.passable.remove_around(mate.hull.at.nearest_node(), MATE_BERTH);
    }
    close_roads(battle, &mut roads);
    let is_guard = seat == 1 && mate.is_some();
    let quarry = battle.enemies.iter().min_by_key(|enemy| enemy.hull.at.taxi_distance(EAGLE));
    let ward = battle.at_stake().unwrap_or(me.hull.at);
    let is_calm =
        battle.enemies.iter().all(|enemy| enemy.hull.at.taxi_distance(ward) > ALARM_DISTANCE);
    if is_calm && !is_guard && !battle.pickups.is_empty() {
        let supplies = battle.pickups.iter().map(|pickup| pickup.at.nearest_node()).collect();
        if let Some((way, ..=ERRAND_COST)) = roads.first_move(here, me.hull.facing, supplies) {
            return Some(way);
        }
    }
    if let Some(posts) = objective_posts(battle, me) {
        let way = roads.first_move(here, me.hull.facing, posts).filter(|_| !posts.has(here));
        return way.map(|(way, _)| way);
    }
    let is_siege = expects_siege(battle);
    let top_row = if is_siege {
        SIEGE_ROW
    } else if is_guard {
        GUARD_ROW
    } else {
        FIRST_ROW
    };
    let mut posts: Nodes = (quarry.into_iter())
        .flat_map(|enemy| posts_on(battle, enemy))
        .filter(|&(x, y)| y >= top_row && (!is_siege || (x - EAGLE_COLUMN).abs() <= SIEGE_FLANK))
        .collect();
    if posts.count() == 0 {
        posts = match quarry.map(|enemy| enemy.hull.at.nearest_node()) {
            Some(node) if top_row == FIRST_ROW => Nodes::from_iter([node]),
            node => home_posts(node.map_or(EAGLE_COLUMN, |(x, _)| x)),
        };
    }
    if posts.has(here) {
        return None;
    }
    roads.first_move(here, me.hull.facing, posts).map(|(way, _)| way)
}

/// Whether an enemy on the field is about to go for the eagle, or on an empty field the next to come.
fn expects_siege(battle: &Battle) -> bool {
    let soon = battle.stage_ticks.saturating_add(HOMING_TICKS);
    let besieges = |kind| battle.aim_at(battle.roster()[kind].behaviour, soon) == Aim::Siege;
    match &battle.enemies[..] {
        [] => battle.objective.next_enemy(battle).is_some_and(besieges),
        enemies => enemies.iter().any(|enemy| besieges(enemy.kind)),
    }
}

/// The crossings at the corner of the base that faces this column.
fn home_posts(column: i32) -> Nodes {
    let x = column.clamp(EAGLE_COLUMN - HOME_FLANK, EAGLE_COLUMN + HOME_FLANK);
    Nodes::from_iter([(x, HOME_ROW), (x, HOME_ROW - 1), (x - 1, HOME_ROW), (x + 1, HOME_ROW)])
}

/// Not in front of a shield.
pub fn posts_on(battle: &Battle, enemy: &Enemy) -> impl Iterator<Item = Node> {
    firing_posts(battle, enemy.hull.at, |side| !battle.is_shielded(enemy, side.opposite()))
}

/// Crossings with an open line to a target, on its wanted sides, that does not point at the base.
pub fn firing_posts(
    battle: &Battle,
    at: Point,
    is_wanted: impl Fn(Direction) -> bool,
) -> impl Iterator<Item = Node> {
    let (x, y) = at.nearest_node();
    let target = Point::node(x, y);
    Direction::CLOCKWISE.into_iter().filter(move |&side| is_wanted(side)).flat_map(move |side| {
        let wall = battle.terrain.sweep(target, SHELL_HALF, side, SIZE * TILE, Stops::SHELL);
        let (behind, aside) = target.bearing(side.opposite(), EAGLE);
        let backs_on_base = (0..BACKSTOP_DEPTH).contains(&behind) && aside < BACKSTOP_WIDTH;
        let clear = wall.filter(|_| !backs_on_base).map_or(0, |wall| wall.distance / TILE - 1);
        (NEAREST_STANDOFF..=clear.min(FARTHEST_STANDOFF))
            .map(move |away| target.moved(side, away * TILE).nearest_node())
    })
}
