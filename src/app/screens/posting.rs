//! The question before a run is sent to the site's board. It says what will be public.

use super::dialog::{Dialog, DialogEnd};
use crate::app::everyone::Offer;
use crate::ui::{Button, Icon, Rect, Text, Ui, player_name, tr, vec2};

const CARD: f32 = 76.0;
const ROW: f32 = 56.0;

pub fn show(ui: &mut Ui, offer: &Offer) -> Option<DialogEnd> {
    let name = player_name(offer.sender.as_ref().unwrap_or(&ui.prefs.name));
    let note = tr!("post.how");
    let style = Text::new(14.0, ui.theme.muted).wrap();
    let width = ui.sheet_room(vec2(420.0, 0.0)).x;
    let wanted = vec2(width, CARD + ui.measure(&note, width, style).y + 24.0 + ROW);
    let mut end = None;
    let is_closed = ui.sheet("post", &tr!("post.title"), wanted, |ui, mut body| {
        card(ui, body.cut_top(CARD), offer, &name);
        let mut row = body.cut_bottom(ROW);
        ui.text(&note, body, style);
        let mut rename = Button::new(tr!("name.none")).icon(Icon::Pencil).primary();
        if !name.is_empty() {
            let cut = if ui.prefs.left_handed { Rect::cut_left } else { Rect::cut_right };
            let send = Button::new(tr!("post.send")).icon(Icon::Upload).primary();
            let place = if offer.sender.is_some() { row } else { cut(&mut row, width * 0.66) };
            if ui.button("post.send", place, send) {
                end = Some(DialogEnd::ClosesWith(offer.accepted(&name)));
            }
            cut(&mut row, 8.0);
            rename = Button::new(tr!("name.title")).icon(Icon::Pencil).stacked();
        }
        if offer.sender.is_none() && ui.button("post.name", row, rename) {
            end = Some(DialogEnd::Opens(Dialog::name(&name)));
        }
    });
    end.or(is_closed.then_some(DialogEnd::Closed))
}

/// The entry as others will read it.
fn card(ui: &mut Ui, rect: Rect, offer: &Offer, name: &str) {
    let theme = ui.theme;
    ui.round_gradient(rect, theme.radius, theme.raised.mix(theme.accent, 0.16), theme.raised);
    let mut inside = rect.inset_xy(14.0, 8.0);
    let game = crate::ui::find(&format!("{}.name", offer.board.game)).unwrap_or_default();
    let small = Text::new(14.0, theme.ink.alpha(0.8));
    let heading = ui.elide(&format!("{game} · {}", offer.board.day), inside.w, small);
    ui.text(&heading, inside.cut_top(22.0), small);
    if let Some(score) = offer.score.map(|score| score.to_string()) {
        let figure = Text::new(28.0, theme.ink).bold().right();
        let width = ui.measure(&score, f32::MAX, figure).x;
        ui.text(&score, inside.cut_right(width + 10.0), figure);
    }
    let large = Text::new(22.0, theme.ink).bold();
    let name = if name.is_empty() { &tr!("board.you") } else { name };
    ui.text(&ui.elide(name, inside.w, large), inside, large);
}
