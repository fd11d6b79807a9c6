//! The rules, in whole numbers at 120 ticks a second.

mod campaign;
mod command;
mod content;
mod drive;
mod enemies;
mod event;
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
mod supply;
mod tactics;
mod tanks;
mod terrain;

pub use campaign::{CUSTOM_LEVEL_OPTION, Campaign, pack_option};
pub use command::Command;
pub use content::{
    Behaviour, Chassis, EnemyDef, EnemyFile, EnemyId, MAX_ENEMY_FILE_BYTES, Roster, STAGES,
    ShellSpeed, Silhouette, classic_level,
};
pub use enemies::APPEARING_TICKS;
pub use event::Event;
pub use geometry::{CELL, Direction, EAGLE, GATES, HULL_HALF, HZ, Point, SIZE, STARTS, TILE};
pub use gunfire::Contact;
pub use mode::{MAX_ENDLESS_STAGE, Mode};
pub use objective::{Defeat, Objective, Verdict};
pub use pickups::{GROUND_TICKS, SHOVEL_BLINK_TICKS, SUPPLY_POINTS};
pub use refusal::Refusal;
pub use routes::{Node, Nodes, Roads};
pub use shell::{QUICK_SPEED, SHELL_HALF, SLOW_SPEED, Shell};
pub use stage::{
    Biome, Flaw, Level, LevelError, LevelFault, MAX_LEVEL_BYTES, MAX_NAME_CHARS, Stage, WAVE_SIZE,
    Wave, generate,
};
pub use state::{Battle, Status};
pub use supply::{Pickup, Supply};
pub use tactics::Aim;
pub use tanks::{Enemy, Hull, MAX_HEALTH, MAX_STARS, Owner, Player, Seat};
pub use terrain::{BASE_WALL, Stops, Terrain, Tile};
