//! Text with tones and keywords. In the locale tables, `[weak]` stands for a keyword's name.

use std::fmt;

use super::passives::{status_name, status_rule};
use crate::games::deck::sim::{StatusId, StatusKind};
use crate::ui::{Color, find, tr};

/// What a piece of text means, which the view turns into a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Keyword,
    Better,
    Worse,
    /// A bonus whose condition is not met now.
    Dim,
}

/// While a text is put together, these open a tone and `CLOSE` ends it.
const OPENERS: [(char, Tone); 3] =
    [('\u{1}', Tone::Better), ('\u{2}', Tone::Worse), ('\u{3}', Tone::Dim)];
const CLOSE: char = '\u{4}';
/// Stands for a bracket that opens no keyword.
const BRACKET: char = '\u{5}';

impl Tone {
    pub(super) fn of_change(from: i32, to: i32) -> Self {
        match to - from {
            0 => Self::Plain,
            1.. => Self::Better,
            _ => Self::Worse,
        }
    }

    pub(super) fn mark(self, text: impl fmt::Display) -> String {
        match OPENERS.iter().find(|&&(_, tone)| tone == self) {
            Some((open, _)) => format!("{open}{text}{CLOSE}"),
            None => text.to_string(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rich {
    pub pieces: Vec<(String, Tone)>,
    /// The ids of its keywords, each once.
    keywords: Vec<String>,
}

/// The explanation of one keyword, status or intent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The keyword's id, or the name of an intent's picture.
    pub id: String,
    pub status: Option<StatusId>,
    pub title: String,
    pub body: Rich,
}

impl Rich {
    pub(super) fn parse(marked: &str) -> Self {
        let mut rich = Self::default();
        let mut tones = Vec::new();
        let mut rest = marked;
        while let Some(letter) = rest.chars().next() {
            rest = &rest[letter.len_utf8()..];
            let tone = tones.last().copied().unwrap_or(Tone::Plain);
            if let Some(&(_, opened)) = OPENERS.iter().find(|&&(open, _)| open == letter) {
                tones.push(opened);
            } else if letter == CLOSE {
                tones.pop();
            } else if letter == BRACKET {
                rich.push("[", tone);
            } else if letter == '['
                && let Some((id, after)) = rest.split_once(']')
                && let Some(name) = keyword_name(id)
            {
                rich.push(&name, if tone == Tone::Plain { Tone::Keyword } else { tone });
                if !rich.keywords.iter().any(|known| known == id) {
                    rich.keywords.push(id.into());
                }
                rest = after;
            } else {
                rich.push(letter.encode_utf8(&mut [0; 4]), tone);
            }
        }
        rich
    }

    fn push(&mut self, text: &str, tone: Tone) {
        match self.pieces.last_mut() {
            Some((last, last_tone)) if *last_tone == tone => last.push_str(text),
            _ => self.pieces.push((text.into(), tone)),
        }
    }

    /// The pieces as `Ui::rich_text` takes them.
    pub fn colored(&self, color: impl Fn(Tone) -> Color) -> Vec<(&str, Color)> {
        self.pieces.iter().map(|(text, tone)| (text.as_str(), color(*tone))).collect()
    }

    pub fn keywords(&self) -> &[String] {
        &self.keywords
    }

    /// Explains each keyword in it.
    pub fn notes(&self) -> Vec<Note> {
        self.keywords.iter().map(|id| keyword_note(id)).collect()
    }
}

impl fmt::Display for Rich {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.pieces.iter().try_for_each(|(text, _)| out.write_str(text))
    }
}

/// The keywords that are no status.
const WORDS: [&str; 16] = [
    "assist",
    "block",
    "bloodied",
    "chant",
    "closer",
    "debuff",
    "energy",
    "exhaust",
    "finisher",
    "flank",
    "hasten",
    "junk",
    "keep",
    "opener",
    "pierce",
    "unplayable",
];

/// Every keyword, and every status but the powers, whose cards explain them.
pub fn glossary() -> Vec<Note> {
    let statuses = StatusId::all().filter(|status| status.def().kind != StatusKind::Power);
    WORDS.into_iter().chain(statuses.map(StatusId::id)).map(keyword_note).collect()
}

fn keyword_name(id: &str) -> Option<String> {
    find(&format!("deck.word.{id}")).or_else(|| StatusId::named(id).map(status_name))
}

pub fn keyword_note(id: &str) -> Note {
    let title = keyword_name(id).unwrap_or_default();
    let rule = find(&format!("deck.word.{id}.rule"));
    match StatusId::named(id).filter(|_| rule.is_none()) {
        Some(status) => {
            Note { id: id.into(), status: Some(status), title, body: status_rule(status, 1) }
        }
        None => Note {
            id: id.into(),
            status: None,
            title,
            body: Rich::parse(&rule.unwrap_or_default()),
        },
    }
}

/// Words that may be a pack's, which [`Rich::parse`] is to show as they are.
pub(super) fn literal(words: &str) -> String {
    words.chars().map(|letter| if letter == '[' { BRACKET } else { letter }).collect()
}

pub(super) fn keyword(status: StatusId) -> String {
    format!("[{}]", status.id())
}

/// The tables hold clauses, which may open a sentence or continue one.
pub(super) fn sentence(clause: &str) -> String {
    let mut clause = clause.to_owned();
    let first = clause.find(|letter: char| !letter.is_control());
    if let Some(letter) = first.and_then(|at| clause.get_mut(at..=at)) {
        letter.make_ascii_uppercase();
    }
    tr!("deck.join.sentence", text = clause)
}

/// Clauses as one: "a, b and c".
pub(super) fn all_of(clauses: Vec<String>) -> Option<String> {
    let last = clauses.len().checked_sub(1)?;
    let joined = clauses.into_iter().enumerate().reduce(|(_, a), (index, b)| {
        (index, tr!(if index == last { "deck.join.and" } else { "deck.join.comma" }, a = a, b = b))
    });
    joined.map(|(_, text)| text)
}

pub(super) fn paragraph(sentences: impl IntoIterator<Item = String>) -> Rich {
    let joined = sentences.into_iter().reduce(|a, b| tr!("deck.join.next", a = a, b = b));
    Rich::parse(&joined.unwrap_or_default())
}
