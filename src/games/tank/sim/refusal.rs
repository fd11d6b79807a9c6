//! The reasons for refusing a command.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NoSuchPlayer,
    PlayerDown,
    StageNotCleared,
    StageCleared,
    UpgradeDue,
    NoSuchChoice,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::GameOver => "the game is over",
            Self::NoSuchPlayer => "this game has one player",
            Self::PlayerDown => "that player is not on the field",
            Self::StageNotCleared => "the stage is not cleared yet",
            Self::StageCleared => "the stage is cleared; `next` starts the next one",
            Self::UpgradeDue => "take an upgrade first, with `pick I`",
            Self::NoSuchChoice => "no such upgrade or route is on offer",
        })
    }
}
