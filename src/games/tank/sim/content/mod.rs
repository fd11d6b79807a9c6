//! What is data: enemies, bosses, upgrades and arenas, from `assets/tank`, and the classic stages, from `levels/tank`.

mod arenas;
mod boss;
mod classic;
mod endless;
mod enemy;
mod enemy_id;
mod file;
mod listed;
mod look;
mod numbers;
mod roster;
mod upgrade;

pub(super) use arenas::{arena, training_level};
pub use boss::{Attack, BossDef, BossId, Opening, Phase};
pub use classic::{STAGES, classic_level};
pub(super) use endless::endless_wave;
pub use enemy::{Ability, Behaviour, EnemyDef, MAX_ENEMY_HALF, MIN_ENEMY_HALF, ShellSpeed};
pub use enemy_id::EnemyId;
pub use file::{EnemyFile, MAX_ENEMY_FILE_BYTES};
pub use look::{Chassis, Silhouette};
pub use roster::Roster;
pub use upgrade::{Perk, UpgradeDef, UpgradeId};
