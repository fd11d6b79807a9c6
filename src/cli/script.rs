//! `script`: plays text commands from standard input, and answers each with a line of JSON.

use std::io::{BufRead, Read};
use std::path::Path;

use serde_json::{Value, json};

use super::args::Args;
use super::output::{print, write_file};
use crate::engine::{Run, Setup, envelope};
use crate::games::{Headless, Purpose, state_of};
use crate::platform;

const MAX_LINE_BYTES: u64 = 4_096;
const MAX_WAIT_TICKS: u32 = 10_000_000;

pub fn run<G: Headless>(mut args: Args) -> Result<(), String> {
    let seed = args.seed()?.unwrap_or(1);
    let mut run = Run::<G>::start(args.setup::<G>(Setup::seeded(seed), Purpose::Script)?)?;
    args.finish()?;
    let mut input = std::io::stdin().lock();
    while let Some(line) =
        read_line(&mut input).map_err(|error| format!("standard input: {error}"))?
    {
        let answer = match line {
            Ok(line) if line.is_empty() => continue,
            line => line.and_then(|line| obey(&mut run, &line)),
        };
        print(&answer.unwrap_or_else(|error| json!({"ok": false, "error": error})).to_string())?;
    }
    Ok(())
}

fn read_line(input: &mut impl BufRead) -> std::io::Result<Option<Result<String, String>>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("a line may have {MAX_LINE_BYTES} bytes at most"))));
    }
    Ok(Some(Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())))
}

fn obey<G: Headless>(run: &mut Run<G>, line: &str) -> Result<Value, String> {
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    match (verb, rest.trim()) {
        ("state", "") => return Ok(state_of(run.game())),
        ("options", "") => {
            return Ok(run.game().options().iter().map(ToString::to_string).collect());
        }
        ("save" | "load" | "record", "") => return Err(format!("{verb} needs a file")),
        ("save", path) => write_file(path, envelope::seal(&run.to_payload()).as_bytes())?,
        ("record", path) => write_file(path, format!("{}\n", run.replay().to_code()).as_bytes())?,
        ("load", path) => *run = load(path).map_err(|error| format!("{path}: {error}"))?,
        ("wait", ticks) if G::TICKING.is_some() => wait(run, ticks)?,
        _ => run.step(&line.parse()?, &mut Vec::new()).map_err(|refusal| refusal.to_string())?,
    }
    Ok(json!({"ok": true}))
}

fn load<G: Headless>(path: &str) -> Result<Run<G>, String> {
    let bytes = platform::read_file(Path::new(path), envelope::MAX_BYTES)
        .map_err(|error| error.to_string())?;
    envelope::open(&bytes).and_then(Run::from_payload).map_err(|error| error.to_string())
}

/// Stops early when the game ends or waits for a decision. Only a refused first tick is an error.
fn wait<G: Headless>(run: &mut Run<G>, ticks: &str) -> Result<(), String> {
    let count = ticks.parse().ok().filter(|&count| count <= MAX_WAIT_TICKS);
    let count =
        count.ok_or(format!("wait takes from 0 to {MAX_WAIT_TICKS} ticks, not {ticks:?}"))?;
    let (tick, mut events) = ("wait 1".parse()?, Vec::new());
    for done in 0..count {
        match run.step(&tick, &mut events) {
            Ok(()) => events.clear(),
            Err(refusal) if done == 0 => return Err(refusal.to_string()),
            Err(_) => break,
        }
    }
    Ok(())
}
