//! One `key = value` of a site file: how its value is read, and what it may be.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde_json::{Value, json};
use strum::VariantArray;

use super::site::Roll;
use super::site_error::Allowed;
use crate::games::lift::sim::{Colour, Item};

const MAX_NAME_CHARS: usize = 40;
/// What the title screen has room for.
const MAX_TEXT_CHARS: usize = 60;
const WEEKS: RangeInclusive<u8> = 2..=99;

/// A setting of a site, with the values that it takes.
pub enum Setting<'a> {
    Name(&'a mut String),
    Text(&'a mut String),
    Number(&'a mut u8, RangeInclusive<u8>),
    Roll(&'a mut Roll, RangeInclusive<u8>),
    Week(&'a mut Option<u8>),
    Facilities(&'a mut Vec<Colour>),
    Items(&'a mut Vec<Item>),
}

impl Setting<'_> {
    pub fn read(&mut self, value: &str) -> Option<()> {
        match self {
            Self::Name(text) | Self::Text(text) => **text = value.to_owned(),
            Self::Number(number, _) => **number = value.parse().ok()?,
            Self::Roll(roll, _) => {
                let (least, most) = value.split_once(['-', '\u{2013}']).unwrap_or((value, value));
                **roll =
                    Roll { least: least.trim().parse().ok()?, most: most.trim().parse().ok()? };
            }
            Self::Week(week) if value.eq_ignore_ascii_case("never") => **week = None,
            Self::Week(week) => **week = Some(value.parse().ok()?),
            Self::Facilities(colours) => **colours = words(value)?,
            Self::Items(items) => **items = words(value)?,
        }
        Some(())
    }

    pub fn is_valid(&self) -> bool {
        match self {
            Self::Name(name) => !name.is_empty() && is_one_line(name, MAX_NAME_CHARS),
            Self::Text(text) => is_one_line(text, MAX_TEXT_CHARS),
            Self::Number(number, range) => range.contains(number),
            Self::Roll(roll, range) => roll.least <= roll.most && range.contains(&roll.most),
            Self::Week(week) => week.is_none_or(|week| WEEKS.contains(&week)),
            Self::Facilities(colours) => distinct(colours),
            Self::Items(items) => distinct(items),
        }
    }

    pub fn value(&self) -> Value {
        match self {
            Self::Name(text) | Self::Text(text) => json!(text),
            Self::Number(number, _) => json!(number),
            Self::Roll(roll, _) => json!({"least": roll.least, "most": roll.most}),
            Self::Week(week) => json!(week),
            Self::Facilities(colours) => colours.iter().map(|colour| colour.name()).collect(),
            Self::Items(items) => items.iter().map(|item| item.name()).collect(),
        }
    }

    pub fn allowed(&self) -> Allowed {
        match self {
            Self::Text(_) => Allowed::Text { most: MAX_TEXT_CHARS },
            Self::Name(_) => Allowed::Name { most: MAX_NAME_CHARS },
            Self::Number(_, range) => Allowed::Number(range.clone()),
            Self::Roll(_, range) => Allowed::Roll { most: *range.end() },
            Self::Week(_) => Allowed::Week(WEEKS),
            Self::Facilities(_) => {
                Allowed::Words(Colour::VARIANTS.iter().map(Into::into).collect())
            }
            Self::Items(_) => Allowed::Words(Item::all().iter().map(Into::into).collect()),
        }
    }
}

fn is_one_line(text: &str, most_chars: usize) -> bool {
    text.chars().count() <= most_chars && !text.chars().any(char::is_control)
}

fn words<T: FromStr>(value: &str) -> Option<Vec<T>> {
    let words = value.split(|letter: char| letter == ',' || letter.is_whitespace());
    words
        .filter(|word| !word.is_empty())
        .map(|word| word.to_ascii_lowercase().parse().ok())
        .collect()
}

fn distinct<T: PartialEq>(list: &[T]) -> bool {
    !list.is_empty() && list.iter().enumerate().all(|(at, one)| !list[..at].contains(one))
}
