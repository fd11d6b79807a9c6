//! Packs that come, go and are edited, as a player meets them.

use serde_json::{Value, json};

use super::recipes::assert_fits;
use super::{PHONE, Player};
use crate::app::AppDriver;
use crate::app::tests::layout::faults;
use crate::engine::{Day, Replay, Setup};
use crate::games::deck::sim::{Command, JobId, Screen};
use crate::games::deck::tests::rules::mods::{example, example_as, modded, pack_of};
use crate::kit::Request;
use crate::platform::pack::{self, Pack};
use crate::platform::{Memory, Storage};
use crate::ui::{Key, Language, Widget, WidgetKind};

impl Player {
    fn uses(&mut self, packs: Vec<Pack>) {
        pack::use_named(packs);
        self.driver.wait(1.0);
    }

    fn taps(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.driver.tap(id).unwrap());
    }

    fn checksum(&self) -> Value {
        self.driver.arcade.state().unwrap_or_default()["checksum"].take()
    }

    fn kept(&self) -> Value {
        self.driver.arcade.games[self.driver.arcade.index_of("deck").unwrap()].saves().describe()
    }

    fn run_files(&self) -> Vec<Option<Vec<u8>>> {
        let mut disk = self.disk.clone();
        let names = disk.names().unwrap().into_iter().filter(|name| name.starts_with("deck-run"));
        names.map(|name| disk.read(&name).unwrap()).collect()
    }

    /// These words are cut short, so that nothing else is wrong with the screen.
    #[track_caller]
    fn sees_cut(&mut self, words: &str, most_width: f32) {
        self.driver.wait(1.0);
        let is_cut = |it: &&Widget| it.kind == WidgetKind::ClippedText && it.label.contains(words);
        let cut = Vec::from_iter(self.driver.arcade.ui.top_widgets().filter(is_cut));
        assert!(!cut.is_empty() && cut.iter().all(|it| it.rect.w <= most_width), "{words}");
        let mut others = faults(&self.driver);
        others.retain(|fault| !fault.ends_with("does not fit its box"));
        assert_eq!(others, [""; 0]);
    }

    fn plays_out(&mut self) {
        let index = self.driver.arcade.index_of("deck").unwrap();
        self.driver.arcade.games[index].play_as("simple", u64::MAX);
        self.driver.wait(4.0);
    }
}

fn with_swarms() -> Player {
    pack::use_named(vec![example()]);
    Player::new(PHONE, modded(1).with("mode", "quick").with("deck", "Swarm,Swarm,Honeycomb"))
}

fn with_swarm_of(damage: &str) -> Pack {
    example_as("beekeeper", |text| {
        text.replace("\"damage\": 3, \"hits", &format!("{damage}, \"hits"))
    })
}

#[test]
fn the_examples_job_is_taken_and_played_by_taps() {
    pack::use_named(vec![example()]);
    let mut player = Player::arriving(modded(0), |game| matches!(game.screen, Screen::Spoils(_)));
    player.press("choice.1");
    assert_fits(&mut player.driver, "Never fights alone");
    player.choose("job.beekeeper");
    player.expect(Command::Job(JobId::named("beekeeper").unwrap()));
    player.driver.wait(4.0);
    player.play_until(|game| game.fight().is_some_and(|fight| fight.turn == 2));
    player.driver.wait(3.0);
    assert_fits(&mut player.driver, "Beekeeper");
}

#[test]
fn a_run_waits_untouched_for_its_pack_through_a_restart_and_another_run() {
    let mut player = with_swarms();
    player.play_until(|game| game.fight().is_some_and(|fight| fight.turn == 2));
    let (checksum, files) = (player.checksum(), player.run_files());
    player.uses(vec![]);
    assert_fits(&mut player.driver, "This run needs the pack “beekeeper”");
    player.reload();
    assert_fits(&mut player.driver, "Needs “beekeeper”");
    player.uses(vec![with_swarm_of("\"damge\": 3")]);
    player.reload();
    player.taps(&["alert.0"]);
    assert!(player.shows("“beekeeper” has a fault"));
    player.taps(&["runs.0"]);
    assert!(player.shows("which has a fault") && player.shows("damge"));
    player.uses(vec![with_swarm_of("\"damage\": 7")]);
    player.reload();
    assert_fits(&mut player.driver, "Needs the version it began with");
    player.taps(&["runs.0"]);
    assert_fits(&mut player.driver, "another version of the pack “beekeeper”");
    assert_eq!(player.run_files(), files);

    player.driver = AppDriver::new(PHONE, Language::English, player.disk.clone());
    player.enter(Request::Start(modded(2).with("mode", "quick").with("deck", "Slash")));
    player.enter(Request::Leave);
    player.uses(vec![]);
    player.uses(vec![example()]);
    player.enter(Request::Continue);
    player.taps(&["runs.0"]);
    assert_eq!(player.checksum(), checksum);
}

#[test]
fn a_waiting_run_is_exported_imported_and_given_up_only_when_asked() {
    let mut player = with_swarms();
    let checksum = player.checksum();
    player.uses(vec![]);
    let file = player.driver.arcade.export();
    player.disk = Memory::default();
    player.reload();
    player.driver.arcade.open_file("mine.save", file.as_bytes());
    player.driver.wait(0.5);
    assert!(player.shows("Runs to continue: 1"));
    player.taps(&["import.0"]);
    player.reload();
    assert_eq!(player.kept()["runs"][0]["needs"], "beekeeper");
    player.uses(vec![example()]);
    player.enter(Request::Continue);
    assert_eq!(player.checksum(), checksum);

    player.uses(vec![]);
    player.reload();
    player.taps(&["runs.give_up.0", "give_up.keep"]);
    assert_eq!(player.run_files().len(), 1);
    player.taps(&["runs.give_up.0", "give_up.yes"]);
    assert_eq!(player.run_files().len(), 0);
}

#[test]
fn an_edit_shows_in_the_hand_at_once_and_a_broken_one_changes_nothing() {
    let mut player = with_swarms();
    let checksum = player.checksum();
    player.uses(vec![with_swarm_of("\"damage\": 17")]);
    assert!(player.shows("17") && player.checksum() == checksum);
    player.uses(vec![with_swarm_of("\"damge\": 18")]);
    assert_fits(&mut player.driver, "deck/cards.json: line 4: Swarm: unknown field `damge`");
    assert_eq!(player.checksum(), checksum);
    player.uses(vec![with_swarm_of("\"damage\": 19")]);
    assert!(player.shows("19") && !player.shows("damge"));
    player.reload();
    assert!(player.shows("19") && player.kept()["runs"].as_array().unwrap().len() == 1);

    player
        .uses(vec![example_as("beekeeper", |text| text.replace("\"Honeycomb\": {", "\"Wax\": {"))]);
    assert!(player.shows("another version") && player.checksum().is_null());
}

#[test]
fn an_edited_run_is_practice_and_has_no_replay() {
    pack::use_named(vec![example()]);
    let mut player = Player::new(PHONE, modded(1).with("mode", "quick"));
    player.uses(vec![with_swarm_of("\"damage\": 17")]);
    player.plays_out();
    let record = &player.kept()["records"][0];
    assert_eq!((&record["practice"], &record["replay"]), (&json!(true), &Value::Null));
}

#[test]
fn a_modded_run_has_its_own_record_earns_nothing_and_leaves_an_ordinary_run_alone() {
    let mut player = Player::new(PHONE, Setup::seeded(5));
    let (plain, profile) = (player.checksum(), player.kept()["profile"].take());
    player.uses(vec![example()]);
    assert_eq!(player.checksum(), plain);
    player.enter(Request::Start(modded(1)));
    player.plays_out();
    let kept = player.kept();
    assert_eq!(
        (&kept["records"][0]["board"], &kept["profile"]),
        (&json!("full@beekeeper"), &profile)
    );
    player.enter(Request::Leave);
    player.enter(Request::Continue);
    assert_eq!(player.checksum(), plain);

    player.uses(vec![]);
    player.enter(Request::OpenBestScores);
    assert_fits(&mut player.driver, "Full run · Mod: beekeeper");
    let replay = Replay::from_code(kept["records"][0]["replay"].as_str().unwrap()).unwrap();
    player.enter(Request::Watch(replay));
    assert_fits(&mut player.driver, "This replay needs the pack “beekeeper”");
}

#[test]
fn the_title_offers_a_packs_hero_keeps_the_daily_as_it_is_and_outlives_the_pack() {
    let long = "Wide Words ".repeat(5)[..48].to_owned();
    let hero = json!({"hp": 50, "deck": ["Slash"], "opensAfter": 3, "name": long, "text": "Long. ".repeat(53)});
    let mut player = Player::new(PHONE, Setup::daily("deck", Day(1)));
    player.enter(Request::Leave);
    let daily = |player: &mut Player| {
        let button = player.driver.find("title.daily").unwrap().label.clone();
        player.taps(&["title.board"]);
        player.driver.wait(1.0);
        let widgets = player.driver.arcade.ui.top_widgets().map(|widget| widget.label.clone());
        let omens = Vec::from_iter(widgets.filter(|label| label.contains("Omens")));
        player.key(Key::Escape);
        assert_eq!(omens.len(), 1);
        (button, omens)
    };
    let before = daily(&mut player);
    let omen = json!({"tier": "omen", "reactions": [{"on": "kill", "heal": 1}]});
    player.uses(vec![
        pack_of(&"W".repeat(60), "heroes.json", json!({"zealot": hero})),
        pack_of("omens", "relics.json", json!({"aaa": omen})),
    ]);
    assert_eq!(daily(&mut player), before);
    player.taps(&["title.hero"]);
    player.sees_cut("Wide Words", 260.0);
    player.press("hero.zealot");
    player.sees_cut("Wide Words", 80.0);
    assert!(player.shows("Mod: WWW"));
    player.taps(&["title.full"]);
    assert_eq!(player.driver.arcade.state().unwrap()["hero"], "zealot");
    player.sees_cut("Wide Words", 120.0);
    player.enter(Request::Leave);
    player.taps(&["title.jobs"]);
    player.uses(vec![]);
    assert!(player.driver.find("title.full").is_some());
}

#[test]
fn the_longest_names_in_any_script_stay_on_their_cards() {
    let card = |name: String| json!({"name": name, "cost": 1, "kind": "Skill", "class": "warrior", "block": 4});
    let cards = json!({"A": card("W".repeat(48)), "B": card("벌".repeat(48)), "C": card("نحل пчела".into())});
    pack::use_named(vec![pack_of("long", "cards.json", cards)]);
    let mut player = Player::new(PHONE, modded(1).with("mode", "quick").with("deck", "A,B,C,A,B"));
    player.driver.wait(2.0);
    player.sees_cut("WWW", 90.0);
    player.press("hand.0");
    assert!(player.shows("Block"));
}

#[test]
fn a_job_that_does_not_fit_is_pointed_to_and_comes_into_view() {
    pack::use_named(vec![example()]);
    let mut player = Player::arriving(modded(0), |game| matches!(game.screen, Screen::Spoils(_)));
    player.press("choice.1");
    let shown_after = |player: &mut Player, id: &str| {
        player.driver.wait(1.0);
        player.taps(&[id]);
        player.driver.wait(1.0);
        player.driver.find("job.beekeeper").map_or(0.0, |job| job.visible.h / job.rect.h)
    };
    assert!(shown_after(&mut player, "jobs.more") > 0.99);
    assert!(shown_after(&mut player, "jobs.more") < 0.1);
    player.driver.frame.size.y += 45.0;
    assert!(shown_after(&mut player, "job.beekeeper") > 0.99);
}

#[test]
fn a_zip_with_one_fault_leaves_a_sound_pack_alone_and_loose_files_are_told_their_place() {
    let folder = std::env::temp_dir().join(format!("pocket-shelf-{}-deck", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    pack::open_shelf(Some(folder.clone()));
    let mut player = Player::new(PHONE, Setup::seeded(1));
    let mut adds = |path: &str, field: &str, answer: &str| {
        let cards =
            json!({"A": {"name": "A", "cost": 1, "kind": "Skill", "class": "page", field: 4}});
        let cards = cards.to_string();
        let site = ("lift/pier.txt", &b"name = Pier"[..]);
        let files = [(path, cards.as_bytes()), site];
        let count = if path.contains('/') { 2 } else { 1 };
        player.driver.arcade.services.dialogs.clear();
        player.driver.arcade.open_file("mine.zip", &pack::samples::zip_of(&files[..count]));
        assert_fits(&mut player.driver, answer);
        pack::revision()
    };
    adds("cards.json", "block", "deck/ for cards.json");
    let sound = adds("deck/cards.json", "block", "1 card");
    assert_eq!(adds("deck/cards.json", "blok", "unknown field `blok`"), sound);
    assert_ne!(adds("deck/cards.json", "draw", "1 card"), sound);
    std::fs::remove_dir_all(folder).unwrap();
}
