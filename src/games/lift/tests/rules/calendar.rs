//! Growth, demand, rushes and the weekly rewards.

use super::{Stage, endless, on_still_site, watch_sky};
use crate::engine::{Game, Setup};
use crate::games::lift::sim::{
    Command, Event, Fixture, GROUND, HZ, Item, Lift, Place, Plan, Refusal, WEEK_TICKS,
};

const SEEDS: std::ops::Range<u64> = 0..12;

#[test]
fn a_run_starts_with_ten_floors_twelve_pieces_and_two_colours() {
    for seed in 0..200 {
        let lift = Lift::start(&Setup::seeded(seed)).unwrap();
        let start = (lift.building.height(0), lift.pieces(), lift.building.venues.len());
        assert_eq!(start, (10, 12, 2), "seed {seed}");
        assert!(lift.building.homes().count() >= 2, "seed {seed}");
    }
}

#[test]
fn the_tower_gains_two_to_four_announced_floors_every_week_or_two() {
    for seed in SEEDS {
        let mut due_tick = 90 * HZ;
        let mut announced = None;
        let lift = watch_sky(&endless(seed), |lift, events| {
            for event in events {
                if let Event::Grew { tower: 0, lo, hi } = *event {
                    assert_eq!(announced.take(), Some(hi - lo + 1));
                    assert!((2..=4).contains(&(hi - lo + 1)) && lift.tick() <= due_tick);
                    due_tick = lift.tick() + 2 * WEEK_TICKS;
                    let served = |colour| lift.building.facilities().any(|(_, c)| c == colour);
                    assert!(lift.building.homes().all(|(_, colour)| served(colour)));
                }
            }
            for ahead in lift.announcements.iter().filter(|a| a.due_tick > lift.tick() + 10 * HZ) {
                if let Plan::Growth { tower: 0, floors } = ahead.plan {
                    announced = Some(floors);
                }
            }
            lift.week() <= 21
        });
        assert!(lift.building.height(0) > 60, "seed {seed}");
        assert_eq!(lift.building.venues.len(), 6);
    }
}

#[test]
fn the_second_tower_rises_in_week_eight_a_week_after_word_of_it_and_riders_cross() {
    let mut word_tick = None;
    let mut rise_tick = None;
    let mut crossed = 0;
    let mut born_in = Vec::new();
    watch_sky(&endless(1), |lift, events| {
        if lift.announcements.iter().any(|next| matches!(next.plan, Plan::NewTower { .. })) {
            word_tick.get_or_insert(lift.tick());
        }
        for event in events {
            match *event {
                Event::Grew { tower: 1, lo: GROUND, .. } => rise_tick = Some(lift.tick()),
                Event::Spawned { place, .. } => born_in.push(place.tower),
                Event::Delivered { rider, place, .. } => {
                    crossed += u32::from(born_in[rider as usize] != place.tower);
                }
                _ => {}
            }
        }
        lift.week() < 11
    });
    assert_eq!((word_tick, rise_tick), (Some(6 * WEEK_TICKS), Some(7 * WEEK_TICKS)));
    assert!(crossed > 50, "{crossed}");
}

#[test]
fn a_week_brings_ten_pieces_and_two_items_that_can_be_used() {
    for seed in SEEDS {
        let mut lobby_offered = false;
        watch_sky(&endless(seed), |lift, events| {
            for event in events {
                let Event::WeekBegan { week, pieces } = *event else { continue };
                assert_eq!(pieces, 10);
                assert!(lift.offer.len() == 2 && lift.offer[0] != lift.offer[1]);
                lobby_offered |= lift.offer.contains(&Item::SkyLobby);
                assert!(week < 3 || lobby_offered);
                assert!(week != 8 || lift.offer.contains(&Item::Bridge));
                (0..2).for_each(|pick| assert!(has_a_place(lift, pick), "{:?}", lift.offer));
            }
            lift.week() < 16
        });
    }
}

#[test]
fn the_pick_brings_a_share_of_the_weeks_other_pieces_and_the_weaker_item_more() {
    let mut shares = Vec::new();
    let lift = watch_sky(&endless(1), |lift, _| {
        for (&item, index) in lift.offer.iter().zip(0..) {
            let mut picked = lift.clone();
            picked.step(&Command::Pick(index), &mut Vec::new()).unwrap();
            assert_eq!(picked.pieces() - lift.pieces(), lift.pieces_with(item));
            shares.push(lift.pieces_with(item));
        }
        lift.week() < 12
    });
    assert_eq!((shares.iter().min(), shares.iter().max()), (Some(&0), Some(&(14 - 10))));
    assert!(lift.pieces_with(Item::Escalator) > lift.pieces_with(Item::DoubleDecker));
}

#[test]
fn a_week_with_nothing_to_offer_brings_the_middle_of_its_pieces() {
    let mut stage = Stage::of(Lift::start(&on_still_site("items = bridge")).unwrap());
    stage.until(|lift| lift.week() == 2);
    assert_eq!((stage.lift.offer.len(), stage.lift.pieces()), (0, 60 + 12));
}

fn has_a_place(lift: &Lift, pick: u8) -> bool {
    let item = lift.offer[usize::from(pick)];
    let mut lift = lift.clone();
    lift.step(&Command::Pick(pick), &mut Vec::new()).unwrap();
    let on_floors = |at| [Fixture::SkyLobby(at), Fixture::Escalator(at), Fixture::Bridge(at.floor)];
    let floors = lift.building.floors().flat_map(|(place, _)| on_floors(place));
    let ids = lift.layout.shafts.iter().map(|shaft| shaft.id);
    let cars = ids.flat_map(|id| [Fixture::Express(id), Fixture::DoubleDecker(id)]);
    let mut fixtures = floors.chain(cars).filter(|fixture| fixture.item() == item);
    fixtures.any(|fixture| lift.check(&Command::Place(fixture)).is_ok())
}

#[test]
fn the_clock_stands_until_the_pick_is_made_and_no_car_item_is_offered_without_a_car() {
    let mut stage = Stage::of(Lift::start(&Setup::seeded(4)).unwrap());
    stage.until(|lift| !lift.offer.is_empty());
    let offer = stage.lift.offer.clone();
    assert!(offer.contains(&Item::SkyLobby) && offer.contains(&Item::Escalator));
    assert_eq!(stage.refusal("wait 1"), Refusal::PickDue);
    assert_eq!(stage.refusal("pick 2"), Refusal::NoSuchOffer);
    stage.play("build 1 10; pick 1; wait 1");
    assert_eq!(stage.lift.items(), [offer[1]]);
}

#[test]
fn from_week_four_an_announced_rush_pulls_a_crowd_from_the_doors_to_one_facility() {
    let mut announced = None;
    let mut weeks = Vec::new();
    let mut crowd = 0;
    watch_sky(&endless(1), |lift, events| {
        for event in events {
            match *event {
                Event::RushBegan(place) => {
                    assert_eq!(announced.take(), Some(place));
                    weeks.push(lift.week());
                }
                Event::Spawned { rider: id, place } => {
                    let only = lift.riders().find(|(rider, _)| rider.id == id).unwrap().0.only;
                    assert!(only.is_none() || place.floor == GROUND);
                    crowd += u32::from(only.is_some());
                }
                _ => {}
            }
        }
        for next in &lift.announcements {
            if let Plan::Rush(rush) = next.plan {
                announced = Some(rush.place);
            }
        }
        lift.week() < 9
    });
    assert!(weeks == [4, 6, 8] && crowd >= 25, "{weeks:?}, {crowd}");
}

/// When and where each rider appears in ten weeks of `sky`, or in two of building nothing.
fn arrivals(builds: bool) -> Vec<(u32, Place)> {
    let mut seen = Vec::new();
    let mut note = |lift: &Lift, events: &[Event]| {
        for event in events {
            if let Event::Spawned { place, .. } = *event {
                seen.push((lift.tick(), place));
            }
        }
    };
    if builds {
        watch_sky(&endless(7), |lift, events| {
            note(lift, events);
            lift.week() <= 10
        });
    } else {
        let mut stage = Stage::of(Lift::start(&endless(7)).unwrap());
        while stage.lift.week() <= 2 {
            stage.tick();
            note(&stage.lift, &std::mem::take(&mut stage.events));
        }
    }
    seen
}

#[test]
fn play_does_not_shift_who_comes_and_a_quarter_come_in_at_the_ground() {
    let played = arrivals(true);
    let idle = arrivals(false);
    assert!(idle.len() > 40 && played.starts_with(&idle));
    // 0.4 + 0.3 m a second, over the minutes that have no rush.
    let calm = played.iter().filter(|(tick, _)| [0, 1, 2, 4, 6, 8].contains(&(tick / WEEK_TICKS)));
    assert!(calm.clone().count().abs_diff(576) < 20);
    let commuters = calm.clone().filter(|(_, place)| place.floor == GROUND).count();
    assert!((21..=29).contains(&(100 * commuters / calm.count())));
}
