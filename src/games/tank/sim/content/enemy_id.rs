//! The name by which files, saves and scripts know a kind of enemy.

use std::fmt;
use std::str::{Chars, FromStr};

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerBin, SerJson, SerJsonState};
use serde::Deserialize;

const MAX_LETTERS: usize = 16;

/// Held in place and padded with zeros, so that enemies and events stay plain values.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct EnemyId([u8; MAX_LETTERS]);

impl EnemyId {
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl FromStr for EnemyId {
    type Err = String;

    /// It starts with a letter, so that a wave's `4fast` has one reading.
    fn from_str(text: &str) -> Result<Self, String> {
        let is_allowed = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_');
        let starts_well = text.starts_with(|letter: char| letter.is_ascii_lowercase());
        if !starts_well || !text.chars().all(is_allowed) || text.len() > MAX_LETTERS {
            return Err(format!(
                "an id is up to {MAX_LETTERS} of a-z, 0-9, - and _, starting with a letter, not {text:?}"
            ));
        }
        let mut letters = [0; MAX_LETTERS];
        letters[..text.len()].copy_from_slice(text.as_bytes());
        Ok(Self(letters))
    }
}

impl TryFrom<String> for EnemyId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for EnemyId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.as_str())
    }
}

impl fmt::Debug for EnemyId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), out)
    }
}

impl SerJson for EnemyId {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        self.to_string().ser_json(depth, state);
    }
}

impl DeJson for EnemyId {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        String::de_json(state, input)?.parse().map_err(|_| state.err_parse("enemy id"))
    }
}

impl SerBin for EnemyId {
    fn ser_bin(&self, output: &mut Vec<u8>) {
        output.extend_from_slice(&self.0);
    }
}
