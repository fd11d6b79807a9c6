//! Boards and places as the API gives them. No query here reads more rows for a longer board.

use rusqlite::{Result, params};
use serde_json::{Value, json};

use super::database::Database;
use super::entries::{Board, Entry, select};

pub const PAGE_ENTRIES: usize = 100;
const SPREAD_BARS: i64 = 12;

impl Database {
    fn total(&self, board: &Board) -> Result<i64> {
        let mut query = self.sql.prepare_cached(
            "SELECT coalesce(sum(count), 0) FROM tallies
             WHERE board = ? AND shift = (SELECT max(shift) FROM shifts)",
        )?;
        query.query_one([&board.0], |row| row.get(0))
    }

    fn count_above(&self, board: &Board, score: i64) -> Result<i64> {
        let mut query = self.sql.prepare_cached(
            "SELECT coalesce(sum(count), 0) FROM shifts CROSS JOIN tallies
             WHERE board = ?1 AND tallies.shift = shifts.shift
             AND bucket > ?2 >> shifts.shift AND bucket <= (?2 >> shifts.shift) | siblings",
        )?;
        query.query_one(params![board.0, score], |row| row.get(0))
    }

    /// The best entries, or those that follow one. Of equal scores the earlier comes first.
    pub fn page(&self, board: &Board, after: Option<&Entry>) -> Result<Vec<Entry>> {
        let (score, id) = after.map_or((i64::MAX, 0), |entry| (entry.score, entry.id));
        let tied = "board = ? AND score = ? AND id > ? ORDER BY id LIMIT ?";
        let mut page = select(&self.sql, tied, params![board.0, score, id, PAGE_ENTRIES as i64])?;
        let room = (PAGE_ENTRIES - page.len()) as i64;
        let lower = "board = ? AND score < ? ORDER BY score DESC, id LIMIT ?";
        page.extend(select(&self.sql, lower, params![board.0, score, room])?);
        Ok(page)
    }

    /// Equal scores share a place.
    pub fn describe_entry(&self, entry: &Entry) -> Result<Value> {
        let [game, day, crew] = entry.board.parts();
        Ok(json!({
            "id": entry.id,
            "game": game,
            "day": day,
            "crew": crew,
            "name": entry.name,
            "score": entry.score,
            "place": self.count_above(&entry.board, entry.score)? + 1,
            "total": self.total(&entry.board)?,
        }))
    }

    pub fn describe_board(
        &self,
        board: &Board,
        after: Option<&Entry>,
        is_closed: bool,
    ) -> Result<Value> {
        // The page, the places and the spread are of one moment.
        let _reading = self.sql.unchecked_transaction()?;
        let page = self.page(board, after)?;
        let total = self.total(board)?;
        let mut entries = Vec::new();
        for tied in page.chunk_by(|one, next| one.score == next.score) {
            let place = self.count_above(board, tied[0].score)? + 1;
            entries.extend(tied.iter().map(|entry| {
                let Entry { id, name, score, has_replay, .. } = entry;
                let replay = is_closed && *has_replay;
                json!({"id": id, "name": name, "score": score, "place": place, "replay": replay})
            }));
        }
        let mut described = json!({"entries": entries, "total": total, "closed": is_closed});
        if after.is_none() {
            described["spread"] = self.spread(board, &page, total)?;
        }
        Ok(described)
    }

    /// How many scores lie in each span of `width` from 0. The last also has all that are higher.
    fn spread(&self, board: &Board, top: &[Entry], total: i64) -> Result<Value> {
        // A few far-off scores would squeeze all the others into one bar.
        let high = top.get((total / 50) as usize).or(top.last()).map_or(0, |entry| entry.score);
        let width = high / SPREAD_BARS + 1;
        let mut counts = Vec::new();
        let mut left = total;
        for bar in 1..SPREAD_BARS {
            let higher = self.count_above(board, bar * width - 1)?;
            counts.push(left - higher);
            left = higher;
        }
        counts.push(left);
        Ok(json!({"width": width, "counts": counts}))
    }
}
