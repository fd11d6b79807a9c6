//! What the player reads for difficulties, times, and an expedition's battles.

use super::{boss, boss_habit, enemy, enemy_habit, supply};
use crate::games::tank::sim::{
    BATTLES, BossId, Difficulty, EnemyDef, HZ, NIGHT_TICKS, Objective, Route, Supply,
};
use crate::ui::{find, tr};

pub fn difficulty(difficulty: Difficulty) -> String {
    tr!(&format!("tank.{}", difficulty.name()))
}

/// Such as "1:05".
pub fn clock(ticks: u32) -> String {
    format!("{}:{:02}", ticks / HZ / 60, ticks / HZ % 60)
}

pub fn battle_of_all(number: u32) -> String {
    tr!("tank.battle.of", number = number, all = BATTLES)
}

/// The one that is fought in the battle with this number.
pub fn boss_in(objective: Objective, number: u32) -> Option<BossId> {
    let closes = |boss: &BossId| boss.def().biome == Route::biome(number);
    BossId::all().find(closes).filter(|_| objective == Objective::Boss)
}

/// The name of the battle with this number: its objective's, or its boss's.
pub fn mission(objective: Objective, number: u32) -> String {
    let plain = || tr!(&format!("tank.mission.{}", objective.name()));
    boss_in(objective, number).map_or_else(plain, boss)
}

/// How it is won.
pub fn goal(objective: Objective, number: u32) -> String {
    let key = format!("tank.mission.{}.goal", objective.name());
    boss_in(objective, number).map_or_else(|| tr!(&key, seconds = NIGHT_TICKS / HZ), boss_habit)
}

/// A kind's name, and what to do about it.
pub fn threat(def: &EnemyDef) -> String {
    let advice = find(&format!("tank.threat.{}", def.id)).unwrap_or_else(|| enemy_habit(def));
    tr!("tank.threat", name = enemy(def), advice = advice)
}

pub fn prize(prize: Supply) -> String {
    find(&format!("tank.prize.{}", prize.name())).unwrap_or_else(|| supply(prize))
}
