//! A script sees all that a player sees, and nothing hidden.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::foresight::with_other_secrets;
use super::{each_decision, stroll_until};
use crate::engine::{Game, Setup};
use crate::games::deck::sim::{Deck, Event, Screen};
use crate::games::deck::view::text;
use crate::kit::Describe;

fn told(game: &Deck, events: &[Event]) -> Vec<Value> {
    events.iter().filter_map(|event| game.describe_event(event)).collect()
}

fn check_secrets(runs: u64) -> BTreeSet<&'static str> {
    let mut screens = BTreeSet::new();
    let mut decisions = 0;
    each_decision(runs, |game, command, next, events| {
        decisions += 1;
        // The gifts are in sight, but follow from the seed. Fights are most of a run, so a sample serves.
        if !game.gifts().is_empty() || game.fight().is_some() && decisions % 7 > 0 {
            return;
        }
        let mut other = with_other_secrets(game);
        assert_ne!(other.checksum(), game.checksum());
        assert_eq!(other.describe(), game.describe());
        assert_eq!(other.options(), game.options());
        screens.insert(game.screen.id());

        let is_in_one_fight = game.fight().is_some() && next.fight().is_some();
        let reveals = |event: &Event| matches!(event, Event::Drew(_) | Event::TurnStarted(_));
        if is_in_one_fight && !events.iter().any(reveals) {
            let others = other.obey(&command.to_string());
            assert_eq!(told(&other, &others), told(next, events));
        }
    });
    screens
}

#[test]
fn neither_the_draw_order_nor_a_roll_to_come_shows_in_the_state_the_events_or_the_options() {
    assert_eq!(check_secrets(2).len(), 8);
}

#[test]
#[ignore = "a long sweep"]
fn nothing_hidden_shows_over_many_runs() {
    assert_eq!(check_secrets(150).len(), 8);
}

#[test]
fn every_id_in_a_state_is_explained() {
    let lists = [
        ("cards", "/deck /combat/hand /combat/draw /combat/discard /combat/gone"),
        ("relics", "/relics /spent_relics"),
        ("potions", "/potions /spare_potions"),
        ("jobs", "/jobs /masteries"),
        ("enemies", "/map/boss_enemies"),
    ];
    let mut explained = 0;
    each_decision(1, |game, _, next, _| {
        if game.screen.id() == next.screen.id() {
            return;
        }
        let state = game.describe();
        let ids = |path: &str| state.pointer(path).and_then(Value::as_array).cloned();
        let name = |kind: &str, id: &Value| &state["about"][kind][id.as_str().unwrap()]["name"];
        for (kind, paths) in lists {
            for id in paths.split(' ').filter_map(ids).flatten() {
                assert!(name(kind, &id).is_string(), "{kind} {id}");
                explained += 1;
            }
        }
        for id in ids("/offer").unwrap() {
            assert!(lists.iter().any(|(kind, _)| name(kind, &id).is_string()), "{id}");
        }
    });
    assert!(explained > 1_000);
}

#[test]
fn a_card_in_hand_has_its_cost_its_present_numbers_and_a_preview() {
    let setup = Setup::seeded(1).with("mode", "quick").with("dummy", "50,2");
    let mut game = Deck::start(&setup.with("deck", "Lunge,Lunge")).unwrap();
    let events = game.obey("play 0");
    let hit = json!({
        "type": "hit", "who": 0, "cause": "attack", "by": "hero",
        "damage": 6, "blocked": 2, "hp_lost": 4, "pierce": false,
    });
    assert!(told(&game, &events).contains(&hit));
    let state = game.describe();
    let card = &state["combat"]["cards"][0];
    assert!(card["id"] == "Lunge" && card["cost"] == 1 && card["playable"] == true);
    assert!(card["text"].as_str().unwrap().starts_with("Deal 9 damage."));
    assert!(state["about"]["cards"]["Lunge"]["text"].as_str().unwrap().starts_with("Deal 6"));
    assert!(state["about"]["statuses"]["vulnerable"]["text"].is_string());
    let preview = &state["combat"]["previews"][0];
    assert!(preview["command"] == "play 0" && preview["enemies"][0]["hp_lost"] == 9);
}

#[test]
fn an_intent_has_every_part_of_its_move() {
    let meets = |game: &Deck| game.fight().is_some_and(|it| it.encounter.id() == "mother_morel");
    let mut game = (1..50).find_map(|seed| {
        let mut game = Deck::start(&Setup::seeded(seed)).unwrap();
        game.play_until(meets);
        meets(&game).then_some(game)
    });
    let game = game.as_mut().unwrap();
    let intent = |game: &Deck| game.describe()["combat"]["enemies"][0]["intent"].take();
    assert_eq!(intent(game)["kinds"], json!(["summon"]));
    assert_eq!(intent(game)["summon"], json!(["puffcap", "puffcap"]));
    game.obey("end");
    assert_eq!(intent(game)["kinds"], json!(["attack", "junk"]));
    assert_eq!(intent(game)["junk"], json!(["Burr", "Burr"]));
    assert!(game.describe()["about"]["cards"]["Burr"]["text"].is_string());
}

#[test]
fn a_gamble_has_its_odds_and_both_ends_and_comes_to_one_of_them() {
    let gamble = |game: &Deck| {
        let Screen::Story(story) = game.screen else { return None };
        let mut choices = story.id.def().choices.iter();
        choices.position(|choice| choice.odds > 0 && game.can_afford(choice).is_ok())
    };
    let mut game = stroll_until(1, |game| gamble(game).is_some());
    let index = gamble(&game).unwrap();
    let terms = game.describe()["event"]["terms"][index].take();
    assert!(terms["text"].as_str().unwrap().contains(&format!("{}%", terms["odds"])));
    assert_ne!(terms["lucky"], terms["unlucky"]);
    let events = game.obey(&format!("choose {index}"));
    let state = game.describe();
    let came_true = |end: &str| ["hp", "gold"].iter().all(|it| terms[end][it] == state[it]);
    assert!(came_true("lucky") || came_true("unlucky"));
    let changes = state["event"]["changes"].as_array().unwrap().iter().flat_map(Value::as_str);
    assert_eq!(Vec::from_iter(changes).join(" · "), text::changes_text(&events));
}

#[test]
fn a_rewards_gold_is_all_that_the_win_has_paid() {
    let mut game = Deck::start(&Setup::seeded(1).with("hero", "thief")).unwrap();
    game.play_until(|game| game.fight().is_some());
    let before = game.hero.gold;
    game.play_until(|game| game.fight().is_none());
    assert_eq!(game.describe()["relics"][0], "bent_penny");
    assert_eq!(game.hero.gold - before, 15 + 5);
    assert_eq!(game.describe()["reward"]["gold"], 15 + 5);
}
