//! The contract that every game's rules keep.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use nanoserde::{DeJson, SerBin, SerJson};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::IntoStaticStr;
use xxhash_rust::xxh64::xxh64;

use super::{PackMark, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How time passes in a game that does not wait for the player.
pub struct Ticking<Command> {
    pub hz: u32,
    /// Advances one tick. Its text is `wait 1`.
    pub command: Command,
}

/// A plain value that only [`Game::step`] changes. Its JSON is the save and its bytes are the checksum.
pub trait Game: Clone + SerJson + DeJson + SerBin + Send + 'static {
    const ID: &'static str;
    /// Raised whenever the same commands would give another game, so that older replays are refused.
    const RULES_VERSION: u32;
    const TICKING: Option<Ticking<Self::Command>>;

    /// Its text is both the script language and the replay format, so it must read back as itself.
    type Command: Clone + Debug + PartialEq + Display + FromStr<Err = String> + Send;
    type Event;
    type Refusal: Debug + Display;

    /// The oldest rules under which this set-up was the same game as now. Replays since then still play.
    fn unchanged_since(_setup: &Setup) -> u32 {
        Self::RULES_VERSION
    }

    /// The packs in use that have content for this game.
    fn packs() -> Vec<PackMark> {
        Vec::new()
    }

    /// For a game whose ids stand for places in its content: has this thread read them by this set-up's.
    fn use_content_of(_setup: &Setup) -> Result<(), String> {
        Ok(())
    }

    /// The same, by the content that it was started with. A [`Run`](super::Run) calls it whenever it is used.
    fn use_own_content(&self) {}

    /// A set-up can come from a stranger's link: anything wrong with it is an error that names the cause.
    fn start(setup: &Setup) -> Result<Self, String>;

    /// A refused command changes nothing and adds no event.
    fn step(
        &mut self,
        command: &Self::Command,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// Commands that would be accepted now, or a sample of them. Empty exactly when the game is over.
    fn options(&self) -> Vec<Self::Command>;

    /// Whether a tick is among the options, which costs far less to ask than listing them.
    fn clock_runs(&self) -> bool {
        false
    }

    fn outcome(&self) -> Option<Outcome>;

    /// As scripts and reports give it.
    fn score(&self) -> u64;

    /// The score with any bonus: what results, bests and boards use.
    fn total(&self) -> u64 {
        self.score()
    }

    /// The best-score table that this run competes on, or `None` if it sets no record.
    fn board(&self) -> Option<String>;

    /// Also vets every loaded save, so it must not panic on any value.
    fn invariants(&self) -> Result<(), String>;

    /// Brings a saved state up to today's content, in which ids may have been renamed or retired.
    fn migrate(_snapshot: &mut Value) {}

    /// Rebuilds whatever the save leaves out. Runs after a loaded state has passed its invariants.
    fn restore(&mut self) {}

    fn checksum(&self) -> String {
        self.use_own_content();
        format!("{:016x}", xxh64(&self.serialize_bin(), 0))
    }

    fn is_tick(command: &Self::Command) -> bool {
        Self::TICKING.is_some_and(|ticking| ticking.command == *command)
    }
}
