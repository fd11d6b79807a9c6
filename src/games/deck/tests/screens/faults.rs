//! Faults that players meet in similar games, as far as they lie in the screens.

use super::{PHONE, Player, quick};
use crate::engine::{Game, Setup};
use crate::games::deck::sim::{Command, Deck, Screen};
use crate::games::deck::view::text;
use crate::platform::InputEvent;
use crate::ui::{Key, Phase, vec2};

const FIRST_CARD: Command = Command::Play { card: 0, target: None };

fn lose(player: &mut Player) {
    while player.game.fight().is_some() {
        player.act(Command::End);
    }
    player.place_of("results.again.0");
}

#[test]
fn a_rest_gives_one_upgrade_whatever_is_opened_cancelled_or_reloaded() {
    let mut player = Player::at(|game| game.screen == Screen::Rest);
    player.press("choice.1");
    ["card.0", "picked.cancel", "picker.close", "map", "chart.close"]
        .into_iter()
        .for_each(|id| player.press(id));
    player.expect_no_change();
    player.reload();
    let card = player.game.hero.deck.iter().position(|card| card.upgrade().is_some()).unwrap();
    player.act(Command::Upgrade(card as u8));
    ["map", "chart.close"].into_iter().for_each(|id| player.press(id));
    player.reload();
    player.expect_no_change();
    assert!(player.driver.find("choice.1").is_none());
}

#[test]
fn switching_away_in_a_drag_plays_nothing_and_the_next_play_works() {
    for interruption in
        [InputEvent::FocusLost, InputEvent::KeyDown(Key::P), InputEvent::KeyDown(Key::D)]
    {
        let mut player = Player::new(PHONE, quick());
        let card = player.place_of("hand.2");
        player.driver.touch(Phase::Down, card);
        player.driver.touch(Phase::Move, card - vec2(0.0, 200.0));
        player.frames(2);
        player.driver.arcade.ui.push_event(interruption);
        player.frames(3);
        player.driver.touch(Phase::Up, card - vec2(0.0, 200.0));
        player.frames(3);
        player.expect_no_change();
        if player.driver.find("end_turn").is_none() {
            player.key(Key::Escape);
        }
        player.act(FIRST_CARD);
    }
}

#[test]
fn two_fingers_on_one_card_play_it_once() {
    let mut player = Player::new(PHONE, quick());
    let card = player.place_of("hand.0");
    let high = card - vec2(0.0, 200.0);
    for (phase, at) in [(Phase::Down, card), (Phase::Move, high), (Phase::Up, high)] {
        for id in [0, 1] {
            player.driver.arcade.ui.push_event(InputEvent::Pointer { id, phase, at });
        }
    }
    player.frames(6);
    player.expect(FIRST_CARD);
}

#[test]
fn a_reload_during_the_last_blow_does_not_continue_a_lost_run() {
    let mut player = Player::new(PHONE, quick());
    while player.game.fight().is_some() {
        player.act(Command::End);
    }
    player.reload();
    assert_eq!(player.driver.arcade.state().unwrap()["status"], "lost");
    player.driver.tap("results.leave").unwrap();
    player.frames(2);
    assert!(
        player.driver.find("title.full").is_some()
            && player.driver.find("title.continue").is_none()
    );
}

#[test]
fn end_turn_costs_what_its_button_says() {
    let mut player =
        Player::at(|game| game.fight().is_some_and(|fight| fight.living().count() > 2));
    while player.game.fight().is_some() {
        let command = player.next_command();
        let hp = player.game.hero.hp;
        player.place_of("end_turn");
        let label = player.driver.find("end_turn").unwrap().label.clone();
        player.act(command);
        if let Some(fight) = player.game.last_fight().filter(|_| command == Command::End) {
            assert_eq!(label.contains("Lethal"), fight.hero.hp == 0, "{label}");
            if fight.hero.hp == 0 {
                return;
            }
            let promised = label.chars().filter(char::is_ascii_digit).collect::<String>();
            assert_eq!(promised.parse().unwrap_or(0), (hp - fight.hero.hp).abs(), "{label}");
        }
    }
}

#[test]
fn a_second_run_keeps_nothing_of_the_first_and_a_tap_acts_once() {
    let mut player = Player::at(|game| game.hero.job.is_some() && game.fight().is_some());
    let seed = player.game.rules.seed;
    lose(&mut player);
    player.press("results.again.1");
    player.game = Deck::start(&Setup::seeded(seed)).unwrap();
    player.expect_no_change();
    assert!(player.shows("Warrior"));
    player.play_until(|game| game.floor == 2);
}

#[test]
fn a_reload_offers_the_same_reward() {
    let mut player = Player::new(PHONE, quick());
    player.play_until(|game| game.fight().is_none());
    let offered = |player: &mut Player| {
        player.place_of("leave");
        [0, 1, 2].map(|index| player.driver.find(&format!("offer.{index}")).unwrap().label.clone())
    };
    let before = offered(&mut player);
    player.reload();
    assert_eq!(offered(&mut player), before);
}

#[test]
fn an_event_takes_no_price_for_a_cancelled_pick_and_can_always_be_left() {
    let picks = |game: &Deck| {
        let Screen::Story(story) = game.screen else { return false };
        let first = &story.id.def().choices[0];
        story.ending.is_none() && first.card_boon().is_some() && game.can_afford(first).is_ok()
    };
    let mut player = Player::at(picks);
    player.press("choice.0");
    player.key(Key::Escape);
    player.expect_no_change();
    player.act(Command::Skip);
}

#[test]
fn end_turn_never_fires_behind_an_open_pile() {
    let mut player = Player::new(PHONE, quick());
    let button = player.place_of("end_turn");
    player.press("draw");
    [Key::E, Key::PadY, Key::Key1, Key::Key1].into_iter().for_each(|key| player.key(key));
    player.drag(button, button);
    player.expect_no_change();
}

#[test]
fn end_turn_only_lowers_a_card_whose_result_it_is_showing() {
    let mut player = Player::new(PHONE, quick().with("deck", "Guard"));
    player.driver.wait(4.0);
    ["hand.0", "end_turn"].into_iter().for_each(|id| player.press(id));
    player.expect_no_change();
    player.act(Command::End);
}

#[test]
fn a_double_tap_takes_no_gift_and_a_toast_names_the_one_that_is_taken() {
    let mut player = Player::new(PHONE, Setup::seeded(1));
    let gift = player.place_of("choice.0");
    player.driver.frame.dt = 0.02;
    (0..2).for_each(|_| player.drag(gift, gift));
    player.expect_no_change();
    player.driver.wait(1.0);
    player.drag(gift, gift);
    player.expect(Command::Gift { choice: 0, card: None });
    player.frames(4);
    assert!(player.shows(&text::relic_name(player.game.hero.relics[1])));
}

#[test]
fn a_tap_on_a_raised_potions_words_explains_them_and_drinks_nothing() {
    let mut player = Player::at(|game| game.fight().is_some() && !game.hero.potions.is_empty());
    ["potion.0", "explain", "tips.close"].into_iter().for_each(|id| player.press(id));
    player.expect_no_change();
}
