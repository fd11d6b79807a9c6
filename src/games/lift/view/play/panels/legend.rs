//! A reminder of the main keys, for a wide screen that is being played by them.

use crate::games::lift::view::play::input::keyboard::MAIN_ACTIONS;
use crate::games::lift::view::play::widgets;
use crate::ui::{Key, Rect, Text, Ui, tr};

const ROW: f32 = 22.0;

/// Takes its room from the bottom of `spare`, if there is enough.
pub fn show(ui: &mut Ui, spare: &mut Rect) {
    let height = ROW * MAIN_ACTIONS.len() as f32 + 12.0;
    if !ui.uses_keys() || spare.h < 2.0 * height {
        return;
    }
    let card = spare.cut_bottom(height + 6.0).cut_bottom(height);
    widgets::card(ui, card);
    let mut rows = card.inset_xy(14.0, 6.0);
    for &action in MAIN_ACTIONS {
        let mut row = rows.cut_top(ROW);
        let keys = ui.bound_keys(action);
        let of_kind = |pad: bool| keys.iter().copied().find(|key| key.is_gamepad() == pad);
        let names: Vec<_> = [false, true].into_iter().filter_map(of_kind).map(Key::label).collect();
        ui.text(
            &names.join(" · "),
            row.cut_right(row.w * 0.42),
            Text::new(12.0, ui.theme.ink).bold().right(),
        );
        ui.text(&tr!(&format!("action.{}", action.id)), row, Text::new(13.0, ui.theme.muted));
    }
}
