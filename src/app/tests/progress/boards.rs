//! Which board a run is on, and that only the player's own play earns anything.

use super::*;
use crate::engine::Run;
use crate::games::deck::profile::tutorial;
use crate::games::deck::sim::Deck;
use crate::games::lift::sim::Lift;
use crate::games::tank::sim::Battle;
use crate::games::{played_by, script};

fn headings(robot: &mut Robot, game: &str) -> Vec<String> {
    robot.frame.size = vec2(360.0, 900.0);
    robot.request(game, Request::OpenBestScores);
    let texts = robot.arcade.ui.top_widgets().filter(|widget| !widget.is_tappable());
    let is_heading =
        |text: &String| ["Daily", "Classic", "Endless"].iter().any(|it| text.starts_with(it));
    texts.map(|text| text.label.clone()).filter(is_heading).collect()
}

#[test]
fn each_day_has_its_own_board_and_each_run_stands_under_its_own_heading() {
    let mut robot = copy_on(&Memory::default());
    let today = robot.daily("tank");
    let tomorrow = Setup::daily("tank", Day(today.daily.unwrap().0 + 1)).with("players", 2);
    for setup in [today, Setup::seeded(1).with("campaign", "endless"), tomorrow, Setup::seeded(1)] {
        robot.start("tank", setup);
        robot.loses();
    }
    let boards = column(&robot.kept("tank")["records"], "board");
    assert_eq!(boards, ["daily-2026-12-25", "endless", "daily-2026-12-26-pair", "classic"]);
    let expected = ["Classic", "Endless", "Daily 2026-12-26 · 2 players", "Daily 2026-12-25"];
    assert_eq!(headings(&mut robot, "tank"), expected);
}

#[test]
fn a_daily_run_with_other_flags_is_practice() {
    for (game, flag, value, is_real) in [
        ("tank", "stage", "9", false),
        ("tank", "stages", "1", false),
        ("tank", "campaign", "classic", false),
        ("tank", "stage", "1", true),
        ("deck", "mode", "quick", false),
        ("deck", "ascension", "3", false),
        ("deck", "tutorial", "on", false),
        ("deck", "mode", "full", true),
        ("lift", "site", "downtown", true),
    ] {
        let mut robot = copy_on(&Memory::default());
        robot.launch(game, Opening::Run(robot.daily(game).with(flag, value)));
        robot.loses();
        let record = &robot.kept(game)["records"][0];
        let found = (record["board"] == "daily-2026-12-25", record["practice"] == false);
        assert_eq!(found, (is_real, is_real), "{game} --daily --{flag} {value}");
    }
}

#[test]
fn two_like_runs_are_two_rows() {
    let mut robot = copy_on(&Memory::default());
    for _ in 0..2 {
        robot.start("deck", robot.daily("deck"));
        robot.loses();
    }
    let replays = column(&robot.kept("deck")["records"], "replay");
    assert!(matches!(&replays[..], [one, other] if one == other));
}

#[test]
fn a_tutorial_teaches_and_is_no_win() {
    let mut robot = copy_on(&Memory::default());
    robot.start("deck", tutorial());
    robot.bot_plays(u64::MAX);
    assert_eq!(robot.state()["status"], "won");
    let kept = robot.kept("deck");
    assert_eq!((&kept["records"], &kept["profile"]["is_taught"]), (&json!([]), &json!(true)));
}

#[test]
fn watching_a_replay_earns_and_teaches_nothing() {
    let lesson = Setup::seeded(1).with("mode", "tutorial");
    let mut lift = Run::<Lift>::start(lesson).unwrap();
    LIFT_LESSONS.iter().for_each(|line| drop(script::obey(&mut lift, line).unwrap()));
    let tank: Run<Battle> =
        played_by("defender", Setup::seeded(4).with("stages", 1), |_| false).unwrap();
    let deck: Run<Deck> = played_by("simple", tutorial(), |_| false).unwrap();
    for replay in [lift.replay(), tank.replay(), deck.replay()] {
        let mut disk = Memory::default();
        let mut robot = copy_on(&disk);
        robot.launch(&replay.game.clone(), Opening::Replay(replay));
        robot.frame.dt = 0.25;
        let has_ended = (0..400).any(|_| {
            robot.wait(1.0);
            robot.state()["status"] == "won"
        });
        assert!(has_ended);
        robot.wait(4.0);
        drop(robot);
        assert_eq!(disk.names().unwrap(), [""; 0]);
    }
}

#[test]
fn a_friends_score_leaves_a_new_player_new() {
    let mut robot = copy_on(&Memory::default());
    let run: Run<Lift> = played_by("random", robot.daily("lift"), |_| false).unwrap();
    let record = crate::games::career::record_of(&run, 0).unwrap().of_friend("Mina".into());
    robot.request("lift", Request::AddRecord(record));
    assert_eq!(robot.find("lift.tutorial").unwrap().kind, crate::ui::WidgetKind::Primary);
}
