//! The list of all shafts, which a large screen has room for.

use crate::engine::Order;
use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Lift, Shaft};
use crate::games::lift::view::play::editor::Editor;
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::play::widgets::KeyFace;
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs;
use crate::ui::{Rect, Text, Ui, tr};

const ROW: f32 = 38.0;

pub fn show(ui: &mut Ui, lift: &Lift, editor: &mut Editor, mut room: Rect) {
    let mut shafts = lift.layout.shafts.clone();
    if room.h < 240.0 || shafts.is_empty() {
        return;
    }
    shafts.order_by_key(|shaft| (shaft.tower, shaft.column));
    let height = shafts.len() as f32 * ROW;
    let card = room.cut_top(height + 34.0);
    widgets::solid_card(ui, "lift.roster", card);
    let mut inside = card.inset_xy(6.0, 4.0);
    let heads = ["floors", "trip", "waiting"].map(|name| tr!(&format!("lift.roster.{name}")));
    draw_cells(ui, inside.cut_top(26.0), heads, Text::new(12.0, ui.theme.muted));
    ui.scroll("lift.roster.list", inside, height, |ui, mut list| {
        shafts.iter().for_each(|shaft| shaft_row(ui, lift, editor, shaft, list.cut_top(ROW)));
    });
}

fn shaft_row(ui: &mut Ui, lift: &Lift, editor: &mut Editor, shaft: &Shaft, row: Rect) {
    let letter = text::letter(lift, shaft);
    let focus = Focus::Shaft(shaft.id);
    if editor.selected(lift) == Some(shaft) {
        ui.round_outline(row.inset(2.0), 11.0, 2.0, ui.theme.accent);
    }
    if widgets::key(ui, &format!("lift.line.{letter}"), &letter.to_string(), row, KeyFace::Bare).0 {
        editor.set_focus(focus);
    }
    signs::badge(
        ui,
        letter,
        Rect { w: 42.0, ..row }.centre(),
        11.0,
        [ui.theme.accent, ui.theme.on_accent],
    );
    let cells = [
        format!("{}–{}", shaft.lo, shaft.hi),
        text::tenths(lift.round_trip_ms(shaft.id)),
        lift.waiting_for(shaft.id).to_string(),
    ];
    draw_cells(ui, row, cells, Text::new(15.0, ui.theme.ink).bold());
}

fn draw_cells(ui: &mut Ui, mut row: Rect, cells: [String; 3], style: Text) {
    row.cut_left(44.0);
    row.cut_right(12.0);
    for (index, text) in cells.iter().enumerate() {
        ui.text(text, row.column(index, 3, 4.0), if index == 0 { style } else { style.right() });
    }
}
