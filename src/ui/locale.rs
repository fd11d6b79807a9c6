//! Languages, and the tables that every text a player sees comes from.
//!
//! A table is `assets/locales/LANG/*.txt`: lines of `key = text`, with `{name}` for a value and `\n` for a break.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Display;

use nanoserde::{DeJson, SerJson};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::engine::gather;
use crate::platform::assets;

/// Each has its code, which names its folder, and its name in its own script.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    SerJson,
    DeJson,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
pub enum Language {
    #[default]
    #[strum(serialize = "en", message = "English")]
    English,
    #[strum(serialize = "ko", message = "한국어")]
    Korean,
    #[strum(serialize = "ja", message = "日本語")]
    Japanese,
    #[strum(serialize = "zh", message = "简体中文")]
    Chinese,
}

impl Language {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn code(self) -> &'static str {
        self.into()
    }

    /// A reader finds it whichever language is in use.
    pub fn own_name(self) -> &'static str {
        self.get_message().unwrap_or(self.code())
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    /// The language for a device's tag. Readers of Traditional Chinese get English, not Simplified.
    pub fn for_device(tag: &str) -> Self {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<_> = tag.split(['-', '_', '.']).collect();
        let traditional = parts.iter().any(|part| ["tw", "hk", "mo", "hant"].contains(part));
        match Self::from_code(parts[0]) {
            Some(Self::Chinese) if traditional && !parts.contains(&"hans") => Self::English,
            language => language.unwrap_or_default(),
        }
    }

    pub(super) fn table_path(self) -> String {
        format!("locales/{}.txt", self.code())
    }

    pub(super) fn entries(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let bytes = assets::fetch(&self.table_path()).ready().unwrap_or_default();
        let lines = str::from_utf8(bytes).unwrap_or_default().lines();
        lines.filter_map(|line| line.split_once(" = "))
    }
}

struct Table {
    language: Language,
    texts: BTreeMap<&'static str, String>,
}

impl Table {
    fn new(language: Language) -> Self {
        let entries = Language::English.entries().chain(language.entries());
        let texts = gather(entries.map(|(key, text)| (key, text.replace("\\n", "\n"))));
        Self { language, texts }
    }
}

thread_local! {
    static TABLE: RefCell<Table> = RefCell::new(Table::new(Language::English));
}

pub fn set_language(language: Language) {
    if TABLE.with_borrow(|table| table.language != language) {
        TABLE.set(Table::new(language));
    }
}

pub fn language() -> Language {
    TABLE.with_borrow(|table| table.language)
}

/// The text for a key that the tables may lack, such as the name of a card that a player has added.
pub fn find(key: &str) -> Option<String> {
    TABLE.with_borrow(|table| table.texts.get(key).cloned())
}

/// Use [`tr!`]. A missing key shows as itself, and fails a test.
pub fn text(key: &str) -> String {
    find(key).unwrap_or_else(|| {
        #[cfg(test)]
        panic!("no locale text for {key:?}");
        #[cfg(not(test))]
        key.to_owned()
    })
}

/// Puts values in place of `{name}`, in one pass, so that a value is never read as a template.
pub fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut parts = template.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let found = part.split_once('}').and_then(|(name, rest)| {
            values.iter().find(|(known, _)| *known == name).map(|(_, value)| (value, rest))
        });
        filled += &match found {
            Some((value, rest)) => format!("{value}{rest}"),
            None => format!("{{{part}"),
        };
    }
    filled
}

/// The start of something that a file says, short and plain enough to quote in a message.
pub fn excerpt(quoted: &str) -> String {
    const MOST_LETTERS: usize = 40;
    let mut letters = quoted.chars().filter(|letter| !letter.is_control());
    let mut start: String = letters.by_ref().take(MOST_LETTERS).collect();
    start.extend(letters.next().map(|_| '…'));
    start
}

/// `tr!("key")` or `tr!("key", floor = 3)`: a text in the player's language.
macro_rules! tr {
    ($key:expr) => {
        $crate::ui::text($key)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::ui::fill(&$crate::ui::text($key), &[$((stringify!($name), &$value)),+])
    };
}
pub(crate) use tr;

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_device_decides_except_for_traditional_chinese() {
        for (tag, code) in [
            ("ko-KR", "ko"),
            ("ja_JP.UTF-8", "ja"),
            ("zh", "zh"),
            ("zh-Hans-CN", "zh"),
            ("zh-Hans-HK", "zh"),
            ("zh-TW", "en"),
            ("zh_HK", "en"),
            ("zh-MO", "en"),
            ("zh-Hant", "en"),
            ("de-DE", "en"),
            ("", "en"),
        ] {
            assert_eq!(Language::for_device(tag).code(), code, "{tag}");
        }
    }

    fn values_in(text: &str) -> BTreeSet<&str> {
        text.split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0)).collect()
    }

    fn tables_only_in_english(language: Language) -> String {
        let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
        let games = root.join("src/games").read_dir().unwrap();
        let tables = games.map(|game| format!("{}.txt", game.unwrap().file_name().display()));
        let path = |code: &str, table: &str| root.join("assets/locales").join(code).join(table);
        let lacking = tables.filter(|table| !path(language.code(), table).exists());
        let texts = lacking.flat_map(|table| std::fs::read_to_string(path("en", &table)));
        texts.flat_map(|text| ["\n".into(), text]).collect()
    }

    #[test]
    fn every_table_has_each_key_once_with_the_same_values() {
        let english: BTreeMap<_, _> = Language::English.entries().collect();
        for language in Language::ALL {
            let mut unseen = english.clone();
            let mut faults = Vec::new();
            for (key, text) in language.entries() {
                match unseen.remove(key) {
                    // A site's or a puzzle's English texts are in its file.
                    None if key.starts_with("lift.site.") || key.starts_with("lift.puzzles.") => {}
                    // A card's English name is in the card file.
                    None if key.starts_with("deck.card.") => {}
                    None => faults.push(format!("{key} is unknown or repeated")),
                    Some(source) if values_in(source) != values_in(text) => {
                        faults.push(format!("{key} has other values"));
                    }
                    Some(_) => {}
                }
            }
            // A game with no table in a language is shown in English.
            let untranslated = tables_only_in_english(language);
            unseen.retain(|key, _| !untranslated.contains(&format!("\n{key} = ")));
            faults.extend(unseen.keys().map(|key| format!("{key} is missing")));
            assert_eq!(faults, [""; 0], "{}", language.code());
        }
    }

    #[test]
    fn the_fonts_hold_every_letter_of_the_tables() {
        for language in Language::ALL {
            let mut glyphs = crate::ui::display::Glyphs::default();
            assert!(glyphs.load_script(language));
            let letters = language.entries().flat_map(|(_, text)| text.chars());
            let missing: BTreeSet<_> = letters.filter(|&letter| !glyphs.covers(letter)).collect();
            assert!(
                missing.is_empty(),
                "run scripts/fonts.py: {} lacks {missing:?}",
                language.code()
            );
        }
    }

    #[test]
    fn a_value_is_never_read_as_a_template() {
        assert_eq!(fill("{a} and {b}", &[("a", &"{b}"), ("b", &2)]), "{b} and 2");
    }
}
