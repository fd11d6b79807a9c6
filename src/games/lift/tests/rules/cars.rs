//! How cars move, stop and fill.

use super::{Stage, at, watch_sky};
use crate::engine::{Game, Rng, Setup};
use crate::games::lift::sim::Colour::{Gym, Office, Restaurant};
use crate::games::lift::sim::{Command, Event, GROUND, HZ, Item, Lift, Mode, Phase};

/// The mean round trip of one car whose ground floor never empties, and the time shown for it.
fn saturated_round_trip(floors: u8, riders: u32) -> (f64, f64) {
    const TRIPS: u32 = 1_000;
    let picture = format!("L{}", ".".repeat(floors.into()));
    let mut stage = Stage::of(Lift::staged(&picture, Mode::Endless));
    stage.lift.grant(Item::DoubleDecker);
    stage.play(&format!("build 1 {}", floors + GROUND));
    stage.play(if riders == 12 { "place double-decker 1" } else { "" });
    let Stage { mut lift, mut events } = stage;
    let mut rng = Rng::stream(1, "floors", floors.into());
    let mut trips = 0;
    while trips <= TRIPS {
        while lift.waiting() < riders {
            let wanted = at(rng.between(2, i32::from(floors) + 1) as u8);
            lift.add_rider(at(GROUND), Office, Some(wanted));
        }
        let command = if lift.offer.is_empty() { Command::Tick } else { Command::Pick(0) };
        events.clear();
        lift.step(&command, &mut events).unwrap();
        trips += u32::from(events.contains(&Event::DoorsOpened { shaft: 1, place: at(GROUND) }));
    }
    (f64::from(lift.tick()) / f64::from(HZ * TRIPS), f64::from(lift.round_trip_ms(1)) / 1e3)
}

#[test]
fn round_trips_match_the_lift_engineers_formula_within_2_percent() {
    let seconds = [(6, [9.69, 13.97, 20.56, 26.60]), (12, [11.21, 17.87, 26.88, 34.21])];
    for (riders, row) in seconds {
        for (floors, expected) in [5, 10, 20, 30].into_iter().zip(row) {
            let (measured, shown) = saturated_round_trip(floors, riders);
            assert!((measured / expected - 1.0).abs() < 0.02, "{floors}, {riders}: {measured}");
            // The time shown is end to end, though a car often turns below the top.
            assert!((expected..expected * 1.1).contains(&shown), "{floors}, {riders}: {shown}");
        }
    }
}

/// The ticks from a rider's appearing at the ground to its arrival 30 floors up.
fn ride_ticks(items: &[Item], script: &str) -> u32 {
    let mut stage = Stage::with_items(&format!("L{}O", ".".repeat(29)), items, script);
    stage.rider(at(1), Office);
    stage.until_all_arrive()
}

#[test]
fn a_car_runs_three_floors_a_second_and_twice_that_past_switched_off_floors() {
    // One tick to open, and 28 for the stop.
    assert_eq!(ride_ticks(&[], "build 1 31"), 29 + 200);
    // The half floors at either end go at the usual speed.
    assert_eq!(ride_ticks(&[], "build 1 31; stops 1"), 29 + 104);
}

#[test]
fn an_express_card_doubles_a_cars_speed() {
    assert_eq!(ride_ticks(&[Item::Express], "build 1 31; place express 1"), 29 + 100);
}

#[test]
fn a_car_holds_six_or_with_two_decks_twelve_and_takes_the_oldest_first() {
    for (script, holds) in [("build 1 5", 6), ("build 1 5; place double-decker 1", 12)] {
        let mut stage = Stage::with_items("L...O", &[Item::DoubleDecker], script);
        stage.crowd(14, at(1), Office);
        stage.wait(2);
        assert_eq!(stage.boardings(), (0..holds).map(|rider| (rider, 1)).collect::<Vec<_>>());
    }
}

#[test]
fn a_car_serves_every_call_on_its_way_before_it_turns() {
    let mut stage = Stage::new("LR....G..O", "build 1 10");
    stage.rider(at(1), Office);
    stage.tick();
    stage.rider(at(8), Restaurant);
    stage.rider(at(4), Gym);
    stage.until_all_arrive();
    assert_eq!(stage.stops(), [1, 4, 7, 10, 8, 2]);
}

#[test]
fn a_full_car_passes_a_call_and_says_so() {
    let mut stage = Stage::new("L......O", "build 1 8");
    stage.crowd(6, at(1), Office);
    stage.rider(at(4), Office);
    stage.until_all_arrive();
    assert!(stage.events.contains(&Event::PassedFull { shaft: 1, place: at(4) }));
    assert_eq!(stage.stops(), [1, 8, 4, 8]);
}

#[test]
fn a_latecomer_boards_an_open_car_without_a_second_stop() {
    let arrival_tick = |latecomers| {
        let mut stage = Stage::new("L...O", "build 1 5");
        stage.rider(at(1), Office);
        stage.wait(1);
        stage.crowd(latecomers, at(1), Office);
        stage.until_all_arrive()
    };
    assert_eq!(arrival_tick(2), arrival_tick(0));
}

#[test]
fn in_a_whole_run_doors_open_only_for_someone_and_no_loaded_car_turns() {
    let mut headings = Vec::new();
    watch_sky(&Setup::seeded(3), |lift, events| {
        for event in events {
            let Event::DoorsOpened { shaft: opened, .. } = event else { continue };
            let used = |other: &Event| match other {
                Event::Boarded { shaft, .. } | Event::Alighted { shaft, .. } => shaft == opened,
                _ => false,
            };
            assert!(events.iter().any(used), "at tick {}", lift.tick());
        }
        let aboard = lift.cars().flat_map(|(shaft, car)| {
            assert!(car.riders.is_empty() || car.phase != Phase::Idle);
            car.riders.iter().map(|rider| ((rider.id, shaft.id), car.heading))
        });
        let before = std::mem::replace(&mut headings, aboard.collect());
        // A rider may step out, see the next queue, and take the same car back.
        let boarded = |&(rider, shaft)| events.contains(&Event::Boarded { rider, shaft });
        for (ride, heading) in headings.iter().filter(|(ride, _)| !boarded(ride)) {
            assert!(before.iter().all(|(same, earlier)| same != ride || earlier == heading));
        }
        true
    });
}
