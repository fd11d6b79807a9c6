//! What is remembered of a run that has ended.

use serde::{Deserialize, Serialize};

use super::{Day, Outcome};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Two runs that went alike have different ones.
    pub id: String,
    pub board: String,
    pub score: u64,
    /// `None` for a run that was given up.
    pub outcome: Option<Outcome>,
    pub seed: u64,
    /// Set only for the day's real run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    pub practice: bool,
    pub unix_seconds: u64,
    /// Of the last state.
    pub checksum: String,
    /// Whose run it is, if not the player's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friend: Option<String>,
    /// The game's own words on the run, for its history screen. Only the best and the latest runs keep theirs.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub detail: String,
    /// The replay code. Only the best and the latest runs keep theirs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
}

impl Record {
    /// Whether it can be the player's best score.
    pub fn counts(&self) -> bool {
        !self.practice && self.friend.is_none()
    }

    pub fn ends_like(&self, other: &Self) -> bool {
        (self.seed, self.score, self.outcome) == (other.seed, other.score, other.outcome)
    }

    /// The same run of the same friend is kept once.
    pub fn of_friend(self, name: String) -> Self {
        Self { id: format!("{} {name}", self.checksum), friend: Some(name), ..self }
    }
}
