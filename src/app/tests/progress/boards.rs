//! Which board a run is on, and that only the player's own play earns anything.

use super::*;
use crate::engine::Run;
use crate::games::deck::profile::tutorial;
use crate::games::deck::sim::Deck;
use crate::games::lift::sim::Lift;
use crate::games::tank::sim::Battle;
use crate::harness::script;
use crate::kit::played_by;

fn headings(driver: &mut AppDriver, game: &str) -> Vec<String> {
    driver.frame.size = vec2(360.0, 900.0);
    driver.request(game, Request::OpenBestScores);
    let texts = driver.arcade.ui.top_widgets().filter(|widget| !widget.is_tappable());
    let is_heading =
        |text: &String| ["Daily", "Classic", "Endless"].iter().any(|it| text.starts_with(it));
    texts.map(|text| text.label.clone()).filter(is_heading).collect()
}

#[test]
fn each_day_has_its_own_board_and_each_run_stands_under_its_own_heading() {
    let mut driver = copy_on(&Memory::default());
    let today = driver.daily("tank");
    let tomorrow = Setup::daily("tank", Day(today.daily.unwrap().0 + 1)).with("players", 2);
    for setup in [today, Setup::seeded(1).with("campaign", "endless"), tomorrow, Setup::seeded(1)] {
        if setup.get("players").is_some() {
            driver.arcade.services.unix_seconds += 86_400;
        }
        driver.start("tank", setup);
        driver.loses();
    }
    let boards = column(&driver.kept("tank")["records"], "board");
    assert_eq!(boards, ["daily-2026-12-25", "endless", "daily-2026-12-26-pair", "classic"]);
    let expected = ["Classic", "Endless", "Daily 2026-12-26 · 2 players", "Daily 2026-12-25"];
    assert_eq!(headings(&mut driver, "tank"), expected);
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
        ("lift", "site", "downtown", false),
        ("lift", "site", "old-town", true),
    ] {
        let mut driver = copy_on(&Memory::default());
        driver.launch(game, Opening::Run(driver.daily(game).with(flag, value)));
        driver.loses();
        let record = &driver.kept(game)["records"][0];
        let found = (record["board"] == "daily-2026-12-25", record["practice"] == false);
        assert_eq!(found, (is_real, is_real), "{game} --daily --{flag} {value}");
    }
}

#[test]
fn a_record_holds_the_survival_bonus_too() {
    let mut driver = copy_on(&Memory::default());
    driver.start("lift", Setup::seeded(5));
    driver.bot_plays(3_000);
    driver.loses();
    let state = driver.state();
    assert!(state["score"] != 0 && state["bonus"] != 0 && state["total"] == total(&state));
    assert_eq!(column(&driver.kept("lift")["records"], "score"), [total(&state)]);
}

#[test]
fn two_like_runs_are_two_rows() {
    let mut driver = copy_on(&Memory::default());
    for _ in 0..2 {
        driver.start("deck", driver.daily("deck"));
        driver.loses();
    }
    let replays = column(&driver.kept("deck")["records"], "replay");
    assert!(matches!(&replays[..], [one, other] if one == other));
}

#[test]
fn a_tutorial_teaches_and_is_no_win() {
    let mut driver = copy_on(&Memory::default());
    driver.start("deck", tutorial());
    driver.bot_plays(u64::MAX);
    assert_eq!(driver.state()["status"], "won");
    let kept = driver.kept("deck");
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
        let mut driver = copy_on(&disk);
        driver.launch(&replay.game.clone(), Opening::Replay(replay));
        driver.frame.dt = 0.25;
        let has_ended = (0..400).any(|_| {
            driver.wait(1.0);
            driver.state()["status"] == "won"
        });
        assert!(has_ended);
        driver.wait(4.0);
        drop(driver);
        assert_eq!(disk.names().unwrap(), [""; 0]);
    }
}

#[test]
fn a_friends_score_leaves_a_new_player_new() {
    let mut driver = copy_on(&Memory::default());
    let run: Run<Lift> = played_by("random", driver.daily("lift"), |_| false).unwrap();
    let record = crate::kit::career::record_of(&run, 0).unwrap().of_friend("Mina".into());
    driver.request("lift", Request::AddRecord(record));
    assert_eq!(driver.find("lift.tutorial").unwrap().kind, crate::ui::WidgetKind::Primary);
}
