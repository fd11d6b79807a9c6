//! One `key = value` of a site file: how its value is read, written and changed, and what it may be.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde_json::{Value, json};
use strum::VariantArray;

use super::forms::Form;
use super::site::Roll;
use super::site_error::Allowed;
use crate::games::lift::sim::{Colour, Item};

pub const MAX_NAME_CHARS: usize = 40;
/// What the title screen has room for.
const MAX_TEXT_CHARS: usize = 60;
const WEEKS: RangeInclusive<u8> = 2..=99;
const NEVER: &str = "never";
/// Stepping on from this week comes to `never`.
const LAST_STEPPED_WEEK: u8 = 20;

/// A setting of a site, with the values that it takes.
pub enum Setting<'a> {
    Name(&'a mut String),
    Text(&'a mut String),
    Number(&'a mut u8, RangeInclusive<u8>),
    /// A number that is stepped in fives.
    Percent(&'a mut u8, RangeInclusive<u8>),
    Roll(&'a mut Roll, RangeInclusive<u8>),
    Week(&'a mut Option<u8>),
    Facilities(&'a mut Vec<Colour>),
    Items(&'a mut Vec<Item>),
    Choice(&'a mut dyn Choice),
    Form(&'a mut dyn Form),
}

/// One of a few named values.
pub trait Choice {
    fn names(&self) -> Vec<&'static str>;
    fn name(&self) -> &'static str;
    fn choose(&mut self, name: &str) -> Option<()>;
}

impl<T: Copy + FromStr + VariantArray + Into<&'static str>> Choice for T {
    fn names(&self) -> Vec<&'static str> {
        T::VARIANTS.iter().map(|&variant| variant.into()).collect()
    }

    fn name(&self) -> &'static str {
        (*self).into()
    }

    fn choose(&mut self, name: &str) -> Option<()> {
        name.to_ascii_lowercase().parse().ok().map(|chosen| *self = chosen)
    }
}

impl Setting<'_> {
    pub fn read(&mut self, value: &str) -> Option<()> {
        match self {
            Self::Name(text) | Self::Text(text) => **text = value.to_owned(),
            Self::Number(number, _) | Self::Percent(number, _) => **number = value.parse().ok()?,
            Self::Roll(roll, _) => {
                let (least, most) = value.split_once(['-', '\u{2013}']).unwrap_or((value, value));
                **roll =
                    Roll { least: least.trim().parse().ok()?, most: most.trim().parse().ok()? };
            }
            Self::Week(week) if value.eq_ignore_ascii_case(NEVER) => **week = None,
            Self::Week(week) => **week = Some(value.parse().ok()?),
            Self::Facilities(colours) => **colours = words(value)?,
            Self::Items(items) => **items = words(value)?,
            Self::Choice(choice) => choice.choose(value)?,
            Self::Form(form) => form.read(value)?,
        }
        Some(())
    }

    /// As a file has it.
    pub fn written(&self) -> String {
        match self {
            Self::Roll(roll, _) => format!("{}-{}", roll.least, roll.most),
            Self::Week(None) => NEVER.into(),
            _ => match self.value() {
                Value::String(text) => text,
                Value::Array(words) => {
                    words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", ")
                }
                number => number.to_string(),
            },
        }
    }

    /// Moves to the next value up or down, which may not be a valid one.
    pub fn step(&mut self, way: i8) {
        match self {
            Self::Number(number, _) => **number = number.saturating_add_signed(way),
            Self::Percent(number, _) => **number = number.saturating_add_signed(5 * way),
            Self::Roll(roll, _) => {
                roll.least = roll.least.saturating_add_signed(way);
                roll.most = roll.most.saturating_add_signed(way);
            }
            Self::Week(week) => {
                let next = week.unwrap_or(LAST_STEPPED_WEEK + 1).saturating_add_signed(way);
                **week = Some(next).filter(|&next| next <= LAST_STEPPED_WEEK);
            }
            Self::Choice(choice) => {
                let names = choice.names();
                let at = names.iter().position(|&name| name == choice.name()).unwrap_or(0);
                let next = (at + names.len()).saturating_add_signed(way.into()) % names.len();
                choice.choose(names[next]);
            }
            _ => {}
        }
    }

    pub fn is_valid(&self) -> bool {
        match self {
            Self::Name(name) => !name.is_empty() && is_one_line(name, MAX_NAME_CHARS),
            Self::Text(text) => is_one_line(text, MAX_TEXT_CHARS),
            Self::Number(number, range) | Self::Percent(number, range) => range.contains(number),
            Self::Roll(roll, range) => roll.least <= roll.most && range.contains(&roll.most),
            Self::Week(week) => week.is_none_or(|week| WEEKS.contains(&week)),
            Self::Facilities(colours) => {
                distinct(colours) && colours.iter().all(|it| Colour::FACILITIES.contains(it))
            }
            Self::Items(items) => distinct(items),
            Self::Choice(_) => true,
            Self::Form(form) => form.is_valid(),
        }
    }

    pub fn value(&self) -> Value {
        match self {
            Self::Name(text) | Self::Text(text) => json!(text),
            Self::Number(number, _) | Self::Percent(number, _) => json!(number),
            Self::Roll(roll, _) => json!({"least": roll.least, "most": roll.most}),
            Self::Week(week) => json!(week),
            Self::Facilities(colours) => colours.iter().map(|colour| colour.name()).collect(),
            Self::Items(items) => items.iter().map(|&item| Item::name(item)).collect(),
            Self::Choice(choice) => json!(choice.name()),
            Self::Form(form) => form.value(),
        }
    }

    pub fn allowed(&self) -> Allowed {
        match self {
            Self::Text(_) => Allowed::Text { most: MAX_TEXT_CHARS },
            Self::Name(_) => Allowed::Name { most: MAX_NAME_CHARS },
            Self::Number(_, range) | Self::Percent(_, range) => Allowed::Number(range.clone()),
            Self::Roll(_, range) => Allowed::Roll { most: *range.end() },
            Self::Week(_) => Allowed::Week(WEEKS),
            Self::Facilities(_) => Allowed::Words(Colour::FACILITIES.map(Colour::name).into()),
            Self::Items(_) => Allowed::Words(Item::all().iter().map(Into::into).collect()),
            Self::Choice(choice) => Allowed::Word(choice.names()),
            Self::Form(form) => Allowed::Like(form.example()),
        }
    }
}

fn is_one_line(text: &str, most_chars: usize) -> bool {
    text.chars().count() <= most_chars && !text.chars().any(char::is_control)
}

pub fn words<T: FromStr>(value: &str) -> Option<Vec<T>> {
    let words = value.split(|letter: char| letter == ',' || letter.is_whitespace());
    words
        .filter(|word| !word.is_empty())
        .map(|word| word.to_ascii_lowercase().parse().ok())
        .collect()
}

fn distinct<T: PartialEq>(list: &[T]) -> bool {
    !list.is_empty() && list.iter().enumerate().all(|(at, one)| !list[..at].contains(one))
}
