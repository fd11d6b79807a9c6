//! What release 0.1 recorded and saved.

use std::fs;
use std::path::Path;

use crate::engine::{Game, Replay, Run, envelope};
use crate::games::lift::sim::Lift;

/// Each line is a score, the steps, the outcome and a code.
const REPLAYS: &str = include_str!("../../../../../tests/replays/lift.txt");

#[test]
fn released_replays_play_to_the_same_end() {
    assert!(REPLAYS.lines().count() >= 5);
    for line in REPLAYS.lines() {
        let (recorded, code) = line.rsplit_once(' ').unwrap();
        let run = Replay::from_code(code).unwrap().verify::<Lift>().unwrap();
        let outcome = run.game().outcome().unwrap().name();
        assert_eq!(format!("{} {} {outcome}", run.game().score(), run.steps()), recorded);
    }
}

#[test]
fn a_save_with_rows_opens_as_the_very_state_that_its_commands_lead_to() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/1/screens");
    let mut files: Vec<_> = folder.read_dir().unwrap().map(Result::unwrap).collect();
    files.retain(|file| file.file_name().to_str().unwrap().starts_with("lift-"));
    assert_eq!(files.len(), 8);
    for file in files {
        let bytes = fs::read(file.path()).unwrap();
        let with_rows = envelope::open(&bytes).unwrap().payload;
        let run = Run::<Lift>::from_payload(with_rows).unwrap();
        let replayed = run.replay().verify::<Lift>().unwrap();
        assert_eq!(run.summary(), replayed.summary(), "{file:?}");

        let named = run.to_payload();
        assert!(with_rows.contains("[[") && !named.contains("[["), "{file:?}");
        assert_eq!(Run::<Lift>::from_payload(&named).unwrap().summary(), run.summary());
    }
}
