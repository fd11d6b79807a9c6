//! The Chants that are waiting, each a small picture with the number of cards that it waits for.

use super::layout::Layout;
use crate::games::deck::sim::{Chant, Fight, Uid, Who};
use crate::games::deck::view::play::parts::card;
use crate::games::deck::view::style::{self, FROST};
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{GOLD, INK, SKY};
use crate::games::deck::view::world::{self, Picture};
use crate::ui::{Rect, Ui, tr, vec2};

const ASPECT: f32 = 1.45;

/// Shows on each enemy the Chants that are aimed at it, where there is more than one to aim at.
pub fn mark_targets(ui: &mut Ui, layout: &Layout, fight: &Fight) {
    for place in fight.living().filter(|_| fight.living().count() > 1) {
        let is_aimed = |chant: &&Chant| {
            fight.chant_context(fight.piles.card(chant.card).def(), chant.target).target
                == Some(place)
        };
        let mut at = layout.spot(Who::Enemy(place)).bar.at(1.0, 0.0) + vec2(-11.0, -14.0);
        for chant in fight.piles.chants.iter().filter(is_aimed) {
            style::picture(ui, Picture::Icon("chant"), at, 27.0);
            ui.text_at(&chant.left.to_string(), at, style::inked(14.0, FROST));
            at.y -= 22.0;
        }
    }
}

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
