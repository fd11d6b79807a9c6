//! Which queue a rider joins, and the account that it gives of why.

use super::{Stage, at, endless, watch_sky};
use crate::games::lift::sim::Colour::{Office, Restaurant};
use crate::games::lift::sim::{Item, Place, Way, Whereabouts};

#[test]
fn a_rider_wants_any_facility_of_its_colour_and_picks_the_quickest() {
    let mut stage = Stage::new("L.O.R....O", "build 1 10");
    stage.rider(at(8), Office);
    stage.until_all_arrive();
    assert_eq!(stage.stops(), [8, 10]);
}

#[test]
fn a_rider_queues_for_the_nearer_car() {
    let mut stage = Stage::new("L.......O...", "build 1 12; build 6 12");
    let rider = stage.rider(at(7), Office);
    assert_eq!(stage.queue_of(rider), Some(2));
}

#[test]
fn a_rider_leaves_a_faster_line_to_its_queue() {
    let mut stage = Stage::new("L..........O", "build 1 12; build 1 12; stops 2");
    stage.crowd(12, at(1), Office);
    let fast: Vec<_> = (0..12).map(|rider| stage.queue_of(rider) == Some(2)).collect();
    assert!(fast[..4] == [true; 4] && fast.iter().filter(|&&fast| fast).count() == 6, "{fast:?}");
}

#[test]
fn a_rider_changes_lift_once_and_no_more() {
    let mut stage = Stage::new("L.....R..O", "build 1 4; build 4 7; build 7 10");
    let once = stage.rider(at(1), Restaurant);
    let twice = stage.rider(at(1), Office);
    stage.wait(30);
    assert_eq!((stage.boardings(), stage.queue_of(twice)), (vec![(once, 1), (once, 2)], None));
    assert_eq!((stage.lift.delivered(), stage.lift.waiting_at(at(1))), (1, 1));
}

#[test]
fn a_change_costs_four_seconds_in_the_estimate_and_none_at_a_sky_lobby() {
    let mut stage = Stage::with_items("L.......O", &[Item::SkyLobby], "build 1 5; build 5 9");
    let rider = stage.rider(at(2), Office);
    let with_penalty_ms = stage.lift.explain(rider)[0].total_ms;
    stage.play("place sky-lobby 5");
    assert_eq!(with_penalty_ms - stage.lift.explain(rider)[0].total_ms, 4_000);
}

#[test]
fn changes_at_sky_lobbies_do_not_count() {
    let shafts = "build 1 3; build 3 5; build 5 7; build 7 9; place sky-lobby 3; place sky-lobby 7";
    let mut stage = Stage::with_items("L.......O", &[Item::SkyLobby; 2], shafts);
    stage.rider(at(1), Office);
    stage.until_all_arrive();
    assert_eq!(stage.boardings(), [(0, 1), (0, 2), (0, 3), (0, 4)]);
}

#[test]
fn a_rider_rides_past_its_floor_and_back_if_that_is_the_only_way() {
    let mut stage = Stage::new("L.....O..", "build 1 9; stops 1; build 5 9");
    stage.rider(at(1), Office);
    stage.until_all_arrive();
    assert_eq!(stage.stops(), [1, 9, 9, 7]);
}

#[test]
fn an_edit_gives_a_stranded_rider_its_route_at_once_and_nobody_leaves_meanwhile() {
    let mut stage = Stage::new("L...O", "");
    let rider = stage.rider(at(2), Office);
    stage.wait(100);
    assert!(stage.queue_of(rider).is_none() && stage.lift.explain(rider).is_empty());
    stage.play("build 1 5");
    assert_eq!(stage.queue_of(rider), Some(1));
}

#[test]
fn a_stranded_rider_names_the_floor_that_lacks_a_stop() {
    for (script, floor) in
        [("build 4 8", Some(2)), ("build 1 5", Some(8)), ("build 1 3; build 5 8", None)]
    {
        let mut stage = Stage::new("L......O", script);
        stage.rider(at(2), Office);
        let (rider, _) = stage.lift.riders().next().unwrap();
        assert_eq!(stage.lift.missing_stop(rider), floor.map(at), "{script}");
    }
}

#[test]
fn a_slow_walk_always_joins_the_towers_and_a_bridge_beats_it() {
    let trip_ticks = |script: &str| {
        let script = format!("build 1 6; build 1 6 1; {script}");
        let mut stage = Stage::with_items("L..... L....O", &[Item::Bridge], &script);
        stage.rider(at(5), Office);
        stage.until_all_arrive()
    };
    assert!(trip_ticks("place bridge 5") * 2 < trip_ticks(""));
}

#[test]
fn a_rider_explains_each_alternative_leg_by_leg() {
    let script = "build 1 9; build 1 5; build 5 9; build 1 4 1";
    let mut stage = Stage::new("L.......O L..O", script);
    let rider = stage.rider(at(1), Office);
    let routes = stage.lift.explain(rider);
    let ways = |route: usize| routes[route].legs.iter().map(|leg| leg.way).collect::<Vec<_>>();
    assert_eq!(routes.iter().map(|route| route.chosen).collect::<Vec<_>>(), [true, false, false]);
    assert_eq!([ways(0), ways(1)], [vec![Way::Lift(1)], vec![Way::Lift(2), Way::Lift(3)]]);
    // Eight floors at three a second, and one stop.
    assert_eq!(routes[0].total_ms, 2_666 + 1_400);

    stage.play("demolish 1; demolish 2");
    let legs = stage.lift.explain(rider).remove(0).legs;
    let ends: Vec<_> = legs.iter().map(|leg| (leg.way, leg.to)).collect();
    assert_eq!(ends, [(Way::Street, Place::new(1, 1)), (Way::Lift(4), Place::new(1, 4))]);
}

#[test]
fn a_rider_whose_last_change_is_taken_away_explains_the_trip_that_it_will_start_over() {
    let script = "build 1 4; build 4 7; build 7 10; place sky-lobby 7";
    let mut stage = Stage::with_items("L........O", &[Item::SkyLobby], script);
    let rider = stage.rider(at(1), Office);
    stage.until(|lift| lift.cars().any(|(shaft, car)| shaft.id == 2 && !car.riders.is_empty()));
    stage.play("remove sky-lobby 7");
    let legs = stage.lift.explain(rider).remove(0).legs;
    let ends: Vec<_> = legs.iter().map(|leg| (leg.way, leg.to)).collect();
    assert_eq!(ends, [(Way::Lift(2), at(7)), (Way::Lift(3), at(10))]);
    stage.until_all_arrive();
    assert_eq!(stage.boardings(), [(rider, 1), (rider, 2), (rider, 3)]);
}

#[test]
fn in_a_whole_run_every_explanation_leads_from_the_rider_to_its_colour() {
    let mut explained = 0;
    watch_sky(&endless(5), |lift, _| {
        for (rider, whereabouts) in lift.riders().filter(|_| lift.tick() % 97 == 0) {
            let routes = lift.explain(rider.id);
            if let Whereabouts::Waiting { place, shaft: Some(shaft), .. } = whereabouts {
                let chosen: Vec<_> = routes.iter().filter(|route| route.chosen).collect();
                let first = chosen[0].legs[0];
                assert_eq!((chosen.len(), first.from, first.way), (1, place, Way::Lift(shaft)));
                assert!(routes.is_sorted_by_key(|route| route.total_ms));
                explained += 1;
            }
            for route in routes {
                assert!(route.legs.windows(2).all(|pair| pair[0].to == pair[1].from));
                let end = (route.legs[route.legs.len() - 1].to, rider.colour);
                assert!(lift.building.facilities().any(|facility| facility == end));
            }
        }
        lift.week() < 16
    });
    assert!(explained > 1_000);
}
