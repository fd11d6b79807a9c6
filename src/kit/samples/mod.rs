//! What the contract test and the fuzzers start from in a game.

use crate::engine::Game;

#[cfg(any(test, fuzzing))]
mod fuzzing;
#[cfg(any(test, fuzzing))]
pub use fuzzing::{Parser, play_on, plays, sample_setups};

pub trait Samples: Game {
    /// Set-ups that between them reach every mode.
    #[cfg(any(test, fuzzing))]
    const SAMPLE_OPTIONS: &'static [&'static [(&'static str, &'static str)]] = &[&[]];
    /// The game's own kinds of file and code.
    #[cfg(any(test, fuzzing))]
    const PARSERS: &'static [Parser] = &[];
}
