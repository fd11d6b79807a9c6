//! What a game's screens know of the arcade round them, and what they can ask of it.

use std::collections::BTreeMap;

use crate::engine::code::CodeError;
use crate::engine::{Day, Record, Replay, ReplayError, Rng, Setup};
use crate::ui::{Picture, tr};

/// Carried out after the frame.
pub enum Request {
    /// A run that is saved as it goes. The player is asked first if it would replace one.
    Start(Setup),
    /// A run that is never saved and leaves the saved one alone: a tutorial, or an editor's test.
    TryOut(Setup),
    Continue,
    Watch(Replay),
    /// Opens the pause menu. Back, Escape and losing focus do so by themselves.
    Pause,
    /// The run is over and the view has finished showing its end.
    ShowResults,
    /// From a run to the title screen, or from there to the launcher.
    Leave,
    OpenSettings,
    OpenBestScores,
    /// Keeps a friend's run, once its replay has been verified.
    AddRecord(Record),
    /// Stores a text for this game under a key, or removes it. Read it with [`Host::kept`].
    Keep {
        key: String,
        value: Option<String>,
    },
    /// A line that fades by itself.
    Toast(String),
    /// A message that stays until it is dismissed.
    Alert(String),
    /// Asks for a short name or number, on an on-screen keyboard too. See [`Host::take_answer`].
    AskText {
        id: &'static str,
        prompt: String,
        initial: String,
    },
    /// Asks for a pasted code or link, or a file's text. See [`Host::take_answer`].
    AskCode {
        id: &'static str,
        prompt: String,
    },
    /// Offers a code as a link `#KIND=CODE`. Opening one gives the answer `KIND` on the title screen.
    Share {
        kind: &'static str,
        code: String,
    },
    Export(Export),
}

/// A file for the player to keep.
pub enum Export {
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// It becomes a PNG file once the frame has been painted.
    Picture {
        name: String,
        picture: Picture,
    },
}

#[derive(Default)]
pub struct Host {
    /// This game's finished runs, oldest first.
    pub records: Vec<Record>,
    pub can_continue: bool,
    pub unix_seconds: u64,
    pub shelf: BTreeMap<String, String>,
    pub answers: BTreeMap<String, String>,
    pub requests: Vec<Request>,
    pub seeds: Rng,
}

impl Host {
    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn today(&self) -> Day {
        Day::from_unix_seconds(self.unix_seconds)
    }

    /// Short enough to read out and type.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.below(1_000_000_000).into()
    }

    pub fn best(&self, board: &str) -> Option<u64> {
        let own = self.records.iter().filter(|record| record.board == board && record.counts());
        own.map(|record| record.score).max()
    }

    pub fn kept(&self, key: &str) -> Option<&str> {
        self.shelf.get(key).map(String::as_str)
    }

    /// What the player entered for a request with this id, or what a link brought. It is given once.
    pub fn take_answer(&mut self, id: &str) -> Option<String> {
        self.answers.remove(id)
    }
}

/// Why a replay cannot be played, in the player's language.
pub fn replay_problem(error: &ReplayError) -> String {
    match error {
        ReplayError::Code(CodeError::WrongKind) => tr!("replay.not_a_replay"),
        ReplayError::Code(CodeError::Damaged) => tr!("replay.damaged"),
        ReplayError::Code(CodeError::TooLarge) | ReplayError::TooLong => tr!("replay.too_long"),
        ReplayError::OtherGame(_) => tr!("replay.other_game"),
        ReplayError::OtherRules { recorded, current } => {
            tr!("replay.other_rules", recorded = recorded, current = current)
        }
        ReplayError::Unplayable(cause) => tr!("replay.unplayable", cause = cause),
    }
}
