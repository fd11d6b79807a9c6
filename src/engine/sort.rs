//! Sorting for short lists. Each use of the standard sort adds about a kilobyte to the web download.

/// Stable, and quadratic: for lists of dozens, or longer ones that are nearly in order.
pub fn sort_short<T, Key: Ord>(items: &mut [T], key: impl Fn(&T) -> Key) {
    for last in 1..items.len() {
        let (moving, mut place) = (key(&items[last]), last);
        while place > 0 && key(&items[place - 1]) > moving {
            items.swap(place - 1, place);
            place -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rng;

    #[test]
    fn it_orders_as_the_standard_stable_sort_does() {
        let mut rng = Rng::stream(0, "sort", 0);
        for length in 0..40 {
            let mut ours: Vec<_> = (0..length).map(|place| (rng.below(6), place)).collect();
            let mut standard = ours.clone();
            sort_short(&mut ours, |&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
