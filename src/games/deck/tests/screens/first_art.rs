//! What a page can show before the rest of the art has come.

use super::*;
use crate::games::deck::profile;
use crate::games::deck::view::late_art_shown;

#[test]
fn the_launcher_the_title_and_a_first_turn_need_no_late_art() {
    let mut driver = AppDriver::new(PHONE, Language::English, Memory::default());
    driver.frame.dt = 0.25;
    // Long enough for each of the launcher's duels, with a key now and then to keep them going.
    for _ in 0..4 {
        driver.arcade.ui.push_event(InputEvent::KeyDown(Key::Tab));
        driver.wait(5.0);
    }
    driver.arcade.current = driver.arcade.index_of("deck");
    driver.wait(1.0);
    assert!(driver.find("title.quick").is_some());
    Player::new(PHONE, profile::tutorial());
    for seed in 1..6 {
        let mut player = Player::new(PHONE, Setup { seed, ..quick() });
        let command = plain_choice(&mut *player.bot, &player.game);
        player.act(command);
        player.driver.wait(1.0);
    }
    assert_eq!(late_art_shown(), [""; 0], "build/deck_first_art.rs should list these");

    Player::at(|game| game.act == 2 && game.fight().is_some());
    assert!(!late_art_shown().is_empty());
}
