//! The strip over a replay: its progress, its speed and the way out.

use crate::ui::{Button, Icon, Rect, Text, Ui, tr};

const SPEEDS: [u8; 4] = [1, 4, 16, 64];

#[derive(Default)]
pub struct ReplayBar {
    speed_index: usize,
}

impl ReplayBar {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed_index].into()
    }

    /// Whether the player has left.
    pub fn show(&mut self, ui: &mut Ui, done: f32) -> bool {
        if done < 1.0 {
            ui.animate();
        }
        ui.begin_modal();
        let bar = ui.safe.inset(8.0).cut_bottom(64.0).at_most(460.0, 64.0);
        ui.panel(bar);
        let mut row = bar.inset(8.0);
        let leaves = ui.button(
            "replay.leave",
            row.cut_left(48.0),
            Button::icon_only(Icon::Close, tr!("close")),
        );
        let speed =
            Button::new(format!("{}×", SPEEDS[self.speed_index])).icon(Icon::Fast).primary();
        if ui.button("replay.speed", row.cut_right(84.0), speed) {
            self.speed_index = (self.speed_index + 1) % SPEEDS.len();
        }
        let mut middle = row.inset_xy(12.0, 2.0);
        let label = if done < 1.0 { tr!("replay.title") } else { tr!("replay.ended") };
        ui.text(&label, middle.cut_top(26.0), Text::new(16.0, ui.theme.ink).bold());
        let track = middle.at_most(middle.w, 6.0);
        ui.round_rect(track, 3.0, ui.theme.muted.alpha(0.35));
        ui.round_rect(Rect { w: track.w * done, ..track }, 3.0, ui.theme.accent);
        leaves || ui.back()
    }
}
