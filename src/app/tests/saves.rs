//! Files that each format version really wrote, from `tests/saves`. They must always open whole.

use std::fs;
use std::path::Path;

use crate::app::robot::Robot;
use crate::platform::{Memory, Storage};
use crate::ui::{Language, vec2};

#[test]
fn format_1_opens_with_its_settings_runs_records_and_shelves() {
    let mut disk = Memory::default();
    for file in Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/1").read_dir().unwrap() {
        let file = file.unwrap();
        disk.write(
            file.file_name().to_str().unwrap(),
            "",
            fs::read_to_string(file.path()).unwrap(),
        );
    }
    let mut robot = Robot::new(vec2(360.0, 640.0), Language::English, disk);
    assert_eq!(robot.arcade.shell.store.take_problems(), []);
    assert_eq!(robot.arcade.language(), Language::Korean);
    for (game, score) in [("lift", 6), ("tank", 0), ("deck", 10)] {
        let Some(index) = robot.arcade.index_of(game) else { continue };
        let cabinet = &mut robot.arcade.cabinets[index];
        assert!(!cabinet.host().records.is_empty(), "{game}");
        assert!(game != "tank" || !cabinet.host().shelf.is_empty());
        cabinet.resume(&mut robot.arcade.shell);
        robot.arcade.current = Some(index);
        assert_eq!(robot.arcade.state().unwrap()["score"], score, "{game}");
        robot.wait(3.0);
        assert_eq!(robot.arcade.state().unwrap()["status"], "playing", "{game}");
    }
}
