//! What the player reads for stages, supplies, enemies, tiles, keys and best-score boards.

mod emoji;
mod missions;
pub mod problems;

pub use self::emoji::emoji;
pub use missions::*;

use crate::games::tank::controls::SEATS;
use crate::games::tank::sim::{
    Battle, Biome, BossId, EnemyDef, HZ, Level, Mode, Perk, Supply, Tile, UpgradeId,
};
use crate::ui::{Action, Key, Ui, fill, find, tr};

pub fn stage(battle: &Battle) -> String {
    match (battle.campaign.replacement(battle.stage), battle.campaign.mode) {
        (Some(level), _) => of_file(level, battle.stage),
        (None, Mode::Endless(_)) => place(battle.biome),
        (None, Mode::Expedition) => mission(battle.objective, battle.stage),
        (None, Mode::Training) => tr!("tank.training"),
        (None, Mode::Classic) => classic(battle.stage),
    }
}

/// "Stage 3", or what stands in its place.
pub fn stage_number(battle: &Battle) -> String {
    if battle.campaign.custom && battle.stage == battle.campaign.first_stage {
        return tr!("tank.custom_stage");
    }
    match battle.campaign.mode {
        Mode::Expedition => tr!("tank.battle", number = battle.stage),
        Mode::Training => tr!("tank.training"),
        Mode::Classic | Mode::Endless(_) => tr!("tank.stage", number = battle.stage),
    }
}

/// A file's own name for its stage. The one that a bare grid is given can be translated.
pub fn of_file(level: &Level, number: u32) -> String {
    if level.name == Level::default_name(number) {
        tr!("tank.stage", number = number)
    } else {
        level.name.clone()
    }
}

pub fn classic(number: u32) -> String {
    find(&format!("tank.stage.{number}")).unwrap_or_default()
}

pub fn place(biome: Biome) -> String {
    tr!(&format!("tank.place.{}", biome.name()))
}

pub fn supply(supply: Supply) -> String {
    tr!(&format!("tank.supply.{}", supply.name()))
}

pub fn supply_effect(supply: Supply) -> String {
    let seconds = supply.effect_ticks() / HZ;
    tr!(&format!("tank.supply.{}.does", supply.name()), seconds = seconds)
}

/// The locale key of a tile's name. With `.does`, it is that of its effect.
pub fn tile_key(tile: Tile) -> String {
    format!("tank.tile.{}", tile.name())
}

pub fn enemy(def: &EnemyDef) -> String {
    let name = def.name.clone().or_else(|| find(&format!("tank.enemy.{}", def.id)));
    name.unwrap_or_else(|| def.id.to_string())
}

/// What the guide says of a kind.
pub fn enemy_habit(def: &EnemyDef) -> String {
    let text = def.text.clone().or_else(|| find(&format!("tank.enemy.{}.does", def.id)));
    fill(&text.unwrap_or_default(), &[("points", &def.points)])
}

pub fn boss(boss: BossId) -> String {
    tr!(&format!("tank.boss.{}", boss.id()))
}

/// How to beat it.
pub fn boss_habit(boss: BossId) -> String {
    tr!(&format!("tank.boss.{}.does", boss.id()))
}

pub fn upgrade(upgrade: UpgradeId) -> String {
    tr!(&format!("tank.upgrade.{}", upgrade.id()))
}

/// One sentence for each of its perks, with the perk's amount.
pub fn upgrade_effect(upgrade: UpgradeId) -> String {
    let sentence = |(perk, amount): (&Perk, &u8)| {
        tr!(&format!("tank.perk.{}", <&str>::from(perk)), n = amount)
    };
    Vec::from_iter(upgrade.def().perks.iter().map(sentence)).join(" ")
}

/// The first key that is bound to an action.
pub fn key(ui: &Ui, action: Action) -> String {
    match ui.bound_keys(action).first() {
        Some(Key::Minus) => "-".into(),
        Some(Key::Equal) => "=".into(),
        key => key.map(|key| key.label()).unwrap_or_default(),
    }
}

pub fn drive_keys(ui: &Ui, seat: usize) -> String {
    let keys = &SEATS[seat];
    let drive = [keys.up, keys.left, keys.down, keys.right].map(|action| key(ui, action)).join(" ");
    if drive == "Up Left Down Right" { tr!("tank.hint.arrows") } else { drive }
}

/// How a player drives and fires by keys.
pub fn seat_keys(ui: &Ui, seat: usize) -> String {
    tr!("tank.hint.keys", drive = drive_keys(ui, seat), fire = key(ui, SEATS[seat].fire))
}

pub fn pair_keys(ui: &Ui) -> String {
    format!("1P  {}\n2P  {}", seat_keys(ui, 0), seat_keys(ui, 1))
}

/// Boards are named `CAMPAIGN`, then `-TEAM` unless it is solo and `-DIFFICULTY` unless it is regular.
pub fn board(board: &str) -> String {
    let word = |part: &str| find(&format!("tank.{part}")).unwrap_or_else(|| part.to_owned());
    board.split('-').map(word).collect::<Vec<_>>().join(" · ")
}
