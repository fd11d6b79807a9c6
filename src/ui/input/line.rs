//! One line that a player types, counted and edited in letters as they are seen.

use unicode_segmentation::UnicodeSegmentation;

/// More than any script or emoji joins into one letter.
const MOST_CHARS_A_LETTER: usize = 12;

pub struct TypedLine {
    text: String,
    /// A byte position between two letters.
    caret: usize,
    pub max_letters: usize,
}

/// What could break a line, or turn round the text that is shown after it.
pub fn is_unshowable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl TypedLine {
    pub fn new(text: &str, max_letters: usize) -> Self {
        let mut line = Self { text: String::new(), caret: 0, max_letters };
        line.insert(text);
        line
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn before_caret(&self) -> &str {
        &self.text[..self.caret]
    }

    pub fn letter_count(&self) -> usize {
        self.text.graphemes(true).count()
    }

    /// Every place where the caret can stand.
    pub fn stops(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.text.grapheme_indices(true).map(|(byte, _)| byte).chain([self.text.len()])
    }

    /// To the first stop from this byte on.
    pub fn move_to(&mut self, byte: usize) {
        let stop = self.stops().find(|&stop| stop >= byte);
        self.caret = stop.unwrap_or(self.text.len());
    }

    pub fn move_back(&mut self) {
        let stop = self.stops().rfind(|&stop| stop < self.caret);
        self.caret = stop.unwrap_or(0);
    }

    pub fn move_on(&mut self) {
        self.move_to(self.caret + 1);
    }

    /// Takes as much as fits, and gives whether that was all.
    pub fn insert(&mut self, text: &str) -> bool {
        let spaced =
            text.chars().map(|letter| if matches!(letter, '\n' | '\t') { ' ' } else { letter });
        let mut letters = spaced.filter(|&letter| !is_unshowable(letter));
        let is_whole = letters.all(|letter| self.push(letter));
        self.move_to(self.caret);
        is_whole
    }

    pub fn erase_before(&mut self) {
        let end = self.caret;
        self.move_back();
        self.text.replace_range(self.caret..end, "");
    }

    pub fn erase_after(&mut self) {
        let start = self.caret;
        self.move_on();
        self.text.replace_range(start..self.caret, "");
        self.caret = start;
    }

    fn push(&mut self, letter: char) -> bool {
        self.text.insert(self.caret, letter);
        let is_piled = self.text.graphemes(true).any(|it| it.chars().count() > MOST_CHARS_A_LETTER);
        if is_piled || self.letter_count() > self.max_letters {
            self.text.remove(self.caret);
            return false;
        }
        self.caret += letter.len_utf8();
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_what_a_reader_sees_as_one() {
        let mut line = TypedLine::new("e\u{301}👩‍👩‍👧🇰🇷ที่x", 4);
        assert_eq!(line.text(), "e\u{301}👩‍👩‍👧🇰🇷ที่");
        line.move_back();
        line.erase_before();
        line.erase_before();
        line.insert("철");
        line.erase_after();
        assert_eq!(line.text(), "e\u{301}철");
    }

    #[test]
    fn controls_and_overrides_go_and_all_else_stays_as_typed() {
        let line = TypedLine::new("a\u{202e}b\0\u{2066}\r\nＣ می\u{200c}ر", 24);
        assert_eq!(line.text(), "ab Ｃ می\u{200c}ر");
    }

    #[test]
    fn a_huge_paste_or_an_endless_pile_of_accents_is_cut() {
        let mut line = TypedLine::new("", 24);
        assert!(!line.insert(&format!("a{}", "\u{301}".repeat(1_000_000))));
        assert!(!line.insert(&"b".repeat(1_000_000)));
        assert_eq!((line.letter_count(), line.text().chars().count()), (24, 35));
    }
}
