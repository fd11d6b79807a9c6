//! SlayDeck's rules. [`Deck`] is a whole run, and [`Fight`] the part of it that is played with cards.

mod ascension;
mod battle;
mod boons;
mod combat;
mod command;
mod content;
mod event;
mod fight;
mod game;
mod hero;
mod journey;
mod list;
mod map;
mod migration;
mod options;
mod refusal;
mod rewards;
mod rolls;
mod rooms;
mod rules;
mod schema;
mod score;
mod screen;
mod shop;
mod wares;

pub use ascension::{Hardship, MAX_ASCENSION};
pub use command::Command;
pub use content::{
    Boon, Card, CardId, Choice, EncounterId, EnemyId, Intent, Moment, Move, Perk, PotionId,
    RelicId, RelicTier, StoryId, Tier, Trigger, Uid,
};
pub use event::{Cause, Change, Event, Log, Who};
pub use fight::{Context, Creature, Enemy, Fight, Forecast, Impact, MAX_ENEMIES, Piles, Preview};
pub use game::{Deck, Ledger};
pub use hero::Hero;
pub use list::List;
pub use map::{ACT_IDS, COLUMNS, Map, ROWS, Room};
pub use migration::RENAMED;
#[cfg(test)]
pub use migration::Renamed;
pub use refusal::Refusal;
pub use rules::{Mode, QUICK_FIGHTS, Rules};
pub use schema::{
    CardDef, Class, Count, Effect, Effects, Kind, MISSING_HP_STEP, Op, Rarity, Status, read_cards,
};
pub use score::Merit;
pub use screen::{Ending, Reward, Screen, Spoils, Story, Treasure};
pub use wares::{Item, Shop};

/// No HP, Block or gold goes past this, which keeps all arithmetic far from overflow.
const MAX_POINTS: i32 = 1_000_000;
