//! Brings a saved battle up to today's fields and today's enemies.

use serde_json::{Map, Value, json};

use super::{HULL_HALF, Roster, SHELL_HALF};
use crate::engine::gather;

/// The kinds that saves without a mode counted in a list, in that list's order.
const TALLIED_KINDS: [&str; 4] = ["basic", "fast", "power", "heavy"];

type Fields = Map<String, Value>;

/// The save may hold anything, so whatever is not as expected is left for its reader to refuse.
pub fn migrate(snapshot: &mut Value) {
    let Some(battle) = snapshot.as_object_mut() else { return };
    if battle.get("campaign").is_some_and(|campaign| campaign.get("mode").is_none()) {
        from_fixed_kinds(battle);
    }
    cap_health(battle);
}

/// From the saves of when there were four kinds of one size, and one objective.
fn from_fixed_kinds(battle: &mut Fields) {
    if let Some(Value::Object(campaign)) = battle.get_mut("campaign") {
        let mode = match campaign.remove("endless") {
            None | Some(Value::Null) => json!("Classic"),
            Some(biome) => json!({ "Endless": [biome] }),
        };
        campaign.insert("mode".into(), mode);
        campaign.insert("roster".into(), json!([]));
        for replaced in items(campaign.get_mut("replaced")) {
            name_wave_by_ids(replaced.pointer_mut("/1/wave"));
        }
    }
    battle.insert("objective".into(), json!("HoldTheEagle"));
    name_wave_by_ids(battle.get_mut("wave"));
    for player in objects(battle.get_mut("players")) {
        size_hull(player);
        let counts = TALLIED_KINDS.into_iter().zip(items(player.get_mut("tally")));
        let shot = counts.filter(|(_, count)| **count != 0);
        let tally: Fields = gather(shot.map(|(kind, count)| (kind.to_owned(), count.take())));
        player.insert("tally".into(), tally.into());
    }
    for enemy in objects(battle.get_mut("enemies")) {
        size_hull(enemy);
        name_by_id(enemy.get_mut("kind"));
    }
    for shell in objects(battle.get_mut("shells")) {
        let is_point_blank = shell.remove("point_blank") == Some(json!(true));
        let half = if is_point_blank { HULL_HALF } else { SHELL_HALF };
        shell.insert("brick_half".into(), half.into());
    }
}

/// An enemy's kind may have been made weaker since the save.
fn cap_health(battle: &mut Fields) {
    let files = battle.get("campaign").and_then(|campaign| campaign.get("roster")?.as_array());
    let Ok(roster) = Roster::of(files.into_iter().flatten().filter_map(Value::as_str)) else {
        return;
    };
    for enemy in objects(battle.get_mut("enemies")) {
        let def = enemy.get("kind").and_then(|kind| roster.find(kind.as_str()?.parse().ok()?));
        if let (Some(def), Some(hp)) = (def, enemy.get("hp").and_then(Value::as_u64)) {
            enemy.insert("hp".into(), hp.min(def.health.into()).into());
        }
    }
}

fn size_hull(tank: &mut Fields) {
    if let Some(Value::Object(hull)) = tank.get_mut("hull") {
        hull.insert("half".into(), HULL_HALF.into());
    }
}

fn name_wave_by_ids(wave: Option<&mut Value>) {
    items(wave).for_each(|group| name_by_id(group.get_mut(1)));
}

fn name_by_id(kind: Option<&mut Value>) {
    if let Some(Value::String(name)) = kind {
        name.make_ascii_lowercase();
    }
}

fn items(list: Option<&mut Value>) -> impl Iterator<Item = &mut Value> {
    list.and_then(Value::as_array_mut).into_iter().flatten()
}

fn objects(list: Option<&mut Value>) -> impl Iterator<Item = &mut Fields> {
    items(list).filter_map(Value::as_object_mut)
}
