//! Why a site is refused, and how the command line says it.

use std::fmt;
use std::ops::RangeInclusive;

use super::reader::MAX_SITE_BYTES;
use crate::engine::code::CodeError;
use crate::engine::text::did_you_mean;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteError {
    pub line: Option<usize>,
    pub fault: SiteFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SiteFault {
    TooLarge,
    NotUtf8,
    Code(CodeError),
    NotASetting(String),
    UnknownKey { key: String, known: Vec<&'static str> },
    Repeated { key: &'static str, first_line: usize },
    WrongValue { key: &'static str, value: String, allowed: Allowed },
    Missing { key: &'static str, allowed: Allowed },
    TopBelowStart { floors: u8 },
    ThirdTowerTooSoon,
}

impl SiteFault {
    /// The key that a fault between two settings is told on.
    pub(super) fn key(&self) -> Option<&'static str> {
        match self {
            Self::TopBelowStart { .. } => Some("top-floor"),
            Self::ThirdTowerTooSoon => Some("third-tower-week"),
            _ => None,
        }
    }
}

/// The values that a key takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Allowed {
    Name { most: usize },
    Text { most: usize },
    Number(RangeInclusive<u8>),
    Roll { most: u8 },
    Week(RangeInclusive<u8>),
    Words(Vec<&'static str>),
    Word(Vec<&'static str>),
    Like(&'static str),
}

impl fmt::Display for SiteError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.fault),
            None => self.fault.fmt(out),
        }
    }
}

impl fmt::Display for SiteFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => write!(out, "a site is at most {} KiB", MAX_SITE_BYTES >> 10),
            Self::NotUtf8 => write!(out, "this is not UTF-8 text; save the file as UTF-8"),
            Self::Code(error) => error.fmt(out),
            Self::NotASetting(line) => write!(out, "expected `key = value`, not {line:?}"),
            Self::UnknownKey { key, known } => {
                let hint = did_you_mean(key, &mut known.iter().copied());
                write!(out, "unknown key {key:?}; the keys are {}{hint}", known.join(", "))
            }
            Self::Repeated { key, first_line } => {
                write!(out, "{key} is already set on line {first_line}")
            }
            Self::WrongValue { key, value, allowed } => {
                write!(out, "{key} takes {allowed}, not {value:?}")?;
                let (Allowed::Word(words) | Allowed::Words(words)) = allowed else { return Ok(()) };
                let mut typed = value.split([' ', ',']).filter(|word| !word.is_empty());
                let unknown = typed.find(|word| !words.contains(word)).unwrap_or_default();
                out.write_str(&did_you_mean(unknown, &mut words.iter().copied()))
            }
            Self::Missing { key, allowed } => write!(out, "a site needs `{key} =` and {allowed}"),
            Self::TopBelowStart { floors } => {
                write!(out, "top-floor is below the {floors} floors that a tower starts with")
            }
            Self::ThirdTowerTooSoon => {
                write!(out, "third-tower-week must follow second-tower-week")
            }
        }
    }
}

impl fmt::Display for Allowed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Name { most } => write!(out, "a name of 1 to {most} characters"),
            Self::Text { most } => write!(out, "a line of up to {most} characters"),
            Self::Number(range) => {
                write!(out, "a whole number from {} to {}", range.start(), range.end())
            }
            Self::Roll { most } => {
                write!(out, "a number or a rising range such as 2-4, up to {most}")
            }
            Self::Week(range) => {
                write!(out, "a week from {} to {}, or never", range.start(), range.end())
            }
            Self::Words(words) => write!(out, "one or more of {}, each once", words.join(", ")),
            Self::Word(words) => write!(out, "one of {}", words.join(", ")),
            Self::Like(example) => write!(out, "a value like `{example}`"),
        }
    }
}
