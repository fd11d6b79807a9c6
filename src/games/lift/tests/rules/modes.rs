//! Endless, the daily run and the tutorial.

use strum::VariantArray;

use super::{Stage, at, endless, watch_sky};
use crate::engine::{Day, Game, Outcome, Setup};
use crate::games::lift::sim::{
    Catalogue, Command, HZ, Item, Lesson, Lift, Refusal, Twist, WEEK_TICKS,
};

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

fn daily(day: u32) -> Lift {
    Lift::start(&Setup::daily(Lift::ID, Day(day))).unwrap()
}

/// Whether a twist would change the rules of a run's site.
fn bites(twist: Twist, lift: &Lift) -> bool {
    let catalogue = Catalogue::current();
    let plain = &catalogue.file(lift.site_id.as_ref().unwrap()).unwrap().site;
    let mut twisted = plain.clone();
    twist.apply(&mut twisted);
    twisted != *plain
}

#[test]
fn the_daily_visits_every_site_in_turn() {
    let site = |day| daily(day).site_id.unwrap();
    let round: Vec<_> = (24_000..24_012).map(site).collect();
    assert_eq!(round[0], "downtown");
    assert!(Catalogue::built_in().sites().iter().all(|site| round.contains(&site.id)));
    assert_eq!(round, (24_012..24_024).map(site).collect::<Vec<_>>());
}

#[test]
fn every_twist_comes_once_in_ten_days_unless_it_would_change_nothing() {
    let round = |first: u32| Vec::from_iter((first..first + 10).map(daily));
    let twists = |days: &[Lift]| Vec::from_iter(days.iter().map(|lift| lift.twist.unwrap()));
    for days in (20_000..20_120).step_by(10).map(round) {
        assert!(days.iter().all(|lift| bites(lift.twist.unwrap(), lift)));
        for &twist in Twist::VARIANTS.iter().filter(|twist| !twists(&days).contains(twist)) {
            assert!(days.iter().any(|lift| !bites(twist, lift)), "{twist:?}");
        }
    }
    assert_ne!(twists(&round(20_000)), twists(&round(20_010)));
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
    for (name, value) in [("mode", "endless"), ("twist", "tall-start")] {
        assert!(Lift::start(&daily.clone().with(name, value)).is_err());
    }
    let twisted = Setup::seeded(daily.seed).with("twist", "tall-start");
    assert_eq!(Lift::start(&twisted).unwrap().board(), None);
}

#[test]
fn the_days_seed_on_another_site_is_only_practice() {
    let on = |site| Lift::start(&Setup::daily(Lift::ID, Day(24_000)).with("site", site)).unwrap();
    assert_eq!(on("downtown").checksum(), daily(24_000).checksum());
    let practice = on("needle");
    assert_eq!((practice.is_daily(), practice.twist), (false, None));
    assert_eq!(practice.board().as_deref(), Some("needle"));
}

#[test]
fn the_tutorial_teaches_build_toggle_transfer_and_lobby_in_under_two_minutes() {
    for seed in 0..20 {
        let mut stage =
            Stage::of(Lift::start(&Setup::seeded(seed).with("mode", "tutorial")).unwrap());
        let lessons = [
            ("build 1 6", Lesson::Toggle),
            ("stop 1 3 off", Lesson::Transfer),
            ("build 6 11", Lesson::Lobby),
            ("place sky-lobby 6", Lesson::Done),
        ];
        for (edit, next) in lessons {
            // Time to read, in which nothing but the edit passes the lesson.
            let lesson = stage.lift.lesson;
            stage.wait(12);
            assert_eq!(stage.lift.lesson, lesson);
            match next {
                Lesson::Lobby => {
                    assert_eq!(stage.refusal("resize 1 1 11"), Refusal::TooLong { most: 6 });
                }
                Lesson::Done => assert!(stage.lift.timer_permille(at(6)) > 0, "seed {seed}"),
                _ => {}
            }
            stage.play(edit);
            stage.until(|lift| lift.lesson == Some(next));
        }
        assert!(stage.lift.tick() < 2 * WEEK_TICKS, "seed {seed}: {} s", stage.lift.tick() / HZ);
        assert_eq!((stage.lift.outcome(), stage.lift.board()), (Some(Outcome::Won), None));
    }
}

#[test]
fn the_tutorials_timer_fills_but_never_loses_and_a_late_sky_lobby_still_clears_it() {
    let mut stage = Stage::of(Lift::start(&Setup::seeded(1).with("mode", "tutorial")).unwrap());
    for edit in ["build 1 6", "stop 1 3 off", "build 6 11"] {
        let lesson = stage.lift.lesson;
        stage.play(edit);
        stage.until(|lift| lift.lesson != lesson);
    }
    stage.until(|lift| lift.timer_permille(at(6)) == 1_000);
    stage.wait(60);
    stage.play("place sky-lobby 6");
    stage.until(Lift::is_over);
    assert_eq!((stage.lift.outcome(), stage.lift.bonus()), (Some(Outcome::Won), 0));
}
