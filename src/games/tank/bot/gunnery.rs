//! Judging a shot before it is fired, for the computer partner and the one-hand scheme's gun.

use crate::games::tank::sim::{
    Battle, Contact, Direction, EAGLE, GATES, HULL_HALF, Hull, MAX_STARS, Owner, Point,
    QUICK_SPEED, SHELL_HALF, SIZE, SLOW_SPEED, Seat, Shell, Stops, TILE,
};

/// Half the width of the eagle's U.
const BASE_HALF: i32 = 2 * TILE;
/// A hit this far beside the U could still take a piece of it.
const STRIP_MARGIN: i32 = TILE * 85 / 100;
/// Bricks in the line of fire may be gone when the shell arrives.
const BRICK_DOUBT: i32 = 2 * TILE;
const AUTO_FIRE_RANGE: i32 = 14 * TILE;
const AUTO_PARRY_RANGE: i32 = 7 * TILE;
/// The gun fires at a wall this near that it drives at.
const AUTO_DIG_RANGE: i32 = TILE;
/// The line to an enemy must be open this far past the gap between the hulls.
const SIGHT_MARGIN: i32 = TILE / 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Enemy,
    Brick,
    /// Steel or the rim.
    Hard,
    Open,
}

/// What a player's shot this way would hit within `range`.
/// `None` if it must not be fired: it could reach the base, even by missing, or the other player.
pub fn sight(battle: &Battle, seat: Seat, facing: Direction, range: i32) -> Option<Target> {
    let player = battle.player(seat)?;
    let shell = battle.shell_from(Owner::Player(seat), &Hull { facing, ..player.hull });
    if !battle.spares_base(seat) && endangers_base(battle, &shell) {
        return None;
    }
    match battle.contact(&shell, range) {
        Some((_, Contact::Tank(Owner::Enemy(_) | Owner::Boss) | Contact::Gate(_))) => {
            Some(Target::Enemy)
        }
        Some((_, Contact::Tank(_) | Contact::Eagle)) => None,
        Some((_, Contact::Wall(wall))) if wall.is_rim => Some(Target::Hard),
        Some((distance, Contact::Wall(_))) => {
            let nose = shell.at.moved(facing, SHELL_HALF);
            let brick = battle.terrain.sweep(nose, SHELL_HALF, facing, distance, Stops::BRICK);
            Some(if shell.is_point_blank() || brick.is_some() {
                Target::Brick
            } else {
                Target::Hard
            })
        }
        None => Some(Target::Open),
    }
}

fn endangers_base(battle: &Battle, shell: &Shell) -> bool {
    let (ahead, aside) = shell.at.bearing(shell.facing, EAGLE);
    if ahead <= -BASE_HALF || aside >= BASE_HALF + STRIP_MARGIN {
        return false;
    }
    // A thin sweep, since the hull may still ease sideways before the shot leaves.
    let wall = battle.terrain.sweep(shell.at, 1, shell.facing, SIZE * TILE, Stops::SHELL);
    wall.is_none_or(|wall| wall.distance + BRICK_DOUBT > ahead - BASE_HALF)
}

/// Whether a shot this way should meet an enemy, a gate or a boss's open side within `range`, given how that enemy is moving.
pub fn has_shot(battle: &Battle, seat: Seat, facing: Direction, range: i32) -> bool {
    let Some(player) = battle.player(seat) else { return false };
    let from = player.hull.at;
    let speed = if player.stars > 0 { QUICK_SPEED } else { SLOW_SPEED };
    let enemies = battle.enemies.iter().filter(|enemy| enemy.is_active()).map(|enemy| enemy.hull);
    let boss = battle.boss.filter(|boss| boss.is_hurt_by(facing)).map(|boss| boss.hull);
    let gates =
        battle.standing_gates().map(|gate| Hull { half: TILE, ..Hull::new(GATES[gate], facing) });
    enemies.chain(boss).chain(gates).any(|Hull { at, before, half, .. }| {
        let gap = from.bearing(facing, at).0 - HULL_HALF - half;
        let ticks = gap.max(0) / speed;
        let then =
            Point { x: at.x + (at.x - before.x) * ticks, y: at.y + (at.y - before.y) * ticks };
        (-HULL_HALF..range).contains(&gap)
            && from.bearing(facing, then).1 < half + SHELL_HALF
            && matches!(
                sight(battle, seat, facing, gap.max(0) + SIGHT_MARGIN),
                Some(Target::Enemy | Target::Open)
            )
    })
}

/// Whether an enemy's shell is coming straight down the barrel from this side, and can be shot down.
pub fn can_parry(battle: &Battle, seat: Seat, facing: Direction, range: i32) -> bool {
    let Some(player) = battle.player(seat) else { return false };
    let is_head_on = |shell: &Shell| {
        let (ahead, aside) = player.hull.at.bearing(facing, shell.at);
        !shell.owner.is_player()
            && shell.facing == facing.opposite()
            && aside < 2 * SHELL_HALF
            && (0..range).contains(&ahead)
            && sight(battle, seat, facing, ahead - HULL_HALF) == Some(Target::Open)
    };
    battle.shells.iter().any(is_head_on)
}

/// Whether the one-hand scheme's gun fires: at a tank or shell ahead, or at a wall that it drives at.
pub fn wants_shot(battle: &Battle, seat: Seat, driving: Option<Direction>) -> bool {
    let Some(player) = battle.player(seat) else { return false };
    let driving = driving.filter(|_| player.stun_ticks == 0);
    let facing = driving.unwrap_or(player.hull.facing);
    let is_in_the_way = || match sight(battle, seat, facing, AUTO_DIG_RANGE) {
        Some(Target::Brick) => true,
        Some(Target::Hard) => player.stars == MAX_STARS,
        _ => false,
    };
    has_shot(battle, seat, facing, AUTO_FIRE_RANGE)
        || can_parry(battle, seat, facing, AUTO_PARRY_RANGE)
        || driving.is_some() && is_in_the_way()
}
