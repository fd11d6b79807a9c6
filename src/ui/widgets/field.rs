//! A field to type a line in, where the system has none to offer.

use crate::audio::cues;
use crate::platform::{Key, Phase};
use crate::ui::Ui;
use crate::ui::display::Rect;
use crate::ui::draw::Text;
use crate::ui::input::TypedLine;

const SIZE: f32 = 20.0;
const PADDING: f32 = 12.0;

impl Ui {
    /// It takes all typing, and the keys that move the caret and erase.
    pub fn text_field(&mut self, id: &str, rect: Rect, line: &mut TypedLine) {
        self.claim_keys();
        self.edit(id, line);
        let style = Text::new(SIZE, self.theme.ink).bold();
        let room = rect.inset_xy(PADDING, 0.0);
        let caret = self.caret_place(line.text(), line.before_caret().len(), style);
        let start = room.x - (caret - room.w).max(0.0);
        for touch in self.surface(id, line.text(), rect) {
            if touch.phase == Phase::Down {
                let x = self.to_local(touch.at).x - start;
                let miss =
                    |&stop: &usize| (self.caret_place(line.text(), stop, style) - x).abs() as u32;
                line.move_to(line.stops().min_by_key(miss).unwrap_or(0));
            }
        }
        self.round_rect(rect, 10.0, self.theme.backdrop);
        self.round_outline(rect, 10.0, 1.5, self.theme.accent);
        let pen = Rect { x: start, ..room }.at(0.0, 0.5);
        self.clipped(room.inset(-3.0), |ui| ui.text_at(line.text(), pen, style));
        self.rect(
            Rect::new(start + caret - 1.0, rect.y + 11.0, 2.0, rect.h - 22.0),
            self.theme.accent,
        );
    }

    /// Whether Ctrl+V, or a Mac's Cmd+V, was pressed.
    pub fn asks_to_paste(&self) -> bool {
        self.key_pressed(Key::V) && self.holds_command_key()
    }

    fn holds_command_key(&self) -> bool {
        let keys = [Key::LeftControl, Key::RightControl, Key::LeftSuper, Key::RightSuper];
        keys.into_iter().any(|key| self.key_held(key))
    }

    fn edit(&mut self, id: &str, line: &mut TypedLine) {
        // The Space that opened the field types nothing in it.
        let holds_space = f32::from(self.key_held(Key::Space));
        let opening_space = self.memo(&format!("{id}/space"), 1.0);
        let is_opening = *opening_space > 0.0;
        *opening_space *= holds_space;
        // AltGr counts as Ctrl on Windows, so other letters are typed with it held.
        let is_stray = |letter: char| {
            letter.is_control()
                || letter == ' ' && is_opening
                || letter.eq_ignore_ascii_case(&'v') && self.holds_command_key()
        };
        let typed = self.typed().replace(is_stray, "");
        if !typed.is_empty() && !line.insert(&typed) {
            self.play(cues::REFUSE);
        }
        for event in self.keys().filter(|event| event.down) {
            match event.key {
                Key::Left | Key::PadLeft => line.move_back(),
                Key::Right => line.move_on(),
                Key::Home => line.move_to(0),
                Key::End => line.move_to(usize::MAX),
                Key::Backspace | Key::PadX => line.erase_before(),
                Key::Delete => line.erase_after(),
                _ => {}
            }
        }
    }

    /// From the left of the text, which is the far end of a right-to-left one.
    fn caret_place(&self, text: &str, byte: usize, style: Text) -> f32 {
        let width = |text| self.glyphs.width(text, true) * style.size;
        let first_letter = text.chars().find(|letter| letter.is_alphabetic());
        match first_letter {
            Some('\u{590}'..='\u{8ff}') => width(text) - width(&text[..byte]),
            _ => width(&text[..byte]),
        }
    }
}
