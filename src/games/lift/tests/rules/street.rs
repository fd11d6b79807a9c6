//! Riders whom rebuilding sends along the street, and the timers that they still fill.

use super::{Stage, at};
use crate::games::lift::sim::Colour::Office;
use crate::games::lift::sim::{Cause, HZ};

const TWINS: &str = "L...........O L...........O";

/// Moves the only shaft to the other tower every so often, before it can carry the crowd off.
fn bounce(stage: &mut Stage, every_seconds: u32, newcomers_a_second: u32) {
    for second in 0..150 {
        if second % every_seconds == 0 {
            let turn = second / every_seconds + 1;
            stage.play(&format!("demolish {turn}; build 1 13 {}", turn % 2));
        }
        stage.crowd(newcomers_a_second, at(1), Office);
        let tick = stage.lift.tick() + HZ;
        stage.until(|lift| lift.is_over() || lift.tick() == tick);
        if stage.lift.is_over() {
            return;
        }
    }
}

#[test]
fn a_crowd_that_is_bounced_between_the_towers_loses_as_soon_as_one_that_waits() {
    let mut stage = Stage::new(TWINS, "wait 1; build 1 13");
    stage.crowd(13, at(1), Office);
    bounce(&mut stage, 15, 0);
    let loss = stage.lift.loss.map(|loss| (loss.place, loss.waiting, loss.cause));
    assert_eq!(loss, Some((at(1), 13, Cause::Diverted)));
    assert_eq!((stage.lift.tick() / HZ, stage.lift.delivered()), (45, 0));
}

#[test]
fn a_stream_of_riders_fills_a_timer_however_often_it_is_bounced() {
    for every_seconds in [1, 3, 5, 15] {
        let mut stage = Stage::new(TWINS, "wait 1; build 1 13");
        bounce(&mut stage, every_seconds, 1);
        assert!(stage.lift.is_over(), "every {every_seconds} s");
    }
}

#[test]
fn riders_whom_an_edit_sends_off_count_on_their_floor_until_they_arrive() {
    let mut stage = Stage::new(TWINS, "wait 1");
    stage.crowd(13, at(1), Office);
    stage.play("build 1 13 1");
    stage.wait(14);
    assert_eq!((stage.lift.waiting_at(at(1)), stage.lift.crowd_at(at(1))), (0, 13));
    assert_eq!(stage.lift.timer_permille(at(1)), 14 * 1_000 / 45);
    stage.wait(1);
    assert_eq!(stage.lift.crowd_at(at(1)), 0);
    stage.until_all_arrive();
    assert!(!stage.lift.is_over());
}

#[test]
fn riders_who_walk_of_their_own_accord_start_no_timer() {
    let mut stage = Stage::new(TWINS, "build 1 13 1");
    stage.crowd(13, at(1), Office);
    stage.wait(14);
    assert!(stage.lift.alarms.is_empty() && stage.lift.crowd_at(at(1)) == 0);
}
