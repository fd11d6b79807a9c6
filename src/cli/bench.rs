//! `bench`: how fast each game's rules, saves and replays run on one thread.

use std::hint::black_box;
use std::time::Instant;

use super::console::print;
use super::sim;
use crate::engine::{Setup, envelope};
use crate::harness::workloads;
use crate::kit::{CliGame, Purpose};

/// The fastest of these is reported, since whatever else the machine does only ever adds time.
const REPEATS: usize = 5;

fn seconds<Input, Output>(prepare: impl Fn() -> Input, work: impl Fn(Input) -> Output) -> f64 {
    let once = |_| {
        let input = prepare();
        let started = Instant::now();
        black_box(work(input));
        started.elapsed().as_secs_f64()
    };
    (0..REPEATS).map(once).fold(f64::MAX, f64::min)
}

pub fn measure<G: CliGame>() -> Result<(), String> {
    let line = |what: &str, figure: String| print(&format!("{:<5}{what:<52}{figure}", G::ID));
    let bot = G::BENCH.bot;
    let runs = G::BENCH.runs;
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

    if let Some((what, game, commands)) = G::heaviest_steps() {
        let play = |mut game: G| commands.iter().all(|one| game.step(one, &mut Vec::new()).is_ok());
        if !play(game.clone()) {
            return Err(format!("{what} was refused"));
        }
        let taken = seconds(|| game.clone(), play);
        line(what, format!("{:.2} ms", taken * 1e3))?;
    }

    let long = workloads::long_run::<G>().ok_or("the bot's command was refused")?;
    let saving = seconds(|| (), |()| envelope::seal(&long.to_payload()));
    line(&format!("autosave after {} steps", long.steps()), format!("{:.2} ms", saving * 1e3))?;

    for (what, [short, long]) in workloads::tenfold(&long) {
        // In turns and for equally long, so that a slow spell of the machine is as likely in either.
        let ten_short = |()| (0..10).map(|_| short()).sum::<Option<u64>>();
        let turn = |_| [seconds(|| (), ten_short) / 10.0, seconds(|| (), |()| long())];
        let fastest = |one: [f64; 2], other: [f64; 2]| [0, 1].map(|at| one[at].min(other[at]));
        let [usual, tenfold] = (0..REPEATS).map(turn).fold([f64::MAX; 2], fastest);
        let figure = format!("{:.1} times the time, {:.1} ms", tenfold / usual, tenfold * 1e3);
        line(&format!("ten times the {what}"), figure)?;
    }
    Ok(())
}
