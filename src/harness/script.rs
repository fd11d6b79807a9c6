//! The script language: lines of text that play a run, each answered in JSON.

use std::io::{self, BufRead, Read};

use serde_json::{Value, json};

use crate::engine::Run;
use crate::kit::{CliGame, state_of};

const MAX_LINE_BYTES: u64 = 4_096;
pub const MAX_WAIT_TICKS: u32 = 10_000_000;

/// `None` at the end of the input. A line that is too long is skipped and gives an error.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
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

/// A line's first word, and the rest of it.
pub fn split(line: &str) -> (&str, &str) {
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (verb, rest.trim())
}

/// Carries out any line but those that name a file, which are the command line's.
pub fn obey<G: CliGame>(run: &mut Run<G>, line: &str) -> Result<Value, String> {
    match split(line) {
        ("state", "") => return Ok(state_of(run.game())),
        ("options", "") => {
            return Ok(run.game().options().iter().map(ToString::to_string).collect());
        }
        ("wait", ticks) if G::TICKING.is_some() => wait(run, ticks)?,
        _ => run.step(&line.parse()?, &mut Vec::new()).map_err(|refusal| refusal.to_string())?,
    }
    Ok(json!({"ok": true}))
}

/// Stops early when the game ends or waits for a decision. Only a refused first tick is an error.
fn wait<G: CliGame>(run: &mut Run<G>, ticks: &str) -> Result<(), String> {
    let count = ticks.parse().ok().filter(|&count| count <= MAX_WAIT_TICKS);
    let count =
        count.ok_or(format!("wait takes from 0 to {MAX_WAIT_TICKS} ticks, not {ticks:?}"))?;
    let tick = "wait 1".parse()?;
    let mut events = Vec::new();
    for done in 0..count {
        match run.step(&tick, &mut events) {
            Ok(()) => events.clear(),
            Err(refusal) if done == 0 => return Err(refusal.to_string()),
            Err(_) => break,
        }
    }
    Ok(())
}
