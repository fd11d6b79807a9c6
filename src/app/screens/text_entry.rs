//! Asking for a short name or number: in the system's own field, or on a desktop in ours.

use super::DialogEnd;
use crate::app::effect::Effect;
use crate::audio::cues;
use crate::platform::{Key, TextField, system};
use crate::ui::{Button, Color, Rect, Text, TypedLine, Ui, is_activation, tr, vec2};

const MAX_LETTERS: usize = 24;
/// A name from a file may be longer, and is not cut by being looked at.
const MAX_GIVEN_LETTERS: usize = 60;
/// What a gamepad turns through, as on an arcade machine.
const PAD_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789-";
const PAD_DIGITS: &str = "0123456789";
/// Full-width, Arabic, Persian, Devanagari, Bengali and Thai.
const ZEROS: [char; 6] = ['０', '٠', '۰', '०', '০', '๐'];

enum Stage {
    OwnField,
    AsksSystem,
    WaitsForSystem,
    Answered,
    Cancelled,
}

pub struct TextEntry {
    prompt: String,
    line: TypedLine,
    is_number: bool,
    stage: Stage,
}

impl TextEntry {
    pub fn new(prompt: String, text: String) -> Self {
        let stage = if system::HAS_TEXT_FIELD { Stage::AsksSystem } else { Stage::OwnField };
        let mut line = TypedLine::new(&text, MAX_GIVEN_LETTERS);
        line.max_letters = line.letter_count().max(MAX_LETTERS);
        Self { prompt, line, is_number: false, stage }
    }

    pub fn for_number(prompt: String) -> Self {
        Self { is_number: true, ..Self::new(prompt, String::new()) }
    }

    #[cfg(test)]
    pub fn in_system_field(self) -> Self {
        Self { stage: Stage::AsksSystem, ..self }
    }

    /// Adds pasted text.
    pub fn insert(&mut self, text: &str) {
        self.line.insert(text.trim());
    }

    /// Takes what the system's field closed with: `None` if the player cancelled.
    pub fn finish(&mut self, text: Option<String>) {
        self.stage = if text.is_some() { Stage::Answered } else { Stage::Cancelled };
        self.line = TypedLine::new(text.unwrap_or_default().trim(), self.line.max_letters);
    }

    pub fn show(&mut self, ui: &mut Ui, id: &'static str) -> Option<DialogEnd> {
        match self.stage {
            Stage::OwnField => self.own_field(ui, id),
            Stage::AsksSystem => {
                shade(ui);
                self.stage = Stage::WaitsForSystem;
                Some(DialogEnd::Wants(Effect::OpenTextField(self.request())))
            }
            Stage::WaitsForSystem => {
                shade(ui);
                ui.back().then_some(DialogEnd::Closed)
            }
            Stage::Answered => Some(self.answer(id)),
            Stage::Cancelled => Some(DialogEnd::Closed),
        }
    }

    fn request(&self) -> TextField {
        TextField {
            prompt: self.prompt.clone(),
            initial: self.line.text().to_owned(),
            max_letters: self.line.max_letters,
            is_number: self.is_number,
            ok: tr!("ok"),
            cancel: tr!("cancel"),
        }
    }

    fn answer(&self, id: &'static str) -> DialogEnd {
        let typed = self.line.text().trim();
        let text =
            if self.is_number { typed.chars().map(plain_digit).collect() } else { typed.into() };
        DialogEnd::Answers { id, text }
    }

    fn own_field(&mut self, ui: &mut Ui, id: &'static str) -> Option<DialogEnd> {
        let mut end = None;
        let dismissed =
            ui.sheet("text", &self.prompt.clone(), vec2(440.0, 148.0), |ui, mut body| {
                self.turn_letters(ui);
                ui.text_field("text.field", body.cut_top(48.0), &mut self.line);
                let row = body.cut_bottom(52.0);
                self.notes(ui, body.inset_xy(2.0, 5.0));
                let paste = Button::new(tr!("code.paste"));
                if ui.button("text.paste", row.column(0, 2, 10.0), paste) || ui.asks_to_paste() {
                    end = Some(DialogEnd::Wants(Effect::Paste));
                }
                let is_entered =
                    ui.keys().any(|event| is_activation(&event) && event.key != Key::Space);
                if ui.button("text.done", row.column(1, 2, 10.0), Button::new(tr!("ok")).primary())
                    || is_entered
                {
                    end = Some(self.answer(id));
                }
            });
        end.or(dismissed.then_some(DialogEnd::Closed))
    }

    fn notes(&self, ui: &mut Ui, mut rect: Rect) {
        let count = self.line.letter_count();
        let color = if count == self.line.max_letters { ui.theme.accent } else { ui.theme.muted };
        let counter = format!("{count}/{}", self.line.max_letters);
        ui.text(&counter, rect.cut_right(52.0), Text::new(13.0, color).right().top());
        let hint = tr!(if ui.uses_gamepad() { "typing.pad_hint" } else { "typing.hint" });
        ui.text(&hint, rect, Text::new(13.0, ui.theme.muted).wrap().top());
    }

    /// With a gamepad, Right adds a letter, and Up and Down turn the one before the caret.
    fn turn_letters(&mut self, ui: &mut Ui) {
        let wheel = if self.is_number { PAD_DIGITS } else { PAD_LETTERS };
        let presses: Vec<_> = ui.keys().filter(|event| event.down).collect();
        for event in presses {
            let is_at_end = self.line.before_caret() == self.line.text();
            let last = self.line.before_caret().chars().next_back();
            let shown = last.and_then(|letter| wheel.find(letter.to_ascii_uppercase()));
            let index = match event.key {
                Key::PadRight if is_at_end => 0,
                Key::PadRight => {
                    self.line.move_on();
                    continue;
                }
                Key::PadUp | Key::PadDown => {
                    self.line.erase_before();
                    let step = if event.key == Key::PadUp { 1 } else { wheel.len() - 1 };
                    shown.map_or(0, |index| (index + step) % wheel.len())
                }
                _ => continue,
            };
            self.line.insert(&wheel[index..=index]);
            ui.play(cues::TAP);
        }
    }
}

/// Keeps the screen from taps and keys while the system's field lies over it.
fn shade(ui: &mut Ui) {
    ui.begin_modal();
    ui.rect(ui.screen, Color::BLACK.alpha(0.5));
}

fn plain_digit(letter: char) -> char {
    let value = |zero: char| char::from_digit(u32::from(letter).checked_sub(zero.into())?, 10);
    ZEROS.into_iter().find_map(value).unwrap_or(letter)
}
