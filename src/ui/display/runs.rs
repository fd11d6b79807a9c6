//! Words with letters that our fonts lack. The system draws each such run whole, so that it is shaped.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;

use crate::platform::{Lettering, system};

const MEASURING_PIXELS: f32 = 48.0;
const MOST_WIDTHS_KEPT: usize = 1024;

/// A text, and whether it is bold.
pub type RunKey = (String, bool);

pub struct SystemLetters {
    pub draw: fn(&str, f32, bool) -> Option<Lettering>,
    widths: RefCell<BTreeMap<RunKey, Option<f32>>>,
}

impl Default for SystemLetters {
    fn default() -> Self {
        let letters = Self { draw: system::draw_text, widths: RefCell::default() };
        #[cfg(test)]
        let letters = Self { draw: draw_blocks, ..letters };
        letters
    }
}

impl SystemLetters {
    /// For a size of 1. `None` if the system cannot draw it either.
    pub fn width(&self, run: &str, bold: bool) -> Option<f32> {
        let mut widths = self.widths.borrow_mut();
        if widths.len() >= MOST_WIDTHS_KEPT {
            widths.clear();
        }
        *widths.entry((run.to_owned(), bold)).or_insert_with(|| {
            Some((self.draw)(run, MEASURING_PIXELS, bold)?.width as f32 / MEASURING_PIXELS)
        })
    }
}

/// From the first word with a foreign letter to the last, and the numbers and signs after it,
/// which a right-to-left script puts on its other side.
pub fn foreign_span(text: &str, is_foreign: impl Fn(char) -> bool) -> Option<Range<usize>> {
    let (before, _) = text.split_at(text.find(&is_foreign)?);
    let start = before.trim_end_matches(|letter: char| !letter.is_whitespace()).len();
    let last = &text[text.rfind(&is_foreign)?..];
    let after = last.trim_start_matches(|letter: char| !letter.is_whitespace());
    let rest = after.trim_start_matches(|letter: char| !letter.is_alphabetic());
    Some(start..text[..text.len() - rest.len()].trim_end().len())
}

/// Every letter a square, so that no test depends on the machine's fonts.
#[cfg(test)]
fn draw_blocks(text: &str, size_pixels: f32, _bold: bool) -> Option<Lettering> {
    let side = size_pixels as usize;
    let width = side * unicode_segmentation::UnicodeSegmentation::graphemes(text, true).count();
    Some(Lettering {
        width,
        height: side,
        baseline: side * 4 / 5,
        coverage: vec![255; width * side],
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_is_drawn_once_and_endless_names_stay_within_bounds() {
        let mut glyphs = crate::ui::display::Glyphs::default();
        (0..3).for_each(|_| assert!(glyphs.run("철의", true, 20.0).is_some()));
        assert_eq!(glyphs.uploads.len(), 1);
        assert!(glyphs.run(&"철".repeat(200), true, 160.0).is_some());
        let letters = SystemLetters::default();
        let mut refills = 0;
        for name in (0..1_500).map(|number| format!("철{number}")) {
            letters.width(&name, false);
            if glyphs.run(&name, false, 20.0).is_none() {
                glyphs.begin_frame();
                assert!(glyphs.run(&name, false, 20.0).is_some());
                refills += 1;
            }
        }
        assert!(refills > 0 && letters.widths.borrow().len() <= MOST_WIDTHS_KEPT);
    }

    #[test]
    fn a_run_is_whole_words_and_leaves_the_rest_to_our_fonts() {
        let run = |text| foreign_span(text, |letter| letter > 'ÿ').map(|span| &text[span]);
        assert_eq!(run("Café 3"), None);
        assert_eq!(run("철의 요새 Café"), Some("철의 요새"));
        assert_eq!(run("By Nguyễn today"), Some("Nguyễn"));
        assert_eq!(run("Play مرحلة 12 now"), Some("مرحلة 12"));
        assert_eq!(run("a 👩‍👩‍👧 b ไทย"), Some("👩‍👩‍👧 b ไทย"));
    }
}
