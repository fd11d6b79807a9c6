//! The rules, in whole numbers at 120 ticks a second.

mod abilities;
mod blows;
mod campaign;
mod command;
mod content;
mod difficulty;
mod drive;
mod enemies;
mod event;
mod expedition;
mod game;
mod geometry;
mod gunfire;
mod invariants;
mod migration;
mod mode;
mod objective;
mod pickups;
mod players;
mod refusal;
mod routes;
mod shell;
mod stage;
mod state;
mod strikes;
mod supply;
mod tactics;
mod tanks;
mod terrain;
mod training;

pub use campaign::{CUSTOM_LEVEL_OPTION, Campaign, pack_option};
pub use command::Command;
pub use content::{
    Ability, Attack, Behaviour, BossDef, BossId, Chassis, EnemyDef, EnemyFile, EnemyId,
    MAX_ENEMY_FILE_BYTES, Opening, Perk, Roster, STAGES, ShellSpeed, Silhouette, UpgradeDef,
    UpgradeId, classic_level,
};
pub use difficulty::Difficulty;
pub use enemies::APPEARING_TICKS;
pub use event::Event;
pub use expedition::{
    Act, BATTLES, BATTLES_A_BIOME, Boss, Expedition, GATE_HEALTH, Gear, Mine, NIGHT_TICKS, Route,
    Truck,
};
pub use geometry::{Area, CELL, Direction, EAGLE, GATES, HULL_HALF, HZ, Point, SIZE, STARTS, TILE};
pub use gunfire::Contact;
pub use mode::{MAX_ENDLESS_STAGE, Mode};
pub use objective::{Defeat, Objective, Verdict};
pub use pickups::{GROUND_TICKS, SHOVEL_BLINK_TICKS, SUPPLY_POINTS};
pub use refusal::Refusal;
pub use routes::{Node, Nodes, Roads};
pub use shell::{Load, QUICK_SPEED, SHELL_HALF, SLOW_SPEED, Shell};
#[cfg(test)]
pub use stage::Family;
pub use stage::{
    Biome, Flaw, Level, LevelError, LevelFault, MAX_LEVEL_BYTES, MAX_NAME_CHARS, Stage, WAVE_SIZE,
    Wave, generate,
};
pub use state::{Battle, Status};
pub use strikes::{Strike, StrikeKind};
pub use supply::{Pickup, Supply};
pub use tactics::Aim;
pub use tanks::{Enemy, Hull, MAX_HEALTH, MAX_STARS, Owner, Player, Seat};
pub use terrain::{BASE_WALL, Stops, Terrain, Tile};
pub use training::Lesson;
