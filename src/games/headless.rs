//! What a game adds to its rules for the command line: flags, bots, a readable state and reports.

use std::path::Path;

use serde_json::Value;

use crate::engine::{Bot, Game, RandomBot, Setup, Summary};

/// A command-line flag of one game. Its value lands in [`Setup::options`] under `name`.
pub struct Flag {
    pub name: &'static str,
    pub value: &'static str,
    pub help: &'static str,
}

/// Why the command line is starting a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Script,
    Sim,
}

/// What `bench` plays.
pub struct Bench {
    pub bot: &'static str,
    /// About a second's worth.
    pub runs: u64,
    /// The options under which the bot lasts longest.
    pub long_run: &'static [(&'static str, &'static str)],
    /// The options of a usual run, if a long one can last ten times as long.
    pub usual_run: Option<&'static [(&'static str, &'static str)]>,
}

pub type MakeBot<G> = fn(&Setup) -> Box<dyn Bot<G>>;

/// The bot named `random`, which every game lists.
pub fn random_bot<G: Game>(setup: &Setup) -> Box<dyn Bot<G>> {
    Box::new(RandomBot::new(setup.seed))
}

pub trait Headless: Game {
    const FLAGS: &'static [Flag];
    /// From the weakest to the strongest.
    const BOTS: &'static [(&'static str, MakeBot<Self>)];
    /// A bot's run that lasts this many steps is a timeout.
    const STEP_LIMIT: u64;
    const BENCH: Bench;
    /// Set-ups that between them reach every mode, for the contract test and for fuzzing.
    #[cfg(any(test, fuzzing))]
    const SAMPLE_OPTIONS: &'static [&'static [(&'static str, &'static str)]];
    /// The game's own kinds of file and code.
    #[cfg(any(test, fuzzing))]
    const PARSERS: &'static [super::parsers::Parser] = &[];

    /// What the balance report keeps of one finished run.
    type Digest: Send;

    /// Makes a set-up from flags self-contained: reads the files that it names and fills in defaults.
    fn prepare(setup: Setup, _purpose: Purpose) -> Result<Setup, String> {
        Ok(setup)
    }

    /// Steps that cost far more than most, with their name and the state that they start from, for `bench`.
    fn heaviest_steps() -> Option<(&'static str, Self, Vec<Self::Command>)> {
        None
    }

    /// Two runs for `bench`, the second with ten times as many of the thing named, and their steps.
    fn tenfold_crowd() -> Option<(&'static str, [Setup; 2], u64)> {
        None
    }

    /// The object that `state` prints. `game`, `score`, `checksum` and, if absent, `status` are added.
    fn describe(&self) -> Value;

    fn digest(&self) -> Self::Digest;

    /// The game's own part of the balance report, below the figures that all games share.
    fn report(runs: &[(Summary, Self::Digest)]) -> String;

    /// Validates a file or folder for `check`, giving objects with `path` and `kind`.
    /// `None` if the path is not of this game's.
    fn check(path: &Path) -> Option<Result<Vec<Value>, String>>;
}

/// A game's state as scripts and pages read it.
pub fn state_of<G: Headless>(game: &G) -> Value {
    let mut state = game.describe();
    state["game"] = G::ID.into();
    state["score"] = game.score().into();
    state["checksum"] = game.checksum().into();
    if state["status"].is_null() {
        state["status"] = game.outcome().map_or("playing", |outcome| outcome.name()).into();
    }
    state
}

#[cfg(any(test, fuzzing))]
pub fn sample_setups<G: Headless>(seed: u64) -> impl Iterator<Item = Setup> {
    G::SAMPLE_OPTIONS.iter().map(move |options| Setup::seeded(seed).with_all(options))
}
