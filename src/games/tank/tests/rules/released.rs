//! What the first release recorded and saved still plays the same.

use std::path::Path;

use crate::engine::{Outcome, Replay, Run, envelope};
use crate::games::tank::sim::{Battle, Biome, Roster, generate};

#[test]
fn released_replays_play_to_the_same_score() {
    for (code, score, steps) in [
        (include_str!("replays/classic.txt"), 13_200, 20_725),
        (include_str!("replays/custom.txt"), 7_800, 10_556),
    ] {
        let end = Replay::from_code(code).unwrap().verify::<Battle>().unwrap().summary();
        assert_eq!((end.score, end.steps, end.outcome), (score, steps, Some(Outcome::Won)));
    }
}

#[test]
fn a_released_endless_replay_is_refused_since_its_maps_have_changed() {
    let replay = Replay::from_code(include_str!("replays/endless-pair.txt")).unwrap();
    assert!(replay.verify::<Battle>().err().unwrap().to_string().contains("rules"));
}

#[test]
fn endless_waves_are_those_of_the_first_release() {
    for (seed, stage, wave) in [
        (1, 1, "16 basic, 2 fast, 2 power"),
        (2, 3, "13 basic, 2 fast, 2 heavy, 3 power"),
        (3, 4, "11 basic, 2 heavy, 3 power, 4 fast"),
        (4, 9, "4 power, 6 fast, 6 heavy, 4 basic"),
        (5, 40, "7 fast, 3 power, 10 heavy"),
    ] {
        assert_eq!(generate(seed, stage, Biome::Grass, &Roster::default()).wave.to_string(), wave);
    }
}

#[test]
fn a_released_save_opens_as_the_state_that_its_commands_lead_to() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/1/screens");
    for name in ["custom.900", "fight.1000", "lost.0", "opening.4500", "tally.4500"] {
        let file = std::fs::read(folder.join(format!("tank-{name}.save"))).unwrap();
        let run = Run::<Battle>::from_payload(envelope::open(&file).unwrap().payload).unwrap();
        let mut played = run.replay().verify::<Battle>().unwrap().game().clone();
        // That release did not count the tanks lost on a stage.
        played.tanks_lost = None;
        assert_eq!(*run.game(), played, "{name}");
    }
}
