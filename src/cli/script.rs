//! `script`: plays text commands from standard input, and answers each with a line of JSON.

use std::path::Path;

use serde_json::{Value, json};

use super::args::Args;
use super::console::{self, print, write_file};
use crate::engine::{Run, Setup, envelope};
use crate::harness::script;
use crate::kit::{CliGame, Purpose};
use crate::platform;

pub fn run<G: CliGame>(mut args: Args) -> Result<(), String> {
    let seed = args.seed()?.unwrap_or(1);
    super::packs::use_packs(&mut args, Some(G::ID))?;
    let mut run = Run::<G>::start(args.setup::<G>(Setup::seeded(seed), Purpose::Script)?)?;
    args.finish()?;
    let mut input = console::input();
    while let Some(line) =
        script::read_line(&mut input).map_err(|error| format!("standard input: {error}"))?
    {
        let answer = match line {
            Ok(line) if line.is_empty() => continue,
            line => line.and_then(|line| obey(&mut run, &line)),
        };
        print(&answer.unwrap_or_else(|error| json!({"ok": false, "error": error})).to_string())?;
    }
    Ok(())
}

fn obey<G: CliGame>(run: &mut Run<G>, line: &str) -> Result<Value, String> {
    match script::split(line) {
        (verb @ ("save" | "load" | "record"), "") => return Err(format!("{verb} needs a file")),
        ("save", path) => write_file(path, envelope::seal(&run.to_payload()).as_bytes())?,
        ("record", path) => write_file(path, format!("{}\n", run.replay().to_code()).as_bytes())?,
        ("load", path) => *run = load(path).map_err(|error| format!("{path}: {error}"))?,
        _ => return script::obey(run, line),
    }
    Ok(json!({"ok": true}))
}

fn load<G: CliGame>(path: &str) -> Result<Run<G>, String> {
    let bytes = platform::read_file(Path::new(path), envelope::MAX_BYTES)
        .map_err(|error| error.to_string())?;
    let text = envelope::as_sent(&bytes);
    envelope::open(text.as_bytes())
        .and_then(|opened| Run::from_payload(opened.payload))
        .map_err(|error| error.to_string())
}
