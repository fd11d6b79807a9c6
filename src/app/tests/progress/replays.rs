//! Closing a replay returns to where it was opened.

use super::*;

/// At the results of a run that a fair player has finished.
fn finished(disk: &Memory, game: &str, setup: Setup) -> AppDriver {
    let mut driver = copy_on(disk);
    driver.start(game, setup);
    driver.bot_plays(u64::MAX);
    driver.wait(8.0);
    assert!(driver.find("results.watch").is_some(), "{game}");
    driver
}

fn short(game: &str) -> Setup {
    match game {
        "tank" => Setup::seeded(4).with("stages", 1),
        "deck" => Setup::seeded(4).with("mode", "quick"),
        _ => Setup::seeded(4),
    }
}

fn labels(driver: &AppDriver) -> Vec<String> {
    driver.arcade.ui.top_widgets().map(|widget| format!("{} {}", widget.id, widget.label)).collect()
}

/// Taps what opens a replay and closes that again, and finds the same screen.
fn watch_and_close(driver: &mut AppDriver, id: &str) {
    driver.wait(4.0);
    let before = labels(driver);
    driver.tap(id).unwrap();
    driver.tap("replay.leave").unwrap();
    driver.wait(8.0);
    assert_eq!(labels(driver), before);
}

fn first_id(driver: &AppDriver, start: &str) -> String {
    let mut ids = driver.arcade.ui.top_widgets().map(|widget| &widget.id);
    ids.find(|id| id.starts_with(start)).unwrap_or_else(|| panic!("no {start}")).clone()
}

#[test]
fn a_replay_returns_to_its_results_and_to_the_best_scores() {
    for game in GAMES {
        let disk = Memory::default();
        let mut driver = finished(&disk, game, short(game));
        let end = driver.state();
        watch_and_close(&mut driver, "results.watch");
        assert_eq!(driver.state(), end);
        driver.tap("results.leave").unwrap();
        let kept = stored(&disk, game);
        assert_eq!((&kept["runs"], kept["records"].as_array().unwrap().len()), (&json!([]), 1));
        for opened_over in [driver.arcade.current, None] {
            driver.request(game, Request::OpenBestScores);
            driver.arcade.current = opened_over;
            driver.wait(1.0);
            let watch = first_id(&driver, "scores.watch");
            watch_and_close(&mut driver, &watch);
            assert_eq!(driver.arcade.current, opened_over);
            driver.tap("scores.close").unwrap();
        }
    }
}

#[test]
fn a_replay_that_ends_returns_to_its_results_and_a_link_over_it_closes_them() {
    let disk = Memory::default();
    let mut driver = finished(&disk, "tank", short("tank"));
    let before = labels(&driver);
    driver.tap("results.watch").unwrap();
    driver.taps(&["replay.speed"; 4]);
    driver.wait(12.0);
    assert_eq!(labels(&driver), before);
    driver.tap("results.watch").unwrap();
    driver.launch("tank", Opening::Link { kind: "none".into(), code: String::new() });
    assert!(driver.arcade.state().is_none());
    assert_eq!(stored(&disk, "tank")["runs"], json!([]));
}

#[test]
fn a_replay_returns_to_the_history() {
    let mut driver = finished(&Memory::default(), "deck", Setup::seeded(4));
    for id in ["results.leave", "title.history", "history.0"] {
        driver.tap(id).unwrap();
    }
    watch_and_close(&mut driver, "run.watch");
}
