//! SlayDeck's rules. [`Deck`] is a whole run, and [`Fight`] the part of it that is played with cards.

mod ascension;
mod boons;
mod card;
mod command;
mod content;
mod event;
mod fight;
mod fighting;
mod game;
mod gifts;
mod handles;
mod head_start;
mod hero;
mod journey;
mod list;
mod map;
mod migration;
mod muster;
mod options;
mod promise;
mod refusal;
mod rewards;
mod rolls;
mod rooms;
mod rules;
mod score;
mod screen;
mod shop;
mod state;
mod wares;

pub use ascension::{Hardship, MAX_ASCENSION};
pub use card::{Card, Uid};
pub use command::Command;
#[cfg(test)]
pub use content::LANGUAGES;
pub use content::{
    ACT_IDS, Adjustment, BUILT_IN, Boon, CardDef, CardId, Catalog, Choice, Condition, Count, Cues,
    Effect, Effects, EncounterId, EnemyId, Fade, Fault, File, HeroId, Hook, JobId, Kind,
    LONGEST_CHANT, Label, Least, MAX_DECK, MAX_ENEMIES, MAX_FILE_BYTES, MISSING_HP_STEP, Modifier,
    Moment, Move, Name, OnHits, Op, Passive, Path, Perk, PoolId, PotionId, Prose, QUICK_FIGHTS,
    Rarity, Reaction, RelicId, RelicTier, Renamed, Role, Set, Sort, StatusId, StatusKind, Step,
    StoryId, Texts, Tier, Trigger,
};
pub use event::{Cause, Change, Event, Log, Who};
pub use fight::{
    Bearer, Chant, Context, Creature, Enemy, Fate, Fight, Forecast, Gear, HEAVY_COST, Impact,
    Intent, Killer, MAX_HITS_IN_ALL, Manner, Piles, Preview,
};
#[cfg(test)]
pub use fight::{MAX_REACTIONS, MAX_TRIGGER_DEPTH};
pub use hero::Hero;
pub use list::List;
pub use map::{COLUMNS, Map, ROWS, Room};
pub use promise::{Promise, Terms};
pub use refusal::Refusal;
pub use rules::{Mode, Rules};
pub use score::Merit;
pub use screen::{Ending, Reward, Screen, Spoils, Story, Treasure};
pub use state::{Deck, Ledger, Verdict};
pub use wares::{Item, Shop};

/// No HP, Block or gold goes past this, which keeps all arithmetic far from overflow.
const MAX_POINTS: i32 = 1_000_000;
