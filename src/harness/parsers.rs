//! The readers of outside input that every game has, in the form that fuzzing takes.

use serde_json::{Value, json};

use super::script;
use crate::engine::{Replay, Rng, Run, Setup, code};
use crate::kit::samples::{Parser, play_on, sample_setups};
use crate::kit::{CliGame, Samples, random_bot};

pub fn parsers_of<G: CliGame>() -> Vec<Parser> {
    let shared = [
        Parser { name: "run", examples: saved_runs::<G>, read: saved_run::<G> },
        Parser { name: "replay", examples: unpacked_replays::<G>, read: unpacked_replay::<G> },
        Parser { name: "code", examples: codes::<G>, read: replay_code::<G> },
        Parser { name: "script", examples: scripts::<G>, read: script_text::<G> },
    ];
    [&shared, G::PARSERS].concat()
}

/// A little random play from each sample set-up.
pub fn short_runs<G: Samples>() -> impl Iterator<Item = Run<G>> {
    let lengths = if G::TICKING.is_some() { [60, 900] } else { [4, 25] };
    sample_setups::<G>(5).flat_map(move |setup| {
        lengths.into_iter().filter_map(move |steps| {
            let mut bot = random_bot(&setup);
            let mut run = Run::<G>::start(setup.clone()).ok()?;
            while run.steps() < steps && run.game().outcome().is_none() {
                run.step(&bot.choose(run.game()), &mut Vec::new()).ok()?;
            }
            Some(run)
        })
    })
}

fn saved_runs<G: CliGame>() -> Vec<Vec<u8>> {
    short_runs::<G>().map(|run| run.to_payload().into()).collect()
}

/// Anyone can compute a checksum, so the input is what lies inside the envelope.
fn saved_run<G: CliGame>(payload: &[u8]) -> bool {
    str::from_utf8(payload)
        .is_ok_and(|payload| Run::<G>::from_payload(payload).map(play_on).is_ok())
}

fn codes<G: CliGame>() -> Vec<Vec<u8>> {
    short_runs::<G>().map(|run| run.replay().to_code().into()).collect()
}

fn replay_code<G: CliGame>(text: &[u8]) -> bool {
    let replay = Replay::from_code(&String::from_utf8_lossy(text));
    let Ok((mut run, commands)) = replay.and_then(|replay| replay.open::<G>()) else {
        return false;
    };
    commands.take(1_000).all(|command| run.step(&command, &mut Vec::new()).is_ok())
}

fn unpacked_replays<G: CliGame>() -> Vec<Vec<u8>> {
    let unpacked = |run: Run<G>| code::decode(Replay::PREFIX, &run.replay().to_code(), usize::MAX);
    short_runs::<G>().flat_map(unpacked).collect()
}

fn unpacked_replay<G: CliGame>(bytes: &[u8]) -> bool {
    replay_code::<G>(code::encode(Replay::PREFIX, bytes).as_bytes())
}

/// A line of flags as JSON, and then commands.
fn scripts<G: CliGame>() -> Vec<Vec<u8>> {
    let script = |run: Run<G>| {
        let commands = run.game().options().into_iter().take(12).map(|command| command.to_string());
        let flags = json!(run.setup().options).to_string();
        let lines = [flags, "state".into(), "options".into()].into_iter().chain(commands);
        lines.collect::<Vec<_>>().join("\n").into()
    };
    short_runs::<G>().map(script).collect()
}

fn script_text<G: CliGame>(mut text: &[u8]) -> bool {
    let mut lines = std::iter::from_fn(|| script::read_line(&mut text).ok()?).flatten();
    let flags = lines.next().and_then(|line| line.parse::<Value>().ok());
    let Some(Ok(options)) = flags.map(serde_json::from_value) else { return false };
    let Ok(mut run) = Run::<G>::start(Setup { options, ..Setup::seeded(5) }) else { return false };
    // A long wait is slow by request, and would leave the fuzzer no time for anything else.
    let is_long_wait = |line: &str| {
        let (verb, ticks) = script::split(line);
        verb == "wait"
            && ticks.parse().is_ok_and(|ticks| (1_000..=script::MAX_WAIT_TICKS).contains(&ticks))
    };
    for line in lines.filter(|line| !is_long_wait(line)) {
        script::obey(&mut run, &line).ok();
        assert_eq!(run.game().invariants(), Ok(()), "after `{line}`");
    }
    true
}

/// A cut, a changed byte, or a number swapped for an awkward one.
#[cfg(test)]
pub fn mangled(original: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    let at = rng.below(bytes.len() as u32) as usize;
    match rng.below(8) {
        0 => bytes.truncate(at),
        1 => bytes[at] = rng.below(256) as u8,
        _ => {
            let start =
                bytes[at..].iter().position(u8::is_ascii_digit).map_or(at, |found| at + found);
            let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            let number =
                rng.pick(&["0", "1", "3", "40", "200", "255", "9999", "65535", "-7"]).unwrap();
            bytes.splice(start..start + digits, number.bytes());
        }
    }
    bytes
}
