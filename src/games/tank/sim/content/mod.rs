//! What is data: the kinds of enemy, from `assets/tank`, and the classic stages, from `levels/tank`.

mod classic;
mod endless;
mod enemy;
mod enemy_id;
mod file;
mod look;
mod numbers;
mod roster;

pub use classic::{STAGES, classic_level};
pub(super) use endless::endless_wave;
pub use enemy::{Behaviour, EnemyDef, MAX_ENEMY_HALF, MIN_ENEMY_HALF, ShellSpeed};
pub use enemy_id::EnemyId;
pub use file::{EnemyFile, MAX_ENEMY_FILE_BYTES};
pub use look::{Chassis, Silhouette};
pub use roster::Roster;
