//! What `list` prints and `check` validates.

use std::path::Path;

use serde_json::{Map, Value, json};
use strum::IntoEnumIterator;

use crate::engine::gather;
use crate::games::tank::sim::{
    Battle, Biome, BossId, EnemyDef, HZ, Roster, STAGES, SUPPLY_POINTS, Supply, UpgradeId,
    classic_level,
};
use crate::games::tank::view::pack::summary;
use crate::games::tank::view::text;
use crate::kit::Content;
use crate::platform::pack::Pack;

impl Content for Battle {
    fn list() -> Value {
        json!({
            "enemies": Value::from_iter(Roster::default().iter().map(enemy)),
            "bosses": Value::from_iter(BossId::all().map(boss)),
            "upgrades": Value::from_iter(UpgradeId::all().map(upgrade)),
            "supplies": Value::from_iter(Supply::iter().map(supply)),
            "stages": Value::from_iter((1..=STAGES).map(stage)),
        })
    }

    fn in_pack(pack: &Pack) -> Result<Option<String>, String> {
        summary(pack)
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
        "ability": def.ability.map(<&str>::from),
        "points": def.points,
        "model": <&str>::from(def.model),
        "colour": format!("#{:06x}", def.colour.0),
    })
}

fn boss(boss: BossId) -> Value {
    let def = boss.def();
    let phases = def.phases.iter().map(|phase| {
        json!({
            "health": phase.health,
            "speed": f64::from(phase.speed) / 10.0,
            "weak": Value::from_iter(phase.weak.iter().map(|side| side.name())),
            "opens": <&str>::from(phase.opens),
            "attacks": Value::from_iter(phase.attacks.iter().map(<&str>::from)),
        })
    });
    json!({
        "id": boss.id(),
        "name": text::boss(boss),
        "text": text::boss_habit(boss),
        "biome": def.biome.name(),
        "health": def.health(),
        "points": def.points,
        "phases": Value::from_iter(phases),
    })
}

fn upgrade(upgrade: UpgradeId) -> Value {
    let perks = upgrade
        .def()
        .perks
        .iter()
        .map(|(perk, &amount)| (<&str>::from(perk).to_owned(), amount.into()));
    json!({
        "id": upgrade.id(),
        "name": text::upgrade(upgrade),
        "text": text::upgrade_effect(upgrade),
        "perks": gather::<_, Map<_, _>>(perks),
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
