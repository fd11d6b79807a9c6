//! What an edit took from the layout, which is all that undo keeps of it.
//!
//! Whole layouts would be two thirds of a long run's autosave.

use nanoserde::{DeJson, SerBin, SerJson};

use super::layout::{Fixture, Layout, Shaft, ShaftId};

#[derive(Clone, Debug, SerJson, DeJson, SerBin)]
pub struct Reversal {
    /// The part of the layout that the edit changed, as it was.
    shafts: Vec<Shaft>,
    fixtures: Vec<Fixture>,
    /// How many shafts it left alone at the start and at the end of their list; then fixtures.
    kept: [u8; 4],
    last_id: ShaftId,
}

impl Reversal {
    pub fn of(before: &Layout, after: &Layout) -> Self {
        let (shafts, [shafts_ahead, shafts_behind]) = changed(&before.shafts, &after.shafts);
        let (fixtures, [ahead, behind]) = changed(&before.fixtures, &after.fixtures);
        let kept = [shafts_ahead, shafts_behind, ahead, behind];
        Self { shafts, fixtures, kept, last_id: before.last_id }
    }

    /// The layout before the edit. `None` if this cannot have led to `after`, as in a forged save.
    pub fn applied_to(&self, after: &Layout) -> Option<Layout> {
        let [shafts_ahead, shafts_behind, ahead, behind] = self.kept;
        Some(Layout {
            shafts: restored(&after.shafts, [shafts_ahead, shafts_behind], &self.shafts)?,
            fixtures: restored(&after.fixtures, [ahead, behind], &self.fixtures)?,
            last_id: self.last_id,
        })
    }
}

/// The middle of `before` that `after` does not share, and the lengths of the two ends that it does.
fn changed<T: Copy + PartialEq>(before: &[T], after: &[T]) -> (Vec<T>, [u8; 2]) {
    let same = |(one, other): &(&T, &T)| one == other;
    let ahead = before.iter().zip(after).take_while(same).count();
    let ends = before[ahead..].iter().rev().zip(after[ahead..].iter().rev());
    let behind = ends.take_while(same).count();
    (before[ahead..before.len() - behind].to_vec(), [ahead as u8, behind as u8])
}

fn restored<T: Copy>(after: &[T], [ahead, behind]: [u8; 2], middle: &[T]) -> Option<Vec<T>> {
    let (start, rest) = after.split_at_checked(ahead.into())?;
    let end = &rest[rest.len().checked_sub(behind.into())?..];
    Some([start, middle, end].concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rng;

    #[test]
    fn any_list_comes_back_from_any_other() {
        let mut rng = Rng::stream(1, "lists", 0);
        for _ in 0..2_000 {
            let mut list = || Vec::from_iter((0..rng.below(6)).map(|_| rng.below(3)));
            let (before, after) = (list(), list());
            let (middle, kept) = changed(&before, &after);
            assert_eq!(restored(&after, kept, &middle), Some(before));
        }
    }

    #[test]
    fn only_the_changed_part_is_kept_and_it_fits_no_shorter_list() {
        assert_eq!(changed(&[1, 2, 3, 4], &[1, 9, 3, 4]), (vec![2], [1, 2]));
        assert_eq!(restored(&[1, 4], [1, 2], &[2]), None);
    }
}
