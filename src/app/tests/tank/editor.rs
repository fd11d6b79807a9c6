//! Making, testing and sharing a stage.

use super::*;
use crate::app::effect::Effect;
use crate::games::Export;
use crate::games::tank::sim::{Level, classic_level};
use crate::platform::MOUSE_POINTER;

fn editing(mut robot: Robot) -> Robot {
    taps(&mut robot, &["open.tank", "tank.editor"]);
    robot
}

fn stroke(robot: &mut Robot, pointer: u64, from: (u8, u8), to: (u8, u8)) {
    let rect = robot.find("tank.editor.map").unwrap().rect;
    for (phase, (x, y)) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
        let at = rect.at((f32::from(x) + 0.5) / 26.0, (f32::from(y) + 0.5) / 26.0);
        finger(robot, pointer, phase, at);
    }
    robot.wait(0.2);
}

/// The file that the editor would save now.
fn saved(robot: &mut Robot) -> (String, Level) {
    taps(robot, &["tank.editor.file"]);
    match robot.arcade.shell.effects.pop() {
        Some(Effect::Export(Export::File { name, bytes })) => {
            (name, Level::from_bytes(&bytes, 1).unwrap())
        }
        _ => panic!("no file was saved"),
    }
}

#[test]
fn a_stage_is_painted_by_touch_or_mouse_warned_of_undone_and_tested_at_once() {
    for (robot, pointer) in [(phone(), 1), (desktop(), MOUSE_POINTER)] {
        let mut robot = editing(robot);
        stroke(&mut robot, pointer, (2, 10), (7, 10));
        taps(&mut robot, &["tank.tile.steel"]);
        stroke(&mut robot, pointer, (0, 6), (25, 6));
        assert!(shows(&robot, "Unplayable"));
        taps(&mut robot, &["tank.editor.undo"]);
        assert!(shows(&robot, "Ready to play"));
        taps(&mut robot, &["tank.editor.test"]);
        assert_eq!(state(&robot)["map"][11], "..######..................");
        assert_ne!(state(&robot)["tick"], 0);
        taps(&mut robot, &["tank.edit", "tank.editor.redo"]);
        assert!(shows(&robot, "Unplayable"));
    }
}

#[test]
fn the_map_can_be_painted_by_keys_alone() {
    let mut robot = editing(desktop());
    robot.arcade.ui.set_focus("tank.editor.map");
    for key in [Key::Key3, Key::Enter, Key::Left, Key::Space, Key::Escape] {
        press(&mut robot, key);
    }
    assert_eq!(saved(&mut robot).1.terrain.rows()[12], "..........~~..............");
}

#[test]
fn a_draft_outlives_the_app() {
    let disk = Memory::default();
    let start = || editing(Robot::new(vec2(360.0, 640.0), Language::English, disk.clone()));
    let mut robot = start();
    stroke(&mut robot, 1, (4, 4), (4, 9));
    let drawn = saved(&mut robot);
    assert_ne!(drawn.1, blank());
    assert_eq!(saved(&mut start()), drawn);
}

#[test]
fn a_link_opens_a_stage_with_its_name_as_text_and_spares_the_draft() {
    let level = Level { name: "../{number} <b>".into(), ..classic_level(7) };
    let mut robot = editing(phone());
    stroke(&mut robot, 1, (4, 4), (4, 9));
    let (_, own) = saved(&mut robot);
    open(&mut robot, Opening::Link { kind: "stage".into(), code: level.to_code() });
    taps(&mut robot, &["tank.play"]);
    assert!(shows(&robot, &level.name) && state(&robot)["name"] == level.name);
    taps(&mut robot, &["tank.pause", "pause.leave", "tank.edit"]);
    assert_eq!(saved(&mut robot), ("tank-number-b.txt".into(), level));
    stroke(&mut robot, 1, (2, 10), (7, 10));
    taps(&mut robot, &["tank.editor.stages", "tank.own.1"]);
    assert_eq!(saved(&mut robot).1, own);
}

#[test]
fn new_stages_are_kept_side_by_side_until_one_is_deleted() {
    let mut robot = editing(phone());
    stroke(&mut robot, 1, (4, 4), (4, 9));
    for choice in ["tank.editor.random", "tank.editor.random", "tank.editor.blank"] {
        taps(&mut robot, &["tank.editor.new", choice]);
    }
    let names = |robot: &Robot| {
        let row = |index| Some(robot.find(&format!("tank.own.{index}"))?.label.clone());
        Vec::from_iter((0..9).map_while(row))
    };
    taps(&mut robot, &["tank.editor.stages"]);
    assert_eq!(names(&robot), ["My Stage 2", "My Stage"]);
    taps(
        &mut robot,
        &["tank.own.delete.1", "tank.delete.no", "tank.own.delete.0", "tank.delete.yes"],
    );
    assert_eq!(names(&robot), ["My Stage"]);
}

#[test]
fn a_wrong_file_or_link_is_explained_and_changes_nothing() {
    let (text, code) = (classic_level(2).to_string(), classic_level(2).to_code());
    for (given, cause) in [
        (text.replacen('#', "x", 1), "is not a tile"),
        (code[..code.len() - 8].to_owned(), "missing or changed"),
        (text.repeat(99), "too large"),
    ] {
        let mut robot = editing(phone());
        taps(&mut robot, &["tank.editor.new", "tank.editor.open"]);
        robot.arcade.pasted(given);
        robot.wait(0.5);
        assert!(shows(&robot, cause), "{cause}");
        press(&mut robot, Key::Escape);
        assert_eq!(saved(&mut robot).1, blank());
    }
}
