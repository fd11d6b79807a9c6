//! What the player reads for stages, supplies, enemies, tiles, keys and best-score boards.

pub mod problems;

use crate::games::tank::controls::{DRIVE, FIRE};
use crate::games::tank::sim::{Battle, Biome, EnemyKind, HZ, Level, Supply, Tile};
use crate::ui::{Action, Key, Ui, find, tr};

pub fn stage(battle: &Battle) -> String {
    match (battle.campaign.replacement(battle.stage), battle.campaign.endless) {
        (Some(level), _) => of_file(level, battle.stage),
        (None, Some(_)) => place(battle.biome),
        (None, None) => classic(battle.stage),
    }
}

/// "Stage 3", or what stands in its place.
pub fn stage_number(battle: &Battle) -> String {
    if battle.campaign.custom && battle.stage == battle.campaign.first_stage {
        return tr!("tank.custom_stage");
    }
    tr!("tank.stage", number = battle.stage)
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
    format!("tank.tile.{}", ["ground", "brick", "steel", "water", "bush", "ice"][tile as usize])
}

pub fn enemy(kind: EnemyKind) -> String {
    tr!(&format!("tank.enemy.{}", kind.name()))
}

/// The first key that is bound to an action.
pub fn key(ui: &Ui, action: Action) -> String {
    match ui.bound_keys(action).first() {
        Some(Key::Minus) => "-".into(),
        Some(Key::Equal) => "=".into(),
        key => key.map(|key| key.label()).unwrap_or_default(),
    }
}

/// How a player drives and fires by keys.
pub fn seat_keys(ui: &Ui, seat: usize) -> String {
    let drive = [0, 3, 2, 1].map(|way| key(ui, DRIVE[seat][way])).join(" ");
    let drive = if drive == "Up Left Down Right" { tr!("tank.hint.arrows") } else { drive };
    tr!("tank.hint.keys", drive = drive, fire = key(ui, FIRE[seat]))
}

pub fn pair_keys(ui: &Ui) -> String {
    format!("1P  {}\n2P  {}", seat_keys(ui, 0), seat_keys(ui, 1))
}

/// Boards are named `CAMPAIGN` or `CAMPAIGN-TEAM`.
pub fn board(board: &str) -> String {
    let word = |part: &str| find(&format!("tank.{part}")).unwrap_or_else(|| part.to_owned());
    board.split('-').map(word).collect::<Vec<_>>().join(" · ")
}
