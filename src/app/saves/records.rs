//! One game's ended runs: which are remembered, and how fully.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::{Day, Ended, Merge, Order, Record, gather};

const LATEST_KEPT: usize = 1_000;
const LATEST_WITH_DETAIL: usize = 200;
const LATEST_WITH_REPLAYS: usize = 12;
/// A day's board keeps only its best for good, which the streak is counted from.
const BEST_KEPT_PER_BOARD: usize = 5;
/// A browser gives a whole site about 5 MB.
const BEST_REPLAYS_BYTES: usize = 500_000;
const LATEST_REPLAYS_BYTES: usize = 150_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// Oldest first.
    pub list: Vec<Record>,
    /// In this file, so that a run never ends in storage without its record.
    pub ended: Ended,
}

impl Records {
    pub fn add(&mut self, records: impl IntoIterator<Item = Record>) {
        let mut places: BTreeMap<_, _> =
            gather(self.list.iter().enumerate().map(|(place, known)| (known.id.clone(), place)));
        for record in records {
            let place = *places.entry(record.id.clone()).or_insert(self.list.len());
            match self.list.get_mut(place) {
                Some(known) => join(known, record),
                None => self.list.push(record),
            }
        }
        self.list.order_by(|a, b| (a.unix_seconds, &a.id).cmp(&(b.unix_seconds, &b.id)));
        self.forget_the_least();
    }

    fn forget_the_least(&mut self) {
        let ranks = ranks(&self.list);
        let today = Day::from_unix_seconds(self.list.last().map_or(0, |last| last.unix_seconds));
        let mut newest_first: Vec<_> = self.list.drain(..).zip(ranks).rev().enumerate().collect();
        // The best of a board that stands for ever has first call on the room.
        newest_first.order_by_key(|(_, (record, _))| record.daily.is_some());
        let mut best_room = BEST_REPLAYS_BYTES;
        let mut latest_room = LATEST_REPLAYS_BYTES;
        let mut kept = BTreeMap::new();
        for (age, (mut record, rank)) in newest_first {
            let size = record.replay.as_ref().map_or(0, String::len);
            let fits = |room: &mut usize| room.checked_sub(size).map(|left| *room = left).is_some();
            let is_best = rank == Some(0);
            // All that is on today's board and yesterday's can be watched.
            let is_fresh = record.daily.is_some_and(|day| today.0.saturating_sub(day.0) <= 1);
            let is_late = is_fresh || age < LATEST_WITH_REPLAYS;
            if !(is_best && fits(&mut best_room) || is_late && fits(&mut latest_room)) {
                record.replay = None;
            }
            let places = if record.daily.is_some() { 1 } else { BEST_KEPT_PER_BOARD };
            let is_placed = rank.is_some_and(|rank| rank < places);
            if age >= LATEST_WITH_DETAIL && !(is_placed && record.daily.is_none()) {
                record.detail.clear();
            }
            if age < LATEST_KEPT || is_placed {
                kept.insert(Reverse(age), record);
            }
        }
        self.list.extend(kept.into_values());
    }
}

/// Two copies may have recorded a run at different times, or forgotten different parts of it.
fn join(known: &mut Record, other: Record) {
    let [one, two] = [&*known, &other].map(|record| Record {
        unix_seconds: known.unix_seconds.min(other.unix_seconds),
        detail: known.detail.clone().max(other.detail.clone()),
        replay: known.replay.clone().max(other.replay.clone()),
        ..record.clone()
    });
    // Any fixed order will do: copies that settled a difference each in its own way would write for ever.
    *known = if one == two || format!("{one:?}") > format!("{two:?}") { one } else { two };
}

impl Merge for Records {
    fn merge(&mut self, other: &Self) {
        self.ended.merge(&other.ended);
        self.add(other.list.iter().cloned());
    }
}

/// Each record's place on its board, from 0, if it counts there. Of equal scores, the earlier is ahead.
pub fn ranks(records: &[Record]) -> Vec<Option<usize>> {
    let mut order: Vec<_> = (0..records.len()).filter(|&index| records[index].counts()).collect();
    order.order_by_key(|&index| Reverse(records[index].score));
    let mut ranks = vec![None; records.len()];
    let mut placed = BTreeMap::new();
    for index in order {
        let above = placed.entry(&records[index].board).or_insert(0);
        ranks[index] = Some(*above);
        *above += 1;
    }
    ranks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Day, Outcome, Rng};

    fn record(number: u64, score: u64) -> Record {
        Record {
            id: number.to_string(),
            board: "classic".into(),
            score,
            outcome: Some(Outcome::Lost),
            seed: number,
            daily: None,
            practice: false,
            unix_seconds: number,
            checksum: "alike".into(),
            friend: None,
            detail: "told".into(),
            replay: Some("R1-".into()),
        }
    }

    fn daily(day: u32, number: u64, score: u64) -> Record {
        Record { board: format!("daily-{day}"), daily: Some(Day(day)), ..record(number, score) }
    }

    #[test]
    fn an_old_best_outlives_any_number_of_later_runs_with_its_replay() {
        let mut records = Records::default();
        records.add([record(0, 9_000)]);
        records.add((1..1_500).map(|number| record(number, number)));
        assert_eq!(records.list.len(), LATEST_KEPT + 1);
        assert_eq!(records.list[0], record(0, 9_000));
        let with_replays = records.list.iter().filter(|kept| kept.replay.is_some());
        assert_eq!(with_replays.count(), LATEST_WITH_REPLAYS + 1);
    }

    #[test]
    fn each_days_best_keeps_its_replay_through_many_worse_tries() {
        let mut records = Records::default();
        records.add([daily(1, 1, 5_000), daily(2, 2, 2_134)]);
        (3..40).for_each(|number| records.add([daily(2, number, number)]));
        assert!(records.list[..2].iter().all(|best| best.replay.is_some()));
    }

    #[test]
    fn two_like_runs_are_two_rows_and_one_run_added_twice_is_one() {
        let mut records = Records::default();
        records.add([record(1, 5), record(2, 5), record(1, 5)]);
        assert_eq!(records.list.len(), 2);
    }

    #[test]
    fn two_copies_come_to_agree_even_when_both_have_had_to_forget() {
        let mut rng = Rng::stream(0, "records", 0);
        let [mut one, mut other] = [0, 1].map(|copy| {
            let mut records = Records::default();
            records.add((0..700).map(|number| Record {
                replay: Some("x".repeat(rng.below(30_000) as usize)),
                ..daily(rng.below(60), number * 2 + copy, rng.below(99).into())
            }));
            records
        });
        one.merge(&other);
        other.merge(&one);
        one.merge(&other);
        assert!(one == other);
    }
}
