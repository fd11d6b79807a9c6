//! Where items may go and what they do there.

use super::{Stage, at};
use crate::games::lift::sim::Colour::Office;
use crate::games::lift::sim::{Fixture, FloorSet, HZ, Item, Place, Refusal};

const TOWER: &str = "L.......O";

#[test]
fn an_item_must_be_in_hand_and_goes_in_a_place_once() {
    let mut stage = Stage::with_items(TOWER, &[Item::Express; 2], "build 1 9; place express 1");
    assert_eq!(stage.refusal("place express 1"), Refusal::AlreadyPlaced(Item::Express));
    assert_eq!(stage.refusal("place express 7"), Refusal::NoSuchShaft(7));
    assert_eq!(stage.refusal("place double-decker 1"), Refusal::NotInHand(Item::DoubleDecker));
    assert_eq!(stage.refusal("remove sky-lobby 3"), Refusal::NotPlaced(Item::SkyLobby));
}

#[test]
fn a_sky_lobby_doubles_a_floors_limit_and_adds_a_slot() {
    let mut stage = Stage::with_items(TOWER, &[Item::SkyLobby], "build 1 5; build 1 5; build 5 9");
    assert_eq!(stage.refusal("build 5 9"), Refusal::CoreFull(FloorSet::span(5, 5)));
    assert_eq!(stage.refusal("place sky-lobby 1"), Refusal::NotAtGround(Item::SkyLobby));
    stage.play("place sky-lobby 5; build 5 9");
    assert_eq!([4, 5].map(|floor| stage.lift.queue_limit(at(floor))), [8, 16]);
    assert_eq!(stage.refusal("remove sky-lobby 5"), Refusal::LobbySlotInUse);
}

#[test]
fn an_escalator_carries_any_crowd_a_floor_in_three_seconds() {
    let mut stage = Stage::with_items("L.O.", &[Item::Escalator; 2], "");
    stage.play("place escalator 2; place escalator 3");
    stage.crowd(20, at(2), Office);
    stage.crowd(20, at(4), Office);
    assert_eq!((stage.lift.waiting(), stage.until_all_arrive()), (0, 3 * HZ));
}

#[test]
fn escalators_chain_three_at_most_and_take_a_slot_only_at_the_ground() {
    let chain = "place escalator 1; place escalator 2; place escalator 4";
    let mut stage = Stage::with_items(TOWER, &[Item::Escalator; 4], chain);
    assert_eq!(stage.refusal("place escalator 3"), Refusal::EscalatorChain { most: 3 });
    assert_eq!(stage.refusal("place escalator 9"), Refusal::NoSuchFloor(at(10)));
    assert_eq!([1, 2].map(|floor| stage.lift.free_slots(at(floor))), [4 - 1, 3]);
}

#[test]
fn a_bridge_needs_its_floor_in_both_towers() {
    let mut stage = Stage::with_items(TOWER, &[Item::Bridge], "");
    assert_eq!(stage.refusal("place bridge 3"), Refusal::NoSuchTower(1));
    let mut stage = Stage::with_items("L.......O L...", &[Item::Bridge], "");
    assert_eq!(stage.refusal("place bridge 5"), Refusal::NoSuchFloor(Place::new(1, 5)));
    assert_eq!(stage.refusal("place bridge 1"), Refusal::NotAtGround(Item::Bridge));
    stage.play("place bridge 4");
}

#[test]
fn a_new_item_works_at_once_and_a_moved_one_after_ten_seconds() {
    let script = "build 1 9; build 1 9; wait 1; place double-decker 1; wait 1";
    let mut stage = Stage::with_items(TOWER, &[Item::DoubleDecker], script);
    assert_eq!(stage.lift.capacity(1), 12);
    stage.play("remove double-decker 1; place double-decker 2");
    assert_eq!(stage.lift.fixture_wait_ticks(Fixture::DoubleDecker(2)), 10 * HZ);
    assert_eq!(stage.until(|lift| lift.capacity(2) == 12), 10 * HZ);
    assert_eq!(stage.lift.capacity(1), 6);
}

#[test]
fn a_rider_on_a_walkway_that_is_taken_away_still_arrives() {
    let mut stage = Stage::with_items("L.O", &[Item::Escalator], "place escalator 2");
    stage.rider(at(2), Office);
    stage.play("wait 1; remove escalator 2");
    assert!(stage.until_all_arrive() < 3 * HZ);
}
