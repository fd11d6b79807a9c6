//! Endless, the daily run and the tutorial.

use strum::VariantArray;

use super::{Stage, endless, watch_sky};
use crate::engine::{Day, Game, Outcome, Setup};
use crate::games::lift::sim::{Command, HZ, Item, Lesson, Lift, Refusal, Twist, WEEK_TICKS};

#[test]
fn endless_is_never_lost_and_its_crowd_stays_bounded() {
    let mut lift = Lift::start(&endless(1)).unwrap();
    while lift.week() < 60 {
        let command = if lift.offer.is_empty() { Command::Tick } else { Command::Pick(0) };
        lift.step(&command, &mut Vec::new()).unwrap();
    }
    assert_eq!((lift.outcome(), lift.board(), lift.waiting()), (None, None, 600));
    lift.invariants().unwrap();
}

#[test]
fn only_an_endless_run_can_be_finished_and_it_sets_no_record() {
    let finish = |lift: &mut Lift| lift.step(&"finish".parse().unwrap(), &mut Vec::new());
    assert_eq!(finish(&mut Lift::start(&Setup::seeded(1)).unwrap()), Err(Refusal::NotEndless));
    let mut lift = watch_sky(&endless(1), |lift, _| lift.week() < 3);
    finish(&mut lift).unwrap();
    assert_eq!((lift.outcome(), lift.board(), lift.options()), (Some(Outcome::Won), None, vec![]));
    lift.invariants().unwrap();
}

#[test]
fn every_twist_comes_once_in_ten_days() {
    let twist = |day| Lift::start(&Setup::daily(Lift::ID, Day(day))).unwrap().twist.unwrap();
    let round: Vec<_> = (20_000..20_010).map(twist).collect();
    assert!(Twist::VARIANTS.iter().all(|twist| round.contains(twist)));
    assert_ne!(round, (20_010..20_020).map(twist).collect::<Vec<_>>());
}

#[test]
fn every_twist_changes_the_rules_and_leaves_a_run_worth_playing() {
    let plain = Lift::start(&Setup::seeded(1)).unwrap();
    for &twist in Twist::VARIANTS {
        let lift = watch_sky(&Setup::seeded(1).with("twist", twist.name()), |lift, _| {
            assert!(twist != Twist::NoExpress || !lift.offer.contains(&Item::Express));
            assert!(twist != Twist::SingleDeck || !lift.offer.contains(&Item::DoubleDecker));
            lift.week() < 8
        });
        assert!(lift.site != plain.site && !lift.is_over(), "{twist:?}");
    }
}

#[test]
fn only_the_days_own_rules_reach_the_daily_board() {
    let daily = Setup::daily(Lift::ID, Day(20_000));
    assert_eq!(Lift::start(&daily).unwrap().board().as_deref(), Some("daily"));
    for (name, value) in [("site", "needle"), ("mode", "endless"), ("twist", "tall-start")] {
        assert!(Lift::start(&daily.clone().with(name, value)).is_err());
    }
    let twisted = Setup::seeded(daily.seed).with("twist", "tall-start");
    assert_eq!(Lift::start(&twisted).unwrap().board(), None);
}

#[test]
fn the_tutorial_teaches_build_toggle_and_transfer_in_under_two_minutes() {
    for seed in 0..20 {
        let mut stage =
            Stage::of(Lift::start(&Setup::seeded(seed).with("mode", "tutorial")).unwrap());
        let lessons = [
            ("build 1 6", Lesson::Toggle),
            ("stop 1 3 off", Lesson::Transfer),
            ("build 6 11", Lesson::Done),
        ];
        for (edit, next) in lessons {
            // Time to read, in which nothing but the edit passes the lesson.
            let lesson = stage.lift.lesson;
            stage.wait(12);
            assert_eq!(stage.lift.lesson, lesson);
            if next == Lesson::Done {
                assert_eq!(stage.refusal("resize 1 1 11"), Refusal::TooLong { most: 6 });
            }
            stage.play(edit);
            stage.until(|lift| lift.lesson == Some(next));
        }
        assert!(stage.lift.tick() < 2 * WEEK_TICKS, "seed {seed}: {} s", stage.lift.tick() / HZ);
        assert_eq!((stage.lift.outcome(), stage.lift.board()), (Some(Outcome::Won), None));
    }
}
