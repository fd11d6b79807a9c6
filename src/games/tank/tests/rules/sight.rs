//! A script sees all that a player sees, and nothing hidden.

use nanoserde::{DeJson, SerJson};
use serde_json::{Value, json};

use super::{Range, expedition, kind};
use crate::engine::Game;
use crate::games::tank::sim::{Battle, Direction, Objective, Status, Supply, Wave};
use crate::kit::{Describe, played_by};

/// The same battle with other rolls, supplies and, where no readout shows them, tanks to come.
fn with_other_secrets(battle: &Battle) -> Battle {
    let mut snapshot: Value = battle.serialize_json().parse().unwrap();
    for rng in ["deck_rng", "tactics_rng", "spot_rng"] {
        snapshot[rng] = (snapshot[rng].as_u64().unwrap() / 2).into();
    }
    let mut other = Battle::deserialize_json(&snapshot.to_string()).unwrap();
    other.campaign.seed += 1;
    other.deck = vec![Supply::Grenade];
    other.spawn_ticks += 9;
    if battle.objective != Objective::HoldTheEagle {
        let met = battle.wave.kinds().take(battle.spawned as usize);
        other.wave = Wave::of(met.chain([kind("fast"); 9]));
    }
    if let Some(expedition) = other.expedition.as_mut().filter(|it| !it.offer.is_empty()) {
        expedition.routes.clear();
    }
    other
}

#[test]
fn no_roll_supply_tank_or_route_to_come_shows() {
    for stage in 1..=4 {
        let setup = expedition(2).with("stage", stage).with("difficulty", "cadet");
        let is_far_enough = |battle: &Battle| match stage {
            1 => battle.status == Status::Cleared,
            _ => battle.tick == 900,
        };
        let run = played_by("defender", setup, is_far_enough).unwrap();
        assert!(is_far_enough(run.game()));
        let other = with_other_secrets(run.game());
        assert_eq!(other.describe(), run.game().describe());
        assert_eq!(other.options(), run.game().options());
    }
}

#[test]
fn bushes_hide_which_way_an_enemy_faces() {
    let seen = |picture: &str, hp, facing| {
        let mut range = Range::at(200, 600, picture);
        let enemy = range.target("heavy", 200, 200);
        enemy.hp = hp;
        enemy.hull.facing = facing;
        let state = range.battle.describe();
        range.play("p1 fire; wait 40");
        let events = range.events.iter().filter_map(|event| range.battle.describe_event(event));
        (state, Vec::from_iter(events))
    };
    let bushes = "%%%% %%%% %%%% %%%%";
    let (state, events) = seen(bushes, 4, Direction::Down);
    let enemy = &state["enemies"][0];
    assert!(enemy["x"] == 2.0 && enemy["hidden"] == true && enemy["facing"].is_null());
    assert!(events.iter().any(|event| event["type"] == "armour_hit"));
    assert_eq!((state, events), seen(bushes, 4, Direction::Left));

    let (state, _) = seen(".", 2, Direction::Left);
    assert_eq!(state["enemies"][0]["hidden"], json!(false));
    let enemy = &state["enemies"][0];
    assert!(enemy["kind"] == "heavy" && enemy["hp"] == 2 && enemy["facing"] == "left");
}

#[test]
fn the_choices_between_battles_are_explained_and_a_routes_map_is_the_one_it_leads_to() {
    let setup = expedition(2).with("difficulty", "cadet");
    let run = played_by("defender", setup, |it: &Battle| it.status == Status::Cleared).unwrap();
    let mut range = Range { battle: run.game().clone(), events: Vec::new() };
    let state = range.battle.describe();
    let upgrade = &state["expedition"]["offer"][1];
    assert!(upgrade["id"] == state["offer"][1] && upgrade["text"].is_string());
    assert_eq!(state["routes"], json!([]));

    let route = range.play("pick 1").battle.describe()["routes"][1].take();
    let state = range.play("route 1").battle.describe();
    assert_eq!(state["expedition"]["upgrades"][0], *upgrade);
    assert!(route["text"].is_string() && route["text"] == state["expedition"]["route"]["text"]);
    // The base's wall may have turned to steel since.
    assert_eq!(route["map"].as_array().unwrap()[..22], state["map"].as_array().unwrap()[..22]);
}

#[test]
fn a_boss_shows_its_attack_only_once_it_has_signalled_it() {
    let mut range = Range::of(&expedition(1).with("stage", 4));
    let boss = range.battle.describe()["boss"].take();
    assert!(boss["act"] == "prowling" && boss["attack"].is_null() && boss["hp"] == boss["max_hp"]);
    let state = range.play("wait 490").battle.describe();
    assert!(state["boss"]["act"] == "signalling" && state["boss"]["attack"].is_string());
    assert!(state["strikes"][0]["ticks"].as_u64() > Some(0));
}

#[test]
fn a_half_shot_brick_is_told_from_a_whole_one() {
    let mut range = Range::at(100, 400, "##");
    assert_eq!(range.battle.describe()["chipped"], json!([]));
    let state = range.play("p1 fire; wait 60").battle.describe();
    assert_eq!(state["chipped"][0]["y"], 0);
    assert_eq!(state["chipped"][0]["quarters"].as_u64().unwrap() & 0b0011, 0b0011);
}
