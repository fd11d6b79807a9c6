//! Why a level or a stage code is refused, and how the command line says it.

use std::fmt;

use super::WAVE_SIZE;
use super::level::{MAX_LEVEL_BYTES, MAX_NAME_CHARS};
use crate::engine::code::CodeError;
use crate::games::tank::sim::SIZE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    pub line: Option<usize>,
    pub fault: LevelFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelFault {
    TooLarge,
    NotUtf8,
    Code(CodeError),
    UnknownHeader(String),
    RepeatedHeader(String),
    LongName,
    ControlInName(char),
    WaveGroup(String),
    /// With the list of the kinds that there are.
    WaveKind {
        name: String,
        known: String,
    },
    WaveTotal(u64),
    UnknownMark {
        mark: char,
        column: u32,
    },
    RowLength(usize),
    TooManyRows,
    TooFewRows(i32),
}

impl From<LevelFault> for LevelError {
    fn from(fault: LevelFault) -> Self {
        Self { line: None, fault }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.fault),
            None => self.fault.fmt(out),
        }
    }
}

impl fmt::Display for LevelFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => {
                write!(out, "it is too large: a level's limit is {} KiB", MAX_LEVEL_BYTES >> 10)
            }
            Self::NotUtf8 => write!(out, "it is not UTF-8 text; save it as UTF-8"),
            Self::Code(error) => error.fmt(out),
            Self::UnknownHeader(key) => {
                write!(out, "unknown header {key:?}; a level has `name:` and `wave:`")
            }
            Self::RepeatedHeader(key) => write!(out, "a second {key:?} line"),
            Self::LongName => write!(out, "the name is longer than {MAX_NAME_CHARS} characters"),
            Self::ControlInName(mark) => {
                write!(out, "the name holds the control character {mark:?}")
            }
            Self::WaveGroup(text) => {
                write!(out, "the wave needs groups such as \"4 fast\", not {text:?}")
            }
            Self::WaveKind { name, known } => {
                write!(out, "the wave names {name:?}; the kinds are {known}")
            }
            Self::WaveTotal(total) => write!(out, "the wave totals {total} tanks, not {WAVE_SIZE}"),
            Self::UnknownMark { mark, column } => {
                write!(out, "unknown mark {mark:?} in column {column}; the marks are . # @ ~ % -")
            }
            Self::RowLength(marks) => write!(out, "the row has {marks} marks, not {SIZE}"),
            Self::TooManyRows => write!(out, "the map has more than {SIZE} rows"),
            Self::TooFewRows(rows) => write!(out, "the map ends after {rows} rows, not {SIZE}"),
        }
    }
}
