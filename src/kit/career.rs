//! What a game keeps between runs, and how its runs are filed: by mode while they last, and by board once they end.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::{Day, Game, Merge, Record, Run, Setup};

/// The mode of every daily run, and the start of each day's board.
pub const DAILY: &str = "daily";
/// The mode of a daily run that is played on another day, so that it never costs today's.
pub const PRACTICE: &str = "practice";
/// The mode of a run that teaches. It sets no record.
pub const TUTORIAL: &str = "tutorial";
/// The mode of a run that only tries something out. It is dropped once the player leaves it.
pub const TRIAL: &str = "trial";

/// What a player has earned, chosen and made in one game. A new field needs a default.
pub trait Profile:
    Merge + Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static
{
    /// Format 1 kept texts by key.
    fn from_format_1(_texts: &BTreeMap<String, String>) -> Self {
        Self::default()
    }

    /// Takes what one of the player's recorded runs earned before profiles kept it. Asking again adds nothing.
    fn recall(&mut self, _record: &Record) {}

    /// How many stages the player has made.
    fn stage_count(&self) -> usize {
        0
    }
}

/// For a game that keeps only its records.
impl Profile for () {}

pub trait Career: Game {
    type Profile: Profile;

    /// Options that say who plays. Each crew has a board of its own, `MODE-CREW`, in a daily run too.
    const CREW_OPTIONS: &'static [&'static str] = &[];

    /// Each mode keeps a run of its own. [`mode_of`] has already set the daily run apart.
    fn mode(_run: &Run<Self>) -> &'static str {
        Self::ID
    }

    /// Adds what the player's own run has earned so far. Asking again adds nothing.
    fn earn(_profile: &mut Self::Profile, _run: &Run<Self>, _unix_millis: u64) {}
}

pub fn mode_of<G: Career>(run: &Run<G>) -> &'static str {
    match real_daily::<G>(run.setup()) {
        Some(_) if run.setup().practice => PRACTICE,
        Some(_) => DAILY,
        None => G::mode(run),
    }
}

/// The day, if this set-up starts the very game that everyone has on it.
pub fn real_daily<G: Career>(setup: &Setup) -> Option<Day> {
    let day = setup.daily?;
    let mut real = Setup { options: setup.options.clone(), ..Setup::daily(G::ID, day) };
    real.options.retain(|name, _| G::CREW_OPTIONS.contains(&name.as_str()));
    let start = |setup| G::start(setup).ok().map(|game| game.checksum());
    let is_plain = real.seed == setup.seed && real.options == setup.options;
    (is_plain || start(&real) == start(setup)).then_some(day)
}

/// `board` is the one that the rules give the run.
pub fn daily_board(day: Day, board: &str) -> String {
    format!("{DAILY}-{day}{}", crew_suffix(board))
}

/// With its hyphen, or empty.
pub fn crew_suffix(board: &str) -> &str {
    board.find('-').map_or("", |hyphen| &board[hyphen..])
}

/// The record of a run as it stands, or `None` if it sets none.
pub fn record_of<G: Career>(run: &Run<G>, unix_seconds: u64) -> Option<Record> {
    let game = run.game();
    let setup = run.setup();
    let board = game.board().filter(|_| G::mode(run) != TUTORIAL)?;
    let daily = real_daily::<G>(setup);
    Some(Record {
        id: game.checksum(),
        board: daily.map(|day| daily_board(day, &board)).unwrap_or(setup.own_board(board)),
        score: game.total(),
        outcome: game.outcome(),
        seed: setup.seed,
        daily,
        // The day's seed under other flags is one that the player may have seen.
        practice: setup.practice || daily != setup.daily,
        unix_seconds,
        checksum: game.checksum(),
        friend: None,
        detail: String::new(),
        replay: run.shareable_code().ok(),
    })
}
