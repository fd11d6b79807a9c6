//! Every run is saved, however it starts and ends, and none evicts another unasked.

use super::*;
use crate::games::tank::sim::classic_level;

/// From the launcher.
const WAYS_TO_START: &[(&str, &[&str])] = &[
    ("lift", &["lift.play"]),
    ("lift", &["lift.mode.1", "lift.play"]),
    ("lift", &["lift.tutorial"]),
    ("lift", &["lift.daily", "lift.daily.play"]),
    ("tank", &["tank.play"]),
    ("tank", &["tank.team.2", "tank.stages", "tank.stage.3", "tank.play"]),
    ("tank", &["tank.endless", "tank.play"]),
    ("tank", &["tank.daily", "tank.play"]),
    ("tank", &["tank.editor", "tank.editor.test"]),
    ("deck", &["title.full"]),
    ("deck", &["title.quick"]),
    ("deck", &["title.daily"]),
    ("deck", &["title.lesson"]),
];

fn survives_a_reload(mut robot: Robot, disk: &Memory, game: &str, when: &str) -> Robot {
    robot.arcade.pause();
    let (state, records) = (robot.state(), robot.kept(game)["records"].take());
    let robot = robot.reloaded(disk, game);
    assert_eq!((robot.state(), robot.kept(game)["records"].take()), (state, records), "{when}");
    robot
}

#[test]
fn a_reload_changes_nothing_after_any_way_of_starting_and_ending_a_run() {
    for &(game, taps) in WAYS_TO_START {
        let disk = Memory::default();
        let mut robot = copy_on(&disk);
        robot.launch(game, Opening::Title);
        robot.taps(taps);
        assert_eq!(robot.state()["game"], game);
        robot = survives_a_reload(robot, &disk, game, &format!("{taps:?}"));
        robot.arcade.pause();
        robot.taps(&["pause.restart", "restart.0"]);
        robot = survives_a_reload(robot, &disk, game, &format!("{taps:?}, restarted"));
        robot.ends_the_run();
        robot.wait(0.2);
        assert_ne!(robot.state()["status"], "playing", "{taps:?}");
        robot = survives_a_reload(robot, &disk, game, &format!("{taps:?}, ended"));
        robot.taps(&["results.again.0"]);
        assert_eq!(robot.state()["status"], "playing", "{taps:?}");
        robot = survives_a_reload(robot, &disk, game, &format!("{taps:?}, again"));
        robot.request(game, Request::Leave);
        robot = survives_a_reload(robot, &disk, game, &format!("{taps:?}, left"));
        assert!(robot.state().is_null() && robot.arcade.current.is_some());
    }
}

#[test]
fn a_new_best_is_still_one_after_a_reload() {
    let disk = Memory::default();
    let mut robot = copy_on(&disk);
    robot.start("deck", Setup::seeded(1));
    robot.loses();
    assert!(robot.shows("New best!") && robot.reloaded(&disk, "deck").shows("New best!"));
}

#[test]
fn the_daily_run_spares_the_campaign_and_continue_says_what_it_continues() {
    for (game, button, words) in [
        ("lift", "lift.continue", "Downtown · Week 1"),
        ("tank", "tank.continue", "Classic · Stage 1"),
        ("deck", "title.continue", "Full run · Floor"),
    ] {
        let disk = Memory::default();
        let mut robot = copy_on(&disk);
        robot.start(game, Setup::seeded(5));
        robot.makes_headway();
        let campaign = robot.state();
        robot.request(game, Request::Leave);
        assert!(robot.shows(words), "{game}");
        let mut launcher = copy_on(&disk);
        launcher.wait(0.1);
        assert!(launcher.shows(words), "{game}");

        robot.start(game, robot.daily(game));
        assert!(!robot.state().is_null() && robot.state() != campaign);
        robot.request(game, Request::Leave);
        robot.taps(&[button]);
        assert!(robot.shows("Daily 12-25") && robot.find("runs.1").unwrap().label.contains(words));
        robot.taps(&["runs.1"]);
        assert_eq!(robot.state()["score"], campaign["score"]);
        assert_eq!(column(&robot.kept(game)["runs"], "seed").len(), 2);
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
        let mut robot = copy_on(&disk);
        robot.start(game, Setup::seeded(5));
        robot.makes_headway();
        let score = robot.state()["score"].take();
        robot.request(game, Request::Leave);
        let before = robot.arcade.export();
        robot.taps(taps);
        assert!(robot.shows(words) && robot.shows(&format!("Its score, {score}, is recorded")));
        robot.taps(&["replace.close"]);
        assert_eq!(copy_on(&disk).arcade.export(), before, "{game}");

        robot.taps(&[taps[taps.len() - 1], "replace.yes"]);
        let kept = stored(&disk, game);
        assert_eq!(column(&kept["records"], "score"), [score]);
        assert!(matches!(&column(&kept["runs"], "seed")[..], [seed] if seed != 5));
    }
}

#[test]
fn a_restart_and_the_bin_both_record_the_score() {
    let mut robot = copy_on(&Memory::default());
    robot.start("lift", Setup::seeded(5));
    robot.makes_headway();
    robot.taps(&["pause.restart", "restart.0"]);
    robot.makes_headway();
    robot.start("lift", robot.daily("lift"));
    robot.request("lift", Request::Leave);
    robot.taps(&["lift.continue", "runs.give_up.1", "give_up.yes"]);
    let kept = robot.kept("lift");
    assert_eq!(column(&kept["records"], "outcome"), ["given-up"; 2]);
    assert_eq!(column(&kept["runs"], "mode"), ["daily"]);
}

#[test]
fn an_editors_test_is_gone_once_it_is_left_and_a_friends_stage_is_kept() {
    let mut robot = copy_on(&Memory::default());
    robot.taps(&["open.tank", "tank.editor", "tank.editor.test", "tank.edit"]);
    robot.arcade.open_file("friend.txt", classic_level(3).to_code().as_bytes());
    robot.taps(&["tank.play"]);
    robot.request("tank", Request::Leave);
    assert_eq!(column(&robot.kept("tank")["runs"], "mode"), ["custom"]);
}

#[test]
fn a_friends_stage_is_offered_again_after_a_reload_until_the_player_moves_on() {
    let mut robot = copy_on(&Memory::default());
    let mut address =
        json!({"query": {"game": "tank"}, "fragment": {"stage": classic_level(3).to_code()}});
    for (taps, is_offered) in [(&[][..], true), (&[], true), (&["tank.back"], false)] {
        robot.taps(taps);
        address["resume"] = robot.arcade.current.map(|_| robot.arcade.save()).into();
        robot = copy_on(&Memory::default());
        robot.arcade.open(Launch::of_address(&address, 0));
        robot.wait(0.1);
        assert_eq!(robot.shows("Shared stage"), is_offered);
    }
}
