//! The owner's commands. They are safe beside a running server, which shows a change at once.

use std::collections::HashSet;
use std::path::Path;

use super::calendar::{self, read_day};
use super::database::Database;
use super::entries::{Board, Entry, select};
use crate::cli::args::Args;
use crate::cli::console::print;
use crate::cli::tool;
use crate::engine::{Day, Setup};
use crate::games;
use crate::harness::referee::Referee;

/// Some tries end like an earlier one, or not at all.
const TRIES_A_SAMPLE: u64 = 50;

fn open(args: &mut Args) -> Result<Database, String> {
    let file = args.value("db")?.ok_or("name the database with --db FILE")?;
    Database::open(Path::new(&file)).map_err(|cause| format!("{file}: {cause}"))
}

fn day(args: &mut Args) -> Result<Day, String> {
    match args.value("day")? {
        Some(text) => read_day(&text).ok_or(format!("--day takes YYYY-MM-DD, not {text:?}")),
        None => Ok(Day::from_unix_seconds(calendar::now())),
    }
}

fn referee(game: Option<String>) -> Result<Referee, String> {
    Referee::of_game(tool::named(game)?.id).ok_or("that game has no board".into())
}

fn fault(error: rusqlite::Error) -> String {
    format!("the database: {error}")
}

fn show(database: &Database, entries: &[Entry]) -> Result<(), String> {
    let line = |entry| database.describe_entry(entry).map_err(fault);
    entries.iter().try_for_each(|entry| print(&line(entry)?.to_string()))
}

/// A day's entries, one a line, best first on each board.
pub fn list(mut args: Args) -> Result<(), String> {
    let referees = match args.word() {
        None => games::all::<Referee>(),
        game => vec![referee(game)?],
    };
    let day = day(&mut args)?;
    let database = open(&mut args)?;
    args.finish()?;
    for referee in referees {
        // The boards of its crews begin with the same text.
        let first = Board::new(referee.game, day, "").0;
        let of_day = "board >= ?1 AND board < ?1 || '~' ORDER BY board, score DESC, id";
        show(&database, &select(&database.sql, of_day, [first]).map_err(fault)?)?;
    }
    Ok(())
}

/// Removes entries by id, or all of one name, and prints them. A wrong id removes none.
pub fn remove(mut args: Args) -> Result<(), String> {
    let ids: Vec<_> = std::iter::from_fn(|| args.word()).collect();
    let name = args.value("name")?;
    let mut database = open(&mut args)?;
    args.finish()?;
    let entry = |id: &String| {
        let found = id.parse().ok().map(|id| database.entry(id)).transpose().map_err(fault)?;
        found.flatten().ok_or(format!("no entry has the id {id:?}; `serve list` gives the ids"))
    };
    let entries = match name {
        None if !ids.is_empty() => ids.iter().map(entry).collect::<Result<_, _>>()?,
        Some(name) if ids.is_empty() => {
            let named = select(&database.sql, "name = ?", [&name]).map_err(fault)?;
            Some(named).filter(|it| !it.is_empty()).ok_or(format!("no entry is named {name:?}"))?
        }
        _ => return Err("serve remove takes the ids of entries, or --name NAME".into()),
    };
    let lines = entries.iter().map(|entry| database.describe_entry(entry));
    let lines: Vec<_> = lines.collect::<Result<_, _>>().map_err(fault)?;
    database.remove(&entries).map_err(fault)?;
    lines.iter().try_for_each(|line| print(&line.to_string()))
}

/// Codes of different finished runs of the daily, one a line, to try a server with.
pub fn samples(mut args: Args) -> Result<(), String> {
    let referee = referee(args.word())?;
    let bots: Vec<_> = (referee.bots)().into_iter().map(|name| (name, name)).collect();
    let bot = Setup::default().with("bot", args.value("bot")?.unwrap_or("random".into()));
    let bot = bot.choice("bot", &bots)?.ok_or("name a bot")?;
    let count = args.number("runs", 1..=100_000)?.unwrap_or(1);
    let setup = Setup::daily(referee.game, day(&mut args)?);
    args.finish()?;
    let mut endings = HashSet::new();
    for number in 0..count * TRIES_A_SAMPLE {
        let Some((replay, ending)) = (referee.sample)(bot, setup.clone(), number) else { continue };
        if endings.insert(ending) {
            print(&replay.to_code())?;
        }
        if endings.len() as u64 == count {
            return Ok(());
        }
    }
    Err(format!("`{bot}` finished only {} different runs", endings.len()))
}
