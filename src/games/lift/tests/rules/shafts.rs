//! Building, changing and demolishing shafts, and undo.

use super::{Stage, at};
use crate::engine::{Game, Setup};
use crate::games::lift::sim::Colour::Office;
use crate::games::lift::sim::{Event, FloorSet, HZ, Item, Lift, Phase, Preset, Refusal};

const TOWER: &str = "L..R.......O";

fn is_open(lift: &Lift) -> bool {
    lift.cars().all(|(_, car)| car.phase != Phase::Installing)
}

#[test]
fn a_shaft_costs_a_piece_for_each_floor_that_it_spans_and_refunds_them_all() {
    let mut stage = Stage::with_items(TOWER, &[Item::Express], "build 5 12; stops 1");
    assert_eq!(stage.lift.pieces(), 200 - 8);
    stage.play("resize 1 3 12; place express 1");
    assert_eq!((stage.lift.pieces(), stage.lift.items()), (200 - 10, vec![]));
    stage.play("demolish 1");
    assert_eq!((stage.lift.pieces(), stage.lift.items()), (200, vec![Item::Express]));
}

#[test]
fn a_shaft_needs_two_floors_a_free_column_and_enough_pieces() {
    let mut stage = Stage::new(TOWER, "build 1 2 0 3");
    assert_eq!(stage.refusal("build 4 4"), Refusal::TooShort);
    assert_eq!(stage.refusal("build 4 13"), Refusal::NoSuchFloor(at(13)));
    assert_eq!(stage.refusal("build 1 2 1"), Refusal::NoSuchTower(1));
    assert_eq!(stage.refusal("build 7 8 0 3"), Refusal::ColumnTaken(3));
    assert_eq!(stage.refusal("build 7 8 0 6"), Refusal::NoSuchColumn(6));
    stage.play("build 3 4; build 5 6; build 7 8; build 9 10; build 11 12");
    assert_eq!(stage.refusal("build 1 2"), Refusal::NoFreeColumn);

    let mut stage = Stage::of(Lift::start(&Setup::seeded(1)).unwrap());
    stage.play("build 1 10");
    assert_eq!(stage.refusal("build 1 5"), Refusal::NotEnoughPieces { short: 3 });
}

#[test]
fn a_floor_has_three_slots_which_even_a_passing_shaft_takes() {
    let mut stage = Stage::new(TOWER, "build 1 12; stops 1; build 1 6; build 4 9; build 7 12");
    let full = FloorSet::span(4, 9);
    assert_eq!(stage.refusal("build 2 11"), Refusal::CoreFull(full));
    assert_eq!(stage.refusal("resize 2 1 7"), Refusal::CoreFull(FloorSet::span(7, 7)));
    let quote = stage.lift.quote(&"build 2 11".parse().unwrap());
    assert_eq!((quote.full_floors, quote.cost), (full, 10));
    assert_eq!((stage.lift.slots(at(1)), stage.lift.free_slots(at(3))), (4, 1));
}

#[test]
fn stops_toggle_for_free_but_the_ends_always_stop() {
    let mut stage = Stage::new(TOWER, "build 2 12");
    let pieces = stage.lift.pieces();
    let all_stops_ms = stage.lift.round_trip_ms(1);
    assert_eq!(stage.refusal("stop 1 12 off"), Refusal::EndsAlwaysStop);
    assert_eq!(stage.refusal("stop 1 1 on"), Refusal::OutsideShaft(1));
    stage.play("stop 1 5 off");
    assert!(stage.lift.pieces() == pieces && stage.lift.round_trip_ms(1) < all_stops_ms);
    let preset = |preset| stage.lift.preset(1, preset).iter().collect::<Vec<_>>();
    assert_eq!((preset(Preset::Ends), preset(Preset::Facilities)), (vec![2, 12], vec![2, 4, 12]));
}

#[test]
fn a_shaft_opens_at_once_before_the_clock_runs_and_later_after_two_seconds_and_its_length() {
    let mut stage = Stage::new(TOWER, "build 1 12");
    assert!(is_open(&stage.lift));
    stage.tick();
    stage.play("build 4 12");
    assert_eq!(stage.until(is_open), (2 + 9 / 3) * HZ);
    assert_eq!(stage.car(2).floor, 4);
}

#[test]
fn a_shaft_built_short_and_then_stretched_opens_no_sooner() {
    let mut stage = Stage::new(TOWER, "wait 1; build 11 12");
    let short_ticks = stage.until(is_open);
    stage.play("resize 1 1 12");
    assert_eq!(short_ticks + stage.until(is_open), (2 + 12 / 3) * HZ);
}

#[test]
fn stretching_a_shaft_in_service_does_not_hold_up_its_car() {
    let mut stage = Stage::new(TOWER, "wait 1; build 1 4");
    stage.wait(10);
    stage.play("resize 1 1 12");
    assert!(is_open(&stage.lift));
}

#[test]
fn moving_a_shaft_from_under_its_car_takes_as_long_as_the_car_would() {
    let mut stage = Stage::new(TOWER, "build 1 3; wait 1; resize 1 10 12");
    assert_eq!(stage.until(is_open), 9 / 3 * HZ);
}

#[test]
fn riders_put_out_stand_on_the_nearest_floor_keep_their_age_and_score_nothing() {
    for edit in ["demolish 1", "resize 1 1 8"] {
        let mut stage = Stage::new(TOWER, "");
        let rider = stage.rider(at(1), Office);
        stage.wait(20);
        stage.play("build 1 12");
        let age = |lift: &Lift| lift.impatience_permille(lift.riders().next().unwrap().0);
        let before = age(&stage.lift);
        stage.until(|lift| lift.cars().all(|(_, car)| car.floor == 6));
        stage.play(edit);
        assert!(stage.events.contains(&Event::SteppedOut { rider, place: at(6) }));
        assert!(age(&stage.lift) >= before && before >= 500);
        assert_eq!((stage.lift.delivered(), stage.lift.waiting_at(at(6))), (0, 1));
    }
}

#[test]
fn demolishing_a_car_at_its_riders_floor_delivers_nobody() {
    let mut stage = Stage::new(TOWER, "build 1 12");
    stage.rider(at(1), Office);
    stage.until(|lift| lift.cars().all(|(_, car)| car.height_permille(0) > 11_600));
    stage.play("demolish 1");
    stage.wait(5);
    assert_eq!((stage.lift.delivered(), stage.lift.waiting_at(at(11))), (0, 1));
}

#[test]
fn a_rider_aboard_still_reaches_a_stop_that_was_just_switched_off() {
    let mut stage = Stage::new("L....O..", "build 1 8");
    stage.rider(at(1), Office);
    stage.wait(2);
    stage.play("stop 1 6 off");
    stage.until_all_arrive();
    assert_eq!(stage.stops(), [1, 6]);
}

#[test]
fn undo_after_the_clock_has_moved_is_an_ordinary_edit() {
    let mut stage = Stage::new(TOWER, "build 1 12; stop 1 5 off; wait 1");
    let shafts = stage.lift.layout.shafts.clone();
    stage.play("demolish 1; wait 1; undo");
    assert_eq!((&stage.lift.layout.shafts, stage.car(1).phase), (&shafts, Phase::Installing));
    stage.play("undo; undo");
    assert_eq!((stage.lift.pieces(), stage.refusal("undo")), (200, Refusal::NothingToUndo));
}
