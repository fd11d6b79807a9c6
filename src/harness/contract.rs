//! The six laws that every game's rules keep. The browser tests check the first against wasm.

use std::str::FromStr;

use super::parsers::{mangled, short_runs};
use crate::engine::{Replay, Rng, Run, envelope};
use crate::games::all;
use crate::kit::samples::sample_setups;
use crate::kit::{CliGame, ForEachGame, View, random_bot};

/// One game's checks, with its type erased.
struct Laws {
    play: fn(u64, u64) -> u64,
    damage: fn(u32),
    soak: fn(u64),
}

impl ForEachGame for Laws {
    fn of<V: View>() -> Self {
        Self { play: play_lawfully::<V::Game>, damage: damage::<V::Game>, soak: soak::<V::Game> }
    }
}

/// A legal command with one of its numbers changed, which the rules may or may not take.
fn twisted<Command: FromStr + ToString>(command: &Command, rng: &mut Rng) -> Option<Command> {
    let mut words: Vec<_> = command.to_string().split(' ').map(str::to_owned).collect();
    let index = rng.below(words.len() as u32) as usize;
    words[index] = rng.pick(&[0, 1, 2, 5, 11, 99, 255, 65_535])?.to_string();
    words.join(" ").parse().ok()
}

/// Plays every set-up at random, with the costly laws checked every so often. Gives the steps played.
fn play_lawfully<G: CliGame>(seed: u64, checks_per_thousand: u64) -> u64 {
    let mut steps = 0;
    for setup in sample_setups::<G>(seed) {
        let place = |run: &Run<G>| format!("{} {setup:?}, step {}", G::ID, run.steps());
        let (mut run, mut bot) = (Run::<G>::start(setup.clone()).unwrap(), random_bot::<G>(&setup));
        // It is saved and loaded again and again, and must keep level with the run that never stops.
        let mut resumed = run.clone();
        let (mut rng, mut seen, mut events) =
            (Rng::stream(seed, "laws", 0), Vec::new(), Vec::new());
        let rarity = if G::TICKING.is_some() { 1_000 } else { 40 };
        while run.game().outcome().is_none() && run.steps() < 30_000 {
            if u64::from(rng.below(rarity)) < checks_per_thousand {
                check_options(run.game(), &mut seen, &mut rng, &place(&run));
                assert_eq!(
                    resumed.game().checksum(),
                    run.game().checksum(),
                    "law 3: {}",
                    place(&run)
                );
                resumed = Run::from_payload(&resumed.to_payload())
                    .unwrap_or_else(|error| panic!("law 3: {}: {error}", place(&run)));
            }
            let command = bot.choose(run.game());
            assert!(run.step(&command, &mut events).is_ok(), "law 4: {}", place(&run));
            assert!(resumed.step(&command, &mut events).is_ok(), "law 3: {}", place(&run));
            assert_eq!(run.game().invariants(), Ok(()), "law 5: {}", place(&run));
            events.clear();
        }
        check_options(run.game(), &mut seen, &mut rng, &place(&run));
        assert_eq!(resumed.summary(), run.summary(), "law 3: {}", place(&run));
        let replayed =
            Replay::from_code(&resumed.replay().to_code()).unwrap().verify::<G>().unwrap();
        assert_eq!(replayed.summary(), run.summary(), "law 1: {}", place(&run));
        steps += run.steps();
    }
    steps
}

/// `seen` gathers commands that were once legal, to try again when they may not be.
fn check_options<G: CliGame>(game: &G, seen: &mut Vec<G::Command>, rng: &mut Rng, place: &str) {
    let mut options = game.options();
    assert_eq!(options.is_empty(), game.outcome().is_some(), "law 4: {place}");
    assert_eq!(options.iter().any(G::is_tick), game.clock_runs(), "{place}");
    for option in &options {
        assert_eq!(option.to_string().parse().as_ref(), Ok(option), "{place}");
        let mut after = game.clone();
        assert!(after.step(option, &mut Vec::new()).is_ok(), "law 4: `{option}`, {place}");
        assert_eq!(after.invariants(), Ok(()), "law 5: `{option}`, {place}");
    }
    seen.append(&mut options);
    let before = game.checksum();
    for _ in 0..8 {
        let Some(old) = rng.pick(seen) else { return };
        let command = twisted(old, rng).unwrap_or(old.clone());
        let (mut after, mut events) = (game.clone(), Vec::new());
        if after.step(&command, &mut events).is_err() {
            assert!(after.checksum() == before && events.is_empty(), "law 2: `{command}`, {place}");
        } else {
            assert!(game.outcome().is_none(), "law 4: `{command}` after the end, {place}");
            assert_eq!(after.invariants(), Ok(()), "law 5: `{command}`, {place}");
        }
    }
}

/// Random play that checks only the invariants, so that it can go much further than `play_lawfully`.
fn soak<G: CliGame>(wanted: u64) {
    let (mut steps, mut events) = (0, Vec::new());
    for setup in (1_000..).flat_map(sample_setups::<G>) {
        let (mut run, mut bot) = (Run::<G>::start(setup.clone()).unwrap(), random_bot::<G>(&setup));
        while run.game().outcome().is_none() && run.steps() < 30_000 {
            let command = bot.choose(run.game());
            assert!(run.step(&command, &mut events).is_ok(), "`{command}`, {setup:?}");
            assert_eq!(run.game().invariants(), Ok(()), "{} {setup:?}, {}", G::ID, run.steps());
            events.clear();
        }
        steps += run.steps();
        if steps >= wanted {
            return println!("{}: {steps} steps, to seed {}", G::ID, setup.seed);
        }
    }
}

fn damage<G: CliGame>(rounds: u32) {
    for run in short_runs::<G>() {
        let (payload, code) = (run.to_payload(), run.replay().to_code());
        let (sealed, mut rng) = (envelope::seal(&payload), Rng::stream(0, G::ID, 0));
        for _ in 0..rounds {
            let save = mangled(sealed.as_bytes(), &mut rng);
            assert!(envelope::open(&save).ok().is_none_or(|opened| opened.payload == payload));
            let replay =
                Replay::from_code(&String::from_utf8_lossy(&mangled(code.as_bytes(), &mut rng)));
            assert!(replay.is_err() || replay == Ok(run.replay()));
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

#[test]
fn every_game_keeps_the_first_five_laws() {
    for game in all::<Laws>() {
        assert!((1..=2).map(|seed| (game.play)(seed, 4)).sum::<u64>() > 100);
    }
}

#[test]
fn damage_gives_an_error_and_never_a_panic() {
    all::<Laws>().iter().for_each(|game| (game.damage)(150));
}

#[test]
#[ignore = "a long sweep"]
fn much_damage_gives_errors_and_never_a_panic() {
    all::<Laws>().iter().for_each(|game| (game.damage)(5_000));
}

#[test]
#[ignore = "a long sweep"]
fn every_game_keeps_the_laws_on_many_seeds() {
    let (games, mut steps, mut seed) = (all::<Laws>(), 0, 100);
    while steps < 3_000_000 {
        steps += games.iter().map(|game| (game.play)(seed, 1)).sum::<u64>();
        seed += 1;
    }
}

/// `SOAK_STEPS` sets how many steps it plays, shared equally between the games.
#[test]
fn a_soak_of_random_steps_keeps_the_invariants() {
    let steps: u64 = std::env::var("SOAK_STEPS").map_or(150_000, |steps| steps.parse().unwrap());
    let games = all::<Laws>();
    let share = steps.div_ceil(games.len() as u64);
    std::thread::scope(|scope| {
        for game in &games {
            scope.spawn(move || (game.soak)(share));
        }
    });
}
