//! What all games share and every target computes alike: the contract, randomness, time, saves and replays.

mod bot;
mod clock;
pub mod code;
mod day;
pub mod envelope;
pub mod finding;
mod game;
pub mod json_syntax;
mod lineage;
mod log;
mod merge;
mod modded;
mod order;
mod record;
mod replay;
mod rng;
mod run;
mod setup;
pub mod text;
mod works;

pub use bot::{Bot, RandomBot};
pub use clock::Clock;
pub use day::{Day, LocalTime};
pub use game::{Game, Outcome, Ticking};
pub use lineage::{Ended, Lineage, Sitting};
pub use merge::{Latest, Merge};
pub use modded::{Lack, PACKS, PackMark};
pub use order::{Order, gather};
pub use record::Record;
pub use replay::{Playback, Replay, ReplayError, Verification};
pub use rng::Rng;
pub use run::{Run, Summary};
pub use setup::Setup;
pub use works::{BestRun, Feat, Work, Works};
