//! The Chants that are waiting, each a small picture with the number of cards that it waits for.

use crate::games::deck::sim::{Fight, Uid};
use crate::games::deck::view::play::parts::card;
use crate::games::deck::view::style::{self, FROST};
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{GOLD, INK, SKY};
use crate::games::deck::view::world::{self, Picture};
use crate::ui::{Rect, Ui, tr, vec2};

const ASPECT: f32 = 1.45;

/// `due` are those that the raised card would set off.
pub fn draw(ui: &mut Ui, row: Rect, fight: &Fight, due: &[Uid]) {
    let chants = &fight.piles.chants;
    let width = row.h * ASPECT;
    let pitch = ((row.w - width) / (chants.len() as f32 - 1.0).max(1.0)).min(width + 4.0);
    for (index, chant) in chants.iter().enumerate().rev() {
        let card = fight.piles.card(chant.card);
        let x = ui.glide_from(&format!("chant.{}", chant.card.0), row.w, pitch * index as f32);
        let window = Rect { x: row.x + x, w: width, ..row };
        let is_due = due.contains(&chant.card);
        if is_due {
            ui.glow(window.centre(), 34.0 + 6.0 * style::pulse(ui), GOLD);
        }
        ui.round_rect(window.inset(-2.5), 5.0, INK);
        ui.round_rect(window.inset(-1.5), 4.0, if is_due { GOLD } else { SKY });
        world::cover(ui, card::picture(card), window);
        let badge = window.at(1.0, 1.0) - vec2(7.0, 6.0);
        ui.circle(badge, 9.5, INK);
        let (count, color) =
            if is_due { ("!".into(), GOLD) } else { (chant.left.to_string(), FROST) };
        ui.text_at(&count, badge, style::inked(15.0, color));
        if chant.is_repeated {
            style::picture(
                ui,
                Picture::Status("echo"),
                window.at(1.0, 0.0) + vec2(-6.0, 2.0),
                16.0,
            );
        }
        let words = tr!("deck.chant.left", name = text::card_name(card), n = chant.left);
        ui.report(&format!("chant.{index}"), &words, window);
    }
}
