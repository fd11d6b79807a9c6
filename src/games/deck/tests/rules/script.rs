//! The flags, commands and state that outside programs rely on.

use serde_json::json;

use super::stroll_until;
use crate::engine::{Game, Setup};
use crate::games::deck::sim::{Command, Deck, Screen};
use crate::kit::state_of;

fn against_dummy(deck: &str, dummy: &str) -> Deck {
    let setup = Setup::seeded(1).with("mode", "quick").with("deck", deck).with("dummy", dummy);
    Deck::start(&setup).unwrap()
}

#[test]
fn the_state_follows_a_fight_against_the_dummy() {
    let mut game = against_dummy("Berserk", "50,5");
    game.obey("play 0");
    let state = state_of(&game);
    for (name, value) in json!({
        "game": "deck", "status": "playing", "screen": "combat", "hp": 80, "max_hp": 80, "gold": 0,
        "act": 1, "job": null, "deck": ["Berserk"], "offer": [],
    })
    .as_object()
    .unwrap()
    {
        assert_eq!(&state[name], value, "{name}");
    }
    for (name, value) in json!({
        "energy": 1, "block": 0, "vulnerable": 1, "forecast": 0,
        "hand": [], "draw": [], "discard": [], "gone": ["Berserk"],
    })
    .as_object()
    .unwrap()
    {
        assert_eq!(&state["combat"][name], value, "{name}");
    }
    let dummy = &state["combat"]["enemies"][0];
    assert_eq!(["hp", "block", "weak", "vulnerable"].map(|name| &dummy[name]), [50, 5, 0, 0]);
}

#[test]
fn a_reward_lists_its_offer_for_pick() {
    let mut game = against_dummy("Pierce", "9,5");
    game.obey("play 0 0");
    let offer = state_of(&game)["offer"].clone();
    game.obey("pick 1");
    assert_eq!(state_of(&game)["deck"], json!(["Pierce", offer[1]]));
}

#[test]
fn the_state_does_not_give_the_draw_order_away() {
    let game = stroll_until(1, |game| game.act == 2 && game.screen == Screen::Fight);
    let state = state_of(&game);
    assert!(state["combat"]["draw"].as_array().unwrap().is_sorted_by_key(|id| id.as_str()));
}

#[test]
fn a_chosen_deck_or_a_dummy_sets_no_record() {
    let board = |setup| Deck::start(&setup).unwrap().board();
    assert!(board(Setup::seeded(1)).is_some());
    assert_eq!(board(Setup::seeded(1).with("deck", "Slash")), None);
    assert_eq!(board(Setup::seeded(1).with("dummy", "5,0")), None);
}

#[test]
fn a_wrong_flag_or_command_is_named() {
    for (flag, value) in [
        ("deck", "Slash,Slosh"),
        ("dummy", "0,0"),
        ("ascension", "11"),
        ("job", "bard"),
        ("hero", "bard"),
        ("mode", ""),
    ] {
        let error = Deck::start(&Setup::seeded(1).with(flag, value)).unwrap_err();
        assert!(error.contains(flag), "{error}");
    }
    for line in ["play", "play -1", "play 0 0 0", "pick 256", "job bard", "end now", "dance"] {
        assert!(line.parse::<Command>().is_err(), "{line}");
    }
}
