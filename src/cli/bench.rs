//! `bench`: how fast each game's rules, saves and replays run on one thread.

use std::hint::black_box;
use std::time::Instant;

use super::args::Args;
use super::output::print;
use super::sim;
use super::tool::Tool;
use crate::engine::{Run, Setup, envelope};
use crate::games::{self, Headless, Purpose, played_by};

/// The fastest of these is reported, since whatever else the machine does only ever adds time.
const REPEATS: usize = 5;

pub fn run(args: Args) -> Result<(), String> {
    args.finish()?;
    games::all::<Tool>().iter().try_for_each(|tool| (tool.bench)())
}

fn seconds<Input, Output>(prepare: impl Fn() -> Input, work: impl Fn(Input) -> Output) -> f64 {
    let once = |_| {
        let (input, started) = (prepare(), Instant::now());
        black_box(work(input));
        started.elapsed().as_secs_f64()
    };
    (0..REPEATS).map(once).fold(f64::MAX, f64::min)
}

pub fn measure<G: Headless>() -> Result<(), String> {
    let line = |what: &str, figure: String| print(&format!("{:<5}{what:<52}{figure}", G::ID));
    let (bot, runs) = (G::BENCH.bot, G::BENCH.runs);
    let make = Setup::default().with("bot", bot).choice("bot", G::BOTS)?.ok_or("name a bot")?;
    let setup = G::prepare(Setup::seeded(1), Purpose::Sim)?;
    let play = |()| sim::play_all::<G>(&setup, make, runs, 1);
    let steps = play(())?.iter().map(|(run, _)| run.steps).sum::<u64>() as f64;
    let rate = steps / seconds(|| (), play);
    let pace =
        G::TICKING.map(|ticking| format!(", {:.0} times real time", rate / f64::from(ticking.hz)));
    line(
        &format!("sim --bot {bot}, {runs} runs"),
        format!("{rate:.0} steps a second{}", pace.unwrap_or_default()),
    )?;

    if let Some((what, game, command)) = G::heaviest_step() {
        let taken =
            seconds(|| game.clone(), |mut game| game.step(&command, &mut Vec::new()).is_ok());
        line(what, format!("{:.2} ms", taken * 1e3))?;
    }

    let long = longest_run::<G>()?;
    let saving = seconds(|| (), |()| envelope::seal(&long.to_payload()));
    line(&format!("autosave after {} steps", long.steps()), format!("{:.2} ms", saving * 1e3))?;

    let (mut short, commands) = long.replay().open::<G>().map_err(|error| error.to_string())?;
    for command in commands.take(long.steps() as usize / 10) {
        short.step(&command, &mut Vec::new()).map_err(|refusal| refusal.to_string())?;
    }
    let [whole, tenth] =
        [long, short].map(|run| seconds(|| run.replay(), |replay| replay.verify::<G>().is_ok()));
    line(
        "verifying that replay, against its first tenth",
        format!("{:.1} ms, {:.1} times", whole * 1e3, whole / tenth),
    )
}

/// An hour of play, or the longest run on a few seeds if the bot never lasts that long.
fn longest_run<G: Headless>() -> Result<Run<G>, String> {
    let hour = G::TICKING.map_or(u64::MAX, |ticking| 3_600 * u64::from(ticking.hz));
    let play = |seed| {
        let options = G::BENCH.long_run.iter();
        let setup =
            options.fold(Setup::seeded(seed), |setup, (name, value)| setup.with(name, value));
        let steps = std::cell::Cell::new(0);
        played_by::<G>(G::BENCH.bot, setup, |_| steps.replace(steps.get() + 1) >= hour)
    };
    (1..=8).filter_map(play).max_by_key(Run::steps).ok_or("the bot's command was refused".into())
}
