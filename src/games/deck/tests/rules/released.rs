//! Released replays play to the same end, or are refused because their own mode has changed.

use crate::engine::{Game, Replay};
use crate::games::deck::sim::Deck;

/// Each line is a score, a number of steps, an outcome and a replay's code.
const REPLAYS: &str = include_str!("released.txt");

#[test]
fn released_quick_runs_play_to_the_same_score_and_full_runs_are_refused_by_name() {
    let mut played = 0;
    for line in REPLAYS.lines() {
        let (recorded, code) = line.rsplit_once(' ').unwrap();
        let replay = Replay::from_code(code).unwrap();
        if replay.setup.get("mode") != Some("quick") {
            assert!(replay.verify::<Deck>().err().unwrap().to_string().contains("rules"));
            continue;
        }
        played += 1;
        let run = replay.verify::<Deck>().unwrap();
        let game = run.game();
        assert_eq!(
            format!("{} {} {}", game.score(), run.steps(), game.outcome().unwrap().name()),
            recorded
        );
    }
    assert!(played >= 2);
}
