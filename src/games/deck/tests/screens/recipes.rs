//! Content from data alone is laid out properly on its screens, and can be reached by taps.

use serde_json::{Value, json};

use super::{PHONE, Player};
use crate::app::AppDriver;
use crate::app::tests::layout::faults;
use crate::engine::Setup;
use crate::games::deck::sim::{Command, Deck, File, JobId, Screen};
use crate::games::deck::tests::rules::recipes::{lay_over, recipes};
use crate::platform::Memory;
use crate::ui::{Language, Vec2, vec2};

const SIZES: [Vec2; 4] = [PHONE, vec2(320.0, 568.0), vec2(640.0, 360.0), vec2(1280.0, 720.0)];

/// The screen that is showing holds these words, and fits at each size and in each language.
#[track_caller]
pub(super) fn assert_fits(driver: &mut AppDriver, words: &str) {
    driver.frame.dt = 0.25;
    driver.wait(0.5);
    let labels: Vec<_> = driver.arcade.ui.top_widgets().map(|widget| &widget.label).collect();
    assert!(labels.iter().any(|label| label.contains(words)), "{words:?} in {labels:?}");
    for size in SIZES.into_iter().rev() {
        driver.frame.size = size;
        driver.wait(0.75);
        for language in Language::ALL.into_iter().rev() {
            driver.arcade.ui.prefs.language = Some(language);
            driver.wait(0.01);
            assert_eq!(faults(driver), [""; 0], "{words:?} at {size} in {language:?}");
        }
    }
}

fn staged(scene: &str) -> AppDriver {
    let mut driver = AppDriver::new(PHONE, Language::English, Memory::default());
    driver.stage(scene).unwrap();
    driver
}

fn at_spoils(setup: Setup) -> Player {
    let mut player = Player::arriving(setup, |game| matches!(game.screen, Screen::Spoils(_)));
    player.press("choice.1");
    player
}

#[test]
fn the_title_offers_a_new_hero() {
    lay_over(&recipes());
    let mut driver = staged("deck-title");
    assert_fits(&mut driver, "Warrior");
    driver.tap("title.hero").unwrap();
    assert_fits(&mut driver, "Opens wounds");
    driver.tap("hero.poacher").unwrap();
    driver.tap("title.full").unwrap();
    assert_fits(&mut driver, "Poacher");
    assert_eq!(driver.arcade.state().unwrap()["hero"], "poacher");
}

#[test]
fn the_library_has_a_tab_for_each_hero_and_job() {
    lay_over(&recipes());
    let mut driver = staged("deck-library");
    for (tab, words) in [
        ("pool.4", "Rebuke"),
        ("tab.3", "Flurry"),
        ("pool.1", "Pitfall"),
        ("tab.4", "Relics"),
        ("tab.5", "Potions"),
    ] {
        driver.tap(tab).unwrap();
        assert_fits(&mut driver, words);
    }
    super::wording::every_card_holds_its_words_at_each_size_in_each_language();
}

#[test]
fn a_fourth_job_is_shown_with_its_passive_and_can_be_taken() {
    lay_over(&recipes());
    let mut player = at_spoils(Setup::default());
    assert_fits(&mut player.driver, "After fully blocking a hit, gain 3 Edge.");
    player.choose("job.sentinel");
    player.expect(Command::Job(JobId::named("sentinel").unwrap()));
    player.driver.wait(4.0);
    player.play_until(|game| game.fight().is_some());
    player.press("hero");
    assert_fits(&mut player.driver, "After fully blocking");
}

#[test]
fn nine_jobs_and_many_heroes_scroll() {
    let job = |n| {
        (
            format!("job{n}"),
            json!({"parent": "warrior", "signature": "Slash", "text": "One of many."}),
        )
    };
    let hero =
        |n| (format!("hero{n}"), json!({"hp": 50, "deck": ["Slash"], "text": "One of many."}));
    let jobs = Value::from_iter((4..=9).map(job)).to_string();
    let heroes = Value::from_iter((2..=12).map(hero)).to_string();
    lay_over(&[
        File { path: "jobs.json", text: &jobs },
        File { path: "heroes.json", text: &heroes },
    ]);
    assert_fits(&mut staged("deck-heroes"), "hero2");
    assert_fits(&mut staged("deck-library"), "job4");
    let mut player = at_spoils(Setup::default());
    assert_fits(&mut player.driver, "job4");
    player.choose("job.job9");
    player.expect(Command::Job(JobId::named("job9").unwrap()));
}

#[test]
fn a_new_power_and_a_new_relic_explain_themselves_in_a_fight() {
    lay_over(&recipes());
    let mut player = Player::arriving(Setup::default(), |game: &Deck| {
        let has_relic = game.hero.relics.iter().any(|relic| relic.id() == "war_drum");
        let statuses = game.fight().map(|fight| fight.hero.statuses).unwrap_or_default();
        has_relic && statuses.iter().any(|(status, _)| status.id() == "backswing")
    });
    assert_fits(&mut player.driver, "End turn");
    player.press("hero");
    assert_fits(&mut player.driver, "When you play a Skill");
    player.reload();
    player.press("relics");
    assert_fits(&mut player.driver, "War Drum");
}

#[test]
fn a_new_hero_is_played_by_taps_through_their_first_boss_and_job() {
    lay_over(&recipes());
    let mut player = at_spoils(Setup::default().with("hero", "poacher"));
    assert_fits(&mut player.driver, "Trapper");
    player.choose("job.trapper");
    player.expect(Command::Job(JobId::named("trapper").unwrap()));
    player.driver.wait(4.0);
    player.play_until(|game| game.fight().is_some_and(|fight| fight.turn == 2));
    player.driver.wait(3.0);
    assert_fits(&mut player.driver, "Trapper");
}
