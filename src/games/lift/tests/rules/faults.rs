//! Faults that players hit in other elevator games.

use super::{Stage, at, endless, watch_sky};
use crate::engine::{Bot, Game, RandomBot};
use crate::games::lift::sim::Colour::{Office, Restaurant};
use crate::games::lift::sim::{Item, Lift, Phase, Whereabouts};

#[test]
fn someone_going_down_does_not_board_a_car_on_its_way_up() {
    let mut stage = Stage::new("LR.....O", "build 1 8");
    let first = stage.rider(at(1), Office);
    let down = stage.rider(at(5), Restaurant);
    let up = stage.rider(at(5), Office);
    stage.until_all_arrive();
    assert_eq!(stage.boardings(), [(first, 1), (up, 1), (down, 1)]);
    assert_eq!(stage.stops(), [1, 5, 8, 5, 2]);
}

#[test]
fn an_idle_car_opens_for_a_newcomer_on_its_floor() {
    let mut stage = Stage::new("LR..O", "build 1 5");
    stage.rider(at(1), Office);
    stage.wait(20);
    assert_eq!((stage.car(1).floor, stage.car(1).phase), (5, Phase::Idle));
    let newcomer = stage.rider(at(5), Restaurant);
    stage.tick();
    assert_eq!(stage.whereabouts(newcomer), Whereabouts::Riding { shaft: 1, to: 2 });
}

#[test]
fn people_left_behind_call_again() {
    let mut stage = Stage::new("L....O", "build 1 6");
    stage.crowd(15, at(3), Office);
    stage.until_all_arrive();
    assert_eq!(stage.stops(), [3, 6, 3, 6, 3, 6]);
}

#[test]
fn a_car_answers_no_call_beyond_its_range() {
    let mut stage = Stage::new("L..O....R", "build 1 9");
    let above = stage.rider(at(8), Office);
    let bound_above = stage.rider(at(2), Restaurant);
    stage.play("resize 1 1 5");
    stage.wait(30);
    assert_eq!((stage.queue_of(above), stage.queue_of(bound_above)), (None, None));
    assert_eq!((stage.car(1).floor, stage.stops()), (1, vec![]));
}

#[test]
fn the_riders_of_a_demolished_line_take_another() {
    let mut stage = Stage::new("L.......O", "build 1 9");
    stage.crowd(9, at(1), Office);
    stage.wait(2);
    stage.play("build 1 9; demolish 1");
    stage.until_all_arrive();
    assert_eq!(stage.lift.delivered(), 9);
}

#[test]
fn once_spawning_stops_everyone_with_a_route_arrives_whatever_was_edited() {
    for seed in 0..12 {
        let setup = endless(seed).with("site", ["downtown", "twins"][seed as usize % 2]);
        let mut stage = Stage::of(watch_sky(&setup, |lift, _| lift.week() < 10));
        let mut meddler = RandomBot::new(seed);
        for _ in 0..300 {
            stage.step(&meddler.choose(&stage.lift));
        }
        stage.lift.stop_spawning();
        stage.wait(10);
        let stranded = |at| matches!(at, Whereabouts::Waiting { shaft: None, .. });
        stage.until(|lift| lift.riders().all(|(_, at)| stranded(at)));
    }
}

#[test]
fn two_equal_lines_share_a_crowd() {
    let mut stage = Stage::new("L........O", "build 1 10; build 1 10");
    stage.crowd(12, at(4), Office);
    stage.until_all_arrive();
    assert_eq!(stage.stops(), [4, 4, 10, 10]);

    for _ in 0..60 {
        stage.rider(at(1), Office);
        stage.wait(1);
    }
    let by_first = stage.boardings().iter().filter(|(_, shaft)| *shaft == 1).count();
    let percent = 100 * by_first / stage.boardings().len();
    assert!((35..=65).contains(&percent), "{percent}");
}

#[test]
fn every_kind_of_transfer_works_both_ways() {
    let transfers = [
        ("LR......O", "build 1 5; build 5 9"),
        ("LR......O", "build 1 4; build 4 6; build 6 9; place sky-lobby 4"),
        ("LR......O", "build 1 5; build 6 9; place escalator 5"),
        ("LR...... L.......O", "build 2 5; build 5 9 1; place bridge 5"),
        ("LR...... L.......O", "build 1 2; build 1 9 1"),
    ];
    for (picture, script) in transfers {
        let mut stage = Stage::with_items(picture, &Item::all(), script);
        let ends: Vec<_> = stage.lift.building.facilities().map(|(place, _)| place).collect();
        stage.rider(ends[0], Office);
        stage.rider(ends[1], Restaurant);
        stage.until_all_arrive();
        assert!(stage.boardings().len() >= 4, "{script}");
    }
}

#[test]
fn pausing_building_and_undoing_loses_no_car_and_no_rider() {
    let lift = watch_sky(&endless(2), |lift, _| lift.tick() < 10_100);
    let mut stage = Stage::of(lift.clone());
    let mut untouched = Stage::of(lift);
    assert!(stage.lift.travelling() > 0);
    let ids: Vec<_> = stage.lift.layout.shafts.iter().map(|shaft| shaft.id).collect();
    ids.iter().for_each(|id| stage.play(&format!("demolish {id}")));
    stage.play("build 1 9");
    assert_eq!(stage.lift.spawned(), untouched.lift.spawned());
    stage.play(&"undo;".repeat(ids.len() + 1));
    assert_eq!(stage.lift.checksum(), untouched.lift.checksum());
    stage.wait(30);
    untouched.wait(30);
    assert_eq!(stage.lift.checksum(), untouched.lift.checksum());
}

#[test]
fn spawned_is_always_delivered_and_waiting_and_travelling() {
    for seed in 0..4 {
        let mut lift = Lift::start(&endless(seed)).unwrap();
        let mut bot = RandomBot::new(seed);
        while lift.week() < 10 {
            lift.step(&bot.choose(&lift), &mut Vec::new()).unwrap();
            assert_eq!(lift.spawned(), lift.delivered() + lift.waiting() + lift.travelling());
        }
        assert!(lift.delivered() > 0);
    }
}
