//! What an edit took from the layout, which is all that undo keeps of it.
//!
//! Whole layouts would be most of a run's autosave.

use nanoserde::{DeJson, SerBin, SerJson};

use super::{Layout, Shaft, ShaftId};
use crate::games::lift::sim::Fixture;

#[derive(Clone, Debug, SerJson, DeJson, SerBin)]
pub struct Reversal {
    /// The part of the layout that the edit changed, as it was.
    shafts: Vec<Shaft>,
    fixtures: Vec<Fixture>,
    kept_shafts: Kept,
    kept_fixtures: Kept,
    last_id: ShaftId,
}

/// How many entries an edit left alone at the start and at the end of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
struct Kept {
    ahead: u8,
    behind: u8,
}

impl Reversal {
    pub fn of(before: &Layout, after: &Layout) -> Self {
        let (shafts, kept_shafts) = changed(&before.shafts, &after.shafts);
        let (fixtures, kept_fixtures) = changed(&before.fixtures, &after.fixtures);

        Self { shafts, fixtures, kept_shafts, kept_fixtures, last_id: before.last_id }
    }

    /// The layout before the edit. `None` if this cannot have led to `after`, as in a forged save.
    pub fn applied_to(&self, after: &Layout) -> Option<Layout> {
        Some(Layout {
            shafts: restored(&after.shafts, self.kept_shafts, &self.shafts)?,
            fixtures: restored(&after.fixtures, self.kept_fixtures, &self.fixtures)?,
            last_id: self.last_id,
        })
    }
}

/// The middle of `before` that `after` does not share, and the lengths of the two ends that it does.
fn changed<T: Copy + PartialEq>(before: &[T], after: &[T]) -> (Vec<T>, Kept) {
    let same = |(one, other): &(&T, &T)| one == other;
    let ahead = before.iter().zip(after).take_while(same).count();
    let ends = before[ahead..].iter().rev().zip(after[ahead..].iter().rev());
    let behind = ends.take_while(same).count();
    (
        before[ahead..before.len() - behind].to_vec(),
        Kept { ahead: ahead as u8, behind: behind as u8 },
    )
}

fn restored<T: Copy>(after: &[T], Kept { ahead, behind }: Kept, middle: &[T]) -> Option<Vec<T>> {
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
            let before = list();
            let after = list();
            let (middle, kept) = changed(&before, &after);
            assert_eq!(restored(&after, kept, &middle), Some(before));
        }
    }

    #[test]
    fn only_the_changed_part_is_kept_and_it_fits_no_shorter_list() {
        assert_eq!(changed(&[1, 2, 3, 4], &[1, 9, 3, 4]), (vec![2], Kept { ahead: 1, behind: 2 }));
        assert_eq!(restored(&[1, 4], Kept { ahead: 1, behind: 2 }, &[2]), None);
    }
}
