//! Which finished runs are remembered.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::engine::Record;

const LATEST_KEPT: usize = 200;
const BEST_KEPT_PER_BOARD: usize = 5;
const LATEST_WITH_REPLAYS: usize = 12;
/// A browser gives a whole site about 5 MB.
const REPLAY_BUDGET_BYTES: usize = 400_000;

/// Adds a run, then forgets what is neither recent nor among a board's best.
pub fn add(records: &mut Vec<Record>, record: Record) {
    if records
        .iter()
        .any(|known| known.checksum == record.checksum && known.friend == record.friend)
    {
        return;
    }
    records.push(record);
    let ranks = ranks(records);
    let mut budget = REPLAY_BUDGET_BYTES;
    let mut kept = Vec::new();
    for (age, (mut record, rank)) in records.drain(..).zip(ranks).rev().enumerate() {
        let size = record.replay.as_ref().map_or(0, String::len);
        match budget.checked_sub(size).filter(|_| age < LATEST_WITH_REPLAYS || rank == Some(0)) {
            Some(left) => budget = left,
            None => record.replay = None,
        }
        if age < LATEST_KEPT || rank.is_some_and(|rank| rank < BEST_KEPT_PER_BOARD) {
            kept.push(record);
        }
    }
    records.extend(kept.into_iter().rev());
}

/// Each record's place on its board, from 0, if it counts there.
pub fn ranks(records: &[Record]) -> Vec<Option<usize>> {
    let mut order: Vec<_> = (0..records.len()).filter(|&index| records[index].counts()).collect();
    order.sort_by_key(|&index| Reverse(records[index].score));
    let (mut ranks, mut placed) = (vec![None; records.len()], BTreeMap::new());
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
    use crate::engine::Outcome;

    fn record(number: u64, score: u64) -> Record {
        Record {
            board: "classic".into(),
            score,
            outcome: Outcome::Lost,
            seed: number,
            daily: None,
            practice: false,
            unix_seconds: number,
            checksum: number.to_string(),
            friend: None,
            detail: String::new(),
            replay: Some("R1-".into()),
        }
    }

    #[test]
    fn an_old_best_outlives_any_number_of_later_runs_with_its_replay() {
        let mut records = vec![record(0, 9_000)];
        (1..500).for_each(|number| add(&mut records, record(number, number)));
        assert_eq!(records.len(), LATEST_KEPT + 1);
        assert_eq!(records[0], record(0, 9_000));
        assert_eq!(
            records.iter().filter(|kept| kept.replay.is_some()).count(),
            LATEST_WITH_REPLAYS + 1
        );
    }

    #[test]
    fn the_same_run_is_kept_once() {
        let mut records = vec![record(1, 5)];
        add(&mut records, record(1, 5));
        assert_eq!(records.len(), 1);
    }
}
