//! Each game's subcommands, with its type erased.

use std::path::Path;

use serde_json::Value;

use super::args::Args;
use super::{bench, script, sim};
use crate::engine::{Game, Replay, ReplayError, Setup};
use crate::games::{self};
use crate::kit::{Bots, Content, Flag, Flags, ForEachGame, Purpose, View, verified};
use crate::platform::pack::Pack;

type Checked = Option<Result<Vec<Value>, String>>;

pub struct Tool {
    pub id: &'static str,
    pub flags: &'static [Flag],
    pub bots: Vec<&'static str>,
    pub setup: fn(&mut Args, Setup, Purpose) -> Result<Setup, String>,
    pub sim: fn(Args) -> Result<(), String>,
    pub script: fn(Args) -> Result<(), String>,
    pub verify: fn(&Replay) -> Result<Value, ReplayError>,
    pub bench: fn() -> Result<(), String>,
    pub list: fn() -> Value,
    pub check: fn(&Path) -> Checked,
    pub misplaced_in: fn(&Pack) -> Option<String>,
}

impl ForEachGame for Tool {
    fn of<V: View>() -> Self {
        Self {
            id: V::Game::ID,
            flags: V::Game::FLAGS,
            bots: V::Game::BOTS.iter().map(|&(name, _)| name).collect(),
            setup: Args::setup::<V::Game>,
            sim: sim::run::<V::Game>,
            script: script::run::<V::Game>,
            verify: verified::<V::Game>,
            bench: bench::measure::<V::Game>,
            list: V::Game::list,
            check: V::Game::check,
            misplaced_in: V::Game::misplaced_in,
        }
    }
}

pub fn named(game: Option<String>) -> Result<Tool, String> {
    let tools = games::all::<Tool>();
    let ids = tools.iter().map(|tool| tool.id).collect::<Vec<_>>().join(", ");
    let game = game.ok_or(format!("name a game: {ids}"))?;
    let found = tools.into_iter().find(|tool| tool.id == game);
    found.ok_or(format!(
        "no game or command is named {game:?}; the games are {ids}, and --help lists the commands"
    ))
}
