//! Where a run or a stage comes from, so that two copies of it can be told apart from a later and an earlier one.
//!
//! Each time that one is taken up and changed is a sitting, with a random id that only that copy of the arcade counts on.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::{Merge, Order, gather};

/// An export older than this many sittings can bring an ended run back, which loses nothing.
const ENDED_SITTINGS_KEPT: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sitting {
    pub id: u64,
    /// The number of changes since the very start, when it ended or was last saved.
    pub steps: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Lineage {
    /// Of the last change.
    pub unix_millis: u64,
    pub latest: Sitting,
    earlier: Vec<Sitting>,
}

impl Lineage {
    pub fn new(latest: Sitting, unix_millis: u64) -> Self {
        Self { unix_millis, latest, earlier: Vec::new() }
    }

    /// For something that was stored without one. Every copy of the arcade gives it the same.
    pub fn of_content(content: &str, steps: u64) -> Self {
        Self::new(Sitting { id: xxh64(content.as_bytes(), 0), steps }, 0)
    }

    /// Notes a change in this sitting, which begins here if it is not the latest one.
    pub fn advance(&mut self, sitting: Sitting, unix_millis: u64) {
        let before = std::mem::replace(&mut self.latest, sitting);
        if before.id != sitting.id {
            self.earlier.push(before);
        }
        self.unix_millis = unix_millis.max(self.unix_millis.saturating_add(1));
    }

    /// The same for all that branched from one start.
    pub fn origin(&self) -> u64 {
        self.earlier.first().unwrap_or(&self.latest).id
    }

    pub fn has_sitting(&self, id: u64) -> bool {
        self.sittings().any(|sitting| sitting.id == id)
    }

    /// Whether this is `other`, or went on from it.
    pub fn covers(&self, other: &Self) -> bool {
        self.sittings().any(|own| own.id == other.latest.id && own.steps >= other.latest.steps)
    }

    fn sittings(&self) -> impl Iterator<Item = &Sitting> {
        self.earlier.iter().chain([&self.latest])
    }
}

/// What has been finished with or thrown away, so that no older copy brings it back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ended(BTreeMap<u64, End>);

/// A sitting's steps, and when it was ended.
type End = (u64, u64);

impl Ended {
    pub fn add(&mut self, lineage: &Lineage, unix_millis: u64) {
        let ends = lineage.sittings().map(|sitting| (sitting.id, (sitting.steps, unix_millis)));
        self.merge(&Self(gather(ends)));
    }

    /// A branch that went further than the one which ended is not covered.
    pub fn covers(&self, lineage: &Lineage) -> bool {
        self.0.get(&lineage.latest.id).is_some_and(|&(steps, _)| steps >= lineage.latest.steps)
    }

    pub fn last_millis(&self) -> u64 {
        self.0.values().map(|&(_, unix_millis)| unix_millis).max().unwrap_or(0)
    }

    pub fn has_branch_of(&self, lineage: &Lineage) -> bool {
        self.0.contains_key(&lineage.origin())
    }
}

impl Merge for Ended {
    fn merge(&mut self, other: &Self) {
        for (&id, &end) in &other.0 {
            self.0.entry(id).and_modify(|own| *own = end.max(*own)).or_insert(end);
        }
        if self.0.len() > ENDED_SITTINGS_KEPT {
            let mut ends = Vec::from_iter(std::mem::take(&mut self.0));
            ends.order_by_key(|&(_, (_, unix_millis))| Reverse(unix_millis));
            self.0.extend(ends.into_iter().take(ENDED_SITTINGS_KEPT));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(lineage: &Lineage, id: u64, steps: u64) -> Lineage {
        let mut later = lineage.clone();
        later.advance(Sitting { id, steps }, 0);
        later
    }

    #[test]
    fn a_later_state_covers_an_earlier_one_and_branches_cover_neither() {
        let start = Lineage::new(Sitting { id: 1, steps: 10 }, 0);
        let here = after(&start, 1, 12);
        let there = after(&start, 2, 15);
        assert!(here.covers(&start) && there.covers(&start) && !start.covers(&here));
        assert!(!here.covers(&there) && !there.covers(&here));
        assert_eq!(here.origin(), there.origin());

        let mut ended = Ended::default();
        ended.add(&there, 0);
        assert_eq!([&start, &there, &here].map(|it| ended.covers(it)), [true, true, false]);
    }
}
