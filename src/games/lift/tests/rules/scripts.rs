//! The commands and the state that scripts rely on.

use serde_json::json;

use super::{Stage, at};
use crate::games::lift::sim::Colour::Office;
use crate::games::lift::sim::{Command, Item};
use crate::kit::state_of;

#[test]
fn every_command_reads_back_as_itself() {
    let lines = "wait 1;build 1 9;build 2 9 1;build 2 9 0 4;resize 3 1 20;stop 3 4 on;stop 3 4 off;\
        stops 3;stops 3 2 70;demolish 3;undo;pick 1;place express 3;place double-decker 3;\
        place sky-lobby 9 1;place escalator 9 0;place bridge 9;remove bridge 9;\
        place sky-lobby 9 2;finish;rewind";
    for line in lines.split(';') {
        assert_eq!(line.parse::<Command>().unwrap().to_string(), line);
    }
    assert_eq!("place  sky-lobby 9".parse::<Command>(), "place sky-lobby 9 0".parse());
    assert_eq!("place bridge 9 1".parse::<Command>(), "place bridge 9".parse());
}

#[test]
fn a_bad_command_is_answered_with_its_fault() {
    for (line, error) in [
        ("build 1", "expected build LO HI [TOWER [COLUMN]]"),
        ("build 0 4", "\"0\" is not a floor from 1 to 99"),
        ("build 1 300", "\"300\" is not a floor from 1 to 99"),
        ("stop 1 4 maybe", "expected stop ID FLOOR on|off"),
        ("demolish -1", "\"-1\" is not a shaft id"),
        ("place escalator 4 3", "\"3\" is not a tower; they are 0, 1 and 2"),
    ] {
        assert_eq!(line.parse::<Command>().unwrap_err(), error);
    }
}

#[test]
fn the_state_tells_a_script_what_a_player_sees() {
    let mut stage = Stage::with_items("L...O.. L..", &[Item::SkyLobby], "build 1 5; stops 1 2");
    stage.crowd(9, at(7), Office);
    stage.rider(at(1), Office);
    stage.wait(2);
    let state = state_of(&stage.lift);
    let expected = json!({
        "game": "lift", "status": "playing", "score": 0, "week": 1,
        "pieces": 195, "floors": 7, "towers": [7, 3], "items": ["sky-lobby"], "offer": [],
        "spawned": 10, "delivered": 0, "waiting": 9, "travelling": 1,
        "queues": [{
            "tower": 0, "floor": 7, "waiting": 9, "limit": 8, "timer": 2.0,
            "crowd": 9, "stranded": 9, "wants": {"office": 9},
        }],
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&state[key], value, "{key}");
    }
    let shaft = ["id", "lo", "hi", "stops"].map(|key| &state["shafts"][0][key]);
    assert_eq!(json!(shaft), json!([1, 1, 5, [1, 2, 5]]));
}
