//! Sorting that adds little to the download.
//!
//! The standard sort is compiled anew, at about 5 kB, for each place that calls it, and for each
//! `collect` into an ordered map or set. These give the same results. They are slower, so the
//! loops that a bot or a frame spends its time in keep the standard ones.

use std::cmp::Ordering;

/// Stable sorts that all share one copy of the standard one.
pub trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let swaps = sorting_swaps(self.len(), &mut |one, other| compare(&self[one], &self[other]));
        for (place, other) in swaps.into_iter().enumerate() {
            self.swap(place, other);
        }
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn sorting_swaps(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // What lay before this place has been swapped away, so follow it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

/// `collect` for an ordered map or set. Of equal keys, the last one's value holds.
pub fn gather<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut gathered = C::default();
    gathered.extend(items);
    gathered
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn the_results_are_the_standard_ones_even_among_equals() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in 0..200 {
            let items = Vec::from_iter((0..count).map(|place| (random.u8(..20), place)));
            let mut ours = items.clone();
            ours.order_by_key(|&(key, _)| key);
            let mut standard = items.clone();
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
            assert_eq!(gather::<_, BTreeMap<_, _>>(items.clone()), BTreeMap::from_iter(items));
        }
    }
}
