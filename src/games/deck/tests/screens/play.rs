//! Whole runs, and what the spec promises of the fight screen.

use super::{PHONE, Player, quick};
use crate::app::AppDriver;
use crate::engine::{Game, Outcome, Setup};
use crate::games::deck::sim::{Command, Deck, Fate, JobId, Screen};
use crate::kit::{Request, played_by};
use crate::platform::{InputEvent, Memory};
use crate::ui::{Key, Language, Pace, vec2};

const FIRST_CARD: Command = Command::Play { card: 0, target: None };

/// A full run that the bot wins.
fn winning_setup() -> Setup {
    let wins = |setup: &Setup| {
        played_by::<Deck>("simple", setup.clone(), |_| false).unwrap().game().screen == Screen::Won
    };
    (1..).map(Setup::seeded).find(wins).unwrap()
}

fn against_several(game: &Deck) -> bool {
    game.fight().is_some_and(|fight| {
        fight.targets().eq(0..3)
            && fight.can_play(0).is_ok_and(|card| card.name.texts().in_language("en") == "Slash")
    })
}

#[test]
fn a_quick_run_goes_from_its_first_card_to_the_results_in_each_layout() {
    for size in [vec2(320.0, 568.0), vec2(640.0, 360.0), vec2(1280.0, 720.0)] {
        let mut player = Player::new(size, quick());
        assert!(player.shows("Floor 1/3") && player.shows("Gold 0") && player.shows("80/80"));
        player.play_until(|_| false);
        player.place_of("results.again.0");
        assert!(player.shows("Run cleared!") && player.shows("Gold 45"), "{size}");
    }
}

#[test]
fn keys_alone_finish_a_quick_run() {
    let mut player = Player { uses_keys: true, ..Player::new(vec2(640.0, 360.0), quick()) };
    player.play_until(|_| false);
    assert_eq!(player.game.outcome(), Some(Outcome::Won));
}

#[test]
fn the_focus_gets_past_the_wares_and_the_rewards_to_the_way_out() {
    let moments: [fn(&Deck) -> bool; 2] = [
        |game| matches!(game.screen, Screen::Shop(_)),
        |game| matches!(game.screen, Screen::Reward(_)),
    ];
    for moment in moments {
        Player { uses_keys: true, ..Player::at(moment) }.act(Command::Skip);
    }
}

#[test]
fn taps_play_through_the_first_boss_and_a_job() {
    let mut player = Player::new(PHONE, winning_setup());
    player.play_until(|game| game.act == 2);
    assert!(player.game.hero.job.is_some());
}

#[test]
#[ignore = "a long sweep"]
fn taps_and_keys_each_finish_full_runs() {
    let setups = [winning_setup(), Setup::seeded(2), Setup::seeded(3).with("ascension", 10)];
    for setup in setups {
        for (size, uses_keys) in
            [(PHONE, false), (vec2(640.0, 360.0), false), (vec2(1280.0, 720.0), true)]
        {
            let mut player = Player { uses_keys, ..Player::new(size, setup.clone()) };
            player.play_until(|_| false);
            player.place_of("results.again.0");
        }
    }
}

#[test]
fn no_tap_is_dropped_while_things_move() {
    let mut player = Player::new(PHONE, quick());
    player.driver.frame.dt = 0.001;
    while player.game.fight().is_some() {
        let command = player.next_command();
        player.act(command);
    }
    assert!(matches!(player.game.screen, Screen::Reward(_)));
}

#[test]
fn a_second_tap_on_end_turn_only_hurries_the_enemy() {
    let mut player = Player::new(PHONE, quick());
    player.driver.frame.dt = 0.02;
    let button = player.place_of("end_turn");
    player.drag(button, button);
    player.drag(button, button);
    player.expect(Command::End);
    assert!(player.driver.find("end_turn").is_some());
}

#[test]
fn a_card_is_played_by_a_drag_at_the_nearest_enemy_and_put_back_by_a_short_one() {
    let mut player = Player::at(against_several);
    let card = player.place_of("hand.0");
    let enemy = player.place_of("enemy.2");
    player.drag(card, card - vec2(0.0, 20.0));
    player.expect_no_change();
    player.drag(card, vec2(enemy.x, card.y - 120.0));
    player.expect(Command::Play { card: 0, target: Some(2) });
}

#[test]
fn a_gamepad_raises_aims_plays_undoes_and_ends_the_turn() {
    let mut player = Player::at(against_several);
    [Key::PadA, Key::PadRight, Key::PadA].into_iter().for_each(|key| player.key(key));
    player.expect(Command::Play { card: 0, target: Some(1) });
    player.key(Key::PadX);
    player.expect(Command::Undo);
    player.key(Key::PadY);
    player.expect(Command::End);
}

#[test]
fn each_of_ten_cards_can_be_raised_from_beside_another() {
    let mut driver = AppDriver::new(PHONE, Language::English, Memory::default());
    driver.stage("deck-full-hand").unwrap();
    let before = driver.arcade.state();
    for index in [0, 1, 2, 3, 4, 8, 9, 7, 6, 5] {
        let id = format!("hand.{index}");
        driver.tap(&id).unwrap();
        assert_eq!(driver.find("explain").unwrap().label, driver.find(&id).unwrap().label);
    }
    assert_eq!(driver.arcade.state(), before);
}

#[test]
fn a_card_of_the_next_hand_can_be_raised_while_a_larger_one_is_still_leaving() {
    let mut driver = AppDriver::new(PHONE, Language::English, Memory::default());
    driver.stage("deck-full-hand").unwrap();
    driver.frame.dt = 0.001;
    for key in [Key::E, Key::Key1] {
        driver.arcade.ui.push_event(InputEvent::KeyDown(key));
    }
    driver.wait(0.01);
    assert!(driver.find("end_turn").is_some() && driver.find("hand.9").is_none());
}

#[test]
fn a_room_further_up_the_map_explains_itself() {
    let mut player = Player::new(PHONE, Setup::seeded(1));
    player.play_until(|game| game.gifts().is_empty());
    let column = player.game.map.rows[2].iter().position(|node| node.room.is_some()).unwrap();
    player.press(&format!("room.2.{column}"));
    assert!(player.driver.find("tips.close").is_some());
    player.expect_no_change();
}

#[test]
fn a_tap_explains_an_enemy_a_relic_and_a_raised_cards_keywords() {
    let mut player =
        Player::new(PHONE, Setup::seeded(1).with("deck", "Lunge").with("tutorial", "on"));
    for (taps, words) in [
        (&["enemy.0"][..], "It will deal"),
        (&["relics"], "Lantern"),
        (&["hand.0", "explain"], "first card of your turn"),
    ] {
        taps.iter().for_each(|id| player.press(id));
        assert!(player.shows(words), "{words}");
        player.key(Key::Escape);
    }
    player.expect_no_change();
}

#[test]
fn a_waiting_fight_relaxes_and_then_draws_nothing() {
    let mut player = Player::new(PHONE, quick());
    player.act(FIRST_CARD);
    player.act(Command::End);
    player.driver.wait(5.0);
    assert_eq!(player.driver.arcade.ui.pace(), Pace::Relaxed);
    player.driver.wait(5.5);
    assert_eq!(player.driver.arcade.ui.pace(), Pace::Still);
}

#[test]
fn a_job_is_chosen_from_three_panels_with_a_way_back_and_changes_the_heros_name() {
    let mut player = Player::at(|game| matches!(game.screen, Screen::Spoils(_)));
    player.press("choice.1");
    for words in ["Fighter", "Page", "Spearman", "Combo Attack", "Thunder Charge", "Pierce"] {
        assert!(player.shows(words), "{words}");
    }
    player.press("leave");
    player.expect_no_change();
    player.act(Command::Job(JobId::named("page").unwrap()));
    assert!(player.shows("Advanced to Page!"));
    player.place_of("leave");
    assert!(player.shows("Page") && !player.shows("Warrior"));
}

#[test]
fn only_a_new_player_is_taught() {
    let mut player = Player::new(PHONE, quick());
    player.driver = AppDriver::new(PHONE, Language::English, Memory::default());
    player.enter(Request::Pause);
    player.press("title.quick");
    player.driver.wait(1.5);
    assert!(player.shows("Tap a card"));
    while player.driver.arcade.state().unwrap()["screen"] == "combat" {
        [Key::Enter, Key::Enter].into_iter().for_each(|key| player.key(key));
    }
    player.enter(Request::Leave);
    player.press("title.quick");
    player.press("replace.yes");
    player.driver.wait(1.5);
    assert!(player.shows("Floor 1/3") && !player.shows("Tap a card"));
}

#[test]
fn a_newcomers_first_fight_has_the_basic_lessons_before_the_heros_but_a_replay_has_none() {
    let daily = Setup::daily(Deck::ID, crate::engine::Day(20_818));
    for setup in [daily, Setup::seeded(1)].map(|setup| setup.with("hero", "mage")) {
        let mut player = Player::new(PHONE, setup.clone());
        assert!(!player.shows("Today"));
        player.play_until(|game| game.fight().is_some());
        player.driver.wait(3.0);
        assert!(player.shows("Tap a card") && !player.shows("A Chant waits"));
        player.act(Command::End);
        player.driver.wait(5.0);
        assert!(player.shows("A Chant waits"));

        let run = played_by::<Deck>("simple", setup, |game| game.fight().is_some()).unwrap();
        player.enter(Request::Watch(run.replay()));
        player.driver.wait(8.0);
        assert!(player.driver.find("replay.leave").is_some());
        assert_eq!(player.driver.arcade.state().unwrap()["screen"], "combat");
        assert!(!player.driver.arcade.ui.all_widgets().any(|it| it.label.contains("Tap a card")));
    }
}

#[test]
fn a_typed_seed_starts_a_full_run_at_the_chosen_ascension_or_a_quick_one() {
    for (button, option, value) in
        [("seed.full", "ascension", "1"), ("seed.quick", "mode", "quick")]
    {
        let mut player = Player::new(PHONE, Setup::seeded(42).with(option, value));
        player.driver = AppDriver::new(PHONE, Language::English, Memory::default());
        player.driver.arcade.ui.prefs.opens_everything = true;
        player.enter(Request::Pause);
        ["title.ascension.more", "title.seed"].into_iter().for_each(|id| player.press(id));
        "42".chars().for_each(|digit| player.driver.arcade.ui.push_event(InputEvent::Typed(digit)));
        ["text.done", button].into_iter().for_each(|id| player.press(id));
        player.frames(2);
        player.expect_no_change();
    }
}

#[test]
fn a_new_run_asks_before_it_replaces_one_of_its_mode() {
    let mut player = Player::at(|game| game.floor == 3);
    player.enter(Request::Leave);
    ["title.full", "replace.close", "title.continue"].into_iter().for_each(|id| player.press(id));
    player.expect_no_change();
}

#[test]
fn a_lethal_end_turn_takes_a_second_tap_that_is_no_double_tap() {
    let mut player = Player::at(|game| {
        game.fight().is_some_and(|it| it.energy > 0 && it.forecast().fate == Fate::Dies)
    });
    player.driver.frame.dt = 0.02;
    let at = player.place_of("end_turn");
    (0..2).for_each(|_| player.drag(at, at));
    assert!(player.shows("will kill you"));
    player.expect_no_change();
    player.driver.wait(1.0);
    player.end_turn();
    player.expect(Command::End);
}

#[test]
fn a_found_potion_takes_the_slot_of_the_one_that_is_tapped() {
    let mut player = Player::at(|game| {
        matches!(game.screen, Screen::Reward(_)) && !game.spare_potions.is_empty()
    });
    ["loot.potion", "swap.1"].into_iter().for_each(|id| player.press(id));
    player.expect(Command::Drop(1));
}

#[test]
fn the_history_counts_each_modes_wins_apart() {
    let mut driver = AppDriver::new(PHONE, Language::English, Memory::default());
    driver.stage("deck-history").unwrap();
    for (tab, tally) in
        [("history.mode.1", "Runs: 1 · Wins: 1"), ("history.mode.0", "Runs: 5 · Wins: 0")]
    {
        driver.tap(tab).unwrap();
        assert!(driver.arcade.ui.top_widgets().any(|text| text.label == tally), "{tally}");
    }
}

#[test]
fn a_quick_run_speaks_korean() {
    let mut player = Player::new(PHONE, quick());
    player.driver.arcade.ui.prefs.language = Some(Language::Korean);
    player.frames(1);
    assert!(player.shows("층 1/3") && player.shows("골드 0") && player.shows("전사"));
    player.play_until(|game| game.fight().is_none());
    player.place_of("leave");
    assert!(player.shows("보상 카드 선택") && player.shows("건너뛰기"));
    player.play_until(|_| false);
    player.place_of("results.again.0");
    assert!(player.shows("런 클리어!"));
}

#[test]
fn enemies_are_introduced_until_the_first_card() {
    let mut player = Player::taught(PHONE, quick());
    assert!(player.shows("Acorn Squire · Keen"));
    player.act(FIRST_CARD);
    assert!(!player.shows("Acorn Squire · Keen"));
}

#[test]
fn the_upgrade_picker_shows_each_card_once_as_it_would_become() {
    let mut player = Player::at(|game| game.screen == Screen::Rest && game.floor < 7);
    player.press("choice.1");
    let slashes =
        player.driver.arcade.ui.top_widgets().filter(|it| it.takes_focus() && it.label == "Slash");
    assert_eq!(slashes.count(), 1);
    assert!(player.shows("Deal 9 damage."));
}

#[test]
fn the_librarys_relics_potions_and_keywords_explain_themselves_on_a_tap() {
    for tab in ["tab.3", "tab.4", "tab.5"] {
        let mut player = Player::new(PHONE, quick());
        player.enter(Request::Leave);
        ["title.library", tab].into_iter().for_each(|id| player.press(id));
        let name = player.driver.find("entry.1").unwrap().label.clone();
        player.press("entry.1");
        assert!(player.driver.find("tips.close").is_some() && player.shows(&name), "{name}");
    }
}

#[test]
fn a_hero_who_is_not_open_is_not_chosen_until_the_setting_opens_everything() {
    for (opens_everything, name) in [(false, "Warrior"), (true, "Thief")] {
        let mut player = Player::new(PHONE, quick());
        player.driver.arcade.ui.prefs.opens_everything = opens_everything;
        player.enter(Request::Leave);
        ["title.hero", "hero.thief"].into_iter().for_each(|id| player.press(id));
        if !opens_everything {
            player.press("heroes.close");
        }
        player.place_of("title.hero");
        assert_eq!(player.driver.find("title.hero").unwrap().label, name);
    }
}
