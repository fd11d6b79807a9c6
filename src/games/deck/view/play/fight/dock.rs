//! The controls round the hand: energy, the piles and Undo.

use super::Wish;
use super::layout::Dock;
use super::stage::Stage;
use crate::games::deck::controls;
use crate::games::deck::sim::{Command, Deck, Preview};
use crate::games::deck::view::play::hud;
use crate::games::deck::view::play::overlay::{Overlay, Pile};
use crate::games::deck::view::play::parts::card;
use crate::games::deck::view::play::parts::tips::Tip;
use crate::games::deck::view::style::{self, BAD, GOOD, MUTED};
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{AMBER, WHITE};
use crate::ui::{Button, Icon, Rect, Ui, tr};

/// `preview` is that of the raised card.
pub fn show(
    ui: &mut Ui,
    dock: &Dock,
    game: &Deck,
    stage: &Stage,
    preview: Option<&Preview>,
) -> Option<Wish> {
    let mut wish = None;
    if energy(ui, dock.energy, stage.shown.energy, preview.map_or(0, |it| it.energy_change)) {
        let tips = vec![Tip::of_note(&text::energy_note())];
        wish = Some(Wish::Open(Overlay::details(tips)));
    }
    let piles = &stage.shown.piles;
    for (id, pile, rect, count, action) in [
        ("draw", Pile::Draw, dock.draw, piles.draw.len(), controls::DRAW_PILE),
        ("discard", Pile::Discard, dock.discard, piles.discard.len(), controls::DISCARD_PILE),
    ] {
        if hud::icon_button(ui, id, &pile.name(), rect, pile.picture(), Some(count))
            || ui.pressed(action)
        {
            wish = Some(Wish::Open(Overlay::Pile(pile)));
        }
    }
    let undo = Button::icon_only(Icon::Undo, tr!("action.deck.undo")).enabled(game.can_undo());
    if ui.button("undo", dock.undo, undo) || ui.pressed(controls::UNDO) {
        wish = Some(Wish::Submit(Command::Undo));
    }
    wish
}

fn energy(ui: &mut Ui, rect: Rect, energy: i32, change: i32) -> bool {
    let response = ui.hit("energy", &format!("{} {energy}", tr!("deck.word.energy")), rect);
    style::attend(ui, response, rect);
    let stirred = (ui.glide("energy/count", energy as f32) - energy as f32).abs().min(1.0);
    let centre = rect.centre();
    let radius = rect.w.min(rect.h) * (0.42 + 0.08 * stirred);
    if energy > 0 {
        ui.glow(centre, radius * 2.0, AMBER.alpha(0.45 + 0.15 * style::pulse(ui)));
    }
    card::energy_gem(ui, centre, radius, energy > 0);
    let style =
        style::inked((rect.w.min(rect.h) * 0.5).round(), if energy > 0 { WHITE } else { MUTED });
    ui.text_at(&energy.to_string(), centre, style);
    if change != 0 {
        let color = if change > 0 { GOOD } else { BAD };
        ui.text_at(&text::signed(change), centre + radius * 0.75, style::inked(15.0, color));
    }
    response.tapped
}
