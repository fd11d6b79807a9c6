//! Seeded randomness with fixed-width draws, so that every target rolls the same numbers.

use nanoserde::{DeJson, SerBin, SerJson};
use xxhash_rust::xxh64::xxh64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson, DeJson, SerBin)]
#[nserde(transparent)]
pub struct Rng(u64);

impl Rng {
    /// An independent stream for one purpose at one place, so that no roll shifts or predicts another.
    pub fn stream(seed: u64, purpose: &str, place: u64) -> Self {
        Self(xxh64(&place.to_le_bytes(), xxh64(purpose.as_bytes(), seed)))
    }

    pub fn next_u32(&mut self) -> u32 {
        let mut source = fastrand::Rng::with_seed(self.0);
        let drawn = source.u64(..);
        self.0 = source.get_seed();
        (drawn >> 32) as u32
    }

    /// A number in `0..bound`, or 0 for an empty range.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as u32) as i32
    }

    pub fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// An index drawn in proportion to its weight, or `None` if all are 0.
    pub fn weighted(&mut self, weights: impl Iterator<Item = u32> + Clone) -> Option<usize> {
        let total = weights.clone().sum();
        let roll = self.below(total);
        let mut reached = 0;
        // Counting needs no branch, and one on a random roll would be mispredicted.
        let passed = weights.filter(|weight| {
            reached += weight;
            reached <= roll
        });
        Some(passed.count()).filter(|_| total > 0)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_answers_hold() {
        let mut rng = Rng::stream(1, "test", 2);
        let mut cards = [0, 1, 2, 3, 4];
        rng.shuffle(&mut cards);
        assert_eq!(
            (cards, rng.next_u32(), rng.between(-5, 5)),
            ([4, 2, 0, 1, 3], 2_038_678_253, 1)
        );
    }

    #[test]
    fn a_weight_of_zero_is_never_drawn() {
        let mut rng = Rng::stream(0, "weights", 0);
        let mut counts = [0; 3];
        for _ in 0..4_000 {
            counts[rng.weighted([1, 0, 3].into_iter()).unwrap()] += 1;
        }
        assert!((900..1_100).contains(&counts[0]) && counts[1] == 0, "{counts:?}");
        assert_eq!(rng.weighted([0, 0].into_iter()), None);
    }
}
