//! `script`: plays text commands from standard input, and answers each with a line of JSON.

use std::path::Path;

use serde_json::{Value, json};

use super::args::Args;
use super::console::{self, print, write_file};
use crate::engine::{Run, Setup, envelope};
use crate::harness::script;
use crate::kit::{CliGame, Purpose};
use crate::platform;
use crate::ui::set_language;

pub fn run<G: CliGame>(mut args: Args) -> Result<(), String> {
    let is_verbose = args.switch("verbose");
    set_language(args.language()?.unwrap_or_default());
    super::packs::use_packs(&mut args, Some(G::ID))?;
    let base = args.seeded_or_daily(G::ID)?;
    let setup = args.setup::<G>(base, Purpose::Script)?;
    let mut run = Run::<G>::start(setup.clone())?;
    args.finish()?;
    let mut input = console::input();
    while let Some(line) =
        script::read_line(&mut input).map_err(|error| format!("standard input: {error}"))?
    {
        let answer = line.and_then(|line| obey(&mut run, &line, &setup, is_verbose));
        print(&answer.unwrap_or_else(|error| json!({"ok": false, "error": error})).to_string())?;
    }
    Ok(())
}

/// `setup` is that of the flags, whatever has been loaded since.
fn obey<G: CliGame>(
    run: &mut Run<G>,
    line: &str,
    setup: &Setup,
    is_verbose: bool,
) -> Result<Value, String> {
    let write =
        |path, text: String| write_file(path, text.as_bytes()).map(|()| json!({"ok": true}));
    *run = match script::split(line) {
        (verb @ ("save" | "load" | "record"), "") => return Err(format!("{verb} needs a file")),
        ("save", path) => return write(path, envelope::seal(&run.to_payload())),
        ("record", path) => return write(path, format!("{}\n", run.replay().to_code())),
        ("load", path) => load(path).map_err(|error| format!("{path}: {error}"))?,
        ("reset", seed) => reset(setup, seed)?,
        _ => return script::answer(run, line, is_verbose).map_err(with_shared_commands),
    };
    script::answer(run, "", is_verbose)
}

/// A game's rules know only their own commands.
fn with_shared_commands(error: String) -> String {
    const SHARED: &str = "state, options, save FILE, load FILE, record FILE and reset SEED";
    match error.starts_with("unknown command") {
        true => format!("{error}; every game also has {SHARED}"),
        false => error,
    }
}

/// A run on a chosen seed is no daily.
fn reset<G: CliGame>(setup: &Setup, seed: &str) -> Result<Run<G>, String> {
    let refusal = |_| format!("reset takes a seed from 0 to {}, not {seed:?}", u64::MAX);
    Run::start(Setup { seed: seed.parse().map_err(refusal)?, daily: None, ..setup.clone() })
}

fn load<G: CliGame>(path: &str) -> Result<Run<G>, String> {
    let bytes = platform::read_file(Path::new(path), envelope::MAX_BYTES)
        .map_err(|error| error.to_string())?;
    let text = envelope::as_sent(&bytes);
    envelope::open(text.as_bytes())
        .and_then(|opened| Run::from_payload(opened.payload))
        .map_err(|error| error.to_string())
}
