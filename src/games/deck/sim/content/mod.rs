//! SlayDeck's content as data: what each kind is made of, and how files of it become one [`Catalog`].
//!
//! Nothing here knows of a run, or of which catalog is in use.

mod adjustment;
mod built_in;
mod card;
mod catalog;
mod condition;
mod effect;
mod enemy;
mod fields;
mod file;
mod item;
mod layers;
mod passive;
mod renamed;
mod role;
mod set;
mod status;
mod story;
mod table;
mod tree;
mod words;

pub use adjustment::{Adjustment, OnHits};
pub use built_in::BUILT_IN;
pub use card::{CardDef, CardId, Kind, LONGEST_CHANT, Rarity};
pub use catalog::{ACT_IDS, Catalog, QUICK_FIGHTS};
pub use condition::{Condition, Count, Least, MISSING_HP_STEP};
pub use effect::{Effect, Effects, Op, Step};
pub use enemy::{EncounterId, EnemyId, MAX_ENEMIES, Move, Tier};
pub(crate) use fields::spelled;
pub use file::{Fault, File, MAX_FILE_BYTES, Sort};
pub use item::{PotionId, RelicId, RelicTier};
pub use passive::{Cues, Hook, Modifier, Moment, Passive, Perk, Reaction, Trigger};
pub use renamed::Renamed;
pub use role::{HeroId, JobId, MAX_DECK, Path, PoolId, Role};
pub use set::Set;
pub use status::{Fade, StatusId, StatusKind};
pub use story::{Boon, Choice, StoryId};
pub use table::{Entry, Id, Label};
#[cfg(test)]
pub use words::LANGUAGES;
pub use words::{Name, Prose, Texts};
