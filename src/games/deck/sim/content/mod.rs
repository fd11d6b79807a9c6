//! The built-in content, read once from `assets/deck`. It is known by index in memory and by id in saves.

mod card;
mod enemy;
mod id;
mod item;
mod story;

pub use card::{Card, CardId, Uid};
pub use enemy::{EncounterId, EnemyId, Intent, Move, Tier};
pub(super) use id::saved_by_id;
pub use item::{Moment, Perk, PotionId, RelicId, RelicSet, RelicTier, Trigger};
pub use story::{Boon, Choice, StoryId};
