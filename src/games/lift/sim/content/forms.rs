//! The values in site and puzzle files that have a form of their own.

use serde_json::{Value, json};

use super::setting::words;
use super::site_file::{Challenge, Stars};
use crate::games::lift::sim::building::Tower;
use crate::games::lift::sim::building::place::MAX_TOWERS;
use crate::games::lift::sim::progress::calendar::MAX_OF_AN_ITEM;
use crate::games::lift::sim::{Colour, Command, Floor, Item, MAX_FLOORS};

/// The title screen has room for these.
const MAX_CHALLENGES: usize = 2;
const MAX_SOLUTION_LINES: usize = 100;
const MAX_WAIT_TENTHS: u32 = 999;

pub trait Form {
    fn read(&mut self, text: &str) -> Option<()>;
    fn is_valid(&self) -> bool;
    fn value(&self) -> Value;
    /// Shown beside a value that is wrong.
    fn example(&self) -> &'static str;
}

impl Form for Stars {
    fn read(&mut self, text: &str) -> Option<()> {
        words(text)?.try_into().ok().map(|totals| self.0 = totals)
    }

    fn is_valid(&self) -> bool {
        self.0[0] > 0 && self.0.is_sorted_by(|lower, higher| lower < higher)
    }

    fn value(&self) -> Value {
        json!(self.0)
    }

    fn example(&self) -> &'static str {
        "500, 2000, 3500"
    }
}

impl Form for Vec<Challenge> {
    fn read(&mut self, text: &str) -> Option<()> {
        let challenge = |pair: &[String]| {
            Some(Challenge { twist: pair[0].parse().ok()?, total: pair.get(1)?.parse().ok()? })
        };
        *self = words::<String>(text)?.chunks(2).map(challenge).collect::<Option<_>>()?;
        Some(())
    }

    fn is_valid(&self) -> bool {
        self.len() <= MAX_CHALLENGES && self.windows(2).all(|pair| pair[0].twist != pair[1].twist)
    }

    fn value(&self) -> Value {
        self.iter().map(|it| json!({"twist": it.twist.name(), "total": it.total})).collect()
    }

    fn example(&self) -> &'static str {
        "small-cars 1500, lean-weeks 1200"
    }
}

/// A facility is a capital, and a home of its colour the small letter.
const FLOOR_LETTERS: [(char, Colour); 6] = [
    ('O', Colour::Office),
    ('R', Colour::Restaurant),
    ('G', Colour::Gym),
    ('S', Colour::Shop),
    ('C', Colour::Cinema),
    ('P', Colour::Garden),
];

fn floor_of(letter: char) -> Option<Floor> {
    let known = FLOOR_LETTERS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter));
    match letter {
        'L' => Some(Floor::Lobby),
        '.' => Some(Floor::Vacant),
        _ if letter.is_ascii_uppercase() => known.map(|&(_, colour)| Floor::Facility(colour)),
        _ => known.map(|&(_, colour)| Floor::Home(colour)),
    }
}

/// Each word is a tower, with a letter for each floor from the ground up.
impl Form for Vec<Tower> {
    fn read(&mut self, text: &str) -> Option<()> {
        // Editors make an ellipsis of three dots.
        let text = text.replace('\u{2026}', "...");
        let floors = |word: &str| word.chars().map(floor_of).collect::<Option<_>>();
        let towers = text.split_whitespace().map(|word| Some(Tower { floors: floors(word)? }));
        *self = towers.collect::<Option<_>>()?;
        Some(())
    }

    fn is_valid(&self) -> bool {
        let floors = || self.iter().flat_map(|tower| &tower.floors);
        let has_goal = |floor: &Floor| match *floor {
            Floor::Home(colour) => floors().any(|&other| other == Floor::Facility(colour)),
            _ => true,
        };
        let stands = |tower: &Tower| {
            (2..=MAX_FLOORS.into()).contains(&tower.floors.len()) && tower.floors[0] == Floor::Lobby
        };
        let has_facility = floors().any(|floor| matches!(floor, Floor::Facility(_)));
        self.len() <= MAX_TOWERS
            && has_facility
            && self.iter().all(stands)
            && floors().all(has_goal)
    }

    fn value(&self) -> Value {
        self.iter().map(Tower::height).collect()
    }

    fn example(&self) -> &'static str {
        "Loo..O.rrR"
    }
}

impl Form for Vec<Item> {
    fn read(&mut self, text: &str) -> Option<()> {
        words(text).map(|items| *self = items)
    }

    fn is_valid(&self) -> bool {
        self.len() <= MAX_OF_AN_ITEM
    }

    fn value(&self) -> Value {
        self.iter().map(|item| item.name()).collect()
    }

    fn example(&self) -> &'static str {
        "express, escalator, escalator"
    }
}

/// Edits alone, parted by `;`.
impl Form for Vec<Command> {
    fn read(&mut self, text: &str) -> Option<()> {
        let lines = text.split(';').filter(|line| !line.trim().is_empty());
        *self = lines.map(|line| line.to_ascii_lowercase().parse().ok()).collect::<Option<_>>()?;
        Some(())
    }

    fn is_valid(&self) -> bool {
        (1..=MAX_SOLUTION_LINES).contains(&self.len()) && !self.contains(&Command::Tick)
    }

    fn value(&self) -> Value {
        self.iter().map(Command::to_string).collect()
    }

    fn example(&self) -> &'static str {
        "build 1 9; stops 1 4 6"
    }
}

/// Seconds, to a tenth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tenths(pub u32);

impl Form for Tenths {
    fn read(&mut self, text: &str) -> Option<()> {
        let (seconds, tenth) = text.split_once(['.', ',']).unwrap_or((text, "0"));
        let tenth: u32 = tenth.parse().ok().filter(|_| tenth.len() == 1)?;
        self.0 = u32::from(seconds.parse::<u16>().ok()?) * 10 + tenth;
        Some(())
    }

    fn is_valid(&self) -> bool {
        (1..=MAX_WAIT_TENTHS).contains(&self.0)
    }

    fn value(&self) -> Value {
        format!("{}.{}", self.0 / 10, self.0 % 10).parse().unwrap_or_default()
    }

    fn example(&self) -> &'static str {
        "7.5"
    }
}
