//! Slips that would cost the most, and quick play that must lose nothing.

use super::*;
use crate::engine::{Game, Setup};
use crate::games::deck::sim::{Command, Deck, Screen};
use crate::games::{Request, played_by};

fn on(robot: &Robot, id: &str) -> Press {
    let shown: Vec<_> = controls(robot).map(|widget| &widget.id).collect();
    let widget = robot.find(id).unwrap_or_else(|| panic!("no {id} among {shown:?}"));
    Press::Pointer(0, widget.visible.centre())
}

fn burst(robot: &mut Robot, press: Press, count: u32) {
    for _ in 0..count {
        press.make(robot);
        robot.wait(0.16);
    }
}

fn state(robot: &Robot) -> Value {
    robot.arcade.state().unwrap()
}

fn in_game(game: &str, request: Request, mut robot: Robot) -> Robot {
    let index = robot.arcade.index_of(game).unwrap();
    robot.arcade.current = Some(index);
    robot.arcade.cabinets[index].host().ask(request);
    robot.wait(5.0);
    robot
}

/// At the first moment of this kind that the bot comes to, seed by seed.
fn in_deck(wanted: fn(&Deck) -> bool) -> (Robot, Deck) {
    let mut runs = (1..500).filter_map(|seed| played_by("simple", Setup::seeded(seed), wanted));
    let run = runs.find(|run| wanted(run.game())).unwrap();
    let mut disk = crate::platform::Memory::default();
    disk.put("deck-run.save", crate::engine::envelope::seal(&run.to_payload()));
    let robot = Robot::new(vec2(360.0, 640.0), crate::ui::Language::English, disk);
    (in_game("deck", Request::Continue, robot), run.game().clone())
}

fn after(game: &Deck, command: Command) -> Option<Deck> {
    let mut game = game.clone();
    game.step(&command, &mut Vec::new()).ok()?;
    Some(game)
}

const FIRST_CARD: Command = Command::Play { card: 0, target: None };

#[test]
fn a_burst_on_a_map_room_only_enters_its_fight() {
    for way in 0..3 {
        let (mut robot, game) = in_deck(|game| game.floor == 0 && game.map.choices().count() == 3);
        let press = if way == 0 { Press::Key(Key::Key1) } else { on(&robot, &format!("go.{way}")) };
        burst(&mut robot, press, 8);
        let entered = after(&game, Command::Go(game.map.choices().nth(way).unwrap())).unwrap();
        assert_eq!(state(&robot)["checksum"], entered.checksum());
    }
}

#[test]
fn taps_through_a_killing_blow_take_no_reward() {
    for keys in [None, Some(Key::Key1), Some(Key::Enter)] {
        let (mut robot, game) = in_deck(|game| {
            after(game, FIRST_CARD).is_some_and(|won| matches!(won.screen, Screen::Reward(_)))
        });
        let press = keys.map_or_else(|| on(&robot, "hand.0"), Press::Key);
        burst(&mut robot, press, 30);
        assert_eq!(state(&robot)["checksum"], after(&game, FIRST_CARD).unwrap().checksum());
        assert!(robot.find("offer.0").is_some() && robot.find("confirm").is_none(), "{keys:?}");
    }
}

#[test]
fn a_burst_on_end_turn_ends_one_turn() {
    for key in [None, Some(Key::E), Some(Key::PadY)] {
        let (mut robot, game) = in_deck(|game| game.fight().is_some());
        let press = key.map_or_else(|| on(&robot, "end_turn"), Press::Key);
        burst(&mut robot, press, 12);
        assert_eq!(state(&robot)["checksum"], after(&game, Command::End).unwrap().checksum());
    }
}

#[test]
fn a_double_tap_on_a_ware_shows_it_and_buys_nothing() {
    let mut robot = staged("deck-shop");
    let (before, ware) = (state(&robot), on(&robot, "ware.0"));
    burst(&mut robot, ware, 2);
    assert!(state(&robot) == before && robot.find("confirm").is_some());
}

#[test]
fn a_double_tap_on_play_leaves_the_question_about_the_saved_run_unanswered() {
    let mut robot = in_game("tank", Request::Start(Setup::seeded(1)), phone());
    robot.arcade.pause();
    ["pause.leave", "tank.stages"].into_iter().for_each(|id| robot.tap(id).unwrap());
    robot.wait(0.5);
    let play = robot.find("tank.play").unwrap().visible.at(0.2, 0.5);
    burst(&mut robot, Press::Pointer(0, play), 3);
    assert_eq!(Press::Pointer(0, play).meets(&robot).unwrap(), "replace.yes");
    assert_eq!(robot.arcade.state(), None);
}

#[test]
fn a_double_tap_on_a_weekly_item_takes_it_and_places_nothing() {
    for index in 0..2 {
        for across in [0.1, 0.5, 0.9] {
            let mut robot = staged("lift-pick");
            let placed = state(&robot)["placed"].clone();
            let at = robot.find(&format!("lift.pick.{index}")).unwrap().visible.at(across, 0.2);
            burst(&mut robot, Press::Pointer(0, at), 2);
            assert_eq!(state(&robot)["placed"], placed);
            assert_eq!(state(&robot)["offer"], Value::Array(Vec::new()));
        }
    }
}

#[test]
fn the_second_players_fire_key_does_not_press_resume() {
    for by_key in [true, false] {
        let setup = Setup::seeded(1).with("players", 2);
        let mut robot = in_game("tank", Request::Start(setup), phone());
        let pause = if by_key { Press::Key(Key::Escape) } else { on(&robot, "tank.pause") };
        burst(&mut robot, pause, 1);
        for key in [Key::Enter, Key::Up, Key::Enter, Key::Left].repeat(3) {
            burst(&mut robot, Press::Key(key), 1);
            assert_eq!(robot.arcade.ui.focus(), Some("pause.resume"));
        }
        robot.wait(0.5);
        burst(&mut robot, Press::Key(Key::Enter), 1);
        assert!(robot.find("pause.resume").is_none());
    }
}

#[test]
fn cards_are_played_in_a_row_without_a_pause() {
    fn twice(game: &Deck) -> Option<Deck> {
        after(&after(game, FIRST_CARD)?, FIRST_CARD).filter(|game| game.fight().is_some())
    }
    for key in [None, Some(Key::Key1), Some(Key::Enter)] {
        let (mut robot, game) = in_deck(|game| twice(game).is_some());
        for _ in 0..4 {
            let press = key.map_or_else(|| on(&robot, "hand.0"), Press::Key);
            burst(&mut robot, press, 1);
        }
        let end = if key.is_some() { Press::Key(Key::E) } else { on(&robot, "end_turn") };
        burst(&mut robot, end, 1);
        let expected = after(&twice(&game).unwrap(), Command::End).unwrap();
        assert_eq!(state(&robot)["checksum"], expected.checksum(), "{key:?}");
    }
}

#[test]
fn a_stepper_counts_every_tap_of_a_burst() {
    let mut robot = staged("settings");
    let less = controls(&robot).find(|widget| widget.id.ends_with(".less")).unwrap().id.clone();
    let mut seen = vec![robot.arcade.ui.prefs.clone()];
    for _ in 0..4 {
        let press = on(&robot, &less);
        burst(&mut robot, press, 1);
        assert!(!seen.contains(&robot.arcade.ui.prefs));
        seen.push(robot.arcade.ui.prefs.clone());
    }
}

#[test]
fn the_thumb_or_key_that_resumed_steers_and_fires_at_once() {
    let paused = || {
        let mut robot = in_game("tank", Request::Start(Setup::seeded(1)), phone());
        robot.arcade.pause();
        robot.wait(1.0);
        robot
    };
    let mut robot = paused();
    let (start, at) = (state(&robot)["players"][0].clone(), on(&robot, "pause.resume"));
    burst(&mut robot, at, 1);
    let Press::Pointer(_, at) = at else { unreachable!() };
    robot.touch(Phase::Down, at);
    robot.touch(Phase::Move, at - vec2(0.0, 14.0));
    robot.wait(0.2);
    assert_ne!(state(&robot)["players"][0]["y"], start["y"]);

    let mut robot = paused();
    burst(&mut robot, Press::Key(Key::Space), 2);
    assert!(state(&robot)["shells"].as_array().unwrap().iter().any(|shell| shell["owner"] == "p1"));
}

#[test]
fn a_drag_right_after_resume_builds_a_shaft() {
    let mut robot = in_game("lift", Request::Start(Setup::seeded(1)), phone());
    let core = robot.find("lift.core.0").unwrap().rect;
    let [from, to] = [0.85, 0.35].map(|down| core.at(0.25, down));
    robot.arcade.pause();
    robot.wait(1.0);
    let panel = robot.find("pause.panel").unwrap().rect;
    let outside = vec2(from.x, from.y.min(panel.y - 5.0));
    burst(&mut robot, Press::Pointer(0, outside), 1);
    for (phase, at) in [
        (Phase::Down, outside),
        (Phase::Move, to - vec2(0.0, 60.0)),
        (Phase::Up, to - vec2(0.0, 60.0)),
    ] {
        robot.touch(phase, at);
        robot.wait(0.05);
    }
    robot.wait(0.1);
    assert_eq!(state(&robot)["shafts"].as_array().unwrap().len(), 1);
}

#[test]
fn a_burst_that_a_busy_page_hands_over_late_is_still_one() {
    for is_known_to_be_quick in [true, false] {
        let mut robot = staged("deck-continue");
        let play = on(&robot, "title.full");
        burst(&mut robot, play, 1);
        robot.wait(1.0);
        assert_eq!(play.meets(&robot).unwrap(), "replace.yes");
        if is_known_to_be_quick {
            robot.arcade.receive(r#"{"type":"quick_tap"}"#);
        }
        burst(&mut robot, play, 1);
        assert_eq!(robot.arcade.state().is_none(), is_known_to_be_quick);
    }
}
