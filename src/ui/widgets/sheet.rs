//! Modal panels: at the bottom of an upright screen, where the thumb is, and in the middle of a wide one.

use glam::{Affine2, Vec2, vec2};

use super::Button;
use crate::audio::cues;
use crate::platform::Phase;
use crate::ui::display::{Color, Rect};
use crate::ui::draw::{Icon, Text};
use crate::ui::{Ui, tr};

const PADDING: f32 = 16.0;
const HEADER: f32 = 58.0;

impl Ui {
    pub fn panel(&mut self, rect: Rect) {
        let radius = self.theme.radius * 1.5;
        self.shadow(rect.offset(0.0, 6.0), radius, 26.0, Color::BLACK.alpha(0.35));
        self.round_rect(rect, radius, self.theme.panel);
        self.round_outline(rect, radius, 1.0, self.theme.ink.alpha(0.08));
    }

    /// The room that a sheet has for content that wants this size.
    pub fn sheet_room(&self, wanted: Vec2) -> Vec2 {
        wanted.min(self.safe.inset(8.0).size() - vec2(2.0 * PADDING, HEADER + PADDING))
    }

    /// A titled modal panel. Gives whether the player dismissed it: by its cross, by a tap outside, or by Back.
    pub fn sheet(
        &mut self,
        id: &str,
        title: &str,
        wanted: Vec2,
        draw: impl FnOnce(&mut Self, Rect),
    ) -> bool {
        self.begin_modal();
        let entered = self.glide_from(&format!("{id}/entered"), 0.0, 1.0);
        self.rect(self.screen, Color::hex(0x07060c).alpha(0.62 * entered));
        let outside = self.surface(&format!("{id}.outside"), "", self.screen);
        let size = self.sheet_room(wanted) + vec2(2.0 * PADDING, HEADER + PADDING);
        let mut panel = Rect::around(self.safe.centre(), size.x, size.y);
        if self.is_portrait() {
            panel.y = self.safe.bottom() - 8.0 - size.y;
        }
        let slide = Affine2::from_translation(vec2(0.0, 28.0 * (1.0 - entered)));
        let crossed = self.transformed(slide, |ui| {
            ui.faded(entered * 1.5, |ui| ui.sheet_panel(id, title, panel, draw))
        });
        let left = outside.iter().any(|touch| touch.phase == Phase::Up) || self.back();
        if left {
            self.play(cues::TAP);
        }
        crossed || left
    }

    fn sheet_panel(
        &mut self,
        id: &str,
        title: &str,
        panel: Rect,
        draw: impl FnOnce(&mut Self, Rect),
    ) -> bool {
        self.panel(panel);
        self.surface(&format!("{id}.panel"), title, panel);
        let mut body = panel.inset_xy(PADDING, 0.0);
        let mut header = body.cut_top(HEADER);
        body.cut_bottom(PADDING);
        let cross = header.cut_right(40.0).offset(4.0, 0.0).centre();
        self.text(title, header, Text::new(22.0, self.theme.ink).bold().wrap());
        let close = Button::icon_only(Icon::Close, tr!("close")).quiet();
        // The cross comes after the content, so that the focus starts in the content.
        let layer = self.widgets.layer;
        draw(self, body);
        layer == self.widgets.layer
            && self.button(&format!("{id}.close"), Rect::around(cross, 48.0, 48.0), close)
    }

    /// Asks a question in a sheet. Gives `Some(true)` for `yes`, and `Some(false)` if it is dismissed.
    pub fn confirm(&mut self, id: &str, title: &str, question: &str, yes: Button) -> Option<bool> {
        let style = Text::new(16.0, self.theme.ink).wrap().top();
        let width = self.sheet_room(vec2(380.0, 0.0)).x;
        let height = self.measure(question, width, style).y + 68.0;
        let mut answer = None;
        let dismissed = self.sheet(id, title, vec2(width, height), |ui, mut body| {
            let row = body.cut_bottom(52.0);
            ui.text(question, body, style);
            if ui.button(&format!("{id}.no"), row.column(0, 2, 10.0), Button::new(tr!("cancel"))) {
                answer = Some(false);
            }
            if ui.button(&format!("{id}.yes"), row.column(1, 2, 10.0), yes) {
                answer = Some(true);
            }
        });
        if answer.is_some() {
            self.renew_controls();
        }
        answer.or(dismissed.then_some(false))
    }
}
