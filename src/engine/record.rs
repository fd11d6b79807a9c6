//! What is remembered of a finished run.

use nanoserde::{DeJson, SerJson};

use super::{Day, Game, Outcome, Run};

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson)]
pub struct Record {
    pub board: String,
    pub score: u64,
    pub outcome: Outcome,
    pub seed: u64,
    pub daily: Option<Day>,
    pub practice: bool,
    pub unix_seconds: u64,
    /// Names the run, so that one added twice is kept once.
    pub checksum: String,
    /// Whose run it is, if not the player's own.
    pub friend: Option<String>,
    /// The game's own words on the run, for its history screen.
    pub detail: String,
    /// The replay code. Only the best and the latest runs keep theirs.
    pub replay: Option<String>,
}

impl Record {
    /// `None` for a run that is unfinished or sets no record.
    pub fn of<G: Game>(run: &Run<G>, unix_seconds: u64) -> Option<Self> {
        let (game, setup) = (run.game(), run.setup());
        Some(Self {
            board: game.board()?,
            score: game.score(),
            outcome: game.outcome()?,
            seed: setup.seed,
            daily: setup.daily,
            practice: setup.practice,
            unix_seconds,
            checksum: game.checksum(),
            friend: None,
            detail: String::new(),
            replay: Some(run.replay().to_code()),
        })
    }

    /// Whether it can be the player's best score.
    pub fn counts(&self) -> bool {
        !self.practice && self.friend.is_none()
    }
}
