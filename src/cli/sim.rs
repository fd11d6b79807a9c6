//! `sim`: lets a bot play many seeds on all cores, and reports how it fared.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use super::args::Args;
use super::console::{print, write_file};
use crate::engine::{Bot, Outcome, Setup, Summary};
use crate::kit::{Bots, CliGame, MakeBot, Purpose, played_by, run_object};

type Played<G> = (Summary, <G as Bots>::Digest);

pub fn run<G: CliGame>(mut args: Args) -> Result<(), String> {
    let bot = args.value("bot")?.unwrap_or("random".into());
    let make = Setup::default().with("bot", &bot).choice("bot", G::BOTS)?.ok_or("name a bot")?;
    let base = args.seeded_or_daily(G::ID)?;
    let usual_count = if base.daily.is_some() { 1 } else { 100 };
    let count = args.number("runs", 1..=10_000_000)?.unwrap_or(usual_count);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = args.number("threads", 1..=1_024)?.unwrap_or(cores);
    let json = args.switch("json");
    let record = args.value("record")?;
    super::packs::use_packs(&mut args, Some(G::ID))?;
    let setup = args.setup::<G>(base, Purpose::Sim)?;
    args.finish()?;

    if let Some(path) = record {
        let run = played_by::<G>(&bot, setup.clone(), |_| false)
            .ok_or("the bot's command was refused")?;
        write_file(&path, format!("{}\n", run.replay().to_code()).as_bytes())?;
    }
    let runs = play_all::<G>(&setup, make, count, threads)?;
    if json {
        let object = |(summary, digest): &Played<G>| run_object::<G>(summary, digest).to_string();
        let objects: Vec<_> = runs.iter().map(object).collect();
        return print(&format!("{{\"runs\":[{}]}}", objects.join(",")));
    }
    let summaries: Vec<_> = runs.iter().map(|(summary, _)| summary).collect();
    let seeds = match setup.daily {
        Some(day) => format!("of the daily of {day}"),
        None => format!("from seed {}", setup.seed),
    };
    print(&format!("{} by `{bot}`: {count} runs {seeds}", G::ID))?;
    print(&overview(&summaries))?;
    print(G::report(&runs).trim_end())
}

pub fn play_all<G: CliGame>(
    setup: &Setup,
    make: MakeBot<G>,
    count: u64,
    threads: usize,
) -> Result<Vec<Played<G>>, String> {
    let taken = AtomicU64::new(0);
    let work = || {
        let mut own = setup.clone();
        let indices = std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed));
        let runs = indices.take_while(|&index| index < count).map(|index| {
            own.seed = setup.seed.wrapping_add(index);
            // A daily has one seed, so its runs differ only in the bot's.
            let played = play::<G>(if setup.daily.is_some() { setup } else { &own }, make(&own));
            played.map(|run| (index, run)).map_err(|error| format!("seed {}: {error}", own.seed))
        });
        runs.collect::<Result<Vec<_>, _>>()
    };
    let mut runs = Vec::new();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        if std::io::stderr().is_terminal() {
            while workers.iter().any(|worker| !worker.is_finished()) {
                let filled = (taken.load(Ordering::Relaxed).min(count) * 40 / count) as usize;
                eprint!("\r[{:<40}]", "#".repeat(filled));
                thread::sleep(Duration::from_millis(50));
            }
            eprint!("\r{:42}\r", "");
        }
        workers.into_iter().try_for_each(|worker| {
            runs.extend(worker.join().map_err(|_| "a bot's thread panicked")??);
            Ok::<_, String>(())
        })
    })?;
    runs.sort_by_key(|&(index, _)| index);
    Ok(runs.into_iter().map(|(_, run)| run).collect())
}

fn play<G: CliGame>(setup: &Setup, mut bot: Box<dyn Bot<G>>) -> Result<Played<G>, String> {
    let mut game = G::start(setup)?;
    let mut steps = 0;
    let mut ticks = 0;
    let mut events = Vec::new();
    while game.outcome().is_none() && steps < G::STEP_LIMIT {
        let command = bot.choose(&game);
        game.step(&command, &mut events)
            .map_err(|refusal| format!("`{command}` was refused: {refusal}"))?;
        events.clear();
        steps += 1;
        ticks += u64::from(G::is_tick(&command));
    }
    Ok((Summary::of(&game, setup.seed, steps, ticks), game.digest()))
}

fn overview(runs: &[&Summary]) -> String {
    let share = |outcome| {
        let count = runs.iter().filter(|run| run.outcome == outcome).count();
        100.0 * count as f64 / runs.len() as f64
    };
    let spread = |name: &str, measure: fn(&Summary) -> u64| {
        let mut values: Vec<_> = runs.iter().map(|run| measure(run)).collect();
        values.sort_unstable();
        let [low, median, high] = [1, 5, 9].map(|tenths| values[values.len() * tenths / 10]);
        let mean = values.iter().sum::<u64>() as f64 / values.len() as f64;
        (mean > 0.0).then(|| format!("\n{name:<8} median {median}, mean {mean:.1}, 10th to 90th percentile {low} to {high}"))
    };
    let won = share(Some(Outcome::Won));
    let lost = share(Some(Outcome::Lost));
    let timeout = share(None);
    let lines = [
        Some(format!("outcome  won {won:.1}%, lost {lost:.1}%, timeout {timeout:.1}%")),
        spread("score", |run| run.score),
        spread("seconds", |run| run.game_millis / 1_000),
        spread("steps", |run| run.steps),
    ];
    lines.into_iter().flatten().collect()
}
