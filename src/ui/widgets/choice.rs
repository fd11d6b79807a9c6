//! Controls that pick a value: switches, segments and steppers.

use glam::vec2;

use super::Button;
use crate::audio::cues;
use crate::ui::display::{Color, Rect};
use crate::ui::draw::{Icon, Text};
use crate::ui::{Ui, tr};

impl Ui {
    /// A labelled switch. Gives whether it changed.
    pub fn toggle(&mut self, id: &str, rect: Rect, label: &str, on: &mut bool) -> bool {
        let theme = self.theme;
        let response = self.hit(id, label, rect);
        if response.tapped {
            *on = !*on;
            self.play(cues::TAP);
        }
        let mut row = rect;
        let track = row.cut_right(52.0).at_most(50.0, 30.0);
        self.text(label, row.inset_xy(2.0, 0.0), Text::new(16.0, theme.ink).wrap());
        let share = self.glide(id, f32::from(*on));
        self.round_rect(track, 15.0, theme.muted.alpha(0.45).mix(theme.accent, share));
        let knob = vec2(track.x + 15.0 + 20.0 * share, track.centre().y);
        self.circle(knob, 12.0, Color::WHITE);
        self.icon(Icon::Check, knob, 12.0 * share, theme.accent.darken(0.45));
        if response.focused {
            self.focus_ring(rect.inset(2.0), 8.0);
        }
        response.tapped
    }

    /// A row of choices, with ids `ID.0`, `ID.1` and so on. Gives the one tapped.
    pub fn segments(
        &mut self,
        id: &str,
        rect: Rect,
        labels: &[impl AsRef<str>],
        chosen: usize,
    ) -> Option<usize> {
        let theme = self.theme;
        self.round_rect(rect, theme.radius, theme.raised);
        let first = rect.column(0, labels.len(), 0.0);
        let slid = self.glide(id, chosen as f32);
        self.round_rect(
            first.offset(slid * first.w, 0.0).inset(3.0),
            theme.radius - 3.0,
            theme.accent,
        );
        let mut tapped = None;
        for (index, label) in labels.iter().enumerate() {
            let cell = rect.column(index, labels.len(), 0.0);
            let response = self.hit(&format!("{id}.{index}"), label.as_ref(), cell);
            let ink = theme.on_accent.mix(theme.ink, (slid - index as f32).abs());
            self.text(label.as_ref(), cell.inset(4.0), Text::new(15.0, ink).bold().centre().wrap());
            if response.focused {
                self.focus_ring(cell.inset(3.0), theme.radius - 3.0);
            }
            if response.tapped {
                self.play(cues::TAP);
                tapped = Some(index);
            }
        }
        tapped
    }

    /// Minus and plus buttons, `ID.less` and `ID.more`, round what `draw` shows. Gives -1, 0 or 1.
    pub fn stepper(&mut self, id: &str, rect: Rect, draw: impl FnOnce(&mut Self, Rect)) -> i32 {
        let mut row = rect;
        let left = row.cut_left(rect.h);
        let right = row.cut_right(rect.h);
        let less = Button::icon_only(Icon::Minus, tr!("less"));
        let less = self.button(&format!("{id}.less"), left, less);
        draw(self, row.inset_xy(8.0, 0.0));
        let more = Button::icon_only(Icon::Plus, tr!("more"));
        i32::from(self.button(&format!("{id}.more"), right, more)) - i32::from(less)
    }
}
