//! What a bot relies on in `script` and `sim`, in every game.

use serde_json::{Value, json};

use super::{Folder, game_ids};
use crate::engine::{Replay, Setup};

fn a_move(folder: &Folder, call: &str) -> String {
    let options = folder.answers(call, "options").remove(0);
    options.as_array().unwrap().last().and_then(Value::as_str).unwrap().to_owned()
}

#[test]
fn verbose_answers_a_move_with_its_events_the_state_and_the_options() {
    let folder = Folder::new();
    for game in game_ids() {
        let call = format!("script {game} --seed 4");
        let lines = format!("{}\nstate\noptions\ndance\nsave @/run.save", a_move(&folder, &call));
        let terse = folder.answers(&call, &lines);
        let said = folder.answers(&format!("script --verbose {game} --seed 4"), &lines);
        let events = &said[0]["events"];
        let whole = json!({"ok": true, "events": events, "state": terse[1], "options": terse[2]});
        assert_eq!((&terse[0], &said[0]), (&json!({"ok": true}), &whole));
        assert!(events.as_array().unwrap().iter().all(|event| event["type"].is_string()));
        assert_eq!(said[1..], terse[1..]);
    }
}

#[cfg(any(feature = "lift", feature = "tank", feature = "deck"))]
#[test]
fn an_unknown_command_is_answered_with_those_that_every_game_has() {
    let folder = Folder::new();
    for game in game_ids().into_iter().filter(|game| ["lift", "tank", "deck"].contains(game)) {
        let error = folder.answers(&format!("script {game}"), "dance")[0]["error"].to_string();
        let shared = ["state", "options", "save", "load", "record", "reset"];
        assert!(shared.iter().all(|command| error.contains(command)), "{error}");
    }
}

#[cfg(feature = "tank")]
#[test]
fn a_wait_lists_the_events_of_all_its_ticks() {
    let said = Folder::new().answers("script tank --verbose", "p1 fire\nwait 600");
    let events = said[1]["events"].as_array().unwrap();
    let shot = events.iter().find(|event| event["type"] == "fired").unwrap();
    assert!(shot["owner"] == "p1" && shot["tick"] == 1);
    assert!(events.last().unwrap()["tick"].as_u64() > Some(300));
}

#[test]
fn an_empty_line_is_answered_and_changes_nothing() {
    let folder = Folder::new();
    for game in game_ids() {
        let said = folder.answers(&format!("script {game}"), "state\n\n \r\nstate\n");
        assert_eq!(
            said,
            [said[0].clone(), json!({"ok": true}), json!({"ok": true}), said[0].clone()]
        );
        let verbose = folder.answers(&format!("script {game} --verbose"), "\n");
        assert!(verbose[0]["state"] == said[0] && verbose[0]["events"] == json!([]));
    }
}

#[test]
fn reset_starts_the_run_that_the_same_flags_would_and_record_keeps_it() {
    let folder = Folder::new();
    for game in game_ids() {
        let flags = match game {
            "lift" => "--site hotel",
            "tank" => "--players 2",
            "deck" => "--hero mage",
            _ => "",
        };
        let fresh = format!("script {game} {flags} --seed 7");
        let moved = a_move(&folder, &fresh);
        let wanted = folder.answers(&fresh, &format!("{moved}\nstate")).remove(1);
        let lines = format!("reset 7\n{moved}\nreset\nreset -1\nstate\nrecord @/run.replay");
        let said = folder.answers(&format!("script {game} {flags} --seed 2"), &lines);
        assert!(said[2]["ok"] == false && said[3]["error"].as_str().unwrap().contains("\"-1\""));
        assert_eq!(said[4], wanted);
        let run = folder.answers("replay @/run.replay --verify", "").remove(0);
        assert!(run["seed"] == 7 && run["steps"] == 1 && run["checksum"] == wanted["checksum"]);
    }
}

#[test]
fn daily_is_a_days_run_in_script_and_sim_and_takes_no_seed() {
    let folder = Folder::new();
    for game in game_ids() {
        let setup_in = |file: &str| {
            let code = std::fs::read_to_string(folder.0.join(file)).unwrap();
            Replay::from_code(&code).unwrap().setup
        };
        let lines = "record @/daily\nreset 3\nrecord @/after";
        folder.answers(&format!("script {game} --daily"), lines);
        let call = format!("sim {game} --daily --runs 2 --json --record @/sim");
        let runs = folder.answers(&call, "").remove(0)["runs"].take();
        for setup in ["daily", "sim"].map(setup_in) {
            assert_eq!(setup.seed, Setup::daily(game, setup.daily.unwrap()).seed);
        }
        assert_eq!((setup_in("after").daily, setup_in("after").seed), (None, 3));
        assert_eq!(runs[0], folder.answers("replay @/sim --verify", "")[0]);
        assert_eq!(runs[0]["seed"], runs[1]["seed"]);
        for command in ["script", "sim"] {
            assert!(
                folder.refusal(&format!("{command} {game} --daily --seed 1")).contains("not both")
            );
        }
    }
}

#[cfg(feature = "tank")]
#[test]
fn list_tank_explains_each_boss_and_upgrade() {
    let listed = Folder::new().answers("list tank", "").remove(0);
    for (kind, count) in [("bosses", 3), ("upgrades", 30)] {
        let entries = listed[kind].as_array().unwrap();
        assert_eq!(entries.len(), count);
        assert!(entries.iter().all(|entry| entry["text"].as_str().is_some_and(|it| it.len() > 9)));
    }
}
