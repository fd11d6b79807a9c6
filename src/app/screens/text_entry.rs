//! Typing a short name or number, on a real keyboard or one on the screen.

use crate::platform::Key;
use crate::ui::{Button, Icon, Rect, Text, Ui, cues, tr, vec2};

const MAX_LETTERS: usize = 24;
/// Seven to a row keeps each key wide enough for a thumb on the narrowest phone.
const KEYS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'1234567890.!?&";

pub struct TextEntry {
    prompt: String,
    text: String,
}

impl TextEntry {
    pub fn new(prompt: String, text: String) -> Self {
        Self { prompt, text }
    }

    /// Gives `Some(None)` when dismissed, or the text entered.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Option<String>> {
        let columns = if ui.is_portrait() { 7 } else { 14 };
        let wanted = vec2(columns as f32 * 48.0, (KEYS.len() / columns) as f32 * 46.0 + 112.0);
        let mut done = false;
        let dismissed = ui.sheet("text", &self.prompt.clone(), wanted, |ui, mut body| {
            self.field(ui, body.cut_top(52.0).cut_top(46.0));
            let mut row = body.cut_bottom(56.0).cut_bottom(50.0);
            self.letter_keys(ui, body, columns);
            done = ui.button(
                "text.done",
                row.cut_right(row.w * 0.36),
                Button::new(tr!("ok")).primary(),
            );
            let erase = Button::icon_only(Icon::Back, tr!("text.erase"));
            let erased = ui.button("text.erase", row.cut_right(72.0).inset_xy(6.0, 0.0), erase);
            if erased || ui.keys().any(|event| event.down && event.key == Key::Backspace) {
                self.text.pop();
            }
            if ui.button("text.space", row, Button::new(tr!("text.space"))) {
                self.push(' ');
            }
            // On a keyboard, Space is a letter and not a press of the focused button.
            done &= !ui.key_pressed(Key::Space);
            ui.typed().chars().for_each(|letter| self.push(letter));
        });
        if done { Some(Some(self.text.trim().to_owned())) } else { dismissed.then_some(None) }
    }

    /// Only what every font holds.
    fn push(&mut self, letter: char) {
        if (' '..='~').contains(&letter) && self.text.len() < MAX_LETTERS {
            self.text.push(letter);
        }
    }

    fn field(&self, ui: &mut Ui, rect: Rect) {
        ui.round_rect(rect, 10.0, ui.theme.backdrop);
        ui.round_outline(rect, 10.0, 1.5, ui.theme.accent);
        let taken =
            ui.text(&self.text, rect.inset_xy(12.0, 4.0), Text::new(20.0, ui.theme.ink).bold());
        ui.rect(Rect::new(taken.right() + 2.0, rect.y + 11.0, 2.0, rect.h - 22.0), ui.theme.accent);
    }

    fn letter_keys(&mut self, ui: &mut Ui, grid: Rect, columns: usize) {
        for (index, letter) in KEYS.chars().enumerate() {
            let cell = grid.row(index / columns, KEYS.len() / columns, 0.0).column(
                index % columns,
                columns,
                0.0,
            );
            let response = ui.hit(&format!("text.key.{letter}"), &letter.to_string(), cell);
            let face = if response.held { ui.theme.accent } else { ui.theme.raised };
            ui.round_rect(cell.inset(2.0), 8.0, face);
            ui.text(&letter.to_string(), cell, Text::new(18.0, ui.theme.ink).bold().centre());
            if response.focused {
                ui.focus_ring(cell.inset(4.0), 6.0);
            }
            if response.tapped {
                ui.play(cues::TAP);
                let starts_word = self.text.is_empty() || self.text.ends_with(' ');
                self.push(if starts_word { letter } else { letter.to_ascii_lowercase() });
            }
        }
    }
}
