//! What an expedition adds to the state: its objectives, its bosses, and the choices between battles.

use serde_json::Value;

use super::{placed, tiles};
use crate::games::tank::sim::{
    Act, BATTLES, Battle, Boss, Direction, Expedition, GATE_HEALTH, GATES, Point, Route, Supply,
    Truck, UpgradeId,
};
use crate::games::tank::view::text;
use crate::kit::fields;

pub fn describe(battle: &Battle, state: Value) -> Value {
    let gate = |(&at, &hp): (&Point, &u8)| fields!(placed(at); "hp": hp, "max_hp": GATE_HEALTH);
    // The player is shown the routes only once the upgrade is chosen.
    let routes = if battle.offer().is_empty() { battle.routes() } else { &[] };
    fields!(
        state;
        "gates": Value::from_iter(GATES.iter().zip(&battle.gates).map(gate)),
        "truck": battle.truck.as_ref().map(|it| truck(battle, it)),
        "boss": battle.boss.as_ref().map(boss),
        "upgrades": ids(battle.upgrades()),
        "offer": ids(battle.offer()),
        "routes": Value::from_iter(routes.iter().map(|it| way_on(battle, it))),
        "expedition": battle.expedition.as_ref().map(|it| expedition(battle, it)),
    )
}

fn ids(upgrades: &[UpgradeId]) -> Value {
    upgrades.iter().map(|upgrade| upgrade.id()).collect()
}

fn explained(upgrades: &[UpgradeId]) -> Value {
    let entry = |&it: &UpgradeId| fields!("id": it.id(), "name": text::upgrade(it), "text": text::upgrade_effect(it));
    upgrades.iter().map(entry).collect()
}

fn expedition(battle: &Battle, expedition: &Expedition) -> Value {
    fields!(
        "battles": BATTLES,
        "path": Value::from_iter(expedition.path.iter().map(|objective| objective.name())),
        "route": route(battle, &expedition.route, battle.stage),
        "upgrades": explained(&expedition.upgrades),
        "offer": explained(&expedition.offer),
    )
}

fn route(battle: &Battle, route: &Route, number: u32) -> Value {
    let threat = route.threat.and_then(|kind| battle.roster().find(kind));
    fields!(
        "objective": route.objective.name(),
        "name": text::mission(route.objective, number),
        "text": text::goal(route.objective, number),
        "boss": text::boss_in(route.objective, number).map(|boss| boss.id()),
        "biome": Route::biome(number).name(),
        "threat": route.threat.map(|kind| kind.to_string()),
        "threat_text": threat.map(text::threat),
        "fierce": route.is_fierce,
        "prize": route.prize.map(Supply::name),
    )
}

/// With the map that its card shows.
fn way_on(battle: &Battle, way: &Route) -> Value {
    let number = battle.stage + 1;
    let map = way.stage(number, battle.roster()).level.terrain.rows();
    fields!(route(battle, way, number); "map": map)
}

fn truck(battle: &Battle, truck: &Truck) -> Value {
    fields!(
        placed(truck.hull.at);
        "hp": truck.hp,
        "max_hp": truck.max_hp,
        "facing": truck.hull.facing.name(),
        "goal": placed(truck.goal),
        "way": Value::from_iter(truck.way_ahead(battle, Truck::WAY_SHOWN).into_iter().map(placed)),
    )
}

fn boss(boss: &Boss) -> Value {
    let def = boss.id.def();
    let weak = Value::from_iter(boss.weak_sides().map(Direction::name));
    let open = if boss.is_open() { weak.clone() } else { Value::Array(Vec::new()) };
    let is_attacking = matches!(boss.act, Act::Signalling | Act::Charging);
    fields!(
        placed(boss.hull.at);
        "id": boss.id.id(),
        "size": tiles(2 * boss.hull.half),
        "hp": boss.health(),
        "max_hp": def.health(),
        "phase": boss.phase + 1,
        "phases": def.phases.len(),
        "phase_hp": boss.hp,
        "weak_sides": weak,
        "open_sides": open,
        "act": <&str>::from(boss.act),
        "attack": is_attacking.then(|| <&str>::from(boss.attack())),
    )
}
