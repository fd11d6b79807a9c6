//! Why a replay has no place on a day's board.

use std::fmt;
use std::time::Duration;

use strum::IntoStaticStr;

use crate::engine::ReplayError;

/// Its name in snake case is the `reason` that the server gives.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Foul {
    #[strum(serialize = "bad_replay")]
    Replay(ReplayError),
    OtherRules {
        recorded: u32,
        current: u32,
    },
    NotADaily,
    OtherSeed,
    Practice,
    /// The option that the daily does not have. A pack's fingerprint is one.
    OtherSetup(String),
    Unfinished,
    Assisted,
    TooSlow(Duration),
}

impl fmt::Display for Foul {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Replay(error) => error.fmt(out),
            &Self::OtherRules { recorded, current } => {
                ReplayError::OtherRules { recorded, current }.fmt(out)
            }
            Self::NotADaily => write!(out, "the run is not a daily run"),
            Self::OtherSeed => write!(out, "the run's seed is not its day's"),
            Self::Practice => write!(out, "the run was played as practice"),
            Self::OtherSetup(name) => {
                write!(out, "the run has a set-up or content that the daily has not: {name:?}")
            }
            Self::Unfinished => write!(out, "the run was not played to its end"),
            Self::Assisted => write!(out, "the run used a command that sets no record"),
            Self::TooSlow(limit) => {
                write!(out, "the run takes more than the limit of {limit:?} to verify")
            }
        }
    }
}
