//! Overflowing floors, the loss, and what the loss screen is told.

use super::{Stage, at, endless, watch_sky};
use crate::engine::{Game, Outcome};
use crate::games::lift::sim::Colour::{Office, Restaurant};
use crate::games::lift::sim::{Cause, HZ, Item, Lift, Loss, Refusal, WEEK_TICKS};

#[test]
fn a_timer_starts_above_eight_waiting_or_twelve_at_the_ground() {
    for (floor, limit) in [(3, 8), (1, 12)] {
        let mut stage = Stage::new("L...O", "");
        stage.crowd(limit, at(floor), Office);
        stage.wait(50);
        assert!(stage.lift.alarms.is_empty());
        stage.rider(at(floor), Office);
        assert_eq!(stage.until(Lift::is_over), 45 * HZ);
        let loss = Loss { place: at(floor), waiting: limit + 1, cause: Cause::NoRoute(Office) };
        assert_eq!((stage.lift.loss, stage.lift.outcome()), (Some(loss), Some(Outcome::Lost)));
        assert_eq!(stage.refusal("build 1 5"), Refusal::GameOver);
    }
}

#[test]
fn no_edit_resets_a_timer_and_it_drains_twice_as_fast_as_it_fills() {
    let mut stage = Stage::with_items("L...O", &[Item::SkyLobby], "");
    stage.crowd(9, at(3), Office);
    stage.wait(30);
    stage.play("build 1 5; demolish 1; place sky-lobby 3");
    assert_eq!(stage.lift.timer_permille(at(3)), 666);
    assert_eq!(stage.until(|lift| lift.alarms.is_empty()), 15 * HZ);
}

/// The cause of the loss, when `feed` adds riders every second.
fn cause_of_loss(script: &str, feed: impl Fn(&mut Stage)) -> (u8, Cause) {
    let mut stage = Stage::new(&format!("L...R{}O", ".".repeat(74)), script);
    stage.until(|lift| lift.tick() > 0);
    while !stage.lift.is_over() {
        assert!(stage.lift.week() < 5);
        if stage.lift.tick().is_multiple_of(HZ) {
            feed(&mut stage);
        }
        stage.tick();
    }
    stage.lift.loss.map(|loss| (loss.place.floor, loss.cause)).unwrap()
}

#[test]
fn the_loss_names_what_held_up_most_of_the_floor() {
    let commuters = |stage: &mut Stage| stage.crowd(1, at(1), Office);
    assert_eq!(cause_of_loss("build 1 80", commuters), (1, Cause::FullCars(1)));
    assert_eq!(cause_of_loss("build 1 2; build 2 80", commuters), (2, Cause::Changing(2)));

    let rush = |stage: &mut Stage| drop(stage.lift.add_rider(at(1), Office, Some(at(80))));
    assert_eq!(cause_of_loss("build 1 80", rush), (1, Cause::Rush(Office)));

    // The one car has just left for the roof when they come.
    let too_late = |stage: &mut Stage| match stage.lift.tick() / HZ {
        1 => stage.crowd(1, at(1), Office),
        5 => stage.crowd(9, at(2), Restaurant),
        _ => {}
    };
    assert_eq!(cause_of_loss("build 1 80", too_late), (2, Cause::LongWait(1)));
}

#[test]
fn the_score_is_deliveries_and_the_total_adds_the_bonus() {
    let lift = watch_sky(&endless(1), |lift, _| lift.week() < 4);
    assert_eq!((lift.score(), lift.bonus()), (lift.delivered().into(), 5 + 10 + 15));
    assert_eq!(lift.total(), lift.score() + 30);
}

#[test]
fn the_first_scare_is_when_a_timer_first_reaches_five_seconds() {
    let mut stage = Stage::new("L...O", "");
    stage.wait(3);
    stage.crowd(9, at(3), Office);
    stage.wait(4);
    assert_eq!(stage.lift.history.first_scare_tick, None);
    stage.wait(4);
    assert_eq!(stage.lift.history.first_scare_tick, Some((3 + 5) * HZ));
}

#[test]
fn the_history_follows_the_waiting_time() {
    let mut stage = Stage::new("L...O", "");
    stage.rider(at(2), Office);
    stage.wait(6);
    stage.rider(at(3), Office);
    stage.wait(4);
    let samples = stage.lift.history.samples.iter();
    let seconds = samples.map(|s| (s.waiting, s.mean_wait_ticks / HZ, s.longest_wait_ticks / HZ));
    assert_eq!(seconds.collect::<Vec<_>>(), [(1, 5, 5), (2, 7, 10)]);
}

#[test]
fn the_history_of_a_long_run_keeps_its_size_and_covers_it_all() {
    let lift = watch_sky(&endless(1), |lift, _| lift.tick() < 70 * WEEK_TICKS);
    let count = lift.history.samples.len();
    let interval_ticks = lift.history.interval_ticks;
    assert!(count < 360 && count as u32 * interval_ticks == lift.tick());
}
