//! The site rules that shape a building: zoning, a narrowing core, and a third tower.

use super::{Stage, at, on_site, watch_sky};
use crate::engine::Game;
use crate::games::lift::sim::Colour::Office;
use crate::games::lift::sim::{
    Event, FloorSet, GROUND, HZ, Item, Lift, Place, Plan, Refusal, WEEK_TICKS,
};

/// The building grows the same whoever comes, so few do.
fn grown(seed: u64, rules: &str) -> Lift {
    watch_sky(&on_site(seed, &format!("demand-percent = 10\n{rules}")), |lift, _| lift.week() < 9)
}

#[test]
fn a_podium_has_every_facility_on_floors_two_to_five_and_the_homes_above() {
    for seed in 0..4 {
        let building = grown(seed, "zoning = podium\nsecond-tower-week = never").building;
        assert!(building.facilities().map(|(place, _)| place.floor).eq(2..=5), "seed {seed}");
        let upper_floors = usize::from(building.height(0)) - 5;
        assert!(upper_floors > 15 && building.homes().count() > upper_floors / 2, "seed {seed}");
        assert_eq!(building.venues.len(), 4);
    }
}

#[test]
fn crossed_towers_keep_each_colours_facilities_in_one_and_its_new_homes_in_the_other() {
    for seed in 0..8 {
        let building = grown(seed, "zoning = crossed\nsecond-tower-week = 2").building;
        let tower_of = |colour| building.facilities().find(|it| it.1 == colour).unwrap().0.tower;
        assert!(building.facilities().all(|(place, colour)| place.tower == tower_of(colour)));
        // The first ten floors were let while their tower stood alone.
        let mut homes = building.homes().filter(|(place, _)| place.tower > 0 || place.floor > 10);
        assert!(homes.clone().count() > 20, "seed {seed}");
        assert!(homes.all(|(place, colour)| place.tower != tower_of(colour)), "seed {seed}");
    }
}

#[test]
fn a_narrowing_core_loses_a_slot_every_so_many_floors_down_to_two() {
    let setup = on_site(1, "floors = 40\npieces = 250\nslots = 5\nnarrow-every = 8");
    let mut stage = Stage::of(Lift::start(&setup).unwrap());
    let slots = [8, 9, 16, 17, 24, 25, 40].map(|floor| stage.lift.slots(at(floor)));
    assert_eq!(slots, [5, 4, 4, 3, 3, 2, 2]);
    stage.play("build 1 40; build 1 40");
    assert_eq!(stage.refusal("build 1 40"), Refusal::CoreFull(FloorSet::span(25, 40)));
    stage.play("build 1 24");
}

#[test]
fn a_third_tower_rises_in_its_week_with_a_bridge_on_offer_and_then_grows_and_fills() {
    let mut word_tick = None;
    let mut rise_tick = None;
    let mut arrived = 0;
    let setup = on_site(1, "second-tower-week = 2\nthird-tower-week = 4");
    let lift = watch_sky(&setup, |lift, events| {
        let is_coming =
            lift.announcements.iter().any(|it| matches!(it.plan, Plan::NewTower { .. }));
        if is_coming && lift.building.towers.len() == 2 {
            word_tick.get_or_insert(lift.tick());
        }
        for event in events {
            match *event {
                Event::Grew { tower: 2, lo: GROUND, .. } => {
                    rise_tick = Some(lift.tick());
                    assert!(lift.offer.contains(&Item::Bridge));
                }
                Event::Delivered { place, .. } => arrived += u32::from(place.tower == 2),
                _ => {}
            }
        }
        lift.week() < 8
    });
    assert_eq!((word_tick, rise_tick), (Some(2 * WEEK_TICKS), Some(3 * WEEK_TICKS)));
    assert!(lift.building.towers.len() == 3 && lift.building.height(2) > 10 && arrived > 10);
}

#[test]
fn one_bridge_runs_through_every_tower_that_reaches_its_floor() {
    for (picture, seconds) in [("L..... L..... L....O", 8), ("L..... L....O L..", 4)] {
        let mut stage = Stage::with_items(picture, &[Item::Bridge], "place bridge 6");
        stage.rider(at(6), Office);
        assert_eq!(stage.until_all_arrive(), seconds * HZ, "{picture}");
    }
}

#[test]
fn the_street_leads_past_the_second_tower_to_the_third() {
    let mut stage = Stage::new("L.. L.. L.O", "build 1 3 2");
    stage.rider(at(1), Office);
    assert_eq!(stage.until(|lift| lift.waiting_at(Place::new(2, GROUND)) == 1), 30 * HZ);
    stage.until_all_arrive();
}
