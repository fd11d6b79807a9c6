//! One card, large: with its keywords and upgrade, or waiting for the player's word to change it.

use super::{Errand, Reply};
use crate::games::deck::sim::{Boon, Card, Command};
use crate::games::deck::view::art::palette::GOLD;
use crate::games::deck::view::parts::card::{self, Face};
use crate::games::deck::view::parts::{look, tips};
use crate::games::deck::{controls, text};
use crate::ui::{Button, Icon, Rect, Ui, tr, vec2};

const FOOTER: f32 = 60.0;

pub fn card(ui: &mut Ui, card: Card, flipped: &mut bool) -> Option<Reply> {
    let other = if card.upgraded { Some(card.id.plain()) } else { card.upgrade() };
    let shown = other.filter(|_| *flipped).unwrap_or(card);
    let def = card.def();
    let (class, rarity) = (text::class_name(def.class), text::rarity_name(def.rarity));
    let title = match def.kind.is_burden() {
        true => text::kind_name(def.kind),
        false => tr!("deck.pedigree", class = class, rarity = rarity),
    };
    let (notes, upright) = (tips::of_card(shown), ui.is_portrait());
    let width = if ui.safe.h < 400.0 { 164.0 } else { 184.0 };
    let height = card::full_height(width) + 8.0;
    let room = ui.sheet_room(vec2(if upright { 400.0 } else { 520.0 }, 0.0)).x;
    let column = if upright { room } else { room - width - 20.0 };
    // The same for both faces, so that the switch stays under the finger.
    let notes_height = |card| tips::height(ui, &tips::of_card(card), column);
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

pub fn picked(ui: &mut Ui, errand: Errand, card: Card, command: Command) -> Option<Reply> {
    let better = card.upgrade().filter(|_| errand.boon() == Boon::Upgrade);
    let flat = look::shape(ui) == look::Shape::Flat;
    let room = ui.sheet_room(vec2(if flat { 560.0 } else { 380.0 }, 0.0)).x;
    let width = ((room - 26.0) / 2.0).min(160.0);
    let height = card::full_height(width);
    let wanted = vec2(room, height + 10.0 + if flat { 0.0 } else { FOOTER });
    let mut reply = None;
    let closed = ui.sheet("picked", &text::card_name(card), wanted, |ui, mut body| {
        let (yes, no) = if flat {
            let side = body.cut_right(170.0).at_most(170.0, 112.0);
            (side.row(1, 2, 8.0), side.row(0, 2, 8.0))
        } else {
            look::button_pair(ui, body.cut_bottom(FOOTER).cut_bottom(52.0))
        };
        let spot = |shift: f32| Rect::around(body.centre() + vec2(shift, 0.0), width, height);
        let apart = if better.is_some() { width / 2.0 + 13.0 } else { 0.0 };
        card::full(ui, spot(-apart), &Face::of(card));
        if let Some(better) = better {
            ui.icon(Icon::Forward, body.centre(), 22.0, GOLD);
            let face = Face { compared: true, glow: Some(look::GOOD), ..Face::of(better) };
            card::full(ui, spot(apart), &face);
        }
        if ui.button("picked.cancel", no, Button::new(tr!("cancel"))) {
            reply = Some(Reply::Close);
        }
        if ui.button("picked.confirm", yes, Button::new(tr!(errand.key())).primary()) {
            reply = Some(Reply::Submit(command));
        }
    });
    reply.or(closed.then_some(Reply::Close))
}
