//! A script sees all that a player sees, and nothing hidden.

use nanoserde::{DeJson, SerJson};
use serde_json::{Value, json};

use super::{Stage, at, on_site, watch_sky};
use crate::engine::Game;
use crate::games::lift::sim::Colour::Office;
use crate::games::lift::sim::{HZ, Lift};
use crate::kit::Describe;

fn edited(lift: &Lift, edit: impl Fn(&mut Value)) -> Lift {
    let mut snapshot: Value = lift.serialize_json().parse().unwrap();
    edit(&mut snapshot);
    let mut other = Lift::deserialize_json(&snapshot.to_string()).unwrap();
    other.restore();
    other
}

#[test]
fn no_rider_to_come_and_nothing_unannounced_shows() {
    let setup = on_site(3, "train-seconds = 30\nfirst-rush-week = 2");
    let lift = watch_sky(&setup, |lift, _| lift.tick() < 85 * HZ);
    let other = edited(&lift, |snapshot| {
        assert_ne!(std::mem::replace(&mut snapshot["train"], json!([])), json!([]));
        for stream in ["arrivals", "rush_arrivals"] {
            snapshot[stream] = json!({"rng": 1, "owed_micro": 0});
        }
    });
    assert_eq!(other.options(), lift.options());
    // The seed holds every later offer, growth and rush. It also picks the sample of options.
    let other = edited(&other, |snapshot| snapshot["seed"] = 99.into());
    assert_eq!(other.describe(), lift.describe());
    assert_eq!(other.answer("riders", ""), lift.answer("riders", ""));
    assert_eq!(lift.describe()["train_ticks"], 5 * HZ);
}

#[test]
fn a_queue_tells_what_its_riders_want_and_a_rider_its_routes() {
    let mut stage = Stage::new("L.O.", "build 1 3");
    let served = stage.rider(at(1), Office);
    stage.crowd(2, at(4), Office);
    let queues = stage.lift.describe()["queues"].take();
    assert!(queues[0]["wants"] == json!({"office": 1}) && queues[0]["stranded"] == 0);
    assert!(queues[1]["wants"] == json!({"office": 2}) && queues[1]["stranded"] == 2);

    let asked = |verb, rest: &str| stage.lift.answer(verb, rest).unwrap();
    assert_eq!(asked("riders", "").unwrap().as_array().unwrap().len(), 3);
    let rider = asked("rider", &served.to_string()).unwrap();
    assert!(rider["doing"] == "waiting" && rider["heading"] == "up" && rider["shaft"] == 1);
    let leg = json!({"way": "lift", "shaft": 1, "to": {"tower": 0, "floor": 3}});
    assert_eq!(rider["routes"][0]["legs"], json!([leg]));
    assert!(asked("rider", "99").unwrap_err().contains("\"99\""));
}
