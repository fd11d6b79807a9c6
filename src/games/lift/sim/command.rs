//! What a player can do, and its text in scripts and replays.

use std::fmt;
use std::str::FromStr;

use super::{Fixture, FloorSet, Item, MAX_FLOORS, Mount, Place, ShaftId};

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
    /// Puts a puzzle's crowd back to its start.
    Rewind,
}

/// Each command's form. `place` and `remove` take their arguments from the items.
const FORMS: &[&str] = &[
    "wait TICKS",
    "build LO HI [TOWER [COLUMN]]",
    "resize ID LO HI",
    "stop ID FLOOR on|off",
    "stops ID [FLOOR...]",
    "demolish ID",
    "place",
    "remove",
    "undo",
    "pick I",
    "finish",
    "rewind",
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
            Self::Rewind => write!(out, "rewind"),
        }
    }
}

impl fmt::Display for Fixture {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = self.item().name();
        match self.mount() {
            Mount::Car(shaft) => write!(out, "{name} {shaft}"),
            Mount::Floor(at) | Mount::Flight(at) => write!(out, "{name} {} {}", at.floor, at.tower),
            Mount::Gap(floor) => write!(out, "{name} {floor}"),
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
            ["rewind"] => Self::Rewind,
            ["pick", index] => Self::Pick(number(index, "place in the offer")?),
            _ => return Err(usage(words.first().unwrap_or(&""))),
        })
    }
}

fn usage(verb: &str) -> String {
    if matches!(verb, "place" | "remove") {
        let names = |on_a_car| {
            let items = Item::all().into_iter().filter(|item| item.goes_on_a_car() == on_a_car);
            items.map(Item::name).collect::<Vec<_>>().join("|")
        };
        return format!(
            "expected {verb} {} ID, or {verb} {} FLOOR [TOWER]",
            names(true),
            names(false)
        );
    }
    let verbs: Vec<_> = FORMS.iter().filter_map(|form| form.split(' ').next()).collect();
    match verbs.iter().position(|&known| known == verb) {
        Some(index) => format!("expected {}", FORMS[index]),
        None => format!("unknown command {verb:?}; Sky Lobby knows {}", verbs.join(", ")),
    }
}

fn fixture(verb: &str, name: &str, rest: &[&str]) -> Result<Fixture, String> {
    let place = || match *rest {
        [at] => Ok(Place::new(0, floor(at)?)),
        [at, tower @ ("0" | "1" | "2")] => Ok(Place::new(number(tower, "tower")?, floor(at)?)),
        [_, tower] => Err(format!("{tower:?} is not a tower; they are 0, 1 and 2")),
        _ => Err(usage(verb)),
    };
    let item: Item = name.parse().map_err(|_| usage(verb))?;
    let fixture = match *rest {
        _ if !item.goes_on_a_car() => item.on_floor(place()?),
        [id] => item.on_shaft(shaft(id)?),
        _ => None,
    };
    fixture.ok_or_else(|| usage(verb))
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
