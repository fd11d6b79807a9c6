//! What earlier releases recorded and saved.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::engine::{Game, Replay, ReplayError, Run, envelope};
use crate::games::lift::sim::{Lift, WEEK_TICKS};
use crate::kit::play_on_as;

/// Each line is a score, the steps, the outcome and a code. The first is of rules version 1.
const REPLAYS: &str = include_str!("../../../../../tests/replays/lift.txt");
const FIRST_RULES: ReplayError =
    ReplayError::OtherRules { recorded: 1, current: Lift::RULES_VERSION };

#[test]
fn recorded_replays_play_to_the_same_end() {
    assert!(REPLAYS.lines().count() > 5);
    for line in REPLAYS.lines().skip(1) {
        let (recorded, code) = line.rsplit_once(' ').unwrap();
        let run = Replay::from_code(code).unwrap().verify::<Lift>().unwrap();
        let outcome = run.game().outcome().unwrap().name();
        assert_eq!(format!("{} {} {outcome}", run.game().score(), run.steps()), recorded);
    }
}

#[test]
fn a_replay_of_the_first_rules_is_refused_as_such() {
    let replay = Replay::from_code(REPLAYS.lines().next().unwrap()).unwrap();
    assert_eq!(replay.verify::<Lift>().err(), Some(FIRST_RULES));
}

/// The path and payload of each of ours in a folder of `tests/saves`.
fn saves(folder: &str, prefix: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(folder);
    let files = folder.read_dir().unwrap().map(Result::unwrap);
    let ours = files.filter(|file| file.file_name().to_str().unwrap().starts_with(prefix));
    let payload = |path| envelope::open(&fs::read(path).unwrap()).unwrap().payload.to_owned();
    ours.map(|file| (file.path(), payload(file.path()))).collect()
}

fn column(rows: &Value, index: usize) -> Vec<u64> {
    rows.as_array().unwrap().iter().map(|row| row[index].as_u64().unwrap_or(0)).collect()
}

#[test]
fn a_save_with_rows_opens_with_its_clock_score_shafts_and_riders() {
    let saves = saves("1/screens", "lift-");
    assert_eq!(saves.len(), 8);
    for (path, with_rows) in saves {
        let old: Value = with_rows.lines().nth(1).unwrap().parse().unwrap();
        let run = Run::<Lift>::from_payload(&with_rows).unwrap();
        let lift = run.game();
        assert_eq!(u64::from(lift.tick()), run.ticks(), "{path:?}");
        assert_eq!(old["traffic"]["delivered"], lift.score(), "{path:?}");
        let tops: Vec<_> = lift.layout.shafts.iter().map(|shaft| u64::from(shaft.hi)).collect();
        assert_eq!(tops, column(&old["layout"]["shafts"], 4), "{path:?}");
        let ids: Vec<_> = lift.riders().map(|(rider, _)| u64::from(rider.id)).collect();
        assert!(column(&old["traffic"]["waiting"], 0).iter().all(|id| ids.contains(id)));

        let named = run.to_payload();
        assert!(with_rows.contains("[[") && !named.contains("[["), "{path:?}");
        assert_eq!(Run::<Lift>::from_payload(&named).unwrap().summary(), run.summary());
    }
}

#[test]
fn a_run_saved_under_the_first_rules_plays_on_but_gives_no_replay() {
    let saves = [saves("1/screens", "lift-"), saves("1", "lift-run"), saves("2", "lift-run")];
    let mut played_on = 0;
    for (path, payload) in saves.concat() {
        let mut run = Run::<Lift>::from_payload(&payload).unwrap();
        let score = run.game().score();
        let end_tick = run.game().tick() + 2 * WEEK_TICKS;
        play_on_as("sky", &mut run, |run| run.game().tick() == end_tick).unwrap();
        assert_eq!(run.game().invariants(), Ok(()), "{path:?}");
        assert_eq!(run.shareable_code(), Err(FIRST_RULES), "{path:?}");
        played_on += u32::from(run.game().score() > score);
    }
    // The tenth was already lost.
    assert_eq!(played_on, 9);
}
