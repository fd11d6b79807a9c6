//! What a player can do, and its text in scripts and replays.

use std::fmt;
use std::str::FromStr;

use super::layout::{Fixture, Item, ShaftId};
use super::place::{FloorSet, MAX_FLOORS, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Tick,
    /// Without a column, it takes the first free one.
    Build {
        lo: u8,
        hi: u8,
        tower: u8,
        column: Option<u8>,
    },
    /// Floors that the shaft gains become stops.
    Resize {
        shaft: ShaftId,
        lo: u8,
        hi: u8,
    },
    Stop {
        shaft: ShaftId,
        floor: u8,
        on: bool,
    },
    /// Makes the shaft stop at these floors and its ends, and nowhere else.
    Stops {
        shaft: ShaftId,
        stops: FloorSet,
    },
    Demolish(ShaftId),
    Place(Fixture),
    Remove(Fixture),
    Undo,
    Pick(u8),
    /// Ends an Endless run.
    Finish,
}

const USAGE: [(&str, &str); 11] = [
    ("wait", "wait TICKS"),
    ("build", "build LO HI [TOWER [COLUMN]]"),
    ("resize", "resize ID LO HI"),
    ("stop", "stop ID FLOOR on|off"),
    ("stops", "stops ID [FLOOR...]"),
    ("demolish", "demolish ID"),
    ("place", "place express|double-decker ID, or place sky-lobby|escalator|bridge FLOOR [TOWER]"),
    (
        "remove",
        "remove express|double-decker ID, or remove sky-lobby|escalator|bridge FLOOR [TOWER]",
    ),
    ("undo", "undo"),
    ("pick", "pick I"),
    ("finish", "finish"),
];

impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Tick => write!(out, "wait 1"),
            Self::Build { lo, hi, tower: 0, column: None } => write!(out, "build {lo} {hi}"),
            Self::Build { lo, hi, tower, column: None } => write!(out, "build {lo} {hi} {tower}"),
            Self::Build { lo, hi, tower, column: Some(column) } => {
                write!(out, "build {lo} {hi} {tower} {column}")
            }
            Self::Resize { shaft, lo, hi } => write!(out, "resize {shaft} {lo} {hi}"),
            Self::Stop { shaft, floor, on } => {
                write!(out, "stop {shaft} {floor} {}", if on { "on" } else { "off" })
            }
            Self::Stops { shaft, stops } => {
                write!(out, "stops {shaft}")?;
                stops.iter().try_for_each(|floor| write!(out, " {floor}"))
            }
            Self::Demolish(shaft) => write!(out, "demolish {shaft}"),
            Self::Place(fixture) => write!(out, "place {fixture}"),
            Self::Remove(fixture) => write!(out, "remove {fixture}"),
            Self::Undo => write!(out, "undo"),
            Self::Pick(index) => write!(out, "pick {index}"),
            Self::Finish => write!(out, "finish"),
        }
    }
}

impl fmt::Display for Fixture {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = self.item().name();
        match *self {
            Self::Express(shaft) | Self::DoubleDecker(shaft) => write!(out, "{name} {shaft}"),
            Self::SkyLobby(at) | Self::Escalator(at) => {
                write!(out, "{name} {} {}", at.floor, at.tower)
            }
            Self::Bridge(floor) => write!(out, "{name} {floor}"),
        }
    }
}

impl FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let words: Vec<_> = line.split_whitespace().collect();
        Ok(match words[..] {
            ["wait", "1"] => Self::Tick,
            ["build", lo, hi, ref rest @ ..] if rest.len() <= 2 => Self::Build {
                lo: floor(lo)?,
                hi: floor(hi)?,
                tower: rest.first().map_or(Ok(0), |word| number(word, "tower"))?,
                column: rest.get(1).map(|word| number(word, "column")).transpose()?,
            },
            ["resize", id, lo, hi] => {
                Self::Resize { shaft: shaft(id)?, lo: floor(lo)?, hi: floor(hi)? }
            }
            ["stop", id, at, switch @ ("on" | "off")] => {
                Self::Stop { shaft: shaft(id)?, floor: floor(at)?, on: switch == "on" }
            }
            ["stops", id, ref floors @ ..] => Self::Stops {
                shaft: shaft(id)?,
                stops: floors.iter().map(|word| floor(word)).collect::<Result<_, _>>()?,
            },
            ["demolish", id] => Self::Demolish(shaft(id)?),
            ["place", item, ref rest @ ..] => Self::Place(fixture("place", item, rest)?),
            ["remove", item, ref rest @ ..] => Self::Remove(fixture("remove", item, rest)?),
            ["undo"] => Self::Undo,
            ["finish"] => Self::Finish,
            ["pick", index] => Self::Pick(number(index, "place in the offer")?),
            _ => return Err(usage(words.first().unwrap_or(&""))),
        })
    }
}

fn usage(verb: &str) -> String {
    match USAGE.iter().find(|(known, _)| *known == verb) {
        Some((_, usage)) => format!("expected {usage}"),
        None => {
            let verbs = USAGE.map(|(verb, _)| verb).join(", ");
            format!("unknown command {verb:?}; Sky Lobby knows {verbs}")
        }
    }
}

fn fixture(verb: &str, name: &str, rest: &[&str]) -> Result<Fixture, String> {
    let place = || match *rest {
        [at] => Ok(Place::new(0, floor(at)?)),
        [at, tower @ ("0" | "1")] => Ok(Place::new(number(tower, "tower")?, floor(at)?)),
        [_, tower] => Err(format!("{tower:?} is not a tower; they are 0 and 1")),
        _ => Err(usage(verb)),
    };
    Ok(match (Item::ALL.into_iter().find(|item| item.name() == name), rest) {
        (Some(Item::Express), [id]) => Fixture::Express(shaft(id)?),
        (Some(Item::DoubleDecker), [id]) => Fixture::DoubleDecker(shaft(id)?),
        (Some(Item::SkyLobby), _) => Fixture::SkyLobby(place()?),
        (Some(Item::Escalator), _) => Fixture::Escalator(place()?),
        (Some(Item::Bridge), _) => Fixture::Bridge(place()?.floor),
        _ => return Err(usage(verb)),
    })
}

fn number<T: FromStr>(word: &str, what: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("{word:?} is not a {what}"))
}

fn shaft(word: &str) -> Result<ShaftId, String> {
    number(word, "shaft id")
}

fn floor(word: &str) -> Result<u8, String> {
    let floor = word.parse().ok().filter(|floor| (1..=MAX_FLOORS).contains(floor));
    floor.ok_or_else(|| format!("{word:?} is not a floor from 1 to {MAX_FLOORS}"))
}
