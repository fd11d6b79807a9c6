//! What the command line or a page's address asks the arcade to open.

use std::path::PathBuf;

use crate::engine::{Replay, ReplayError, Setup};
use crate::ui::Language;

#[derive(Clone, Debug, Default)]
pub enum Opening {
    /// The game's title screen.
    #[default]
    Title,
    /// A run with this set-up. If the saved run has the same one, it goes on, so that a reload loses nothing.
    Run(Setup),
    Replay(Replay),
    /// A link's code, which the game's title screen takes as an answer.
    Link {
        kind: String,
        code: String,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// `None` opens the launcher.
    pub game: Option<String>,
    pub opening: Opening,
    pub language: Option<Language>,
    pub size: Option<(u32, u32)>,
    pub data_dir: Option<PathBuf>,
    /// What was wrong with the address, to be shown in the arcade.
    pub problem: Option<LinkProblem>,
}

#[derive(Clone, Debug)]
pub enum LinkProblem {
    Replay(ReplayError),
    /// A parameter's name and value.
    Parameter(String, String),
}

impl Launch {
    pub fn of_replay(code: &str) -> Self {
        match Replay::from_code(code) {
            Ok(replay) => {
                let game = Some(replay.game.clone());
                Self { game, opening: Opening::Replay(replay), ..Self::default() }
            }
            Err(error) => Self { problem: Some(LinkProblem::Replay(error)), ..Self::default() },
        }
    }
}
