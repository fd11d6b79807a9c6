//! The game's part of the results: a picture, the run's account and what its score is made of.

use super::chronicle::{self, Chronicle};
use crate::games::deck::sim::{Deck, Merit, Room, Screen};
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::style::{self, MUTED};
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{GOLD, INK};
use crate::ui::{Rect, Text, Ui, tr};

const MERITS: f32 = 46.0;

/// Fills the screen behind the results, and `area`. Gives what the player has asked to see.
pub fn show(ui: &mut Ui, mut area: Rect, game: &Deck) -> Option<Overlay> {
    style::backdrop(ui, game.act, ui.screen, ui.screen.h * 0.45);
    ui.gradient(ui.screen, INK.alpha(0.6), INK.alpha(0.92));
    area = area.at_most(560.0, 540.0);
    let plate = area.cut_bottom(chronicle::HEIGHT + MERITS + 16.0);
    area.cut_bottom(8.0);
    let won = role::scene(game.hero.role(), "victory");
    let scene = if game.screen == Screen::Won { &won } else { "defeat" };
    style::framed(ui, scene, area.inset(5.0).cut_bottom(area.w * 0.75));
    style::plate(ui, plate, 0.0);
    let mut account = plate.inset_xy(10.0, 8.0);
    merits(ui, account.cut_bottom(MERITS).cut_bottom(MERITS - 6.0), game);
    Chronicle::of(game).show(ui, account, game.rules.seed)
}

fn merits(ui: &mut Ui, row: Rect, game: &Deck) {
    let earned: Vec<_> = game.merits().into_iter().filter(|&(.., points)| points > 0).collect();
    for (index, &(merit, count, points)) in earned.iter().enumerate() {
        let reason = match merit {
            Merit::Floors => tr!("deck.floor", n = count),
            Merit::Elites => format!("{} ×{count}", text::room_name(Room::Elite)),
            Merit::Bosses => format!("{} ×{count}", text::room_name(Room::Boss)),
            Merit::HpLeft => tr!("deck.hp_cost", hp = count),
            Merit::Ascension => tr!("deck.title.ascension", n = count),
        };
        let mut cell = row.column(index, earned.len(), 4.0);
        style::squeezed(ui, &reason, cell.cut_bottom(17.0), Text::new(12.0, MUTED).centre());
        ui.text(&format!("+{points}"), cell, Text::new(18.0, GOLD).bold().centre());
    }
}
