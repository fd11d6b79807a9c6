//! SlayDeck's rules. [`Deck`] is a whole run, and [`Fight`] the part of it that is played with cards.

mod ascension;
mod battle;
mod boons;
mod command;
mod content;
mod event;
mod fight;
mod game;
mod hero;
mod journey;
mod list;
mod map;
mod options;
mod rewards;
mod rooms;
mod rules;
mod schema;
mod screen;
mod shop;

pub use ascension::{Hardship, MAX_ASCENSION};
pub use command::{Command, Refusal};
pub use content::{
    Boon, Card, CardId, Choice, EncounterId, EnemyId, Moment, Move, Perk, PotionId, RelicId,
    RelicTier, StoryId, Tier, Trigger,
};
pub use event::{Cause, Change, Event, Log, Who};
pub use fight::{
    Context, Creature, Enemy, Fight, Forecast, Impact, Intent, MAX_ENEMIES, Piles, Preview, Uid,
};
pub use game::{Deck, Ledger};
pub use hero::Hero;
pub use list::List;
pub use map::{ACT_IDS, COLUMNS, Map, ROWS, Room};
pub use rules::{Mode, QUICK_FIGHTS, Rules};
pub use schema::{
    CardDef, Class, Count, Effect, Effects, Kind, MISSING_HP_STEP, Op, Rarity, Status, read_cards,
};
pub use screen::{Ending, Reward, Screen, Spoils, Story, Treasure};
pub use shop::{Item, Shop};
