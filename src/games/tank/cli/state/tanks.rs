//! The players, the enemies and their shells. Bushes hide which way an enemy faces, and what it is doing.

use serde_json::{Map, Value};

use super::{placed, tiles};
use crate::games::tank::sim::{Battle, Enemy, HZ, Owner, Perk, Player, Seat, Shell};
use crate::games::tank::view::play::{pointers, threat};
use crate::kit::fields;

pub fn describe(battle: &Battle, state: Value) -> Value {
    let players = battle.players.iter().zip(0..).map(|(it, seat)| player(battle, it, seat));
    fields!(
        state;
        "players": Value::from_iter(players),
        "enemies": Value::from_iter(battle.enemies.iter().map(|it| enemy(battle, it))),
        "shells": Value::from_iter(battle.shells.iter().map(shell)),
    )
}

fn player(battle: &Battle, player: &Player, seat: Seat) -> Value {
    let mut tally = Value::from(Map::new());
    player.tally.iter().for_each(|(kind, &count)| tally[kind.as_str()] = count.into());
    fields!(
        placed(player.hull.at);
        "facing": player.hull.facing.name(),
        "hp": player.hp,
        "max_hp": battle.full_health(),
        "stars": player.stars,
        "can_fire": battle.can_fire(seat),
        "safety": player.has_safety_on,
        "shield_ticks": player.shield_ticks,
        "stun_ticks": player.stun_ticks,
        "ammo_ticks": player.ammo_ticks,
        "magnet_ticks": player.magnet_ticks,
        "boost_ticks": player.boost_ticks,
        "deflector": battle.has_deflector_up(seat),
        "charged": battle.is_charged(seat),
        "dug_in": battle.perk(Perk::Entrench) > 0 && player.gear.is_dug_in(),
        "drone": battle.drone(seat).map(placed),
        "tally": tally,
    )
}

fn enemy(battle: &Battle, enemy: &Enemy) -> Value {
    let is_hidden = enemy.hull.is_in_cover(&battle.terrain);
    // The radar and the alarm follow any enemy. Its kind was seen at the gate, and each hit on it is heard.
    let known = fields!(
        placed(enemy.hull.at);
        "id": enemy.id,
        "kind": enemy.kind.as_str(),
        "hp": enemy.hp,
        "max_hp": battle.roster()[enemy.kind].health,
        "size": tiles(2 * enemy.hull.half),
        "carrier": enemy.carrier,
        "appearing": !enemy.is_active(),
        "threatens": threat::threatens(battle, enemy),
        "about_to_fire": pointers::is_about_to_fire(battle, enemy),
        "hidden": is_hidden,
    );
    if is_hidden {
        return known;
    }
    fields!(
        known;
        "facing": enemy.hull.facing.name(),
        "warded": enemy.is_warded,
        "shielded": battle.is_shielded(enemy, enemy.hull.facing.opposite()),
        "primed": battle.is_primed(enemy),
        "frozen": battle.freeze_ticks > 0 || enemy.chill_ticks > 0,
    )
}

fn shell(shell: &Shell) -> Value {
    fields!(
        placed(shell.at);
        "owner": side(shell.owner),
        "facing": shell.facing.name(),
        "speed": tiles(shell.speed() * HZ as i32),
    )
}

pub fn side(owner: Owner) -> &'static str {
    match owner {
        Owner::Player(0) => "p1",
        Owner::Player(_) => "p2",
        Owner::Enemy(_) | Owner::Boss | Owner::Truck => "enemy",
    }
}
