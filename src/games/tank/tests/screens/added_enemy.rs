//! An enemy that is only data, on each screen that shows enemies.

use serde_json::json;

use super::*;
use crate::app::tests::layout::faults;
use crate::games::tank::sim::{Battle, Roster, Wave};
use crate::games::tank::tests::rules::enemies::stalker_file;
use crate::games::tank::view::play::tally;
use crate::games::tank::view::world::ModelSet;
use crate::kit::played_by;
use crate::ui::Rect;

fn staged(scene: &str) -> [AppDriver; 2] {
    [phone(), desktop()].map(|mut driver| {
        driver.stage(&format!("tank-added-enemy-{scene}")).unwrap();
        assert_eq!(faults(&driver), [""; 0], "{scene}");
        driver
    })
}

#[test]
fn the_guide_has_an_entry_for_it() {
    for driver in staged("guide") {
        assert!(shows(&driver, "Stalker") && shows(&driver, "Takes two hits. 500 points."));
    }
}

#[test]
fn the_opening_and_the_readouts_count_it() {
    for driver in staged("opening") {
        let labels = Vec::from_iter(driver.arcade.ui.top_widgets().map(|text| &text.label[..]));
        assert!(labels.windows(5).any(|counts| counts == ["10", "3", "3", "2", "2"]), "{labels:?}");
    }
    for driver in staged("fight") {
        assert_eq!(state(&driver)["enemies"][0]["kind"], "stalker");
    }
}

#[test]
fn the_tally_has_a_line_for_it() {
    for driver in staged("tally") {
        assert!(shows(&driver, "Stalker") && shows(&driver, "Heavy") && shows(&driver, "1000"));
    }
}

#[test]
fn the_editor_adds_it_to_a_wave_and_tests_the_stage() {
    for mut driver in staged("wave") {
        // It comes last in a list that scrolls.
        let list = driver.find("tank.wave.list").unwrap().rect;
        for (phase, y) in
            [(Phase::Down, 0.9), (Phase::Move, 0.5), (Phase::Move, 0.0), (Phase::Up, 0.0)]
        {
            finger(&mut driver, 1, phase, list.at(0.3, y));
            driver.wait(0.1);
        }
        taps(&mut driver, &["tank.wave.stalker.more", "tank.sheet.close"]);
        let (_, file) = editor::saved_file(&mut driver);
        assert!(file.contains("wave: 9 basic, 3 fast, 3 power, 2 heavy, 3 stalker"), "{file}");
        taps(&mut driver, &["tank.editor.test"]);
        assert_eq!(state(&driver)["name"], "Stalked");
    }
}

#[test]
fn a_wave_of_a_dozen_kinds_with_long_names_still_fits() {
    let ids = Vec::from_iter((0..12).map(|number| format!("k{number}")));
    let file =
        |id| stalker_file(json!({"id": id, "name": "W".repeat(24), "health": 1, "points": 4000}));
    let roster = Roster::of(ids.iter().map(file)).unwrap();
    let wave = format!("8 basic, 1 {}", ids.join(", 1 "));
    let level = Level { wave: Wave::parse(&wave, &roster).unwrap(), ..Level::blank() };
    let setup = roster.fill(Setup::seeded(1)).with(CUSTOM_LEVEL_OPTION, level);
    let has_kill = |battle: &Battle| battle.kills() > 0;
    let fought = played_by("defender", setup.clone(), has_kill).unwrap();
    for mut driver in [phone(), desktop()] {
        open(&mut driver, Opening::Run(setup.clone()));
        driver.wait(1.0);
        assert!(shows(&driver, "+"));
        assert_eq!(faults(&driver), [""; 0]);

        let ui = &mut driver.arcade.ui;
        ui.begin_frame(driver.frame, Language::English);
        let room = Rect::new(0.0, 0.0, 320.0, tally::HEIGHT);
        tally::draw(ui, room, fought.game(), ModelSet::Primitive, 9.0);
        assert!(driver.find("tank.tally.list").is_some());
        assert_eq!(faults(&driver), [""; 0]);
    }
}
