//! Making, testing and sharing a stage.

use super::*;
use crate::app::effect::Effect;
use crate::games::tank::sim::{Roster, classic_level};
use crate::kit::Export;
use crate::platform::MOUSE_POINTER;

fn editing(mut driver: AppDriver) -> AppDriver {
    taps(&mut driver, &["open.tank", "tank.editor"]);
    driver
}

fn stroke(driver: &mut AppDriver, pointer: u64, from: (u8, u8), to: (u8, u8)) {
    let rect = driver.find("tank.editor.map").unwrap().rect;
    for (phase, (x, y)) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
        let at = rect.at((f32::from(x) + 0.5) / 26.0, (f32::from(y) + 0.5) / 26.0);
        finger(driver, pointer, phase, at);
    }
    driver.wait(0.2);
}

/// The file that the editor would save now.
pub fn saved_file(driver: &mut AppDriver) -> (String, String) {
    taps(driver, &["tank.editor.file"]);
    match driver.arcade.services.effects.pop() {
        Some(Effect::Export(Export::File { name, bytes })) => {
            (name, String::from_utf8(bytes).unwrap())
        }
        _ => panic!("no file was saved"),
    }
}

fn saved(driver: &mut AppDriver) -> (String, Level) {
    let (name, text) = saved_file(driver);
    (name, Level::parse(&text, 1, &Roster::default()).unwrap())
}

#[test]
fn a_stage_is_painted_by_touch_or_mouse_warned_of_undone_and_tested_at_once() {
    for (driver, pointer) in [(phone(), 1), (desktop(), MOUSE_POINTER)] {
        let mut driver = editing(driver);
        stroke(&mut driver, pointer, (2, 10), (7, 10));
        taps(&mut driver, &["tank.tile.steel"]);
        stroke(&mut driver, pointer, (0, 6), (25, 6));
        assert!(shows(&driver, "Unplayable"));
        taps(&mut driver, &["tank.editor.undo"]);
        assert!(shows(&driver, "Ready to play"));
        taps(&mut driver, &["tank.editor.test"]);
        assert_eq!(state(&driver)["map"][11], "..######..................");
        assert_ne!(state(&driver)["tick"], 0);
        taps(&mut driver, &["tank.edit", "tank.editor.redo"]);
        assert!(shows(&driver, "Unplayable"));
    }
}

#[test]
fn the_map_can_be_painted_by_keys_alone() {
    let mut driver = editing(desktop());
    driver.arcade.ui.set_focus("tank.editor.map");
    for key in [Key::Key3, Key::Enter, Key::Left, Key::Space, Key::Escape] {
        press(&mut driver, key);
    }
    assert_eq!(saved(&mut driver).1.terrain.rows()[12], "..........~~..............");
}

#[test]
fn a_draft_outlives_the_app() {
    let disk = Memory::default();
    let start = || editing(AppDriver::new(vec2(360.0, 640.0), Language::English, disk.clone()));
    let mut driver = start();
    stroke(&mut driver, 1, (4, 4), (4, 9));
    let drawn = saved(&mut driver);
    assert_ne!(drawn.1, Level::blank());
    assert_eq!(saved(&mut start()), drawn);
}

#[test]
fn a_link_opens_a_stage_with_its_name_as_text_and_spares_the_draft() {
    let level = Level { name: "../{number} <b>".into(), ..classic_level(7) };
    let mut driver = editing(phone());
    stroke(&mut driver, 1, (4, 4), (4, 9));
    let (_, own) = saved(&mut driver);
    open(&mut driver, Opening::Link { kind: "stage".into(), code: level.to_code() });
    taps(&mut driver, &["tank.play"]);
    assert!(shows(&driver, &level.name) && state(&driver)["name"] == level.name);
    taps(&mut driver, &["tank.pause", "pause.leave", "tank.edit"]);
    assert_eq!(saved(&mut driver), ("tank-number-b.txt".into(), level));
    stroke(&mut driver, 1, (2, 10), (7, 10));
    taps(&mut driver, &["tank.editor.stages", "tank.own.1"]);
    assert_eq!(saved(&mut driver).1, own);
}

#[test]
fn new_stages_are_kept_side_by_side_until_one_is_deleted() {
    let mut driver = editing(phone());
    stroke(&mut driver, 1, (4, 4), (4, 9));
    for choice in ["tank.editor.random", "tank.editor.random", "tank.editor.blank"] {
        taps(&mut driver, &["tank.editor.new", choice]);
    }
    let names = |driver: &AppDriver| {
        let row = |index| Some(driver.find(&format!("tank.own.{index}"))?.label.clone());
        Vec::from_iter((0..9).map_while(row))
    };
    taps(&mut driver, &["tank.editor.stages"]);
    assert_eq!(names(&driver), ["My Stage 2", "My Stage"]);
    taps(
        &mut driver,
        &["tank.own.delete.1", "tank.delete.no", "tank.own.delete.0", "tank.delete.yes"],
    );
    assert_eq!(names(&driver), ["My Stage"]);
}

#[test]
fn a_wrong_file_or_link_is_explained_and_changes_nothing() {
    let text = classic_level(2).to_string();
    let code = classic_level(2).to_code();
    for (given, cause) in [
        (text.replacen('#', "x", 1), "is not a tile"),
        (code[..code.len() - 8].to_owned(), "missing or changed"),
        (text.repeat(99), "too large"),
    ] {
        let mut driver = editing(phone());
        taps(&mut driver, &["tank.editor.new", "tank.editor.open"]);
        driver.arcade.pasted(given);
        driver.wait(0.5);
        assert!(shows(&driver, cause), "{cause}");
        press(&mut driver, Key::Escape);
        assert_eq!(saved(&mut driver).1, Level::blank());
    }
}
