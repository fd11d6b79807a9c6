//! Who and what the arcade is made of, with the credits of the pack in use.

use crate::platform::pack;
use crate::ui::{Rect, Text, Ui, tr};

const MAX_PACK_LETTERS: usize = 4_000;

pub fn show(ui: &mut Ui, body: Rect) {
    let mut sections: Vec<_> = ["arcade", "code", "fonts"]
        .map(|part| (tr!(&format!("credits.{part}")), tr!(&format!("credits.{part}.text"))))
        .into();
    if let Some(bytes) = pack::file("CREDITS.txt").ok().and_then(|file| file.ready()) {
        let text = String::from_utf8_lossy(bytes);
        let letters = text.chars().filter(|letter| !matches!(letter, '\r' | '\u{feff}'));
        sections.insert(1, (tr!("credits.pack"), letters.take(MAX_PACK_LETTERS).collect()));
    }
    let style = Text::new(14.0, ui.theme.ink).wrap().top();
    let heights: Vec<_> =
        sections.iter().map(|(_, text)| ui.measure(text, body.w, style).y + 10.0).collect();
    let total = heights.iter().map(|height| height + 28.0).sum();
    ui.scroll("credits.list", body, total, |ui, mut list| {
        for ((heading, text), height) in sections.iter().zip(heights) {
            ui.text(heading, list.cut_top(28.0), Text::new(16.0, ui.theme.accent).bold());
            ui.text(text, list.cut_top(height), style);
        }
    });
}
