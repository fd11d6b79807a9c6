//! Potions between fights: pouring one away, or giving its slot to a new one.

use super::{Reply, explain};
use crate::games::deck::sim::{Command, Deck};
use crate::games::deck::view::play::parts::plaque::Plaque;
use crate::games::deck::view::play::parts::screen;
use crate::games::deck::view::play::parts::tips::{self, Tip};
use crate::games::deck::view::style::MUTED;
use crate::ui::{Button, Icon, Text, Ui, tr, vec2};

const ADVICE: f32 = 34.0;
const FOOTER: f32 = 54.0;
const GAP: f32 = 6.0;

pub fn potion(ui: &mut Ui, slot: u8, game: &Deck) -> Option<Reply> {
    let Some(&potion) = game.hero.potions.get(usize::from(slot)) else { return Some(Reply::Close) };
    explain(ui, &tr!("deck.potion_later"), &tips::of_potion(potion), 62.0, |ui, mut strip| {
        let (keep, away) = screen::button_pair(ui, strip.cut_bottom(50.0));
        let kept = ui.button("tips.keep", keep, Button::new(tr!("deck.potion_keep")).primary());
        let poured = ui.button("tips.pour", away, Button::new(tr!("deck.pour")).icon(Icon::Trash));
        poured.then_some(Reply::Submit(Command::Drop(slot))).or(kept.then_some(Reply::Close))
    })
}

pub fn swap(ui: &mut Ui, game: &Deck) -> Option<Reply> {
    let Some(&found) = game.spare_potions.first() else { return Some(Reply::Close) };
    let width = ui.sheet_room(vec2(400.0, 0.0)).x;
    let new = tips::of_potion(found);
    let held: Vec<_> =
        game.hero.potions.iter().map(|&it| Plaque::new(Tip::of_potion(it))).collect();
    let top = tips::height(ui, &new, width);
    let height = top + ADVICE + held.iter().map(|it| it.height(ui, width) + GAP).sum::<f32>();
    let mut reply = None;
    let closed = ui.sheet(
        "swap",
        &tr!("deck.reward.belt_full"),
        vec2(width, height + FOOTER),
        |ui, mut body| {
            let leave = Button::new(tr!("deck.reward.leave_potion")).primary();
            if ui.button("swap.leave", body.cut_bottom(FOOTER).cut_bottom(48.0), leave) {
                reply = Some(Reply::Close);
            }
            ui.scroll("swap.list", body, height, |ui, mut list| {
                tips::draw(ui, list.cut_top(top), &new);
                ui.text(
                    &tr!("deck.reward.make_room"),
                    list.cut_top(ADVICE),
                    Text::new(14.0, MUTED),
                );
                for (slot, plaque) in (0..).zip(&held) {
                    let rect = list.cut_top(plaque.height(ui, width));
                    list.cut_top(GAP);
                    if plaque.show(ui, &format!("swap.{slot}"), rect, false).is_some() {
                        reply = Some(Reply::Submit(Command::Drop(slot)));
                    }
                }
            });
        },
    );
    reply.or(closed.then_some(Reply::Close))
}
