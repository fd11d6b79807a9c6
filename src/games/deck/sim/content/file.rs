//! A content file: which kind it holds, its entries with their lines, and what is said of a fault in it.

use std::collections::BTreeSet;
use std::fmt;

use enum_map::Enum;
use serde_json::{Map, Value};
use strum::{EnumString, IntoStaticStr};

use super::spelled;
use crate::engine::json_syntax;
use crate::engine::text::{DID_YOU_MEAN, nearest, without_second_ending};

pub const MAX_FILE_BYTES: usize = 1 << 20;
/// A fault quotes what is wrong, which may be most of a file.
const MAX_FAULT_LETTERS: usize = 800;
const MAX_ID_LETTERS: usize = 40;

/// A kind of content, by the name of its file.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Enum, EnumString, IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "camelCase")]
pub enum Sort {
    Statuses,
    Cards,
    Relics,
    Potions,
    Heroes,
    Jobs,
    Enemies,
    Encounters,
    Events,
    Renamed,
}
spelled!(Sort);

impl Sort {
    /// The kind that a file of this name holds, if its name says so.
    pub fn of_path(path: &str) -> Option<Self> {
        let name = path.rsplit(['/', '\\']).next()?.to_ascii_lowercase();
        without_second_ending(&name).strip_suffix(".json")?.parse().ok()
    }

    /// The end of a fault in a file whose name is only nearly that of a kind.
    pub fn hint_for(path: &str) -> String {
        let stem = path.rsplit('/').next().and_then(|name| name.split('.').next());
        let mut kinds = <Self as strum::VariantArray>::VARIANTS.iter().map(|sort| sort.id());
        let meant = nearest(stem.unwrap_or_default(), &mut kinds);
        let meant = meant.filter(|&kind| kind != "cards" && Self::of_path(path).is_none());
        let hint = |kind| format!(" (a file of this name holds cards; is it {kind}.json?)");
        meant.map(hint).unwrap_or_default()
    }

    /// Whether its entries may carry a `text`. The others' words always follow from their effects.
    pub(super) fn has_text(self) -> bool {
        matches!(self, Self::Statuses | Self::Heroes | Self::Jobs | Self::Enemies | Self::Events)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct File<'a> {
    pub path: &'a str,
    pub text: &'a str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub path: String,
    pub line: usize,
    pub cause: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Ids are their author's, and must not command the terminal.
        let text = format!("{}: line {}: {}", self.path, self.line, self.cause);
        let mut letters = text.chars().map(|letter| if letter.is_control() { '?' } else { letter });
        let start: String = letters.by_ref().take(MAX_FAULT_LETTERS).collect();
        write!(out, "{start}{}", if letters.next().is_some() { "…" } else { "" })
    }
}

/// Where an entry is written.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    file: File<'a>,
    /// Places in the file's text.
    start: usize,
    end: usize,
}

impl Origin<'_> {
    /// On the line of the innermost word that the cause quotes, or else on the entry's first.
    pub fn fault(&self, id: &str, cause: &str) -> Fault {
        let written = &self.file.text[self.start..self.end];
        let blamed = cause.split(DID_YOU_MEAN).next().unwrap_or(cause);
        let quoted = blamed.split(['`', '"']).skip(1).step_by(2);
        let offset = quoted.fold(0, |from, word| {
            written[from..].find(&format!("\"{word}\"")).map_or(from, |found| from + found)
        });
        self.file.fault(self.start + offset, format!("{id}: {cause}"))
    }
}

/// An entry as its file has it.
pub(super) struct Written<'a> {
    pub id: String,
    pub fields: Map<String, Value>,
    pub origin: Origin<'a>,
}

impl<'a> File<'a> {
    /// A file whose name says nothing else holds cards.
    pub fn sort(&self) -> Sort {
        Sort::of_path(self.path).unwrap_or(Sort::Cards)
    }

    /// The ids of its entries.
    pub fn ids(self) -> Result<Vec<String>, Fault> {
        Ok(self.entries()?.into_iter().map(|entry| entry.id).collect())
    }

    /// A fault in one of its entries, on the line of what the cause quotes.
    pub fn blame(self, id: &str, cause: &str) -> Option<Fault> {
        let entry = self.entries().ok()?.into_iter().find(|entry| entry.id == id)?;
        Some(entry.origin.fault(id, cause))
    }

    pub(super) fn entries(self) -> Result<Vec<Written<'a>>, Fault> {
        let file = Self { text: self.text.trim_start_matches('\u{feff}'), ..self };
        let Value::Object(mut values) = file.parse()? else {
            return Err(file.fault(0, "it must be an object, with an entry for each id".into()));
        };
        let keys = file.top_keys()?;
        let ends = keys.iter().skip(1).map(|&(_, start)| start).chain([file.text.len()]);
        let entry = |(&(id, start), end): (&(&str, usize), usize)| {
            let origin = Origin { file, start, end };
            check_id(id).map_err(|cause| file.fault(start, cause))?;
            match values.remove(id) {
                Some(Value::Object(fields)) => Ok(Written { id: id.into(), fields, origin }),
                _ => Err(origin.fault(id, "it must be an object")),
            }
        };
        keys.iter().zip(ends).map(entry).collect()
    }

    fn parse(&self) -> Result<Value, Fault> {
        if self.text.len() > MAX_FILE_BYTES {
            return Err(self.fault(0, format!("it is larger than {} MiB", MAX_FILE_BYTES >> 20)));
        }
        self.text.parse().map_err(|why| {
            let (line, cause) = json_syntax::line_and_cause(self.text, &why);
            Fault { path: self.path.into(), line, cause }
        })
    }

    /// The outermost keys of well-formed JSON and their places. A key that an object has twice is a fault.
    fn top_keys(&self) -> Result<Vec<(&'a str, usize)>, Fault> {
        let mut keys = Vec::new();
        let mut open_objects = Vec::new();
        let mut last_string = ("", 0);
        let mut bytes = self.text.bytes().enumerate();
        while let Some((place, byte)) = bytes.next() {
            match byte {
                b'{' => open_objects.push(BTreeSet::new()),
                b'}' => drop(open_objects.pop()),
                b'"' => last_string = (&self.text[place + 1..closing_quote(&mut bytes)], place),
                b':' => {
                    let (key, start) = last_string;
                    if open_objects.last_mut().is_some_and(|seen| !seen.insert(key)) {
                        let within = keys.last().filter(|_| open_objects.len() > 1);
                        let owner = within.map(|(id, _)| format!("{id}: ")).unwrap_or_default();
                        return Err(self.fault(start, format!("{owner}{key:?} appears twice")));
                    }
                    if open_objects.len() == 1 {
                        keys.push(last_string);
                    }
                }
                _ => {}
            }
        }
        Ok(keys)
    }

    pub(super) fn fault(&self, place: usize, cause: String) -> Fault {
        let line = self.text[..place].matches('\n').count() + 1;
        Fault { path: self.path.into(), line, cause }
    }
}

fn closing_quote(bytes: &mut impl Iterator<Item = (usize, u8)>) -> usize {
    loop {
        match bytes.next().expect("the JSON is well formed") {
            (place, b'"') => return place,
            (_, b'\\') => drop(bytes.next()),
            _ => {}
        }
    }
}

/// Ids are words in scripts, flags and locale keys.
pub(super) fn check_id(id: &str) -> Result<(), String> {
    let is_word = id.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    if is_word && (1..=MAX_ID_LETTERS).contains(&id.chars().count()) {
        return Ok(());
    }
    Err(format!("{id:?}: an id may hold only letters, digits and _, {MAX_ID_LETTERS} at most"))
}
