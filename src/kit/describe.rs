//! A game's state as scripts and pages read it: all that a player sees, and nothing hidden.

use serde_json::Value;

use crate::engine::Game;

pub trait Describe: Game {
    /// The object that `state` prints. `game`, `score`, `checksum` and, if absent, `status` are added.
    fn describe(&self) -> Value;

    /// An event of the step just taken, as `--verbose` lists it: an object with a `type`, or `None` to leave it out.
    fn describe_event(&self, _event: &Self::Event) -> Option<Value> {
        None
    }

    /// Answers a script's line that only asks something. `None` if it is no question of this game's.
    fn answer(&self, _verb: &str, _rest: &str) -> Option<Result<Value, String>> {
        None
    }
}

/// `fields!("hp": hp)` is an object, and `fields!(object; "hp": hp)` adds to one.
/// It adds far less to the download than `json!` does.
macro_rules! fields {
    ($($name:literal: $value:expr),+ $(,)?) => {
        $crate::kit::fields!(serde_json::Value::Null; $($name: $value),+)
    };
    ($object:expr; $($name:literal: $value:expr),+ $(,)?) => {
        $crate::kit::with_fields($object, &mut [$(($name, serde_json::Value::from($value))),+])
    };
}
pub(crate) use fields;

#[inline(never)]
pub fn with_fields(mut object: Value, fields: &mut [(&str, Value)]) -> Value {
    for (name, value) in fields {
        object[*name] = value.take();
    }
    object
}

pub fn state_of<G: Describe>(game: &G) -> Value {
    let mut state = game.describe();
    state["game"] = G::ID.into();
    state["score"] = game.score().into();
    state["checksum"] = game.checksum().into();
    if state["status"].is_null() {
        state["status"] = game.outcome().map_or("playing", |outcome| outcome.name()).into();
    }
    state
}
