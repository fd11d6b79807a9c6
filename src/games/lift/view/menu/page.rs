//! The frame of a menu that has the whole screen: a heading at the top, and the way back under the thumb.

use crate::games::lift::view::play::widgets::cut_far;
use crate::games::lift::view::style::INK;
use crate::ui::{Button, Icon, Rect, Text, Ui, tr};

pub struct Page {
    /// Beside the title.
    pub heading: Rect,
    pub body: Rect,
    /// Beside the way back.
    pub footer: Rect,
    pub is_closed: bool,
}

pub fn show(ui: &mut Ui, id: &str, title: &str) -> Page {
    let mut body = ui.safe.inset(8.0).at_most(900.0, 760.0);
    let mut heading = body.cut_top(38.0).inset_xy(4.0, 0.0);
    let mut footer = body.cut_bottom(54.0).cut_bottom(48.0);
    ui.text(title, heading.cut_left(heading.w * 0.6), Text::new(24.0, INK).bold());
    let is_closed = back_key(ui, id, &mut footer);
    Page { heading, body, footer, is_closed }
}

/// Takes its room from a row. Back does the same as the key.
pub fn back_key(ui: &mut Ui, id: &str, row: &mut Rect) -> bool {
    let key = cut_far(ui, row, 48.0);
    cut_far(ui, row, 6.0);
    ui.button(&format!("{id}.close"), key, Button::icon_only(Icon::Back, tr!("back"))) || ui.back()
}

/// Whichever number of columns gives a grid of this many cells the squarest ones.
pub fn columns_for(body: Rect, count: usize, choices: &[usize]) -> usize {
    let side =
        |&columns: &usize| (body.w / columns as f32).min(body.h / count.div_ceil(columns) as f32);
    choices.iter().copied().max_by(|one, other| side(one).total_cmp(&side(other))).unwrap_or(1)
}
