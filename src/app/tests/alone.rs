//! A build with one game: it opens on that game, and has no launcher.

use super::phone;
use crate::app::AppDriver;
use crate::app::effect::Effect;
use crate::app::screens::Dialog;
use crate::kit::Setting;
use crate::platform::InputEvent;
use crate::ui::{Key, tr};

fn each_game_alone() -> impl Iterator<Item = (&'static str, AppDriver)> {
    (0..phone().arcade.games.len()).map(|index| {
        let mut driver = phone();
        driver.arcade.games = vec![driver.arcade.games.remove(index)];
        driver.arcade.drop_needless_launcher();
        driver.wait(1.0);
        (driver.arcade.games[0].id(), driver)
    })
}

/// Gives whether that left the arcade.
fn press_back(driver: &mut AppDriver) -> bool {
    driver.arcade.ui.push_event(InputEvent::KeyDown(Key::Back));
    driver.arcade.ui.push_event(InputEvent::KeyUp(Key::Back));
    driver.wait(1.0);
    driver.arcade.services.effects.drain(..).any(|effect| matches!(effect, Effect::Leave))
}

#[test]
fn a_game_alone_opens_on_its_title_with_no_way_to_a_launcher() {
    for (game, mut driver) in each_game_alone() {
        let shows_back = driver.arcade.ui.top_widgets().any(|widget| widget.label == tr!("back"));
        assert!(!shows_back, "{game}: its title must hide Back when `Host::stands_alone`");
        assert!(!driver.arcade.can_go_back(), "{game}: its title takes Back");
        assert!(press_back(&mut driver), "{game}");
        assert_eq!(driver.arcade.current, Some(0), "{game}");
    }
}

#[test]
fn back_pauses_a_game_alone_and_does_not_leave_it() {
    for (game, mut driver) in each_game_alone() {
        driver.start_game(0);
        assert!(driver.arcade.can_go_back(), "{game}");
        assert!(!press_back(&mut driver), "{game}");
        assert!(driver.find("pause.resume").is_some(), "{game}");
    }
}

#[test]
fn a_game_alone_shows_only_the_settings_that_it_heeds() {
    for (game, mut driver) in each_game_alone() {
        let heeded = driver.arcade.games[0].settings();
        driver.arcade.services.dialogs.push(Dialog::settings());
        driver.wait(1.0);
        let has_quality = driver.find("settings.quality.0").is_some();
        assert_eq!(has_quality, game == "tank", "{game}");
        driver.tap("settings.tab.1").unwrap();
        assert_eq!(driver.find("settings.slow_action").is_some(), game == "tank", "{game}");
        for (id, setting) in [
            ("settings.colour_blind", Setting::ColourBlind),
            ("settings.opens_everything", Setting::OpensEverything),
        ] {
            assert_eq!(driver.find(id).is_some(), heeded.contains(&setting), "{game}: {id}");
        }
        assert!(driver.find("settings.large_text").is_some(), "{game}");
        driver.tap("settings.tab.2").unwrap();
        assert!(driver.find("keys.game.0").is_none(), "{game}: there is no game to choose");
    }
}

#[cfg(feature = "lift")]
#[test]
fn a_flag_in_an_address_starts_a_run_with_no_seed_and_other_parameters_do_not() {
    use serde_json::json;

    use crate::app::Launch;

    let state_at = |query| {
        let mut driver = phone();
        driver.arcade.open(Launch::of_address(&json!({"query": query}), 7));
        driver.wait(0.1);
        assert!(driver.arcade.services.dialogs.is_empty());
        driver.arcade.state()
    };
    let state = state_at(json!({"game": "lift", "puzzle": "shuttle", "utm_source": "blog"}));
    assert_eq!(state.unwrap()["puzzle"]["id"], "shuttle");
    assert_eq!(state_at(json!({"game": "lift", "lang": "ko", "utm_source": "blog"})), None);
}
