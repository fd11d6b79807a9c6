//! Entries: adding, finding and removing them.

use rusqlite::{OptionalExtension, Params, Result, Row, TransactionBehavior, params};
use xxhash_rust::xxh64::xxh64;

use super::calendar::read_day;
use super::database::Database;
use crate::engine::Day;
use crate::harness::referee::Verdict;

/// Twice a page of the board, so that the top can still be watched after some of it is removed.
const REPLAYS_A_BOARD: i64 = 200;
const SELECT: &str =
    "SELECT id, board, name, score, id IN (SELECT id FROM replays) FROM entries WHERE";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub String);

impl Board {
    pub fn new(game: &str, day: Day, crew: &str) -> Self {
        Self(if crew.is_empty() { format!("{game}/{day}") } else { format!("{game}/{day}/{crew}") })
    }

    /// Its game, day and crew.
    pub fn parts(&self) -> [&str; 3] {
        let mut parts = self.0.splitn(3, '/');
        [(); 3].map(|()| parts.next().unwrap_or_default())
    }

    pub fn day(&self) -> Option<Day> {
        read_day(self.parts()[1])
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: i64,
    pub board: Board,
    pub name: String,
    pub score: i64,
    pub has_replay: bool,
}

impl Entry {
    fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            id: row.get(0)?,
            board: Board(row.get(1)?),
            name: row.get(2)?,
            score: row.get(3)?,
            has_replay: row.get(4)?,
        })
    }
}

pub enum Added {
    New(Entry),
    Before(Entry),
    Removed,
}

fn digest(code: &str) -> i64 {
    xxh64(code.as_bytes(), 0).cast_signed()
}

/// `condition` is SQL of ours, and never a visitor's text.
pub fn select(
    sql: &rusqlite::Connection,
    condition: &str,
    values: impl Params,
) -> Result<Vec<Entry>> {
    sql.prepare_cached(&format!("{SELECT} {condition}"))?.query_map(values, Entry::read)?.collect()
}

impl Database {
    pub fn entry(&self, id: i64) -> Result<Option<Entry>> {
        Ok(select(&self.sql, "id = ?", [id])?.pop())
    }

    pub fn entry_of_code(&self, code: &str) -> Result<Option<Entry>> {
        Ok(select(&self.sql, "digest = ? LIMIT 1", [digest(code)])?.pop())
    }

    pub fn code(&self, id: i64) -> Result<Option<String>> {
        let mut query = self.sql.prepare_cached("SELECT code FROM replays WHERE id = ?")?;
        query.query_one([id], |row| row.get(0)).optional()
    }

    /// When it returns, the entry is on the disk.
    pub fn add(&mut self, board: Board, name: &str, run: &Verdict, code: &str) -> Result<Added> {
        let change = self.sql.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let same_run = params![board.0, run.ending];
        if let Some(entry) = select(&change, "board = ? AND ending = ?", same_run)?.pop() {
            return Ok(Added::Before(entry));
        }
        if change
            .prepare("SELECT 1 FROM removed WHERE board = ? AND ending = ?")?
            .exists(same_run)?
        {
            return Ok(Added::Removed);
        }
        let score = i64::try_from(run.score).unwrap_or(i64::MAX);
        change.execute(
            "INSERT INTO entries (board, name, score, ending, digest) VALUES (?, ?, ?, ?, ?)",
            params![board.0, name, score, run.ending, digest(code)],
        )?;
        let id = change.last_insert_rowid();
        let first_without = "board = ? ORDER BY score DESC, id LIMIT 1 OFFSET ?";
        let outranked = select(&change, first_without, params![board.0, REPLAYS_A_BOARD])?.pop();
        let has_replay = outranked.as_ref().is_none_or(|outranked| outranked.score < score);
        if has_replay {
            change.execute("DELETE FROM replays WHERE id = ?", [outranked.map(|it| it.id)])?;
            change.execute("INSERT INTO replays VALUES (?, ?)", params![id, code])?;
        }
        change.commit()?;
        Ok(Added::New(Entry { id, board, name: name.to_owned(), score, has_replay }))
    }

    pub fn remove(&mut self, entries: &[Entry]) -> Result<()> {
        let change = self.sql.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for entry in entries {
            change.prepare_cached("DELETE FROM entries WHERE id = ?")?.execute([entry.id])?;
        }
        change.commit()
    }
}
