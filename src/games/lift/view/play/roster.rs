//! The list of all shafts, which a large screen has room for.

use super::Play;
use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Lift, Place, Shaft};
use crate::games::lift::view::chrome::{self, Face};
use crate::games::lift::view::style::INK;
use crate::games::lift::view::{signs, text};
use crate::ui::{Rect, Text, Ui, tr};

const ROW: f32 = 38.0;

impl Play {
    pub(super) fn roster(&mut self, ui: &mut Ui, lift: &Lift, mut room: Rect) {
        let mut shafts = lift.layout.shafts.clone();
        if room.h < 240.0 || shafts.is_empty() {
            return;
        }
        shafts.sort_by_key(|shaft| (shaft.tower, shaft.column));
        let height = shafts.len() as f32 * ROW;
        let card = room.cut_top(height + 34.0);
        chrome::solid_card(ui, "lift.roster", card);
        let mut inside = card.inset_xy(6.0, 4.0);
        let heads = ["floors", "trip", "waiting"].map(|name| tr!(&format!("lift.roster.{name}")));
        roster_cells(ui, inside.cut_top(26.0), heads, Text::new(12.0, ui.theme.muted));
        ui.scroll("lift.roster.list", inside, height, |ui, mut list| {
            shafts.iter().for_each(|shaft| self.roster_row(ui, lift, shaft, list.cut_top(ROW)));
        });
    }

    fn roster_row(&mut self, ui: &mut Ui, lift: &Lift, shaft: &Shaft, row: Rect) {
        let (letter, focus) = (text::letter(lift, shaft), Focus::Shaft(shaft.id));
        if self.controls.focus == focus {
            ui.round_outline(row.inset(2.0), 11.0, 2.0, ui.theme.accent);
        }
        if chrome::key(ui, &format!("lift.line.{letter}"), &letter.to_string(), row, Face::Bare).0 {
            self.controls.focus = focus;
            self.destination = Some(Place::new(shaft.tower, shaft.lo.midpoint(shaft.hi)));
        }
        signs::badge(ui, letter, Rect { w: 42.0, ..row }.centre(), 11.0);
        let cells = [
            format!("{}–{}", shaft.lo, shaft.hi),
            text::tenths(lift.round_trip_ms(shaft.id)),
            lift.waiting_for(shaft.id).to_string(),
        ];
        roster_cells(ui, row, cells, Text::new(15.0, INK).bold());
    }
}

fn roster_cells(ui: &mut Ui, mut row: Rect, cells: [String; 3], style: Text) {
    row.cut_left(44.0);
    row.cut_right(12.0);
    for (index, text) in cells.iter().enumerate() {
        ui.text(text, row.column(index, 3, 4.0), if index == 0 { style } else { style.right() });
    }
}
