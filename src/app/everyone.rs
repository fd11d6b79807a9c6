//! What a served page knows of its site's boards, and the runs that the player has posted there.
//!
//! `assets/web/boards.js` fetches, keeps and retries. Without it, nothing here is shown or sent.

use serde_json::{Value, json};

use super::arcade::Arcade;
use super::challenge::Sender;
use super::effect::Effect;
use super::screens::Dialog;
use crate::engine::Replay;
use crate::kit::replay_problem;
use crate::ui::{find, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardName {
    pub game: String,
    pub day: String,
    /// Empty for one player alone.
    pub crew: String,
}

/// A run on a board, or on its way there.
pub struct Entry {
    pub id: u64,
    pub name: String,
    pub score: u64,
    /// From 1, or 0 until the server has taken it.
    pub place: u64,
    pub has_replay: bool,
}

/// One that the player has chosen to post.
pub struct Post {
    pub board: BoardName,
    pub entry: Entry,
    /// How many entries its board had when its place was given.
    pub total: u64,
    /// It could not be sent, and will be tried again.
    pub waits: bool,
}

pub struct Standings {
    pub entries: Vec<Entry>,
    pub total: u64,
    pub is_closed: bool,
    /// How many scores lie in each span of `spread_width`. The last also has the higher ones.
    pub spread: Vec<u64>,
    pub spread_width: u64,
}

/// The tab while it shows.
pub struct Look {
    pub board: BoardName,
    pub asked_unix_seconds: u64,
    /// `None` until there is an answer, which is `Some(None)` if the server was not reached.
    pub standings: Option<Option<Standings>>,
    /// The code that has come for a row's Watch button. It is empty if none did.
    pub replay: Option<String>,
    /// Whose that run is.
    pub watched_name: String,
}

#[derive(Default)]
pub struct Everyone {
    pub is_served: bool,
    pub posts: Vec<Post>,
    pub look: Option<Look>,
    /// When the place on the results was last given or asked for.
    pub place_unix_seconds: u64,
}

/// A run that the player is asked about.
pub struct Offer {
    pub board: BoardName,
    /// Only the server will know a pasted code's.
    pub score: Option<u64>,
    pub code: String,
    /// The name that a pasted message came with, which it is posted under.
    pub sender: Option<String>,
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or_default()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl BoardName {
    fn read(value: &Value) -> Self {
        Self { game: text(&value["game"]), day: text(&value["day"]), crew: text(&value["crew"]) }
    }

    pub fn to_json(&self) -> Value {
        json!({"game": self.game, "day": self.day, "crew": self.crew})
    }
}

impl Entry {
    fn read(value: &Value) -> Self {
        Self {
            id: number(&value["id"]),
            name: crate::ui::player_name(&text(&value["name"])),
            score: number(&value["score"]),
            place: number(&value["place"]),
            has_replay: value["replay"] == true,
        }
    }
}

impl Post {
    fn read(value: &Value) -> Self {
        Self {
            board: BoardName::read(value),
            entry: Entry::read(value),
            total: number(&value["total"]),
            waits: value["waits"] == true,
        }
    }

    /// "#12 of 340", or why it has no place yet.
    pub fn standing(&self) -> String {
        match self.entry.place {
            0 => tr!(if self.waits { "post.waits" } else { "post.sending" }),
            place => tr!("board.standing", place = place, count = self.total),
        }
    }
}

impl Standings {
    fn read(value: &Value) -> Option<Self> {
        Some(Self {
            entries: value["entries"].as_array()?.iter().map(Entry::read).collect(),
            total: number(&value["total"]),
            is_closed: value["closed"] == true,
            spread: list(&value["spread"]["counts"]).iter().map(number).collect(),
            spread_width: number(&value["spread"]["width"]).max(1),
        })
    }
}

impl Offer {
    pub fn accepted(&self, name: &str) -> Effect {
        let mut post = self.board.to_json();
        post["score"] = self.score.into();
        post["name"] = name.into();
        post["code"] = self.code.as_str().into();
        Effect::AskBoards(json!({"post": post}))
    }
}

impl Arcade {
    /// Takes what the page's script has to tell.
    pub(super) fn hear_of_boards(&mut self, message: &Value) {
        let everyone = &mut self.services.everyone;
        everyone.is_served = true;
        if let Some(posts) = message["posts"].as_array() {
            everyone.posts = posts.iter().map(Post::read).collect();
        }
        if let Some(look) = &mut everyone.look {
            if BoardName::read(&message["board"]) == look.board {
                // A board that has shown stays, should a later look at it fail.
                let known = look.standings.take().flatten();
                look.standings = Some(Standings::read(&message["board"]).or(known));
            }
            look.replay = message["replay"].as_str().map(str::to_owned).or(look.replay.take());
        }
        if message["news"].is_object() {
            everyone.place_unix_seconds = self.services.unix_seconds;
            self.tell_of_post(&message["news"]);
        }
    }

    fn tell_of_post(&mut self, news: &Value) {
        let Some(reason) = news["refused"].as_str() else {
            let post = Post::read(news);
            let key = if post.waits { "post.will_retry" } else { "post.done" };
            return self.services.notices.toast(tr!(key, standing = post.standing()));
        };
        let why = find(&format!("post.refused.{reason}")).unwrap_or_else(|| tr!("post.refused"));
        // The answer to a retry can come at any time.
        if self.current.is_some_and(|index| self.games[index].is_playing()) {
            self.services.notices.toast(why);
        } else {
            self.services.dialogs.push(Dialog::Alert(why));
        }
    }

    /// Only the code of a pasted message is sent, and only once the player has agreed.
    pub(super) fn offer_pasted_run(&mut self, text: &str) {
        let offer = |replay: Replay| {
            let day = replay.setup.daily.ok_or_else(|| tr!("post.refused.not_a_daily"))?;
            let code = replay.to_code();
            if self.is_only_a_friends(&replay.game, &code) {
                return Err(tr!("post.refused.friends"));
            }
            let sender = Sender::in_text(text).map(|it| it.name).filter(|name| !name.is_empty());
            let board = BoardName { game: replay.game, day: day.to_string(), crew: String::new() };
            Ok(Dialog::Post(Offer { board, score: None, code, sender }))
        };
        let replay = Replay::from_code(text).map_err(|error| replay_problem(&error));
        self.services.dialogs = vec![replay.and_then(offer).unwrap_or_else(Dialog::Alert)];
    }

    /// A run is taken once, so posting a friend's would keep them off the board.
    fn is_only_a_friends(&self, game: &str, code: &str) -> bool {
        let records = self.index_of(game).map_or(&[][..], |index| self.games[index].records());
        let mut alike = records.iter().filter(|it| it.replay.as_deref() == Some(code)).peekable();
        alike.peek().is_some() && alike.all(|record| record.friend.is_some())
    }
}
