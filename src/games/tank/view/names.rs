//! What the player reads for stages, supplies, enemies and best-score boards.

use crate::games::tank::sim::{Battle, Biome, EnemyKind, HZ, Level, Supply};
use crate::ui::{find, tr};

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
 if level.name == Level::default_name(number) { tr!("tank.stage", number = number) } else { level.name.clone() }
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

pub fn enemy(kind: EnemyKind) -> String {
    tr!(&format!("tank.enemy.{}", kind.name()))
}

/// Boards are named `CAMPAIGN` or `CAMPAIGN-TEAM`.
pub fn board(board: &str) -> String {
    let word = |part: &str| find(&format!("tank.{part}")).unwrap_or_else(|| part.to_owned());
    board.split('-').map(word).collect::<Vec<_>>().join(" · ")
}
