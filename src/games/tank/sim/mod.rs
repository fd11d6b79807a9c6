//! The rules, in whole numbers at 120 ticks a second.

mod battle;
mod campaign;
mod command;
mod drive;
mod enemies;
mod event;
mod generator;
mod geometry;
mod invariants;
mod level;
mod players;
mod routes;
mod shells;
mod supplies;
mod tactics;
mod tanks;
mod terrain;
mod wave;

pub use battle::{Battle, Status};
pub use campaign::{Biome, CUSTOM_LEVEL_OPTION, Campaign, STAGES, classic_level, pack_option};
pub use command::{Command, Refusal};
pub use enemies::APPEARING_TICKS;
pub use event::Event;
pub use generator::generate;
pub use geometry::{CELL, Direction, EAGLE, GATES, HULL_HALF, HZ, Point, SIZE, STARTS, TILE};
pub use level::{Flaw, Level, MAX_LEVEL_BYTES};
pub use routes::{Node, Nodes, Roads};
pub use shells::{Contact, QUICK_SPEED, SHELL_HALF, SLOW_SPEED, Shell};
pub use supplies::{GROUND_TICKS, Pickup, SHOVEL_BLINK_TICKS, SUPPLY_POINTS, Supply};
pub use tanks::{Enemy, Hull, MAX_HEALTH, MAX_STARS, Owner, Player, Seat};
pub use terrain::{BASE_WALL, Stops, Terrain, Tile};
pub use wave::{EnemyKind, WAVE_SIZE, Wave};
