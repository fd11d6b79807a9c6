//! A name or a piece of prose in a content file: one text for all languages, or one for each.

use serde_json::Value;

use super::Catalog;
use super::fields::{Read, place_among};

pub const LANGUAGES: [&str; 4] = ["en", "ko", "ja", "zh"];

/// Each text has up to `MOST` letters, and none that commands anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words<const MOST: usize>(Texts);

/// By language. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texts(Box<[(&'static str, String)]>);

pub type Name = Words<48>;
pub type Prose = Words<320>;

impl Texts {
    /// In a language that it lacks it is in English, or else in the first that it has.
    pub fn in_language(&self, code: &str) -> &str {
        let find = |code: &str| self.0.iter().find(|(known, _)| *known == code);
        &find(code).or(find(LANGUAGES[0])).unwrap_or(&self.0[0]).1
    }

    fn read(value: Value, most: usize) -> Result<Self, String> {
        let Value::Object(texts) = value else {
            return Ok(Self([(LANGUAGES[0], plain(value, most)?)].into()));
        };
        if texts.is_empty() {
            return Err("it is empty".into());
        }
        let in_one = |(code, text): (String, Value)| {
            Ok((LANGUAGES[place_among(&code.into(), &LANGUAGES)?], plain(text, most)?))
        };
        texts.into_iter().map(in_one).collect::<Result<_, _>>().map(Self)
    }
}

fn plain(value: Value, most: usize) -> Result<String, String> {
    let Value::String(text) = value else {
        return Err(format!("it must be text in quotes, not {value}"));
    };
    let text = text.trim().replace(['\n', '\r', '\t'], " ");
    match text.chars().count() {
        0 => Err("it is empty".into()),
        _ if text.contains(char::is_control) => Err("it has a control character".into()),
        letters if letters > most => Err(format!("it has {letters} letters, of {most} at most")),
        _ => Ok(text),
    }
}

impl<const MOST: usize> Words<MOST> {
    pub fn texts(&self) -> &Texts {
        &self.0
    }

    pub(super) fn of(value: Value) -> Result<Self, String> {
        Texts::read(value, MOST).map(Self)
    }
}

impl<const MOST: usize> Read for Words<MOST> {
    fn read(value: Value, _: &Catalog) -> Result<Self, String> {
        Self::of(value)
    }
}
