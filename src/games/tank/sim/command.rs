//! Commands and their text.

use std::fmt;
use std::str::FromStr;

use strum::IntoEnumIterator;

use super::{Direction, Seat, Supply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Tick,
    /// Holds a direction, or none, until the next such command.
    Steer(Seat, Option<Direction>),
    /// One press, taken by the next tick.
    Fire(Seat),
    Give(Seat, Supply),
    /// While it is on, none of that player's shells harms the base.
    Safety(Seat, bool),
    /// Takes one of the upgrades on offer, from 0.
    Pick(u8),
    /// Starts an expedition's next battle by one of the routes on offer, from 0.
    Route(u8),
    /// Starts the next stage, by the first route where there are several.
    Next,
}

impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Tick => write!(out, "wait 1"),
            Self::Steer(seat, way) => {
                write!(out, "p{} {}", seat + 1, way.map_or("stop", Direction::name))
            }
            Self::Fire(seat) => write!(out, "p{} fire", seat + 1),
            Self::Give(seat, supply) => write!(out, "give p{} {}", seat + 1, supply.name()),
            Self::Safety(seat, is_on) => {
                write!(out, "p{} safety {}", seat + 1, if is_on { "on" } else { "off" })
            }
            Self::Pick(index) => write!(out, "pick {index}"),
            Self::Route(index) => write!(out, "route {index}"),
            Self::Next => write!(out, "next"),
        }
    }
}

impl FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["wait", "1"] => Ok(Self::Tick),
            ["next"] => Ok(Self::Next),
            ["pick", index] => read_index(index).map(Self::Pick),
            ["route", index] => read_index(index).map(Self::Route),
            [player, "safety", state @ ("on" | "off")] => {
                Ok(Self::Safety(read_seat(player)?, state == "on"))
            }
            ["give", player, supply] => Ok(Self::Give(read_seat(player)?, read_supply(supply)?)),
            [player @ ("p1" | "p2"), action] => read_action(read_seat(player)?, action),
            _ => Err(format!(
                "unknown command {line:?}; try `p1 up`, `p1 fire`, `give p1 star`, `wait 1`, `pick 0` or `next`"
            )),
        }
    }
}

fn read_index(word: &str) -> Result<u8, String> {
    word.parse().map_err(|_| format!("{word:?} is not an index from 0 to 255"))
}

fn read_seat(word: &str) -> Result<Seat, String> {
    match word {
        "p1" => Ok(0),
        "p2" => Ok(1),
        _ => Err(format!("the players are p1 and p2, not {word:?}")),
    }
}

fn read_action(seat: Seat, word: &str) -> Result<Command, String> {
    match (word, word.parse().ok()) {
        ("fire", _) => Ok(Command::Fire(seat)),
        ("stop", way) | (_, way @ Some(_)) => Ok(Command::Steer(seat, way)),
        _ => Err(format!("a player can go up, down, left or right, stop or fire, not {word:?}")),
    }
}

fn read_supply(word: &str) -> Result<Supply, String> {
    word.parse().map_err(|_| {
        let names = Vec::from_iter(Supply::iter().map(Supply::name));
        format!("the supplies are {}, not {word:?}", names.join(", "))
    })
}
