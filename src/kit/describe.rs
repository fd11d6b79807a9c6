//! A game's state as scripts and pages read it.

use serde_json::Value;

use crate::engine::Game;

pub trait Describe: Game {
    /// The object that `state` prints. `game`, `score`, `checksum` and, if absent, `status` are added.
    fn describe(&self) -> Value;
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
