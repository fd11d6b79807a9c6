//! What the arcade does alike for every game: resuming, links, keys alone and resting.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::phone;
use crate::app::AppDriver;
use crate::app::launch::Launch;
use crate::app::scene_names;
use crate::app::screens::Dialog;
use crate::platform::{InputEvent, Memory};
use crate::ui::{Key, Language, Pace, vec2};

fn on_disk(disk: &Memory) -> AppDriver {
    AppDriver::new(vec2(360.0, 640.0), Language::English, disk.clone())
}

fn games() -> Vec<(usize, &'static str)> {
    phone().arcade.games.iter().map(|hosted| hosted.id()).enumerate().collect()
}

fn visit(driver: &mut AppDriver, address: Value) {
    driver.arcade.open(Launch::of_address(&address, 0));
    driver.wait(0.1);
}

#[test]
fn the_pause_menu_shows_the_seed_and_restarts_only_once_that_is_confirmed() {
    let enter = |driver: &mut AppDriver| {
        driver.arcade.ui.push_event(InputEvent::KeyDown(Key::Enter));
        driver.arcade.ui.push_event(InputEvent::KeyUp(Key::Enter));
        driver.wait(0.3);
    };
    for (index, game) in games() {
        let mut driver = phone();
        driver.stage(&format!("{game}-pause")).unwrap();
        assert!(driver.arcade.ui.top_widgets().any(|text| text.label == "Seed 1"), "{game}");
        let paused = driver.arcade.state();
        driver.tap("pause.restart").unwrap();
        enter(&mut driver);
        assert!(driver.find("pause.resume").is_some() && driver.arcade.state() == paused, "{game}");

        driver.tap("pause.keys").unwrap();
        assert!(driver.find("keys.reset").is_some(), "{game}");
        for id in ["settings.close", "pause.restart", "restart.0"] {
            driver.tap(id).unwrap();
        }
        assert!(driver.find("pause.resume").is_none() && driver.arcade.state() != paused, "{game}");
        let records = &driver.arcade.games[index].host().records;
        assert!(records.iter().all(|record| record.outcome.is_none()), "{game}");
    }
}

#[test]
fn an_address_starts_its_seed_whatever_else_it_holds() {
    for (_, game) in games() {
        let [plain, tagged, other] = [
            json!({"game": game, "seed": "7"}),
            json!({"game": game, "seed": "7", "utm_source": "mail"}),
            json!({"game": game, "seed": "8"}),
        ]
        .map(|query| {
            let mut driver = phone();
            visit(&mut driver, json!({"query": query}));
            driver.arcade.state().unwrap()["checksum"].clone()
        });
        assert!(plain == tagged && plain != other, "{game}");
    }
}

#[test]
fn a_wrong_address_is_explained_and_starts_nothing() {
    let game = games()[0].1;
    for (address, expected) in [
        (json!({"query": {"game": "<b>chess"}}), "<b>chess"),
        (json!({"query": {"game": game, "seed": "-1"}}), "“seed”: -1"),
        #[cfg(feature = "lift")]
        (json!({"query": {"game": "lift", "seed": "1", "mode": "easy"}}), "“mode”: easy"),
        (json!({"query": {"lang": "tlh"}}), "“lang”: tlh"),
        (json!({"fragment": {"replay": "R1-eJxr"}}), "damaged or cut short"),
    ] {
        let mut driver = phone();
        visit(&mut driver, address);
        assert!(matches!(driver.arcade.services.dialogs[..], [Dialog::BadLink(_)]));
        assert!(
            driver.arcade.ui.top_widgets().any(|text| text.label.contains(expected)),
            "{expected}"
        );
        assert_eq!(driver.arcade.state(), None);
    }
}

#[test]
fn a_chosen_language_outlives_the_devices() {
    let disk = Memory::default();
    let mut driver = on_disk(&disk);
    driver.arcade.ui.prefs.language = Some(Language::Korean);
    driver.wait(0.1);
    assert_eq!(on_disk(&disk).arcade.language(), Language::Korean);
}

#[test]
fn tab_reaches_every_button_of_the_arcades_own_screens() {
    let is_own = |scene: &&String| games().iter().all(|(_, game)| !scene.starts_with(game));
    for scene in scene_names().iter().filter(is_own).filter(|scene| *scene != "enter-text") {
        let mut driver = phone();
        driver.stage(scene).unwrap();
        let buttons = driver.arcade.ui.top_widgets().filter(|widget| widget.takes_focus());
        let mut unreached: Vec<_> = buttons.map(|button| button.id.clone()).collect();
        // A long list has more rows than it lists at once, so Tab goes on until it has come round.
        let mut visited = BTreeSet::new();
        while visited.insert(driver.arcade.ui.focus().map(str::to_owned)) {
            driver.arcade.ui.push_event(InputEvent::KeyDown(Key::Tab));
            driver.arcade.ui.push_event(InputEvent::KeyUp(Key::Tab));
            driver.wait(0.15);
            unreached.retain(|id| Some(id.as_str()) != driver.arcade.ui.focus());
        }
        assert_eq!(unreached, [""; 0], "{scene}");
    }
}

#[test]
fn a_menu_left_alone_and_a_paused_game_draw_no_frames() {
    let resting = games()
        .into_iter()
        .flat_map(|(_, game)| [format!("{game}-title"), format!("{game}-pause")]);
    for scene in resting.chain(["launcher".into(), "settings".into()]) {
        let mut driver = phone();
        driver.stage(&scene).unwrap();
        let has_live_picture = scene == "launcher" || scene.ends_with("title");
        driver.wait(if has_live_picture { 11.0 } else { 1.0 });
        assert_eq!(driver.arcade.ui.pace(), Pace::Still, "{scene}");
    }
}

#[test]
fn a_live_picture_rests_after_ten_seconds_however_slow_its_frames() {
    let mut driver = phone();
    driver.frame.dt = 1.0;
    let paces = [8.0, 3.0].map(|seconds| {
        driver.wait(seconds);
        driver.arcade.ui.pace()
    });
    assert_eq!(paces, [Pace::Relaxed, Pace::Still]);
}
