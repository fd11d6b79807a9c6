//! The game's part of the results: a picture, the run's account and what its score is made of.

use super::chronicle::{self, Chronicle};
use crate::games::deck::sim::{Deck, Merit, Mode, Room, Screen};
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::style::{self, MUTED};
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{BONE, GOLD, INK};
use crate::ui::{Rect, Text, Ui, tr};

const MERITS: f32 = 46.0;
const LEAST_PICTURE: f32 = 40.0;

/// Fills the screen behind the results, and `area`. Gives what the player has asked to see.
pub fn show(ui: &mut Ui, mut area: Rect, game: &Deck) -> Option<Overlay> {
    style::backdrop(ui, game.act, ui.screen, ui.screen.h * 0.45);
    ui.gradient(ui.screen, INK.alpha(0.6), INK.alpha(0.92));
    area = area.at_most(560.0, 540.0);
    let plate = area.cut_bottom(chronicle::HEIGHT + MERITS + 16.0);
    area.cut_bottom(8.0);
    let is_won = game.screen == Screen::Won;
    let scene = if is_won { role::victory(game.hero.role()) } else { "defeat".into() };
    if let Some(tale) =
        text::role_ending(game.hero.id).1.filter(|_| is_won && game.rules.mode == Mode::Full)
    {
        let style = Text::new(13.0, BONE).centre().wrap();
        let height = ui.measure(&tale, area.w, style).y + 6.0;
        ui.text(&tale, area.cut_bottom(height), style);
    }
    let frame = area.inset(5.0).cut_bottom(area.w * 0.75);
    if frame.h > LEAST_PICTURE {
        style::framed(ui, role::scene(game.hero.role(), &scene), frame);
    }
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
