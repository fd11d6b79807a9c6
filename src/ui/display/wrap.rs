//! Line breaking: Unicode's rules, except that Korean breaks only between words.

use std::ops::Range;

use unicode_linebreak::{BreakOpportunity, linebreaks};

pub struct Line {
    pub bytes: Range<usize>,
    pub width: f32,
}

/// A word wider than `max_width` gets a line of its own, and overflows it.
pub fn wrap(text: &str, max_width: f32, width_of: impl Fn(&str) -> f32) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut line = Line { bytes: 0..0, width: 0.0 };
    let mut word_start = 0;
    let mut pen = 0.0;
    for (end, opportunity) in linebreaks(text) {
        if opportunity == BreakOpportunity::Allowed && is_inside_korean_word(text, end) {
            continue;
        }
        let word = text[word_start..end].trim_end();
        let width = width_of(word);
        if pen > 0.0 && pen + width > max_width {
            lines.push(line);
            (line, pen) = (Line { bytes: word_start..word_start, width: 0.0 }, 0.0);
        }
        (line.bytes.end, line.width) = (word_start + word.len(), pen + width);
        pen += width + width_of(&text[line.bytes.end..end]);
        word_start = end;
        if opportunity == BreakOpportunity::Mandatory {
            lines.push(line);
            (line, pen) = (Line { bytes: end..end, width: 0.0 }, 0.0);
        }
    }
    lines
}

fn is_inside_korean_word(text: &str, at: usize) -> bool {
    let is_hangul = |letter: char| ('가'..='힣').contains(&letter);
    let (before, after) = text.split_at(at);
    !before.ends_with(char::is_whitespace)
        && (before.ends_with(is_hangul) || after.starts_with(is_hangul))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, letters: u8) -> Vec<&str> {
        let wrapped = wrap(text, letters.into(), |word| word.chars().count() as f32);
        wrapped.into_iter().map(|line| &text[line.bytes]).collect()
    }

    #[test]
    fn english_breaks_at_spaces_and_line_ends() {
        assert_eq!(lines("Deal 6 damage.\nDraw 1.", 9), ["Deal 6", "damage.", "Draw 1."]);
    }

    #[test]
    fn korean_words_stay_whole() {
        assert_eq!(lines("보상 카드를 5장 선택", 5), ["보상", "카드를", "5장 선택"]);
    }

    #[test]
    fn no_japanese_line_starts_with_a_full_stop() {
        assert_eq!(lines("山札を引く。次へ", 5), ["山札を引", "く。次へ"]);
    }
}
