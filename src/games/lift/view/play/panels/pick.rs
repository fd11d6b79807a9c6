//! The start of a week: its pieces, and the choice of one item from two.

use crate::games::lift::sim::{Item, Lift};
use crate::games::lift::view::style::INK;
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Rect, Text, Ui, WidgetKind, tr, vec2};

/// A card is this faint until it takes a press.
const DIMMED: f32 = 0.55;

#[derive(Default)]
pub struct Pick {
    /// Unknown in a run that was saved during the pick.
    pieces: Option<u32>,
    /// The player has put the choice aside to look at the building.
    set_aside: bool,
}

impl Pick {
    pub fn new(pieces: u32) -> Self {
        Self { pieces: Some(pieces), ..Self::default() }
    }

    pub fn reopen(&mut self) {
        self.set_aside = false;
    }

    /// Gives the place in the offer of the item that was taken.
    pub fn show(&mut self, ui: &mut Ui, lift: &Lift) -> Option<usize> {
        if lift.offer.is_empty() || self.set_aside {
            return None;
        }
        let mut taken = None;
        let title = tr!("lift.week", week = lift.week());
        let dismissed = ui.sheet("lift.pick", &title, vec2(420.0, 236.0), |ui, mut body| {
            let mut line = body.cut_top(36.0).cut_top(26.0);
            Sign::Piece.draw(ui, line.cut_left(24.0).at(0.35, 0.5), 18.0, ui.theme.accent);
            let text = match self.pieces {
                Some(pieces) => tr!("lift.pick.pieces", pieces = pieces),
                None => tr!("lift.pick.reopen"),
            };
            ui.text(&text, line, Text::new(16.0, INK).bold());
            for (index, &item) in lift.offer.iter().enumerate() {
                let rect = body.column(index, lift.offer.len(), 10.0);
                let id = format!("lift.pick.{index}");
                let wanted = if ui.was_ready(&id) { 1.0 } else { DIMMED };
                let opacity = ui.glide(&format!("{id}/ready"), wanted);
                if ui.faded(opacity, |ui| card(ui, &id, index, item, rect)) {
                    taken = Some(index);
                }
            }
        });
        self.set_aside = dismissed;
        taken
    }
}

fn card(ui: &mut Ui, id: &str, index: usize, item: Item, rect: Rect) -> bool {
    let theme = ui.theme;
    let kind = if index == 0 { WidgetKind::Primary } else { WidgetKind::Button };
    let response = ui.hit_as(kind, id, &text::item(item), rect);
    let lit = ui.glide(id, f32::from(response.hovered || response.held));
    ui.round_rect(rect, 16.0, theme.raised);
    ui.round_outline(rect, 16.0, 2.0, theme.accent.alpha(0.15 + 0.85 * lit));
    if response.focused {
        ui.focus_ring(rect, 16.0);
    }
    let mut inside = rect.inset(8.0);
    let centre = inside.cut_top(72.0).centre();
    ui.circle(centre, 30.0 + 2.0 * lit, theme.accent);
    Sign::Item(item).draw(ui, centre, 32.0, theme.on_accent);
    ui.text(&text::item(item), inside.cut_top(26.0), Text::new(17.0, INK).bold().centre());
    let about = text::about_item(item);
    ui.text(&about, inside, Text::new(14.0, theme.muted).centre().top().wrap());
    response.tapped
}
