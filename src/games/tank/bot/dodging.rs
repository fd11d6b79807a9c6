//! Getting out of the way of shells.

use crate::games::tank::sim::{
    Battle, Direction, HULL_HALF, Player, SHELL_HALF, Shell, Stops, TILE,
};

/// How far ahead it follows the shells in the air.
const FORESIGHT_TICKS: i32 = 48;
/// A shell that passes this near a hull's centre counts as a hit, with a little to spare.
const HIT_REACH: i32 = HULL_HALF + SHELL_HALF + TILE / 12;
/// A tank could drive into a shell that is this far beside it, or this far beyond its foresight.
const THREAT_REACH: i32 = 3 * TILE;
/// A shell this far past it is gone.
const PASSED_BY: i32 = TILE;

/// `wish`, unless another way, or standing still, keeps a player alive for longer.
pub fn safest_way(battle: &Battle, me: &Player, wish: Option<Direction>) -> Option<Direction> {
    let mut safest = wish;
    let mut longest = ticks_unharmed(battle, me, wish);
    for way in [None].into_iter().chain(Direction::CLOCKWISE.map(Some)) {
        if longest >= FORESIGHT_TICKS {
            break;
        }
        let ticks = ticks_unharmed(battle, me, way);
        if ticks > longest {
            safest = way;
            longest = ticks;
        }
    }
    safest
}

/// How long, up to its foresight, a player who holds this direction escapes the shells in the air.
fn ticks_unharmed(battle: &Battle, me: &Player, way: Option<Direction>) -> i32 {
    let is_answered = |shell: &Shell| {
        battle.shells.iter().any(|mine| {
            let (ahead, aside) = mine.at.bearing(mine.facing, shell.at);
            mine.owner.is_player()
                && mine.facing == shell.facing.opposite()
                && ahead > 0
                && aside < 2 * SHELL_HALF
        })
    };
    let is_threat = |shell: &&Shell| {
        let (ahead, aside) = shell.at.bearing(shell.facing, me.hull.at);
        let flight = shell.speed() * FORESIGHT_TICKS;
        !shell.owner.is_player()
            && (-PASSED_BY..flight + THREAT_REACH).contains(&ahead)
            && aside < THREAT_REACH
            && !is_answered(shell)
    };
    let hit_tick = |shell: &Shell| {
        let flight = shell.speed() * FORESIGHT_TICKS;
        let wall = battle.terrain.sweep(shell.at, SHELL_HALF, shell.facing, flight, Stops::SHELL);
        let last_tick = wall.map_or(flight, |wall| wall.distance) / shell.speed();
        let mut hull = me.hull;
        (1..=last_tick).find(|&tick| {
            hull = battle.driven(me.hull.at, hull, way, me.top_speed());
            hull.at.within(shell.at.moved(shell.facing, shell.speed() * tick), HIT_REACH)
        })
    };
    let first_hit = battle.shells.iter().filter(is_threat).filter_map(hit_tick).min();
    first_hit.filter(|&tick| tick as u32 >= me.shield_ticks).unwrap_or(FORESIGHT_TICKS)
}
