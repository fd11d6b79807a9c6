//! The run that the player races: whose it is, and how its score rose. It is saved with the player's own.

use serde::{Deserialize, Serialize};

/// A longer run is noted less finely, since every autosave writes these.
const MOST_SCORES: usize = 1_024;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    /// Empty for an earlier run of the player's own.
    pub name: String,
    /// A friend is replied to, and a bot is not.
    pub is_friend: bool,
    pub total: u64,
    /// The milestone at which the run ended.
    end: u64,
    /// Each change of the score, after the milestone that it came at.
    scores: Vec<(u64, u64)>,
}

impl Rival {
    /// Takes the run as it stands after each step.
    pub fn note(&mut self, milestone: u64, total: u64) {
        self.end = milestone;
        if std::mem::replace(&mut self.total, total) == total {
            return;
        }
        if self.scores.len() >= MOST_SCORES {
            let mut is_kept = true;
            self.scores.retain(|_| {
                is_kept = !is_kept;
                is_kept
            });
        }
        self.scores.push((milestone, total));
    }

    pub fn score_at(&self, milestone: u64) -> u64 {
        let reached = self.scores.iter().rfind(|&&(at, _)| at <= milestone);
        reached.map_or(0, |&(_, score)| score)
    }

    pub fn has_ended_by(&self, milestone: u64) -> bool {
        self.end <= milestone
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_score_is_the_last_one_at_that_milestone() {
        let mut rival = Rival::default();
        [(0, 0), (2, 10), (2, 40), (5, 50), (9, 50)]
            .into_iter()
            .for_each(|(milestone, total)| rival.note(milestone, total));
        assert_eq!([1, 2, 4, 5, 99].map(|at| rival.score_at(at)), [0, 40, 40, 50, 50]);
        assert_eq!([8, 9].map(|at| rival.has_ended_by(at)), [false, true]);
    }

    #[test]
    fn a_long_run_stays_small_and_close() {
        let mut rival = Rival::default();
        (0..=5_000).for_each(|step| rival.note(step, step));
        assert!(rival.scores.len() <= MOST_SCORES);
        assert!((2_400..=2_500).contains(&rival.score_at(2_500)));
        assert_eq!(rival.score_at(5_000), 5_000);
    }
}
