//! Where each creature's chips go. On an upright screen they keep off the figures, which are small there.

use super::chips::{self, Chip, ROW_HEIGHT};
use super::foresight::Foresight;
use super::layout::{Layout, Spot};
use super::marks;
use crate::games::deck::sim::{Deck, Who};
use crate::games::deck::view::play::parts::screen::Shape;
use crate::ui::{Rect, Ui, vec2};

/// The sky that the first fight's lessons take.
const COACH_HEIGHT: f32 = 60.0;
/// A row may reach this far into the margin under the relics.
pub const OVERHANG: f32 = 5.0;

pub fn draw(ui: &mut Ui, game: &Deck, layout: &Layout, foresight: &Foresight, who: Who) {
    let spot = layout.spot(who);
    let Some(prospect) = foresight.on(who) else { return };
    let Who::Enemy(place) = who else {
        return on_hero(ui, game, layout, &chips::hero_chips(&foresight.aimed, &game.hero));
    };
    if foresight.target == Some(place) {
        marks::reticle(ui, &spot);
    }
    let id = format!("preview.enemy.{place}");
    let chips = chips::enemy_chips(&prospect, &game.hero);
    let room = spot.column.y - layout.field.y - if layout.is_coached { COACH_HEIGHT } else { 0.0 };
    let is_upright = layout.shape == Shape::Upright;
    let taken = match layout.enemies.len() {
        2.. if is_upright => in_rows(ui, &spot, room, &chips, prospect.is_elsewhere),
        _ if is_upright && chips::column_height(&chips) > room => beside(ui, &spot, &chips),
        _ => stacked(ui, &spot, room, &chips, prospect.is_elsewhere),
    };
    chips::report(ui, &id, taken, &chips);
}

/// As many as there is room for go in the sky, and the rest at the figure's feet.
fn stacked(ui: &mut Ui, spot: &Spot, room: f32, chips: &[Chip], is_elsewhere: bool) -> Rect {
    let fitting = (0..=chips.len()).rfind(|&count| chips::column_height(&chips[..count]) <= room);
    let (high, low) = chips.split_at(fitting.unwrap_or(0));
    for (chips, floor) in [(high, spot.column.y), (low, spot.body.bottom())] {
        let top = vec2(spot.body.centre().x, floor - chips::column_height(chips));
        chips::column(ui, top, chips, is_elsewhere);
    }
    spot.body
}

fn beside(ui: &mut Ui, spot: &Spot, chips: &[Chip]) -> Rect {
    let width = chips::column_width(ui, chips);
    let place = Rect::around(spot.body.at(1.0, 0.5), width, chips::column_height(chips));
    let place = place.offset(width / 2.0 + 4.0, 0.0);
    chips::column(ui, place.at(0.5, 0.0), chips, false);
    place
}

/// Over the intent, where the layout keeps room for one. Those that the sky cannot hold go under the HP.
/// Gives the place of the first.
fn in_rows(ui: &mut Ui, spot: &Spot, room: f32, chips: &[Chip], is_elsewhere: bool) -> Rect {
    let rows = chips::rows(ui, chips, spot.column.w);
    let high = (((room + OVERHANG) / ROW_HEIGHT) as usize).max(1).min(rows.len());
    let mut first = None;
    for (index, row) in rows.into_iter().enumerate() {
        let from = if index < high { spot.column.y + 2.0 } else { spot.statuses.y + 3.0 };
        let top = vec2(spot.body.centre().x, from + ROW_HEIGHT * (index as f32 - high as f32));
        first = first.or(Some(chips::row(ui, top, row, is_elsewhere)));
    }
    first.unwrap_or_default()
}

fn on_hero(ui: &mut Ui, game: &Deck, layout: &Layout, chips: &[Chip]) {
    let spot = layout.hero;
    let mut taken = spot.body;
    if layout.shape != Shape::Upright {
        stacked(ui, &spot, 0.0, chips, false);
    } else if !chips.is_empty() {
        // At the end of the name's row, or of the HP bar if Chants wait there.
        let is_chanting = game.fight().is_some_and(|fight| !fight.piles.chants.is_empty());
        let y = if is_chanting { spot.bar.y - 1.0 } else { layout.nameplate.y - 5.0 };
        let top = vec2(spot.bar.right() - chips::row_width(ui, chips) / 2.0, y);
        taken = chips::row(ui, top, chips, false);
    }
    chips::report(ui, "preview.hero", taken, chips);
}
