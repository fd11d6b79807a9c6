//! Values that two copies of the arcade can both change, and then join with nothing lost.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// The order of merging never matters, and merging a value twice is the same as once.
pub trait Merge {
    fn merge(&mut self, other: &Self);
}

/// Once true, true for good.
impl Merge for () {
    fn merge(&mut self, (): &Self) {}
}

impl Merge for bool {
    fn merge(&mut self, other: &Self) {
        *self |= other;
    }
}

impl<T: Ord + Clone> Merge for BTreeSet<T> {
    fn merge(&mut self, other: &Self) {
        self.extend(other.iter().cloned());
    }
}

impl<K: Ord + Clone, T: Merge + Default> Merge for BTreeMap<K, T> {
    fn merge(&mut self, other: &Self) {
        for (key, value) in other {
            self.entry(key.clone()).or_default().merge(value);
        }
    }
}

/// A choice, of which the one made last holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Latest<T> {
    unix_millis: u64,
    value: T,
}

impl<T: PartialEq> Latest<T> {
    /// A choice from a format that kept no times: it outranks only the default.
    pub fn undated(value: T) -> Self {
        Self { unix_millis: 1, value }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// The player chooses now. It holds even if the clock has gone back.
    pub fn choose(&mut self, value: T, unix_millis: u64) {
        self.note(value, unix_millis.max(self.unix_millis.saturating_add(1)));
    }

    /// Takes what was so at that time, unless a later choice is known.
    pub fn note(&mut self, value: T, unix_millis: u64) {
        if unix_millis > self.unix_millis && value != self.value {
            *self = Self { unix_millis, value };
        }
    }
}

impl<T: Ord + Clone> Merge for Latest<T> {
    fn merge(&mut self, other: &Self) {
        if other > self {
            self.clone_from(other);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_choice_holds_whichever_way_they_merge_and_whatever_the_clock_says() {
        let mut first = Latest::default();
        first.choose(7, 5_000);
        let mut second = first.clone();
        second.choose(3, 1_000);
        for (mut one, other) in [(first.clone(), &second), (second.clone(), &first)] {
            one.merge(other);
            assert_eq!(*one.get(), 3);
        }
    }
}
