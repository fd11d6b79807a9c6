//! The site rules that decide who comes, and where and when.

use super::{Stage, at, on_still_site, watch_sky};
use crate::engine::Game;
use crate::games::lift::sim::Colour::{Office, Street, View};
use crate::games::lift::sim::{Event, Floor, GROUND, HZ, Lift, Place, Rider, Tide, WEEK_TICKS};

struct Newcomer {
    tick: u32,
    place: Place,
    floor: Floor,
    rider: Rider,
}

/// Everyone who comes in four weeks.
fn newcomers(rules: &str) -> Vec<Newcomer> {
    let mut seen = Vec::new();
    watch_sky(&on_still_site(rules), |lift, events| {
        for event in events {
            let Event::Spawned { rider: id, place } = *event else { continue };
            let rider = *lift.riders().find(|(rider, _)| rider.id == id).unwrap().0;
            seen.push(Newcomer {
                tick: lift.tick(),
                place,
                floor: lift.building.floor(place),
                rider,
            });
        }
        lift.week() <= 4
    });
    assert!(seen.len() > 200);
    seen
}

#[track_caller]
fn assert_share(all: &[Newcomer], percent: usize, counts: impl Fn(&Newcomer) -> bool) {
    let found = 100 * all.iter().filter(|one| counts(one)).count() / all.len();
    assert!(found.abs_diff(percent) <= 9, "{found}% of {}", all.len());
}

#[test]
fn without_such_rules_everyone_walks_in_or_leaves_home_for_any_facility_of_a_colour() {
    for Newcomer { place, floor, rider, .. } in newcomers("") {
        assert!(place.floor == GROUND || floor == Floor::Home(rider.colour));
        assert!(rider.only.is_none() && !rider.is_bed);
    }
}

#[test]
fn a_second_ground_floor_has_the_room_of_the_first_and_half_of_its_commuters() {
    let rules = "second-ground = 8\ncommuter-percent = 100";
    let lift = Lift::start(&on_still_site(rules)).unwrap();
    let room = |floor| (lift.slots(at(floor)), lift.queue_limit(at(floor)));
    assert_eq!([1, 7, 8].map(room), [(4, 12), (3, 8), (4, 12)]);
    let all = newcomers(rules);
    assert!(all.iter().all(|one| [1, 8].contains(&one.place.floor) && one.floor == Floor::Lobby));
    assert_share(&all, 50, |one| one.place == at(8));
}

#[test]
fn a_train_brings_together_all_who_would_have_walked_in_since_the_last() {
    let ticks = |rules, at_the_ground: bool| {
        let all = newcomers(rules).into_iter();
        Vec::from_iter(
            all.filter(|one| (one.place.floor == GROUND) == at_the_ground).map(|one| one.tick),
        )
    };
    let next_train = |tick: u32| tick.next_multiple_of(15 * HZ);
    let by_train = ticks("train-seconds = 15", true);
    assert_eq!(by_train, Vec::from_iter(ticks("", true).into_iter().map(next_train)));
    assert_eq!(ticks("train-seconds = 15", false), ticks("", false));
}

#[test]
fn a_train_arrives_when_it_was_said_to() {
    let mut stage = Stage::of(Lift::start(&on_still_site("train-seconds = 15")).unwrap());
    stage.wait(4);
    assert_eq!(stage.lift.train_due_ticks(), Some(11 * HZ));
    stage.wait(10);
    assert!(!stage.events.contains(&Event::TrainArrived));
    stage.wait(1);
    assert!(stage.events.contains(&Event::TrainArrived));
    assert_eq!(Lift::start(&on_still_site("")).unwrap().train_due_ticks(), None);
}

#[test]
fn where_there_is_a_train_only_a_fifth_come_by_the_upper_door() {
    let all = newcomers("train-seconds = 5\nsecond-ground = 3\ncommuter-percent = 100");
    assert_share(&all, 20, |one| one.place == at(3));
}

#[test]
fn a_deck_draws_sightseers_from_the_street_to_the_roof_and_as_many_back() {
    let all = newcomers("deck-percent = 60");
    let trip = |one: &Newcomer| (one.place, one.rider.colour, one.rider.only);
    assert_share(&all, 30, |one| trip(one) == (at(1), View, Some(at(14))));
    assert_share(&all, 30, |one| trip(one) == (at(14), Street, Some(at(1))));
    assert_share(&all, 40, |one| one.rider.only.is_none());
}

#[test]
fn sightseers_need_only_a_shaft_between_the_street_and_the_roof() {
    let mut stage = Stage::of(Lift::start(&on_still_site("deck-percent = 100")).unwrap());
    stage.play("build 1 14; stops 1");
    stage.wait(50);
    assert!(stage.lift.delivered() > 15 && stage.lift.alarms.is_empty());
}

#[test]
fn the_tide_comes_in_for_twenty_seconds_and_goes_out_for_twenty() {
    let mut stage = Stage::of(Lift::start(&on_still_site("tide-percent = 50")).unwrap());
    let tides = [0; 7].map(|_| {
        let tide = stage.lift.tide();
        stage.wait(10);
        tide
    });
    let [flow, ebb] = [Some(Tide::In), Some(Tide::Out)];
    assert_eq!(tides, [flow, flow, None, ebb, ebb, None, flow]);
    assert_eq!(Lift::start(&on_still_site("")).unwrap().tide(), None);
}

#[test]
fn the_morning_tide_enters_at_the_door_and_the_evening_tide_leaves_the_facilities() {
    for one in newcomers("tide-percent = 100\ncommuter-percent = 0") {
        match one.tick % WEEK_TICKS / HZ {
            0..20 => assert_eq!((one.place, one.rider.only), (at(1), None)),
            30..50 => {
                assert!(matches!(one.floor, Floor::Facility(_)));
                assert_eq!((one.rider.colour, one.rider.only), (Street, Some(at(1))));
            }
            _ => assert_eq!(one.floor, Floor::Home(one.rider.colour)),
        }
    }
}

#[test]
fn hoppers_go_from_a_facility_to_one_of_another_colour() {
    let all = newcomers("hopping-percent = 70");
    assert_share(&all, 70, |one| matches!(one.floor, Floor::Facility(_)));
    assert!(all.iter().all(|one| one.floor != Floor::Facility(one.rider.colour)));
}

#[test]
fn beds_are_a_share_of_those_who_come_in_at_the_door() {
    let mut all = newcomers("bed-percent = 40\ncommuter-percent = 60");
    assert!(all.iter().all(|one| !one.rider.is_bed || one.place == at(1)));
    all.retain(|one| one.place == at(1));
    assert_share(&all, 40, |one| one.rider.is_bed);
}

fn ward() -> Stage {
    let mut stage = Stage::new("L...O", "");
    stage.lift.site.bed_percent = 50;
    stage.play("build 1 5");
    stage
}

#[test]
fn a_bed_fills_half_a_car_and_those_behind_pass_one_that_does_not_fit() {
    for (queue, first_load) in
        [("BBB", &[0, 1][..]), ("Brrrr", &[0, 1, 2, 3]), ("rrrrBr", &[0, 1, 2, 3, 5])]
    {
        let mut stage = ward();
        for letter in queue.chars() {
            match letter {
                'B' => stage.lift.add_bed(at(1), Office),
                _ => stage.crowd(1, at(1), Office),
            }
        }
        stage.wait(2);
        let aboard: Vec<_> = stage.car(1).riders.iter().map(|rider| rider.id).collect();
        assert_eq!(aboard, first_load, "{queue}");
        stage.until_all_arrive();
    }
}

#[test]
fn a_car_does_not_open_for_a_bed_that_it_cannot_take() {
    let mut stage = ward();
    stage.crowd(4, at(1), Office);
    stage.lift.add_bed(at(3), Office);
    stage.until_all_arrive();
    assert!(stage.events.contains(&Event::PassedFull { shaft: 1, place: at(3) }));
    assert_eq!(stage.stops(), [1, 5, 3, 5]);
}
