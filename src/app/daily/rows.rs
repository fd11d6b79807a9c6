//! The rows of a day's board: the player's tries, friends' runs and par, in order.

use std::cmp::Reverse;

use super::DayBoard;
use crate::engine::{Order, Record, Replay, ReplayError};
use crate::kit::{ParRun, career};
use crate::ui::tr;

#[derive(Clone, Copy)]
pub enum Who<'a> {
    Player(&'a Record),
    Friend(&'a Record),
    Bot(&'a dyn ParRun),
}

pub struct Row<'a> {
    pub who: Who<'a>,
    pub name: String,
    pub caption: String,
    pub score: u64,
    pub is_practice: bool,
    /// Each crew competes by itself. It is empty for one player, like the bots.
    pub crew: &'a str,
    /// From 1, and shared by equal scores. Practice has none, nor has a group whose bots are still playing.
    pub place: Option<usize>,
}

impl<'a> Row<'a> {
    /// Rows that have the same one stand together.
    pub fn group(&self) -> (bool, &'a str) {
        (self.is_practice, self.crew)
    }

    pub fn is_own(&self) -> bool {
        matches!(self.who, Who::Player(_))
    }

    /// A bot is still playing, so its score will rise.
    pub fn is_pending(&self) -> bool {
        matches!(self.who, Who::Bot(par) if !par.is_done())
    }

    /// Old records lose theirs.
    pub fn has_replay(&self) -> bool {
        match self.who {
            Who::Player(record) | Who::Friend(record) => record.replay.is_some(),
            Who::Bot(par) => par.is_done(),
        }
    }

    pub fn replay(&self) -> Result<Replay, ReplayError> {
        match self.who {
            Who::Player(record) | Who::Friend(record) => {
                Replay::from_code(record.replay.as_deref().unwrap_or_default())
            }
            Who::Bot(par) => Ok(par.replay()),
        }
    }
}

/// Group by group, best first. `records` are oldest first, so of equal scores the earlier is ahead.
pub fn rows<'a>(board: &'a DayBoard, records: &'a [Record]) -> Vec<Row<'a>> {
    let mut rows = Vec::from_iter(board.pars.iter().map(|par| Row {
        who: Who::Bot(&**par),
        name: tr!(par.name()),
        caption: tr!(if par.is_done() { "board.par" } else { "board.par.pending" }),
        score: par.total(),
        is_practice: false,
        crew: "",
        place: None,
    }));
    let crewless = career::daily_board(board.day, "") + "-";
    let mut tries = [0, 0];
    for record in records.iter().filter(|record| record.daily == Some(board.day)) {
        let (who, name, caption) = match &record.friend {
            Some(name) => (Who::Friend(record), name.clone(), tr!("board.friend")),
            None => {
                let number = &mut tries[usize::from(record.practice)];
                *number += 1;
                (Who::Player(record), tr!("board.you"), tr!("board.try", number = number))
            }
        };
        let crew = record.board.strip_prefix(&crewless).unwrap_or_default();
        let is_practice = record.practice;
        rows.push(Row { who, name, caption, score: record.score, is_practice, crew, place: None });
    }
    rows.order_by_key(|row| (row.group(), row.is_pending(), Reverse(row.score)));
    give_places(&mut rows);
    rows
}

fn give_places(rows: &mut [Row]) {
    for group in rows.chunk_by_mut(|one, other| one.group() == other.group()) {
        let is_settled = !group.iter().any(Row::is_pending);
        for index in 0..group.len() {
            let row = &group[index];
            let is_ranked = is_settled && !row.is_practice;
            let ahead = group.partition_point(|it| it.score > row.score);
            group[index].place = is_ranked.then_some(ahead + 1);
        }
    }
}

/// Where the player's try with this score stands, once par is known: "#3 of 5".
pub fn standing(rows: &[Row], score: u64) -> Option<String> {
    let own = rows.iter().find(|row| row.is_own() && row.score == score)?;
    let count = rows.iter().filter(|row| row.group() == own.group()).count();
    let place = own.place.filter(|_| !rows.iter().any(Row::is_pending))?;
    Some(tr!("board.standing", place = place, count = count))
}
