//! `check` on a folder that holds several games' files.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

#[test]
fn every_file_is_named_once_and_only_a_fault_fails_the_folder() {
    let mixed = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mixed");
    fs::remove_dir_all(&mixed).ok();
    fs::create_dir_all(&mixed).unwrap();
    let after_adding = |name: &str, text: &str| {
        fs::write(mixed.join(name), text).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_pocket-arcade"));
        let output = command.arg("check").arg(&mixed).arg("--json").output().unwrap();
        let items: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
        let kinds: Vec<_> = items.iter().map(|item| item["kind"].as_str().unwrap()).collect();
        (kinds.join(" "), output.status.success())
    };
    let stage = include_str!("../levels/tank/07.txt");
    assert_eq!(after_adding("README.md", "Hello"), ("unused".into(), false));
    assert_eq!(after_adding("tower.txt", "name = Tower"), ("site unused".into(), true));
    assert_eq!(after_adding("Stage1.txt", stage), ("site pack level unused".into(), true));
    assert_eq!(after_adding("eagle.glb", ""), ("site pack level unused".into(), false));
}
