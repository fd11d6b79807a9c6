//! Every run is saved, however it starts and ends, and none evicts another unasked.

use super::*;
use crate::games::lift::sim::Site;
use crate::games::tank::sim::classic_level;

/// From the launcher.
const WAYS_TO_START: &[(&str, &[&str])] = &[
    ("lift", &["lift.play"]),
    ("lift", &["lift.mode.1", "lift.play"]),
    ("lift", &["lift.tutorial"]),
    ("lift", &["lift.daily", "board.play"]),
    ("lift", &["lift.puzzles", "lift.puzzles.1"]),
    ("lift", &["lift.own", "lift.own.new", "lift.editor.play"]),
    ("tank", &["tank.play"]),
    ("tank", &["tank.team.2", "tank.stages", "tank.stage.3", "tank.play"]),
    ("tank", &["tank.endless", "tank.play"]),
    ("tank", &["tank.expedition", "tank.play"]),
    ("tank", &["tank.daily", "tank.play"]),
    ("tank", &["tank.editor", "tank.editor.test"]),
    ("deck", &["title.full"]),
    ("deck", &["title.quick"]),
    ("deck", &["title.daily"]),
    ("deck", &["title.lesson"]),
];

fn survives_a_reload(mut driver: AppDriver, disk: &Memory, game: &str, when: &str) -> AppDriver {
    driver.arcade.pause();
    let state = driver.state();
    let records = driver.kept(game)["records"].take();
    let driver = driver.reloaded(disk, game);
    assert_eq!((driver.state(), driver.kept(game)["records"].take()), (state, records), "{when}");
    driver
}

#[test]
fn a_reload_changes_nothing_after_any_way_of_starting_and_ending_a_run() {
    for &(game, taps) in WAYS_TO_START {
        let disk = Memory::default();
        let mut driver = copy_on(&disk);
        driver.launch(game, Opening::Title);
        driver.taps(taps);
        assert_eq!(driver.state()["game"], game);
        driver = survives_a_reload(driver, &disk, game, &format!("{taps:?}"));
        driver.arcade.pause();
        driver.taps(&["pause.restart", "restart.0"]);
        driver = survives_a_reload(driver, &disk, game, &format!("{taps:?}, restarted"));
        driver.ends_the_run();
        driver.wait(0.2);
        assert_ne!(driver.state()["status"], "playing", "{taps:?}");
        driver = survives_a_reload(driver, &disk, game, &format!("{taps:?}, ended"));
        driver.taps(&["results.again.0"]);
        assert_eq!(driver.state()["status"], "playing", "{taps:?}");
        driver = survives_a_reload(driver, &disk, game, &format!("{taps:?}, again"));
        driver.request(game, Request::Leave);
        driver = survives_a_reload(driver, &disk, game, &format!("{taps:?}, left"));
        assert!(driver.state().is_null() && driver.arcade.current.is_some());
    }
}

#[test]
fn a_new_best_is_still_one_after_a_reload() {
    let disk = Memory::default();
    let mut driver = copy_on(&disk);
    driver.start("deck", Setup::seeded(1));
    driver.loses();
    assert!(driver.shows("New best!") && driver.reloaded(&disk, "deck").shows("New best!"));
}

#[test]
fn the_daily_run_spares_the_campaign_and_continue_says_what_it_continues() {
    for (game, button, words) in [
        ("lift", "lift.continue", "Downtown · Week 1"),
        ("tank", "tank.continue", "Classic · Stage 1"),
        ("deck", "title.continue", "Full run · Warrior · Floor"),
    ] {
        let disk = Memory::default();
        let mut driver = copy_on(&disk);
        driver.start(game, Setup::seeded(5));
        driver.makes_headway();
        let campaign = driver.state();
        driver.request(game, Request::Leave);
        assert!(driver.shows(words), "{game}");
        let mut launcher = copy_on(&disk);
        launcher.wait(0.1);
        assert!(launcher.shows(words), "{game}");

        driver.start(game, driver.daily(game));
        assert!(!driver.state().is_null() && driver.state() != campaign);
        driver.request(game, Request::Leave);
        driver.taps(&[button]);
        assert!(
            driver.shows("Daily 12-25") && driver.find("runs.1").unwrap().label.contains(words)
        );
        driver.taps(&["runs.1"]);
        assert_eq!(driver.state()["score"], campaign["score"]);
        assert_eq!(column(&driver.kept(game)["runs"], "seed").len(), 2);
    }
}

#[test]
fn the_question_names_the_run_that_would_go_and_cancel_changes_nothing() {
    for (game, taps, words) in [
        ("lift", &["lift.site.next", "lift.play"][..], "Downtown"),
        ("tank", &["tank.stages", "tank.stage.7", "tank.play"], "Classic"),
        ("deck", &["title.full"], "Full run"),
    ] {
        let disk = Memory::default();
        let mut driver = copy_on(&disk);
        driver.start(game, Setup::seeded(5));
        driver.makes_headway();
        let score = driver.state()["score"].take();
        driver.request(game, Request::Leave);
        let before = driver.arcade.export();
        driver.taps(taps);
        assert!(driver.shows(words) && driver.shows(&format!("Its score, {score}, is recorded")));
        driver.taps(&["replace.close"]);
        assert_eq!(copy_on(&disk).arcade.export(), before, "{game}");

        driver.taps(&[taps[taps.len() - 1], "replace.yes"]);
        let kept = stored(&disk, game);
        assert_eq!(column(&kept["records"], "score"), [score]);
        assert!(matches!(&column(&kept["runs"], "seed")[..], [seed] if seed != 5));
    }
}

#[test]
fn a_restart_and_the_bin_both_record_the_score() {
    let mut driver = copy_on(&Memory::default());
    driver.start("lift", Setup::seeded(5));
    driver.makes_headway();
    driver.taps(&["pause.restart", "restart.0"]);
    driver.makes_headway();
    driver.start("lift", driver.daily("lift"));
    driver.request("lift", Request::Leave);
    driver.taps(&["lift.continue", "runs.give_up.1", "give_up.yes"]);
    let kept = driver.kept("lift");
    assert_eq!(column(&kept["records"], "outcome"), ["given-up"; 2]);
    assert_eq!(column(&kept["runs"], "mode"), ["daily"]);
}

#[test]
fn an_editors_test_is_gone_once_it_is_left_and_a_friends_stage_is_kept() {
    let mut driver = copy_on(&Memory::default());
    driver.taps(&["open.tank", "tank.editor", "tank.editor.test", "tank.edit"]);
    driver.arcade.open_file("friend.txt", classic_level(3).to_code().as_bytes());
    driver.taps(&["tank.play"]);
    driver.request("tank", Request::Leave);
    assert_eq!(column(&driver.kept("tank")["runs"], "mode"), ["custom"]);
}

#[test]
fn a_friends_stage_is_offered_again_after_a_reload_until_the_player_moves_on() {
    let mut driver = copy_on(&Memory::default());
    let mut address =
        json!({"query": {"game": "tank"}, "fragment": {"stage": classic_level(3).to_code()}});
    for (taps, is_offered) in [(&[][..], true), (&[], true), (&["tank.back"], false)] {
        driver.taps(taps);
        address["resume"] = driver.arcade.current.map(|_| driver.arcade.save()).into();
        driver = copy_on(&Memory::default());
        driver.arcade.open(Launch::of_address(&address, 0));
        driver.wait(0.1);
        assert_eq!(driver.shows("Shared stage"), is_offered);
    }
}

#[test]
fn a_friends_site_is_offered_again_after_a_reload_until_it_is_played() {
    let disk = Memory::default();
    let mut driver = copy_on(&disk);
    let site = Site { name: "Mina Tower".into(), ..Site::default() };
    let mut address = json!({"query": {"game": "lift"}, "fragment": {"site": site.to_code()}});
    for (taps, is_offered) in
        [(&[][..], true), (&[], true), (&["lift.editor.play"], false), (&["pause.leave"], false)]
    {
        driver.taps(taps);
        address["resume"] = driver.arcade.current.map(|_| driver.arcade.save()).into();
        driver = copy_on(&disk);
        driver.arcade.open(Launch::of_address(&address, 0));
        driver.wait(0.1);
        assert_eq!(driver.find("lift.editor.play").is_some(), is_offered, "{taps:?}");
    }
    let kept = driver.kept("lift");
    assert_eq!(column(&kept["runs"], "mode"), ["custom"]);
    assert_eq!(column(&kept["profile"]["sites"]["list"], "text"), [site.to_text()]);
}
