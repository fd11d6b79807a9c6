//! A build with one game: it opens on that game, and has no launcher.

use super::phone;
use crate::app::AppDriver;
use crate::app::effect::Effect;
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
