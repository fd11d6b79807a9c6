//! The start of a week: the choice of one item from two, each with the further pieces that it brings.

use crate::games::lift::sim::{Item, Lift};
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Icon, Phase, Rect, Text, Ui, WidgetKind, tr};

pub const HEIGHT: f32 = 152.0;
/// A card is this faint until it takes a press.
const DIMMED: f32 = 0.55;

#[derive(Default)]
pub struct Pick {
    /// The player has put the choice aside to work on the building.
    set_aside: bool,
}

impl Pick {
    pub fn reopen(&mut self) {
        self.set_aside = false;
    }

    pub fn is_open(&self, lift: &Lift) -> bool {
        !lift.offer.is_empty() && !self.set_aside
    }

    /// Gives the place in the offer of the item that was taken.
    pub fn show(&mut self, ui: &mut Ui, lift: &Lift, rect: Rect) -> Option<usize> {
        ui.begin_modal();
        let outside = ui.surface("lift.pick.outside", "", ui.screen);
        ui.surface("lift.pick.panel", "", rect);
        let mut body = rect.inset_xy(4.0, 0.0);
        let mut header = body.cut_top(38.0);
        let cross = header.cut_right(40.0);
        body.cut_bottom(6.0);
        let title =
            tr!("lift.pick.title", week = lift.week(), pieces = lift.site.weekly_pieces.least);
        ui.text(&title, header.inset_xy(4.0, 0.0), Text::new(16.0, ui.theme.ink).bold());
        let mut taken = None;
        for (index, &item) in lift.offer.iter().enumerate() {
            let rect = body.column(index, lift.offer.len(), 6.0);
            let id = format!("lift.pick.{index}");
            let wanted = if ui.was_ready(&id) { 1.0 } else { DIMMED };
            let opacity = ui.glide(&format!("{id}/ready"), wanted);
            if ui.faded(opacity, |ui| card(ui, lift, &id, index, item, rect)) {
                taken = Some(index);
            }
        }
        let is_crossed = widgets::icon_key(
            ui,
            "lift.pick.close",
            &tr!("close"),
            cross,
            Icon::Close,
            ui.theme.muted,
        );
        self.set_aside = is_crossed || ui.back() || outside.iter().any(|it| it.phase == Phase::Up);
        taken
    }
}

fn card(ui: &mut Ui, lift: &Lift, id: &str, index: usize, item: Item, rect: Rect) -> bool {
    let theme = ui.theme;
    let kind = if index == 0 { WidgetKind::Primary } else { WidgetKind::Button };
    let response = ui.hit_as(kind, id, &text::item(item), rect);
    let lit = ui.glide(id, f32::from(response.hovered || response.held));
    ui.round_rect(rect, 14.0, theme.raised);
    ui.round_outline(rect, 14.0, 2.0, theme.accent.alpha(0.2 + 0.8 * lit));
    if response.focused {
        ui.focus_ring(rect, 14.0);
    }
    let mut inside = rect.inset(7.0);
    let mut top = inside.cut_top(42.0);
    let centre = top.cut_left(42.0).at(0.43, 0.46);
    ui.circle(centre, 18.0, theme.accent);
    Sign::Item(item).draw(ui, centre, 21.0, theme.on_accent);
    ui.text(&text::item(item), top.cut_top(20.0), Text::new(15.0, theme.ink).bold());
    let pieces = tr!("lift.pick.pieces", pieces = lift.pieces_with(item));
    ui.text(&pieces, top.cut_top(18.0), Text::new(13.0, theme.accent).bold());
    ui.text(&text::about_item(item), inside, Text::new(13.0, theme.muted).top().wrap());
    response.tapped
}
