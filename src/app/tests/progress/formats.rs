//! Files that each format version really wrote, from `tests/saves`. They must always open whole.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::engine::{Game, Run, envelope};
use crate::games::deck::profile::tutorial;
use crate::games::deck::sim::Deck;
use crate::games::lift::sim::{Command, Lift};

fn saves_in(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(folder);
    let paths = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    paths.filter(|path| path.is_file()).collect()
}

fn disk_of(format: &str) -> Memory {
    let mut disk = Memory::default();
    for path in saves_in(format) {
        disk.put(path.file_name().unwrap().to_str().unwrap(), fs::read(&path).unwrap());
    }
    disk
}

fn holding(name: &str, payload: &str) -> AppDriver {
    let mut disk = Memory::default();
    disk.put(name, envelope::seal_as(1, payload));
    let mut driver = copy_on(&disk);
    assert_eq!(driver.arcade.services.store.take_problems(), []);
    driver
}

/// Format 2's files are format 1's, as this version stored them.
#[test]
fn each_format_opens_with_its_settings_runs_records_choices_and_stage() {
    for disk in ["1", "2"].map(disk_of) {
        drop(copy_on(&disk));
        let mut driver = copy_on(&disk);
        assert_eq!(driver.arcade.services.store.take_problems(), []);
        assert_eq!(driver.arcade.language(), Language::Korean);
        let [lift, tank, deck] = GAMES.map(|game| driver.kept(game)["profile"].take());
        assert!(lift["is_taught"] == true && deck["is_taught"] == true);
        assert_eq!(deck["ascension"]["value"], 1);
        assert_eq!(
            ["team", "biome"].map(|it| &tank["choices"][it]["value"]),
            ["partner", "industrial"]
        );
        assert!(
            tank["stages"]["list"][0]["text"].as_str().unwrap().contains("\n..##############..")
        );
        for (game, score, board) in
            [("lift", 6, "downtown"), ("tank", 0, "classic"), ("deck", 10, "quick")]
        {
            assert_eq!(column(&driver.kept(game)["records"], "board"), [board]);
            assert_eq!(column(&driver.kept(game)["runs"], "score"), [score]);
            driver.request(game, Request::Continue);
            driver.wait(3.0);
            assert_eq!(driver.state()["status"], "playing", "{game}");
            driver.makes_headway();
            assert_eq!(
                column(&stored(&disk, game)["runs"], "score"),
                [driver.state()["score"].take()]
            );
        }
    }
}

/// Each is named `GAME-SCREEN.SCORE.save`.
#[test]
fn a_format_1_run_on_any_screen_is_played_on_to_its_end() {
    let paths = saves_in("1/screens");
    assert_eq!(paths.len(), 26);
    for path in paths {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let game = &name[..4];
        let score = name.split_once('.').unwrap().1.parse::<u64>().unwrap();
        let mut disk = Memory::default();
        disk.put(&format!("{game}-run.save"), fs::read(&path).unwrap());
        let mut driver = copy_on(&disk);
        driver.taps(&[&format!("continue.{game}")]);
        assert_eq!(driver.state()["score"], score, "{name}");
        driver.wait(1.0);
        driver.ends_the_run();
        driver.wait(3.5);
        assert!(["won", "lost"].contains(&driver.state()["status"].as_str().unwrap()), "{name}");
        let sets_record =
            !["tutorial", "lift-endless", "custom"].iter().any(|it| name.contains(it));
        let recorded = Vec::from_iter(sets_record.then(|| total(&driver.state())));
        driver.request(game, Request::Leave);
        assert_eq!(column(&stored(&disk, game)["records"], "score"), recorded, "{name}");
        assert!(disk.names().unwrap().iter().all(|file| !file.contains("-run")), "{name}");
    }
}

#[test]
fn format_1s_beaten_stages_keep_their_marks() {
    let driver =
        holding("tank-shelf.save", r#"{"cleared":"34359738382","cleared-pack":"4","stage":"4"}"#);
    let profile = &driver.kept("tank")["profile"];
    assert_eq!(
        (&profile["cleared"], &profile["cleared_in_pack"]),
        (&json!([1, 2, 3, 35]), &json!([2]))
    );
    assert_eq!(profile["next_stage"]["value"], 4);
}

fn old_record(board: &str, score: u64, setup: &Setup, replay: Option<String>) -> Value {
    json!({
        "board": board, "score": score, "outcome": "Won", "seed": setup.seed, "daily": setup.daily,
        "practice": setup.practice, "unix_seconds": score, "checksum": score.to_string(), "detail": "", "replay": replay,
    })
}

#[test]
fn a_finished_format_1_run_that_has_its_record_gets_no_second_one() {
    let finished =
        saves_in("1/screens").into_iter().find(|path| path.ends_with("deck-won.802.save"));
    let sealed = fs::read_to_string(finished.unwrap()).unwrap();
    let run =
        Run::<Deck>::from_payload(envelope::open(sealed.as_bytes()).unwrap().payload).unwrap();
    let mut recorded = old_record(&run.game().board().unwrap(), 802, run.setup(), None);
    recorded["outcome"] = "Won".into();
    let mut disk = Memory::default();
    disk.put("deck-run.save", sealed);
    disk.put("deck-records.save", envelope::seal_as(1, &json!([recorded]).to_string()));
    assert_eq!(copy_on(&disk).kept("deck")["records"].as_array().unwrap().len(), 1);
}

#[test]
fn format_1s_records_go_to_their_right_boards() {
    let daily = Setup::daily("deck", Day(20_816));
    let code = |setup: &Setup| Some(Run::<Deck>::start(setup.clone()).unwrap().replay().to_code());
    let records = json!([
        old_record("full", 1, &daily, code(&daily)),
        old_record("full", 2, &daily, None),
        old_record("quick", 3, &daily, None),
        old_record("full", 4, &daily, code(&daily.clone().with("ascension", 2))),
        old_record("quick", 5, &tutorial(), code(&tutorial())),
    ]);
    let kept = holding("deck-records.save", &records.to_string()).kept("deck");
    let boards = ["daily-2026-12-29", "daily-2026-12-29", "quick", "full", "tutorial"];
    assert_eq!(column(&kept["records"], "board"), boards);
    assert_eq!(column(&kept["records"], "practice"), [false, false, true, true, true]);
}

#[test]
fn a_days_best_with_no_replay_has_nothing_shared_in_its_place() {
    let daily = copy_on(&Memory::default()).daily("lift");
    let records = [(2_134, None), (574, Some("R1-worse".into()))];
    let records =
        Value::from_iter(records.map(|(score, code)| old_record("daily", score, &daily, code)));
    let mut driver = holding("lift-records.save", &records.to_string());
    driver.taps(&["open.lift", "lift.daily", "board.share"]);
    assert!(driver.shows("no replay to share"));
}

#[test]
fn a_run_past_the_replays_limit_says_that_it_is_too_long_to_share() {
    let mut run = Run::<Lift>::start(Setup::seeded(2).with("mode", "endless")).unwrap();
    while run.ticks() <= 12 * 3_600 * 20 {
        let command = if run.game().offer.is_empty() { Command::Tick } else { Command::Pick(0) };
        run.step(&command, &mut Vec::new()).unwrap();
    }
    run.step(&Command::Finish, &mut Vec::new()).unwrap();
    let mut driver = holding("lift-run.save", &run.to_payload());
    driver.taps(&["continue.lift", "results.share"]);
    assert!(driver.shows("too long to share"));
}

#[test]
fn what_an_older_version_set_aside_is_taken_back() {
    let mut disk = disk_of("2");
    let whole = copy_on(&Memory::copy_of(&mut disk).unwrap()).arcade.export();
    for name in disk.names().unwrap() {
        disk.rename(&name, &format!("{name}.unreadable-1")).unwrap();
    }
    assert_eq!(copy_on(&disk).arcade.export(), whole);
    assert!(disk.names().unwrap().iter().all(|name| name.ends_with(".save")));
}
