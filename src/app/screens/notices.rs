//! What floats over every screen: toasts, the "not saved" notice and the fade between screens.

use crate::ui::{Color, Frame, Icon, Rect, Text, Ui, tr, vec2};

const TOAST_SECONDS: f32 = 3.2;
const WARNING_HEIGHT: f32 = 17.0;

/// How safe the player's progress is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    Stored,
    /// Until the browser closes.
    Fleeting,
    Unsaved,
}

impl Keeping {
    fn warning(self) -> Option<(&'static str, Color)> {
        match self {
            Self::Stored => None,
            Self::Fleeting => Some(("not_kept", Color::hex(0x9a5b00))),
            Self::Unsaved => Some(("not_saved", Color::hex(0xc23b36))),
        }
    }
}

#[derive(Default)]
pub struct Notices {
    toast: Option<(String, f32)>,
    has_explained_unsaved: bool,
    /// What the screens leave to the warning, along the top.
    warning_height: f32,
}

impl Notices {
    pub fn toast(&mut self, text: String) {
        self.toast = Some((text, 0.0));
    }

    pub fn drop_toast(&mut self) {
        self.toast = None;
    }

    /// Screens keep clear of a warning as they do of a notch, so that it hides nothing.
    pub fn leaving_room(&self, mut frame: Frame) -> Frame {
        frame.insets[0] += self.warning_height;
        frame
    }

    pub fn show(&mut self, ui: &mut Ui, keeping: Keeping) {
        if keeping == Keeping::Unsaved && !std::mem::replace(&mut self.has_explained_unsaved, true)
        {
            self.toast(tr!("saves.unsaved.brief"));
        }
        let wanted = if keeping == Keeping::Stored { 0.0 } else { WARNING_HEIGHT };
        let given = std::mem::replace(&mut self.warning_height, wanted);
        if given != wanted {
            ui.animate();
        }
        if let Some((key, colour)) = keeping.warning() {
            let style = Text::new(12.0, Color::WHITE).bold();
            let text = tr!(key);
            let strip = Rect { y: ui.safe.y - given, h: WARNING_HEIGHT, ..ui.safe };
            ui.rect(Rect { h: strip.bottom(), ..ui.screen }, colour);
            let mut row = strip.at_most(ui.measure(&text, f32::MAX, style).x + 19.0, strip.h);
            ui.icon(Icon::Warning, row.cut_left(18.0).at(0.35, 0.5), 11.0, Color::WHITE);
            ui.text(&text, row, style);
        }
        self.toast.take_if(|(_, age)| *age > TOAST_SECONDS);
        if let Some((text, age)) = &mut self.toast {
            *age += ui.dt;
            ui.keep_awake();
            let shown = (age.min(TOAST_SECONDS - *age) * 6.0).clamp(0.0, 1.0);
            let style = Text::new(15.0, Color::WHITE).bold().centre().wrap();
            let room = vec2(ui.safe.w.min(520.0) - 64.0, f32::MAX);
            // A pack's name may be one word that is wider than the room.
            let size = ui.measure(text, room.x, style).min(room) + vec2(34.0, 22.0);
            // It keeps under a screen's readouts, but over a tall sheet it hides only the title.
            let top = if ui.has_modal() { 0.0 } else { 56.0 };
            let centre = ui.safe.at(0.5, 0.0) + vec2(0.0, top + 12.0 * shown + size.y / 2.0);
            let pill = Rect::around(centre, size.x, size.y);
            ui.faded(shown, |ui| {
                ui.round_rect(pill, 18.0, Color::hex(0x14121f).alpha(0.94));
                ui.round_outline(pill, 18.0, 1.0, Color::WHITE.alpha(0.2));
                ui.text(text, pill.inset_xy(16.0, 10.0), style);
            });
        }
    }
}

/// Lifts a curtain whenever `place` is another than in the last frame.
pub fn fade_in(ui: &mut Ui, place: Option<usize>) {
    let cover = ui.glide_from(&format!("curtain {place:?}"), 1.0, 0.0);
    if cover > 0.0 {
        ui.rect(ui.screen, crate::ui::Theme::ARCADE.backdrop.alpha(cover));
    }
}
