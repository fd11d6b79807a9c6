//! The six laws that every game's rules keep. The browser tests check the first against wasm.

mod law;
mod one_move;

use std::fmt::Display;
use std::str::FromStr;
use std::thread;

use self::law::Law;
use super::parsers::{mangled, short_runs};
use crate::engine::{Game, Replay, Rng, Run, Setup, envelope};
use crate::games;
use crate::kit::samples::sample_setups;
use crate::kit::{ForEachGame, Samples, View, random_bot};

const LONGEST_RUN: u64 = 30_000;

/// One game's checks, with its type erased.
struct Checks {
    id: &'static str,
    play: fn(u64, u64) -> u64,
    damage: fn(u32),
    soak: fn(u64),
}

impl ForEachGame for Checks {
    fn of<V: View>() -> Self {
        Self {
            id: V::Game::ID,
            play: play_lawfully::<V::Game>,
            damage: damage::<V::Game>,
            soak: soak::<V::Game>,
        }
    }
}

/// Each game has a thread named for it and for the laws, so that even a panic inside its rules says whose it is.
fn for_each_game(laws: impl Display, check: impl Fn(&Checks) + Sync) {
    let games = games::all::<Checks>();
    thread::scope(|scope| {
        for game in &games {
            let thread = thread::Builder::new().name(format!("{}, held to {laws}", game.id));
            thread.spawn_scoped(scope, || check(game)).unwrap();
        }
    });
}

fn start<G: Game>(setup: Setup) -> Run<G> {
    Run::start(setup).unwrap_or_else(|cause| panic!("{} refuses its own sample: {cause}", G::ID))
}

/// Plays an option that the random bot chose.
fn take_option<G: Game>(run: &mut Run<G>, command: &G::Command) {
    if let Err(refusal) = run.step(command, &mut Vec::new()) {
        Law::Options.broken(run, format!("`{command}` was refused: {refusal}"));
    }
    Law::Invariants.expect(run, run.game().invariants());
}

fn goes_on<G: Game>(run: &Run<G>) -> bool {
    run.game().outcome().is_none() && run.steps() < LONGEST_RUN
}

/// A legal command with one of its numbers changed, which the rules may or may not take.
fn twisted<Command: FromStr + ToString>(command: &Command, rng: &mut Rng) -> Option<Command> {
    let mut words: Vec<_> = command.to_string().split(' ').map(str::to_owned).collect();
    let index = rng.below(words.len() as u32) as usize;
    words[index] = rng.pick(&[0, 1, 2, 5, 11, 99, 255, 65_535])?.to_string();
    words.join(" ").parse().ok()
}

/// Plays every set-up at random, with the costly laws checked every so often. Gives the steps played.
fn play_lawfully<G: Samples>(seed: u64, checks_per_thousand: u64) -> u64 {
    let rarity = if G::TICKING.is_some() { 1_000 } else { 40 };
    let mut steps = 0;
    for setup in sample_setups::<G>(seed) {
        let mut bot = random_bot::<G>(&setup);
        let mut run = start::<G>(setup);
        // It is saved and loaded again and again, and must keep level with the run that never stops.
        let mut resumed = run.clone();
        let mut rng = Rng::stream(seed, "laws", 0);
        let mut seen = Vec::new();
        while goes_on(&run) {
            // Often at first, so that a short game is checked too.
            let is_early = [0, 1, 4, 16].contains(&run.steps());
            if u64::from(rng.below(rarity)) < checks_per_thousand || is_early {
                check_options(&run, &mut seen, &mut rng);
                let is_level = resumed.game().checksum() == run.game().checksum();
                Law::Saving.require(&run, is_level, "the loaded game has drifted");
                resumed = Law::Saving.expect(&run, Run::from_payload(&resumed.to_payload()));
            }
            let command = bot.choose(run.game());
            take_option(&mut run, &command);
            Law::Saving.expect(&run, resumed.step(&command, &mut Vec::new()));
        }
        check_options(&run, &mut seen, &mut rng);
        Law::Saving.require(&run, resumed.summary() == run.summary(), "the loaded game ends apart");
        let replay = Replay::from_code(&resumed.replay().to_code());
        let replayed = Law::Repeatable.expect(&run, replay.and_then(|replay| replay.verify::<G>()));
        Law::Repeatable.require(&run, replayed.summary() == run.summary(), "its replay ends apart");
        Law::Options.require(&run, run.steps() > 0, "it is over before it starts");
        steps += run.steps();
    }
    steps
}

/// `seen` gathers commands that were once legal, to try again when they may not be.
fn check_options<G: Game>(run: &Run<G>, seen: &mut Vec<G::Command>, rng: &mut Rng) {
    let game = run.game();
    let is_over = game.outcome().is_some();
    let mut options = game.options();
    Law::Options.require(run, options.is_empty() == is_over, format!("it lists {options:?}"));
    let can_tick = options.iter().any(G::is_tick);
    Law::Options.require(run, can_tick == game.clock_runs(), "`clock_runs` belies the options");
    for option in &options {
        let reads_back = option.to_string().parse().as_ref() == Ok(option);
        Law::Repeatable.require(run, reads_back, format!("`{option}` does not read as itself"));
        let mut after = game.clone();
        let taken = after.step(option, &mut Vec::new());
        Law::Options.expect(run, taken.map_err(|why| format!("`{option}` was refused: {why}")));
        let holds = after.invariants().map_err(|why| format!("after `{option}`, {why}"));
        Law::Invariants.expect(run, holds);
    }
    seen.append(&mut options);
    let before = game.checksum();
    for _ in 0..8 {
        let Some(old) = rng.pick(seen) else { return };
        let command = twisted(old, rng).unwrap_or(old.clone());
        let mut after = game.clone();
        let mut events = Vec::new();
        if after.step(&command, &mut events).is_err() {
            let is_unchanged = after.checksum() == before && events.is_empty();
            Law::Refusal.require(run, is_unchanged, format!("`{command}` left a trace"));
        } else {
            Law::Options.require(run, !is_over, format!("`{command}` was taken after the end"));
            let holds = after.invariants().map_err(|why| format!("after `{command}`, {why}"));
            Law::Invariants.expect(run, holds);
        }
    }
}

/// Random play that checks only the invariants, so that it can go much further than `play_lawfully`.
fn soak<G: Samples>(wanted: u64) {
    let mut steps = 0;
    for setup in (1_000..).flat_map(sample_setups::<G>) {
        let mut bot = random_bot::<G>(&setup);
        let mut run = start::<G>(setup);
        while goes_on(&run) {
            let command = bot.choose(run.game());
            take_option(&mut run, &command);
        }
        Law::Options.require(&run, run.steps() > 0, "it is over before it starts");
        steps += run.steps();
        if steps >= wanted {
            return println!("{}: {steps} steps, to seed {}", G::ID, run.setup().seed);
        }
    }
}

fn damage<G: Samples>(rounds: u32) {
    for run in short_runs::<G>() {
        let payload = run.to_payload();
        let sealed = envelope::seal(&payload);
        let code = run.replay().to_code();
        let mut rng = Rng::stream(0, G::ID, 0);
        for _ in 0..rounds {
            let save = mangled(sealed.as_bytes(), &mut rng);
            let is_caught = envelope::open(&save).ok().is_none_or(|save| save.payload == payload);
            Law::Damage.require(&run, is_caught, "a damaged save opened");
            let replay =
                Replay::from_code(&String::from_utf8_lossy(&mangled(code.as_bytes(), &mut rng)));
            let is_caught = replay.is_err() || replay == Ok(run.replay());
            Law::Damage.require(&run, is_caught, "a damaged replay opened");
            // Anyone can compute a checksum, so what passes it must be refused or playable.
            let forged =
                String::from_utf8_lossy(&mangled(payload.as_bytes(), &mut rng)).into_owned();
            if let Ok(mut forged) = Run::<G>::from_payload(&forged) {
                for _ in 0..30 {
                    let Some(command) = rng.pick(&forged.game().options()).cloned() else { break };
                    forged.step(&command, &mut Vec::new()).ok();
                }
            }
        }
    }
}

/// Plays seed after seed, so that a short game is given as many steps as a long one.
fn play_seeds(game: &Checks, first_seed: u64, least_steps: u64, checks_per_thousand: u64) {
    let mut steps = 0;
    for seed in first_seed.. {
        steps += (game.play)(seed, checks_per_thousand);
        if seed > first_seed && steps >= least_steps {
            return;
        }
    }
}

#[test]
fn every_game_keeps_the_first_five_laws() {
    for_each_game("laws 1 to 5", |game| play_seeds(game, 1, 500, 4));
}

#[test]
fn damage_gives_an_error_and_never_a_panic() {
    for_each_game(Law::Damage, |game| (game.damage)(150));
}

#[test]
#[ignore = "a long sweep"]
fn much_damage_gives_errors_and_never_a_panic() {
    for_each_game(Law::Damage, |game| (game.damage)(5_000));
}

#[test]
#[ignore = "a long sweep"]
fn every_game_keeps_the_laws_on_many_seeds() {
    let games = games::all::<Checks>();
    let mut steps = 0;
    for seed in 100.. {
        steps += games.iter().map(|game| (game.play)(seed, 1)).sum::<u64>();
        if steps >= 3_000_000 {
            return;
        }
    }
}

/// `SOAK_STEPS` sets how many steps it plays, shared equally between the games.
#[test]
fn a_soak_of_random_steps_keeps_the_invariants() {
    let steps: u64 = std::env::var("SOAK_STEPS").map_or(150_000, |steps| steps.parse().unwrap());
    let share = steps.div_ceil(games::all::<Checks>().len() as u64);
    for_each_game(Law::Invariants, |game| (game.soak)(share));
}
