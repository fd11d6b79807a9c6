//! Replays that were recorded while every rule was still written in Rust play to the same end.

use crate::engine::{Game, Replay};
use crate::games::deck::sim::Deck;

/// Each line is a score, a number of steps, an outcome and a replay's code.
const REPLAYS: &str = include_str!("released.txt");

#[test]
fn released_replays_play_to_the_same_score() {
    assert!(REPLAYS.lines().count() >= 20);
    for line in REPLAYS.lines() {
        let (recorded, code) = line.rsplit_once(' ').unwrap();
        let run = Replay::from_code(code).unwrap().verify::<Deck>().unwrap();
        let game = run.game();
        assert_eq!(
            format!("{} {} {}", game.score(), run.steps(), game.outcome().unwrap().name()),
            recorded
        );
    }
}
