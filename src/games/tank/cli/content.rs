//! What `list` prints and `check` validates.

use std::path::Path;

use serde_json::{Value, json};
use strum::IntoEnumIterator;

use crate::games::tank::sim::{
    Battle, Biome, EnemyDef, HZ, Roster, STAGES, SUPPLY_POINTS, Supply, classic_level,
};
use crate::games::tank::view::text;
use crate::kit::Content;

impl Content for Battle {
    fn list() -> Value {
        json!({
            "enemies": Value::from_iter(Roster::default().iter().map(enemy)),
            "bosses": [],
            "upgrades": [],
            "supplies": Value::from_iter(Supply::iter().map(supply)),
            "stages": Value::from_iter((1..=STAGES).map(stage)),
        })
    }

    fn check(path: &Path) -> Option<Result<Vec<Value>, String>> {
        super::check::check(path)
    }
}

/// In the words and units of an enemies file.
fn enemy(def: &EnemyDef) -> Value {
    json!({
        "id": def.id.as_str(),
        "name": text::enemy(def),
        "text": text::enemy_habit(def),
        "size": f64::from(def.size) / 100.0,
        "health": def.health,
        "speed": f64::from(def.speed) / 10.0,
        "gun": {
            "shell": <&str>::from(def.gun.shell),
            "reload_percent": def.gun.reload_percent,
            "shells": def.gun.shells,
            "breaks_steel": def.gun.breaks_steel,
        },
        "behaviour": <&str>::from(def.behaviour),
        "points": def.points,
        "model": <&str>::from(def.model),
        "colour": format!("#{:06x}", def.colour.0),
    })
}

fn supply(supply: Supply) -> Value {
    json!({
        "id": supply.name(),
        "name": text::supply(supply),
        "text": text::supply_effect(supply),
        "seconds": supply.effect_ticks() / HZ,
        "points": SUPPLY_POINTS,
    })
}

fn stage(number: u32) -> Value {
    let level = classic_level(number);
    json!({
        "id": number.to_string(),
        "name": text::classic(number),
        "biome": Biome::of(&level.terrain).name(),
        "wave": level.wave.to_string(),
    })
}
