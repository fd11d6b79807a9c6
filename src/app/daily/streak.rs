//! The streak, and how today's daily stands. Both follow from the records, which keep each day's best for good.

use crate::engine::{Day, Record};

/// One game's daily run of today.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Today {
    /// Set once it is done.
    pub best: Option<u64>,
    pub is_under_way: bool,
}

/// How many days in a row have a daily run of any game. Today does not break it before it is over.
pub fn streak(records_by_game: &[&[Record]], today: Day) -> usize {
    let records = || records_by_game.iter().copied().flatten();
    // By days ago. A streak has a record for each of its days, so it cannot be longer than this.
    let mut is_played = vec![false; records().count() + 1];
    for day in records().filter(|record| record.counts()).filter_map(|record| record.daily) {
        let days_ago = today.0.checked_sub(day.0);
        if let Some(slot) = days_ago.and_then(|days| is_played.get_mut(days as usize)) {
            *slot = true;
        }
    }
    let latest = usize::from(!is_played[0]);
    is_played[latest..].iter().take_while(|&&is_played| is_played).count()
}
