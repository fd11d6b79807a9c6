//! What becomes of a post: it is read, judged and entered. This runs off the requests' thread.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hyper::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use super::answer::Refusal;
use super::calendar::{self, Phase};
use super::database::Database;
use super::entries::{Added, Board, Entry};
use super::limits::{Limits, UNPACKED_REPLAY_BYTES};
use crate::engine::{Replay, ReplayError};
use crate::harness::referee::{Foul, Referee};
use crate::ui::player_name;

/// Any other field, such as a score, is passed over.
#[derive(Deserialize)]
struct Post {
    name: String,
    /// Or any text that has one in it.
    code: String,
}

pub struct Desk {
    pub database: Mutex<Database>,
    pub limits: Limits,
}

impl Desk {
    pub fn take(&self, body: &[u8], unix_seconds: u64) -> Result<Value, Refusal> {
        let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
        let post: Post = serde_json::from_slice(body).map_err(|error| {
            Refusal::bad_request(format!("the body is not JSON with `name` and `code`: {error}"))
        })?;
        let name = vetted_name(&post.name)?;
        let replay = Replay::from_code_of_kind(Replay::PREFIX, &post.code, UNPACKED_REPLAY_BYTES)
            .map_err(Foul::Replay)?;
        let other_game = || Foul::Replay(ReplayError::OtherGame(replay.game.clone()));
        let referee = Referee::of_game(&replay.game).ok_or_else(other_game)?;
        let day = (referee.admit)(&replay)?;

        // Nothing of the message round the code is kept.
        let code = replay.to_code();
        // Before the day is looked at, since a post whose answer was lost may be tried again late.
        let known = self.database().entry_of_code(&code)?;
        if let Some(entry) = known {
            return Err(self.posted_before(&entry, name)?);
        }
        match calendar::phase(day, unix_seconds, self.limits.grace_seconds) {
            Phase::Early => return Err(Refusal::of_run("early", format!("{day} has not begun"))),
            Phase::Closed => return Err(Refusal::of_run("closed", format!("{day} is over"))),
            Phase::Open => {}
        }

        let verdict = (referee.play)(&replay, self.limits.verification)?;
        let board = Board::new(referee.game, day, &verdict.crew);
        let added = self.database().add(board, name, &verdict, &code)?;
        match added {
            Added::New(entry) => Ok(self.database().describe_entry(&entry)?),
            Added::Before(entry) => Err(self.posted_before(&entry, name)?),
            Added::Removed => {
                let error = "the site's owner has removed this run";
                Err(Refusal::new(StatusCode::CONFLICT, "removed", error))
            }
        }
    }

    /// Whoever posted it under this name is told where it stands.
    fn posted_before(&self, entry: &Entry, name: &str) -> rusqlite::Result<Refusal> {
        let error = "this run has already been posted";
        let refusal = Refusal::new(StatusCode::CONFLICT, "already_posted", error);
        if entry.name != name {
            return Ok(refusal);
        }
        Ok(refusal.with("entry", self.database().describe_entry(entry)?))
    }

    /// A panic rolls its transaction back, so the database is sound after one.
    fn database(&self) -> MutexGuard<'_, Database> {
        self.database.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A name is what the game's own field would let through, with something in it to see.
fn vetted_name(given: &str) -> Result<&str, Refusal> {
    let name = given.trim();
    if player_name(name) == name && !name.chars().all(is_blank) {
        return Ok(name);
    }
    let error = "a name has 1 to 24 letters on one line, and no control characters";
    Err(Refusal::new(StatusCode::BAD_REQUEST, "bad_name", error))
}

fn is_blank(letter: char) -> bool {
    let joins = matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}');
    let fills = matches!(letter, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    let selects =
        matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e01ef}');
    letter.is_whitespace() || joins || fills || selects
}
