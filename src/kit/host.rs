//! What a game's screens know of the arcade round them, and what they can ask of it.

use std::any::Any;
use std::collections::BTreeMap;

use xxhash_rust::xxh64::xxh64;

use crate::engine::code::CodeError;
use crate::engine::{Day, LocalTime, Record, Replay, ReplayError, Rng, Setup};
use crate::platform::system;
use crate::ui::{Button, Icon, Picture, tr};

/// Carried out after the frame.
pub enum Request {
    /// The player is asked first if it would replace the unfinished run of its mode.
    Start(Setup),
    Continue,
    /// Closing it returns to the screen that asked: the results, or the page of the title screen.
    Watch(Replay),
    /// Like `Start` with the replay's set-up, with that run's progress shown beside the player's own.
    Race {
        replay: Replay,
        /// Whose run it is: a friend's or a bot's name, or empty for the player's own.
        name: String,
    },
    /// Offers one of the player's own recorded runs as a challenge.
    ShareRun(Record),
    /// Offers the finished run on the screen as a challenge.
    ShareResult,
    /// Opens the pause menu. Back, Escape and losing focus do so by themselves.
    Pause,
    /// The run is over and the view has finished showing its end.
    ShowResults,
    /// From a run to the title screen, or from there to the launcher.
    Leave,
    OpenSettings,
    OpenBestScores,
    /// That day's board, over the title screen or the results. Its run can be started there.
    OpenBoard(Day),
    /// Keeps a friend's run, once its replay has been verified.
    AddRecord(Record),
    /// A line that fades by itself.
    Toast(String),
    /// A message that stays until it is dismissed.
    Alert(String),
    /// Asks for a short name, in any script. See [`Host::take_answer`].
    AskText {
        id: &'static str,
        prompt: String,
        initial: String,
    },
    /// The same, on a phone's keypad. The answer's digits are ASCII, but it may hold other letters.
    AskNumber {
        id: &'static str,
        prompt: String,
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

/// Screens that need nothing of the profile `P` take a plain `Host`.
#[derive(Default)]
pub struct Host<P: ?Sized = dyn Any> {
    /// This game's ended runs, oldest first.
    pub records: Vec<Record>,
    /// What Continue would continue, in words.
    pub continues: Option<String>,
    /// One of the saved runs is not a daily.
    pub has_ordinary_run: bool,
    /// The modes that have an unfinished run.
    pub modes_under_way: Vec<&'static str>,
    /// The run on the screen is a replay.
    pub is_watching: bool,
    /// The build has no other game and no launcher, so the title screen shows no way out.
    pub stands_alone: bool,
    pub unix_seconds: u64,
    pub answers: BTreeMap<String, String>,
    pub requests: Vec<Request>,
    pub seeds: Rng,
    /// It starts at a random number.
    pub last_id: u64,
    /// What a screen chooses or makes here is stored after the frame.
    pub profile: P,
}

impl<P: ?Sized> Host<P> {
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

    /// Whether the player has a run of their own, saved or recorded. A newcomer may well try dailies first.
    pub fn has_played_besides_dailies(&self) -> bool {
        let is_ordinary = |record: &Record| record.friend.is_none() && record.daily.is_none();
        self.has_ordinary_run || self.records.iter().any(is_ordinary)
    }

    pub fn unix_millis(&self) -> u64 {
        self.unix_seconds * 1_000
    }

    /// A number that no other copy of the arcade is given.
    pub fn fresh_id(&mut self) -> u64 {
        self.last_id = xxh64(&self.last_id.to_le_bytes(), 0);
        self.last_id
    }

    /// The main button of a title screen that has a run to go on with. It should ask for [`Request::Continue`].
    pub fn continue_button(&self) -> Option<Button> {
        Some(
            Button::new(tr!("continue"))
                .icon(Icon::Play)
                .caption(self.continues.clone()?)
                .primary(),
        )
    }

    /// What the player entered for a request with this id, or what a link brought. It is given once.
    pub fn take_answer(&mut self, id: &str) -> Option<String> {
        self.answers.remove(id)
    }
}

/// By the device's clock. Only a daily run goes by the date in UTC.
pub fn local_time(unix_seconds: u64) -> LocalTime {
    LocalTime::new(unix_seconds, system::utc_offset_seconds(unix_seconds))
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
        ReplayError::NotTheDaysSeed => tr!("replay.wrong_seed"),
        ReplayError::NeedsPack(lack) if lack.is_different => {
            tr!("mods.replay.different", name = lack.name)
        }
        ReplayError::NeedsPack(lack) => tr!("mods.replay.missing", name = lack.name),
        ReplayError::PackEdited => tr!("mods.replay.edited"),
        ReplayError::Unplayable(_) => tr!("replay.unplayable"),
    }
}
