//! `replay`: watches or verifies a recorded run.

use std::path::Path;

use super::args::Args;
use super::console::print;
use super::{play, tool};
use crate::app::{self, Launch, Opening};
use crate::engine::Replay;
use crate::engine::code::{self, MAX_CODE_BYTES};
use crate::platform;

pub fn run(mut args: Args) -> Result<(), String> {
    let source = args.word().ok_or("replay needs a file or a code")?;
    let verify = args.switch("verify");
    let launch = play::window_flags(&mut args, None)?;
    if !verify {
        play::use_players_packs(&launch);
    }
    args.finish()?;
    let has_code = source.contains(Replay::PREFIX) || code::holds(Replay::PREFIX, &source);
    let is_code = has_code && !Path::new(&source).exists();
    let name = if is_code { "the code" } else { &source };
    let in_source = |error: &dyn std::fmt::Display| format!("{name}: {error}");
    let text = if is_code {
        source.clone()
    } else {
        let bytes = platform::read_file(Path::new(&source), MAX_CODE_BYTES)
            .map_err(|error| in_source(&error))?;
        // Only the code matters, however the words round it are encoded.
        String::from_utf8_lossy(&bytes).into_owned()
    };
    let replay = Replay::from_code(&text).map_err(|error| in_source(&error))?;
    let tool = tool::named(Some(replay.game.clone())).map_err(|error| in_source(&error))?;
    let object = (tool.verify)(&replay).map_err(|error| in_source(&error))?;
    if verify {
        return print(&object.to_string());
    }
    app::open(Launch {
        game: Some(replay.game.clone()),
        opening: Opening::of_replay(replay, &text),
        ..launch
    })
}
