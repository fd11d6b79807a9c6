//! Slips that would cost the most, and quick play that must lose nothing.

use super::*;
use crate::engine::{Game, Setup};
use crate::games::deck::sim::{Command, Deck, Screen};
use crate::kit::{Request, played_by};

fn on(driver: &AppDriver, id: &str) -> Press {
    let shown: Vec<_> = controls(driver).map(|widget| &widget.id).collect();
    let widget = driver.find(id).unwrap_or_else(|| panic!("no {id} among {shown:?}"));
    Press::Pointer(0, widget.visible.centre())
}

fn burst(driver: &mut AppDriver, press: Press, count: u32) {
    for _ in 0..count {
        press.make(driver);
        driver.wait(0.16);
    }
}

fn state(driver: &AppDriver) -> Value {
    driver.arcade.state().unwrap()
}

fn in_game(game: &str, request: Request, mut driver: AppDriver) -> AppDriver {
    let index = driver.arcade.index_of(game).unwrap();
    driver.arcade.current = Some(index);
    driver.arcade.games[index].host().ask(request);
    driver.wait(5.0);
    driver
}

/// At the first moment of this kind that the bot comes to, seed by seed.
fn in_deck(wanted: fn(&Deck) -> bool) -> (AppDriver, Deck) {
    let mut runs = (1..500).filter_map(|seed| played_by("simple", Setup::seeded(seed), wanted));
    let run = runs.find(|run| wanted(run.game())).unwrap();
    let mut disk = crate::platform::Memory::default();
    disk.put("deck-run.save", crate::engine::envelope::seal(&run.to_payload()));
    let driver = AppDriver::new(vec2(360.0, 640.0), crate::ui::Language::English, disk);
    (in_game("deck", Request::Continue, driver), run.game().clone())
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
        let (mut driver, game) = in_deck(|game| {
            game.floor == 0 && game.gifts().is_empty() && game.map.choices().count() == 3
        });
        let press =
            if way == 0 { Press::Key(Key::Key1) } else { on(&driver, &format!("go.{way}")) };
        burst(&mut driver, press, 8);
        let entered = after(&game, Command::Go(game.map.choices().nth(way).unwrap())).unwrap();
        assert_eq!(state(&driver)["checksum"], entered.checksum());
    }
}

#[test]
fn taps_through_a_killing_blow_take_no_reward() {
    for keys in [None, Some(Key::Key1), Some(Key::Enter)] {
        let (mut driver, game) = in_deck(|game| {
            after(game, FIRST_CARD).is_some_and(|won| matches!(won.screen, Screen::Reward(_)))
        });
        let press = keys.map_or_else(|| on(&driver, "hand.0"), Press::Key);
        burst(&mut driver, press, 30);
        assert_eq!(state(&driver)["checksum"], after(&game, FIRST_CARD).unwrap().checksum());
        assert!(driver.find("offer.0").is_some() && driver.find("confirm").is_none(), "{keys:?}");
    }
}

#[test]
fn a_burst_on_end_turn_ends_one_turn() {
    for key in [None, Some(Key::E), Some(Key::PadY)] {
        let (mut driver, game) = in_deck(|game| game.fight().is_some());
        let press = key.map_or_else(|| on(&driver, "end_turn"), Press::Key);
        burst(&mut driver, press, 12);
        assert_eq!(state(&driver)["checksum"], after(&game, Command::End).unwrap().checksum());
    }
}

#[test]
fn a_double_tap_on_a_ware_shows_it_and_buys_nothing() {
    let mut driver = staged("deck-shop");
    let before = state(&driver);
    let ware = on(&driver, "ware.0");
    burst(&mut driver, ware, 2);
    assert!(state(&driver) == before && driver.find("confirm").is_some());
}

#[test]
fn a_double_tap_on_play_leaves_the_question_about_the_saved_run_unanswered() {
    let mut driver = in_game("tank", Request::Start(Setup::seeded(1)), phone());
    driver.arcade.pause();
    ["pause.leave", "tank.stages"].into_iter().for_each(|id| driver.tap(id).unwrap());
    driver.wait(0.5);
    let play = driver.find("tank.play").unwrap().visible.at(0.2, 0.5);
    burst(&mut driver, Press::Pointer(0, play), 3);
    assert_eq!(Press::Pointer(0, play).meets(&driver).unwrap(), "replace.yes");
    assert_eq!(driver.arcade.state(), None);
}

#[test]
fn a_double_tap_on_a_weekly_item_takes_it_and_places_nothing() {
    for index in 0..2 {
        for across in [0.1, 0.5, 0.9] {
            let mut driver = staged("lift-pick");
            let placed = state(&driver)["placed"].clone();
            let at = driver.find(&format!("lift.pick.{index}")).unwrap().visible.at(across, 0.2);
            burst(&mut driver, Press::Pointer(0, at), 2);
            assert_eq!(state(&driver)["placed"], placed);
            assert_eq!(state(&driver)["offer"], Value::Array(Vec::new()));
        }
    }
}

#[test]
fn the_second_players_fire_key_does_not_press_resume() {
    for by_key in [true, false] {
        let setup = Setup::seeded(1).with("players", 2);
        let mut driver = in_game("tank", Request::Start(setup), phone());
        let pause = if by_key { Press::Key(Key::Escape) } else { on(&driver, "tank.pause") };
        burst(&mut driver, pause, 1);
        for key in [Key::Enter, Key::Up, Key::Enter, Key::Left].repeat(3) {
            burst(&mut driver, Press::Key(key), 1);
            assert_eq!(driver.arcade.ui.focus(), Some("pause.resume"));
        }
        driver.wait(0.5);
        burst(&mut driver, Press::Key(Key::Enter), 1);
        assert!(driver.find("pause.resume").is_none());
    }
}

#[test]
fn cards_are_played_in_a_row_without_a_pause() {
    fn twice(game: &Deck) -> Option<Deck> {
        after(&after(game, FIRST_CARD)?, FIRST_CARD).filter(|game| game.fight().is_some())
    }
    for key in [None, Some(Key::Key1), Some(Key::Enter)] {
        let (mut driver, game) = in_deck(|game| twice(game).is_some());
        for _ in 0..4 {
            let press = key.map_or_else(|| on(&driver, "hand.0"), Press::Key);
            burst(&mut driver, press, 1);
        }
        let end = if key.is_some() { Press::Key(Key::E) } else { on(&driver, "end_turn") };
        burst(&mut driver, end, 1);
        let expected = after(&twice(&game).unwrap(), Command::End).unwrap();
        assert_eq!(state(&driver)["checksum"], expected.checksum(), "{key:?}");
    }
}

#[test]
fn a_stepper_counts_every_tap_of_a_burst() {
    let mut driver = staged("settings");
    let less = controls(&driver).find(|widget| widget.id.ends_with(".less")).unwrap().id.clone();
    let mut seen = vec![driver.arcade.ui.prefs.clone()];
    for _ in 0..4 {
        let press = on(&driver, &less);
        burst(&mut driver, press, 1);
        assert!(!seen.contains(&driver.arcade.ui.prefs));
        seen.push(driver.arcade.ui.prefs.clone());
    }
}

#[test]
fn the_thumb_or_key_that_resumed_steers_and_fires_at_once() {
    let paused = || {
        let mut driver = in_game("tank", Request::Start(Setup::seeded(1)), phone());
        driver.arcade.pause();
        driver.wait(1.0);
        driver
    };
    let mut driver = paused();
    let start = state(&driver)["players"][0].clone();
    let at = on(&driver, "pause.resume");
    burst(&mut driver, at, 1);
    let Press::Pointer(_, at) = at else { unreachable!() };
    driver.touch(Phase::Down, at);
    driver.touch(Phase::Move, at - vec2(0.0, 14.0));
    driver.wait(0.2);
    assert_ne!(state(&driver)["players"][0]["y"], start["y"]);

    let mut driver = paused();
    burst(&mut driver, Press::Key(Key::Space), 2);
    assert!(
        state(&driver)["shells"]
            .as_array()
            .unwrap()
            .iter()
            .any(|services| services["owner"] == "p1")
    );
}

#[test]
fn a_drag_right_after_resume_builds_a_shaft() {
    let mut driver = in_game("lift", Request::Start(Setup::seeded(1)), phone());
    let core = driver.find("lift.core.0").unwrap().rect;
    let [from, to] = [0.85, 0.35].map(|down| core.at(0.25, down));
    driver.arcade.pause();
    driver.wait(1.0);
    let panel = driver.find("pause.panel").unwrap().rect;
    let outside = vec2(from.x, from.y.min(panel.y - 5.0));
    burst(&mut driver, Press::Pointer(0, outside), 1);
    for (phase, at) in [
        (Phase::Down, outside),
        (Phase::Move, to - vec2(0.0, 60.0)),
        (Phase::Up, to - vec2(0.0, 60.0)),
    ] {
        driver.touch(phase, at);
        driver.wait(0.05);
    }
    driver.wait(0.1);
    assert_eq!(state(&driver)["shafts"].as_array().unwrap().len(), 1);
}

#[test]
fn a_burst_that_a_busy_page_hands_over_late_is_still_one() {
    for is_known_to_be_quick in [true, false] {
        let mut driver = staged("deck-continue");
        let play = on(&driver, "title.full");
        burst(&mut driver, play, 1);
        driver.wait(1.0);
        assert_eq!(play.meets(&driver).unwrap(), "replace.yes");
        if is_known_to_be_quick {
            driver.arcade.receive(r#"{"type":"quick_tap"}"#);
        }
        burst(&mut driver, play, 1);
        assert_eq!(driver.arcade.state().is_none(), is_known_to_be_quick);
    }
}
