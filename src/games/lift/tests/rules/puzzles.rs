//! The built-in puzzles, and how a try starts, restarts and ends.

use super::Stage;
use crate::engine::{Day, Game, Outcome, Run, Setup};
use crate::games::lift::sim::{
    Catalogue, Command, Event, Fixture, GROUND, HZ, LAYOUT, Lift, PUZZLE_TEXT, PuzzleFile, Refusal,
};

const PUZZLE: &str = "name = Test\ntowers = LooooooooO\npieces = 20\ncrowd = 40\n\
    wait-to-beat = 8\nsolution = build 1 10; build 1 10";

fn own() -> Setup {
    Setup::seeded(1).with(PUZZLE_TEXT, PUZZLE)
}

fn tried(setup: &Setup, script: &str) -> Stage {
    let mut stage = Stage::of(Lift::start(setup).unwrap());
    stage.play(script);
    stage
}

fn built_in() -> Vec<(Setup, PuzzleFile)> {
    let puzzles = Catalogue::built_in().puzzles().to_vec().into_iter();
    puzzles.map(|it| (Setup::seeded(1).with("puzzle", it.id), it.file.unwrap())).collect()
}

fn played_out(mut lift: Lift) -> Lift {
    while lift.step(&Command::Tick, &mut Vec::new()).is_ok() {}
    lift
}

fn verdict(lift: Lift) -> (Option<Outcome>, u32, u32) {
    let lift = played_out(lift);
    (lift.outcome(), lift.tick(), lift.mean_wait_tenths())
}

#[test]
fn each_of_the_24_puzzles_is_won_by_its_solution_in_about_two_minutes() {
    let puzzles = built_in();
    assert_eq!(puzzles.len(), 24);
    assert!(puzzles.is_sorted_by(|one, next| one.1.order < next.1.order));
    for (setup, file) in puzzles {
        let mut stage = tried(&setup, "");
        file.solution.iter().for_each(|command| stage.step(command));
        let seconds = stage.until(Lift::is_over) / HZ;
        assert_eq!(stage.lift.outcome(), Some(Outcome::Won), "{}", file.site.name);
        assert!(seconds <= 135, "{}: {seconds} s", file.site.name);
        assert_eq!((stage.lift.score(), stage.lift.board()), (file.crowd.into(), None));
        let to_beat = stage.lift.puzzle.as_ref().unwrap().wait_to_beat_tenths;
        assert_eq!(stage.lift.bonus(), u64::from(to_beat - stage.lift.mean_wait_tenths()));
    }
}

#[test]
fn past_the_first_four_puzzles_no_number_of_full_height_all_stop_shafts_wins() {
    for (setup, file) in built_in().into_iter().skip(4) {
        let mut lift = Lift::start(&setup).unwrap();
        let towers = (0..file.towers.len() as u8).cycle();
        for (tower, id) in towers.zip(1..=8) {
            let hi = lift.building.height(tower);
            let build = Command::Build { lo: GROUND, hi, tower, column: None };
            let cards = [Fixture::Express(id), Fixture::DoubleDecker(id)].map(Command::Place);
            // Whatever the pieces, the slots and the hand allow.
            for command in [build].iter().chain(&cards) {
                if lift.check(command).is_ok() {
                    lift.step(command, &mut Vec::new()).unwrap();
                }
            }
            let outcome = played_out(lift.clone()).outcome();
            assert_eq!(outcome, Some(Outcome::Lost), "{}", file.site.name);
        }
    }
}

#[test]
fn a_retry_starts_from_the_last_layout_and_meets_the_same_verdict() {
    for (setup, file) in built_in() {
        let mut first = tried(&setup, "");
        file.solution.iter().for_each(|command| first.step(command));
        let script: Vec<_> = first.lift.layout.commands().iter().map(Command::to_string).collect();
        let retry = Lift::start(&setup.with(LAYOUT, script.join(";"))).unwrap();
        assert!(!retry.can_undo());
        assert_eq!(verdict(retry), verdict(first.lift), "{}", file.site.name);
    }
}

#[test]
fn any_edit_or_a_rewind_starts_the_crowd_again() {
    let fresh = verdict(tried(&own(), "build 1 10; build 1 10").lift);
    for (before, edit) in [
        ("build 1 10", "build 1 10"),
        ("build 1 10; build 1 5", "resize 2 1 10"),
        ("build 1 10; build 1 10; stop 2 4 off", "stop 2 4 on"),
        ("build 1 10; build 1 10; demolish 2", "undo"),
        ("build 1 10; build 1 10", "rewind"),
    ] {
        let mut stage = tried(&own(), before);
        stage.wait(20);
        stage.play(edit);
        assert!(stage.events.contains(&Event::Rewound), "{edit}");
        assert_eq!((stage.lift.tick(), stage.lift.spawned()), (0, 0), "{edit}");
        assert_eq!(verdict(stage.lift), fresh, "{edit}");
    }
    assert_eq!(tried(&Setup::seeded(1), "").refusal("rewind"), Refusal::NotAPuzzle);
}

#[test]
fn the_crowd_is_the_same_whatever_the_seed_and_whatever_is_built() {
    let crowd = |seed, script| {
        let mut stage = tried(&Setup { seed, ..own() }, script);
        stage.until(Lift::is_over);
        stage.events.retain(|event| matches!(event, Event::Spawned { .. }));
        stage.events
    };
    let first = crowd(1, "build 1 10");
    assert_eq!((first.len(), &first), (40, &crowd(2, "build 1 10; build 1 10")));
}

#[test]
fn a_try_is_won_at_the_wait_to_beat_and_lost_a_tenth_over_it() {
    let (_, _, tenths) = verdict(tried(&own(), "build 1 10").lift);
    for (limit, outcome) in [(tenths, Outcome::Won), (tenths - 1, Outcome::Lost)] {
        let text = PUZZLE.replace("beat = 8", &format!("beat = {}.{}", limit / 10, limit % 10));
        let lift = played_out(tried(&own().with(PUZZLE_TEXT, text), "build 1 10").lift);
        assert_eq!((lift.outcome(), lift.delivered()), (Some(outcome), 40));
    }
}

#[test]
fn a_rider_with_no_route_ends_the_try_after_four_seconds() {
    let mut stage = tried(&own(), "build 1 9");
    stage.until(|lift| lift.spawned() > 0);
    assert_eq!(stage.until(Lift::is_over), 4 * HZ);
    assert_eq!(stage.lift.outcome(), Some(Outcome::Lost));
}

#[test]
fn a_try_saves_at_any_step_and_replays() {
    let mut run = Run::<Lift>::start(own()).unwrap();
    let script = [
        ("build 1 10", 1),
        ("wait 1", 300),
        ("build 1 10", 1),
        ("wait 1", 200),
        ("rewind", 1),
        ("wait 1", 400),
    ];
    for (line, times) in script {
        (0..times).for_each(|_| run.step(&line.parse().unwrap(), &mut Vec::new()).unwrap());
        let loaded = Run::<Lift>::from_payload(&run.to_payload()).unwrap();
        assert_eq!(verdict(loaded.game().clone()), verdict(run.game().clone()), "{line}");
        run = loaded;
    }
    while run.step(&Command::Tick, &mut Vec::new()).is_ok() {}
    assert_eq!(run.game().outcome(), Some(Outcome::Won));
    assert_eq!(run.replay().verify::<Lift>().unwrap().summary(), run.summary());
    assert_eq!(Run::<Lift>::from_payload(&run.to_payload()).unwrap().summary(), run.summary());
}

#[test]
fn a_puzzle_refuses_a_sites_options_and_a_layout_that_it_could_not_build() {
    for (setup, error) in [
        (own().with("twist", "small-cars"), "a puzzle takes no --twist"),
        (
            Setup::daily(Lift::ID, Day(20_000)).with("puzzle", "express"),
            "a puzzle takes no --daily",
        ),
        (own().with(LAYOUT, "build 1 11"), "`build 1 11`: tower 0 has no floor 11"),
        (own().with(LAYOUT, "build 1 10; wait 1"), "its layout is damaged"),
    ] {
        assert_eq!(Lift::start(&setup).unwrap_err(), error);
    }
}
