//! The player's decisions, and their text in scripts and replays.

use std::fmt;
use std::str::FromStr;

use super::JobId;

/// Numbers are places in a list, from 0. Choosing a card is part of a command, so that a picker
/// which is opened and closed again has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The target may be left out where there is only one.
    Play {
        card: u8,
        target: Option<u8>,
    },
    Drink {
        slot: u8,
        target: Option<u8>,
    },
    End,
    Undo,
    /// Moves to this column of the map's next row.
    Go(u8),
    /// Takes a card from a reward, or a relic from a treasure.
    Pick(u8),
    /// Leaves a reward, treasure, shop, rest or story, or a boss's relic that has no job beside it.
    Skip,
    /// Pours a potion away, between fights. One that is waiting for a slot takes its place.
    Drop(u8),
    Buy(u8),
    /// Pays a shop to remove this card of the deck.
    Remove(u8),
    Rest,
    Upgrade(u8),
    Choose {
        choice: u8,
        card: Option<u8>,
    },
    /// Takes a boss's relic.
    Relic,
    Job(JobId),
    /// Comes on top of the second boss's relic, and must be taken before it.
    Mastery(JobId),
    /// Takes one of the gifts that a run opens with. Setting out without one leaves them.
    Gift {
        choice: u8,
        card: Option<u8>,
    },
}

impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (word, first, second) = match *self {
            Self::Play { card, target } => ("play", Some(card), target),
            Self::Drink { slot, target } => ("drink", Some(slot), target),
            Self::Choose { choice, card } => ("choose", Some(choice), card),
            Self::Gift { choice, card } => ("gift", Some(choice), card),
            Self::Go(column) => ("go", Some(column), None),
            Self::Pick(index) => ("pick", Some(index), None),
            Self::Drop(slot) => ("drop", Some(slot), None),
            Self::Buy(index) => ("buy", Some(index), None),
            Self::Remove(card) => ("remove", Some(card), None),
            Self::Upgrade(card) => ("upgrade", Some(card), None),
            Self::End => ("end", None, None),
            Self::Undo => ("undo", None, None),
            Self::Skip => ("skip", None, None),
            Self::Rest => ("rest", None, None),
            Self::Relic => ("relic", None, None),
            Self::Job(job) => return write!(out, "job {}", job.id()),
            Self::Mastery(job) => return write!(out, "mastery {}", job.id()),
        };
        out.write_str(word)?;
        first.into_iter().chain(second).try_for_each(|number| write!(out, " {number}"))
    }
}

const USAGE: &str = "play I [TARGET], drink I [TARGET], end, undo, go COLUMN, pick I, skip, \
    drop I, buy I, remove CARD, rest, upgrade CARD, choose I [CARD], relic, job NAME, \
    mastery NAME, gift I [CARD], state, options, save FILE, load FILE, record FILE, reset SEED";

impl FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let index = |word: &str| {
            word.parse::<u8>().map_err(|_| format!("{word:?} is not an index from 0 to 255"))
        };
        let words: Vec<_> = line.split_whitespace().collect();
        let second = || words.get(2).copied().map(index).transpose();
        Ok(match words[..] {
            ["play", card] | ["play", card, _] => {
                Self::Play { card: index(card)?, target: second()? }
            }
            ["drink", slot] | ["drink", slot, _] => {
                Self::Drink { slot: index(slot)?, target: second()? }
            }
            ["choose", choice] | ["choose", choice, _] => {
                Self::Choose { choice: index(choice)?, card: second()? }
            }
            ["gift", choice] | ["gift", choice, _] => {
                Self::Gift { choice: index(choice)?, card: second()? }
            }
            ["go", column] => Self::Go(index(column)?),
            ["pick", place] => Self::Pick(index(place)?),
            ["drop", slot] => Self::Drop(index(slot)?),
            ["buy", place] => Self::Buy(index(place)?),
            ["remove", card] => Self::Remove(index(card)?),
            ["upgrade", card] => Self::Upgrade(index(card)?),
            ["end"] => Self::End,
            ["undo"] => Self::Undo,
            ["skip"] => Self::Skip,
            ["rest"] => Self::Rest,
            ["relic"] => Self::Relic,
            ["job", name] => Self::Job(job_named(name)?),
            ["mastery", name] => Self::Mastery(job_named(name)?),
            _ => return Err(format!("{line:?} is not a command; there are: {USAGE}")),
        })
    }
}

fn job_named(name: &str) -> Result<JobId, String> {
    JobId::named(name).ok_or_else(|| {
        let jobs: Vec<_> = JobId::all().map(JobId::id).collect();
        format!("the jobs and masteries are {}, not {name:?}", jobs.join(", "))
    })
}
