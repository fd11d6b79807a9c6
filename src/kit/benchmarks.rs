//! What `bench` times in a game.

use crate::engine::{Game, Setup};

pub struct Bench {
    pub bot: &'static str,
    /// About a second's worth.
    pub runs: u64,
    /// The options under which the bot lasts longest.
    pub long_run: &'static [(&'static str, &'static str)],
    /// The options of a usual run, if a long one can last ten times as long.
    pub usual_run: Option<&'static [(&'static str, &'static str)]>,
}

pub trait Benchmarks: Game {
    const BENCH: Bench = Bench { bot: "random", runs: 1_000, long_run: &[], usual_run: None };

    /// Steps that cost far more than most, with their name and the state that they start from.
    fn heaviest_steps() -> Option<(&'static str, Self, Vec<Self::Command>)> {
        None
    }

    /// Two runs, the second with ten times as many of the thing named, and their steps.
    fn tenfold_crowd() -> Option<(&'static str, [Setup; 2], u64)> {
        None
    }
}
