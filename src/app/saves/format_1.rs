//! The step from format 1's records to format 2's. Its settings and shelves are read beside their successors.

use serde_json::Value;

use super::records::Records;
use crate::engine::envelope::SaveError;
use crate::engine::{Day, Record, Replay, Run, Setup};
use crate::kit::career::{self, Career, TUTORIAL};

pub fn records<G: Career>(payload: &str) -> Result<Records, SaveError> {
    let mut list = Vec::new();
    for mut fields in serde_json::from_str::<Vec<serde_json::Map<String, Value>>>(payload)? {
        fields.insert("id".into(), fields.get("checksum").cloned().into());
        let record = refiled::<G>(serde_json::from_value(fields.into())?);
        list.push(match record.friend.clone() {
            Some(name) => record.of_friend(name),
            None => record,
        });
    }
    Ok(Records { list, ..Records::default() })
}

/// Format 1 put every day's run, real or not, and the tutorial on the boards of other runs.
fn refiled<G: Career>(mut record: Record) -> Record {
    if record.daily.is_none() && !record.practice {
        return record;
    }
    let setup = record.replay.as_deref().and_then(|code| Some(Replay::from_code(code).ok()?.setup));
    let start = setup.clone().and_then(|setup| Run::<G>::start(setup).ok());
    if start.is_some_and(|run| G::mode(&run) == TUTORIAL) {
        record.board = TUTORIAL.into();
    }
    let Some(day) = record.daily else { return record };
    let is_real = match setup {
        Some(setup) => career::real_daily::<G>(&setup).is_some(),
        None => is_board_of_daily::<G>(&record.board, day),
    };
    match is_real {
        true => Record { board: career::daily_board(day, &record.board), ..record },
        false => Record { daily: None, practice: true, ..record },
    }
}

fn is_board_of_daily<G: Career>(board: &str, day: Day) -> bool {
    let real = G::start(&Setup::daily(G::ID, day)).ok().and_then(|game| game.board());
    real.as_deref() == board.strip_suffix(career::crew_suffix(board))
}
