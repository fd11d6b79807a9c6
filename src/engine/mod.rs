//! What all games share and every target computes alike: the contract, randomness, time, saves and replays.

mod bot;
mod clock;
pub mod code;
mod day;
pub mod envelope;
mod game;
mod log;
mod record;
mod replay;
mod rng;
mod run;
mod setup;
mod sort;

pub use bot::{Bot, RandomBot};
pub use clock::Clock;
pub use day::Day;
pub use game::{Game, Outcome, Ticking};
pub use record::Record;
pub use replay::{Playback, Replay, ReplayError};
pub use rng::Rng;
pub use run::{Run, Summary};
pub use setup::Setup;
pub use sort::sort_short;
