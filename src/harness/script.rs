//! The script language: lines of text that play a run, each answered in JSON.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use serde_json::Value;

use crate::engine::Run;
use crate::kit::{CliGame, fields, state_of};

const MAX_LINE_BYTES: u64 = 4_096;
pub const MAX_WAIT_TICKS: u32 = 10_000_000;
/// In one answer, so that a long wait needs little memory.
const MAX_EVENTS: usize = 10_000;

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

/// Carries out any line but those that name a file or start a run, which are the command line's.
/// An empty one does nothing, and is answered as a move is.
pub fn answer<G: CliGame>(run: &mut Run<G>, line: &str, is_verbose: bool) -> Result<Value, String> {
    let mut witness = Witness { is_verbose, ..Witness::default() };
    match split(line) {
        ("", _) => {}
        ("state", "") => return Ok(state_of(run.game())),
        ("options", "") => return Ok(options(run.game())),
        ("wait", ticks) if G::TICKING.is_some() => wait(run, ticks, &mut witness)?,
        (verb, rest) => match run.game().answer(verb, rest) {
            Some(answer) => return answer,
            None => witness.step(run, &line.parse()?)?,
        },
    }
    Ok(witness.report(run.game()))
}

#[cfg(any(test, fuzzing))]
pub fn obey<G: CliGame>(run: &mut Run<G>, line: &str) -> Result<Value, String> {
    answer(run, line, false)
}

fn options<G: CliGame>(game: &G) -> Value {
    game.options().iter().map(ToString::to_string).collect()
}

/// Stops early when the game ends or waits for a decision. Only a refused first tick is an error.
fn wait<G: CliGame>(run: &mut Run<G>, ticks: &str, witness: &mut Witness) -> Result<(), String> {
    let count = ticks.parse().ok().filter(|&count| count <= MAX_WAIT_TICKS);
    let count =
        count.ok_or(format!("wait takes from 0 to {MAX_WAIT_TICKS} ticks, not {ticks:?}"))?;
    let tick = "wait 1".parse()?;
    for done in 0..count {
        match witness.step(run, &tick) {
            Ok(()) => {}
            Err(refusal) if done == 0 => return Err(refusal),
            Err(_) => break,
        }
    }
    Ok(())
}

/// Keeps what one line has caused, if that is wanted.
#[derive(Default)]
struct Witness {
    is_verbose: bool,
    /// The latest.
    events: VecDeque<Value>,
    dropped: u64,
}

impl Witness {
    fn step<G: CliGame>(&mut self, run: &mut Run<G>, command: &G::Command) -> Result<(), String> {
        let mut events = Vec::new();
        run.step(command, &mut events).map_err(|refusal| refusal.to_string())?;
        if self.is_verbose {
            self.events.extend(events.iter().filter_map(|event| run.game().describe_event(event)));
            let excess = self.events.len().saturating_sub(MAX_EVENTS);
            self.events.drain(..excess);
            self.dropped += excess as u64;
        }
        Ok(())
    }

    fn report<G: CliGame>(self, game: &G) -> Value {
        let mut report = fields!("ok": true);
        if self.is_verbose {
            let events = Vec::from(self.events);
            report = fields!(report; "events": events, "state": state_of(game), "options": options(game));
        }
        if self.dropped > 0 {
            report["dropped_events"] = self.dropped.into();
        }
        report
    }
}

#[cfg(all(test, feature = "lift"))]
mod tests {
    use super::*;
    use crate::engine::Setup;
    use crate::games::lift::sim::Lift;

    #[test]
    fn a_long_wait_lists_its_latest_events_and_counts_the_rest() {
        let mut run = Run::<Lift>::start(Setup::seeded(1)).unwrap();
        let events = vec![Value::Null; MAX_EVENTS].into();
        let mut witness = Witness { is_verbose: true, events, dropped: 0 };
        witness.step(&mut run, &"build 1 5".parse().unwrap()).unwrap();
        let report = witness.report(run.game());
        assert_eq!(report["dropped_events"], 1);
        assert_eq!(report["events"].as_array().unwrap().len(), MAX_EVENTS);
        assert_eq!(report["events"][MAX_EVENTS - 1]["type"], "built");
    }
}
