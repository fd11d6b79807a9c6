//! Shafts that close for service.

use super::{Stage, at, on_site, on_still_site, watch_sky};
use crate::engine::Game;
use crate::games::lift::sim::Colour::Office;
use crate::games::lift::sim::{Event, HZ, Lift, Phase, Plan, WEEK_TICKS};

const CLOSING_TICK: u32 = 2 * WEEK_TICKS + 15 * HZ;

/// One shaft with a rider aboard, a moment before it closes for 20 s.
fn about_to_close() -> Stage {
    let mut stage = Stage::of(Lift::start(&on_still_site("service-seconds = 20")).unwrap());
    stage.play("build 1 14 0 2");
    stage.lift.stop_spawning();
    stage.until(|lift| lift.tick() == CLOSING_TICK - 3 * HZ);
    stage.lift.add_rider(at(1), Office, Some(at(14)));
    stage.wait(3);
    assert!(!stage.car(1).riders.is_empty());
    stage.events.clear();
    stage
}

fn is_open(lift: &Lift) -> bool {
    lift.cars().all(|(_, car)| car.phase != Phase::Installing)
}

#[test]
fn a_closing_shaft_puts_its_riders_out_and_carries_nobody_until_it_opens() {
    let mut stage = about_to_close();
    stage.tick();
    assert!(stage.events.contains(&Event::ClosedForService(1)));
    assert!(stage.events.iter().any(|event| matches!(event, Event::SteppedOut { .. })));
    let delivered = stage.lift.delivered();
    stage.until(|lift| is_open(lift) || lift.travelling() > 0);
    assert_eq!((stage.lift.tick(), stage.lift.delivered()), (CLOSING_TICK + 20 * HZ, delivered));
    stage.until(|lift| lift.delivered() > delivered);
}

#[test]
fn no_edit_opens_a_closed_column_sooner_but_another_column_is_free() {
    for (edit, is_closed) in [
        ("demolish 1; build 1 14 0 2", true),
        ("demolish 1; wait 1; undo", true),
        ("resize 1 1 13", true),
        ("demolish 1; build 1 14 0 3", false),
    ] {
        let mut stage = about_to_close();
        stage.wait(1);
        stage.play(edit);
        stage.until(is_open);
        assert_eq!(stage.lift.tick() == CLOSING_TICK + 20 * HZ, is_closed, "{edit}");
    }
}

#[test]
fn from_week_three_each_tower_closes_one_announced_column_a_week() {
    let mut announced = Vec::new();
    let mut begun = Vec::new();
    watch_sky(
        &on_site(1, "service-seconds = 10\nsecond-tower-week = 2\npieces = 40"),
        |lift, _| {
            if lift.tick() % WEEK_TICKS == HZ {
                let closures = lift.announcements.iter().filter_map(|next| match next.plan {
                    Plan::Service(closure) => Some(closure),
                    _ => None,
                });
                announced = closures.collect();
            }
            if lift.tick() % WEEK_TICKS == 20 * HZ {
                assert_eq!(lift.closures, announced);
                begun.extend(lift.closures.iter().map(|closure| (lift.week(), closure.tower)));
            }
            lift.week() < 6
        },
    );
    begun.sort_unstable();
    begun.dedup();
    assert_eq!(begun, [(3, 0), (3, 1), (4, 0), (4, 1), (5, 0), (5, 1)]);
}
