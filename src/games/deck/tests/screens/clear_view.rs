//! Nothing that is said covers what it is about, and a script reads what the screen says.

use super::{PHONE, Player};
use crate::engine::{Day, Game, Outcome, Setup};
use crate::games::deck::sim::{Command, Deck, Fight, Screen};
use crate::games::deck::view::text;
use crate::platform::Storage;
use crate::ui::{Key, Rect, tr, vec2};

impl Player {
    fn rect(&self, id: &str) -> Rect {
        self.driver.find(id).unwrap_or_else(|| panic!("no widget {id:?}")).visible
    }

    fn words_rect(&self, words: &str) -> Rect {
        let mut widgets = self.driver.arcade.ui.top_widgets();
        widgets.find(|it| it.label.starts_with(words)).expect(words).visible
    }
}

fn overlap(one: Rect, other: Rect) -> bool {
    !one.intersect(other).is_empty()
}

#[test]
fn upright_the_chips_of_a_crowd_lie_between_the_relics_and_the_intents() {
    let mut player = Player::at(|game| {
        let attacks = |fight: &&Fight| fight.can_play(0).is_ok_and(|card| card.effects.targeted);
        game.fight().filter(attacks).is_some_and(|fight| fight.targets().count() == 3)
    });
    player.driver.wait(2.0);
    player.press("hand.0");
    player.driver.wait(1.0);
    let relics = player.rect("relics").inset(5.0);
    for place in player.game.fight().unwrap().targets() {
        let chips = player.rect(&format!("preview.enemy.{place}"));
        assert!(chips.bottom() <= player.rect(&format!("intent.{place}")).y, "{place}: {chips:?}");
        assert!(chips.y >= relics.bottom(), "{place}: {chips:?}");
    }
}

#[test]
fn a_lesson_covers_no_relic_and_no_intent() {
    let daily = Setup::daily(Deck::ID, Day(20_818));
    for size in [PHONE, vec2(640.0, 360.0), vec2(1280.0, 720.0)] {
        for (setup, words) in [
            (Setup::seeded(1).with("tutorial", "on"), "Tap a card"),
            (daily.clone(), "Tap a card"),
            (Setup::seeded(1).with("hero", "mage"), "A Chant waits"),
            (daily.clone().with("hero", "thief"), "A card with Assist"),
        ] {
            let start = if words == "Tap a card" { Player::new } else { Player::taught };
            let mut player = start(size, setup);
            player.play_until(|game| game.fight().is_some());
            player.driver.wait(3.0);
            let bubble = player.words_rect(words).inset_xy(-12.0, -6.0);
            for id in ["relics", "intent.0"] {
                assert!(!overlap(bubble, player.rect(id)), "{words:?} covers {id} at {size}");
            }
        }
    }
}

#[test]
fn a_relic_given_to_a_quick_run_has_a_row_of_its_own() {
    let setup = Setup::seeded(1).with("mode", "quick").with("relics", "leech_jar");
    let player = Player::taught(PHONE, setup);
    assert!(
        player.rect("relics").h >= 36.0 && !overlap(player.rect("relics"), player.rect("tree"))
    );
}

#[test]
fn with_any_card_raised_end_turn_only_lowers_it() {
    let mut player = Player::taught(PHONE, Setup::seeded(1).with("mode", "quick"));
    for index in 0..5 {
        player.driver.wait(2.0);
        player.press(&format!("hand.{index}"));
        player.driver.wait(1.0);
        player.press("end_turn");
        player.expect_no_change();
    }
}

#[test]
fn a_short_phone_keeps_the_enemy_large_and_clear_of_the_hero() {
    let mut player = Player::taught(vec2(360.0, 528.0), Setup::seeded(1).with("hero", "mage"));
    player.play_until(|game| game.fight().is_some());
    player.driver.wait(3.0);
    assert!(player.rect("enemy.0").h > 140.0, "{:?}", player.rect("enemy.0"));
    assert!(player.rect("enemy.0").bottom() <= player.rect("hero").y);
}

#[test]
fn a_second_tap_on_a_rewards_keywords_explains_them_and_one_on_its_picture_takes_it() {
    let mut player = Player::at(
        |game| matches!(game.screen, Screen::Reward(it) if !text::card_notes(it.cards[1]).is_empty()),
    );
    player.place_of("offer.1");
    let card = player.rect("offer.1");
    let [words, picture] = [0.75, 0.2].map(|down| card.at(0.5, down));
    for _ in 0..2 {
        player.drag(words, words);
        player.driver.wait(1.0);
    }
    player.expect_no_change();
    assert!(player.driver.find("offer.1").is_none());
    player.key(Key::Escape);
    player.driver.wait(1.0);
    player.drag(picture, picture);
    player.expect(Command::Pick(1));
}

#[test]
fn a_new_hero_is_announced_by_the_win_that_opens_it_and_by_nothing_else() {
    let mut player = Player::at(|game| {
        let wins =
            |command| game.preview(command).is_some_and(|it| it.outcome == Some(Outcome::Won));
        game.act == 1 && game.map.is_at_boss() && game.options().into_iter().any(wins)
    });
    let news = tr!("deck.heroes.opened", name = "Mage");
    assert!(!player.shows(&news));
    player.play_until(|game| game.fight().is_none());
    player.frames(2);
    assert!(player.shows(&news));

    // Another window's win reaches this one's profile, which is not looked at in every frame.
    let mut other = Player::new(PHONE, Setup::seeded(1));
    let profile = player.disk.read("deck-profile.save").unwrap().unwrap();
    other.disk.put("deck-profile.save", profile);
    other.driver.arcade.sync();
    other.frames(3);
    assert!(!other.shows(&news));
}

#[test]
fn the_state_has_the_words_of_every_card_intent_and_choice_on_the_screen() {
    let moments: [fn(&Deck) -> bool; 7] = [
        |game| !game.gifts().is_empty(),
        |game| game.fight().is_some_and(|fight| fight.living().count() > 1),
        |game| matches!(game.screen, Screen::Reward(_)),
        |game| matches!(game.screen, Screen::Story(_)),
        |game| matches!(game.screen, Screen::Treasure(_)),
        |game| matches!(game.screen, Screen::Shop(_)),
        |game| matches!(game.screen, Screen::Spoils(_)) && game.hero.job.is_some(),
    ];
    for moment in moments {
        let player = Player::at(moment);
        let state = player.driver.arcade.state().unwrap().to_string();
        let is_content = |id: &str| {
            let (kind, rest) = id.split_once('.').unwrap_or_default();
            let kinds = ["hand", "intent", "enemy", "offer", "choice", "ware", "job", "loot"];
            kinds.contains(&kind) && !rest.contains('.') && id != "ware.9"
        };
        let shown = player.driver.arcade.ui.top_widgets().filter(|it| is_content(&it.id));
        let labels = Vec::from_iter(shown.map(|it| it.label.as_str()));
        assert!(labels.len() > 1, "{}", player.game.screen.id());
        for label in labels {
            assert!(state.contains(label), "{label:?} on {}", player.game.screen.id());
        }
    }
}
