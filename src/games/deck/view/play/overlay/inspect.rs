//! One card, large, with its keywords and its upgrade.

use super::Reply;
use crate::games::deck::controls;
use crate::games::deck::sim::Card;
use crate::games::deck::view::play::parts::card::{self, Face};
use crate::games::deck::view::play::parts::tips;
use crate::games::deck::view::text;
use crate::ui::{Ui, tr, vec2};

const FOOTER: f32 = 60.0;

pub fn card(ui: &mut Ui, card: Card, flipped: &mut bool) -> Option<Reply> {
    let other = if card.upgraded { Some(card.id.plain()) } else { card.upgrade() };
    let shown = other.filter(|_| *flipped).unwrap_or(card);
    let def = card.def();
    let class = text::role_name(def.pool.owner());
    let rarity = text::rarity_name(def.rarity);
    let title = match def.kind.is_burden() {
        true => text::kind_name(def.kind),
        false => tr!("deck.pedigree", class = class, rarity = rarity),
    };
    let notes = tips::keywords_of(shown);
    let upright = ui.is_portrait();
    let width = if ui.safe.h < 400.0 { 164.0 } else { 184.0 };
    let height = card::full_height(width) + 8.0;
    let room = ui.sheet_room(vec2(if upright { 400.0 } else { 520.0 }, 0.0)).x;
    let column = if upright { room } else { room - width - 20.0 };
    // The same for both faces, so that the switch stays under the finger.
    let notes_height = |card| tips::height(ui, &tips::keywords_of(card), column);
    let most = notes_height(card).max(other.map_or(0.0, notes_height));
    let wanted = if upright { height + most + FOOTER + 12.0 } else { height };
    let closed = ui.sheet("inspect", &title, vec2(room, wanted), |ui, mut body| {
        let stand = if upright { body.cut_top(height + 8.0) } else { body.cut_left(width + 20.0) };
        let face = Face { compared: *flipped && shown.upgraded, ..Face::of(shown) };
        card::full(ui, stand.at_most(width, height - 8.0), &face);
        let row = body.cut_bottom(FOOTER).cut_bottom(48.0);
        let needed = tips::height(ui, &notes, body.w);
        ui.scroll("inspect.notes", body, needed, |ui, list| tips::draw(ui, list, &notes));
        let mut upgraded = shown.upgraded;
        if other.is_some()
            && ui.toggle("inspect.upgrade", row, &tr!("deck.upgraded"), &mut upgraded)
        {
            *flipped ^= true;
        }
    });
    (closed || ui.pressed(controls::EXPLAIN)).then_some(Reply::Close)
}
