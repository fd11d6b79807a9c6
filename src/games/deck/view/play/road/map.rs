//! The map screen: the chart, and the next rooms again as buttons under the thumb.

use super::page;
use crate::games::deck::controls;
use crate::games::deck::sim::{Command, Deck, Map, Room};
use crate::games::deck::view::Wish;
use crate::games::deck::view::play::chart;
use crate::games::deck::view::play::hud::{self, Hud};
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::sound;
use crate::games::deck::view::style::{self, MUTED};
use crate::games::deck::view::text;
use crate::games::deck::view::world::Picture;
use crate::games::deck::view::world::palette::{GOLD, WHITE};
use crate::ui::{Icon, Rect, Text, Ui, WidgetKind, tr};

pub fn show(ui: &mut Ui, game: &Deck, hud: &Hud) -> Option<Wish> {
    page::dusk(ui, game, ui.screen.h * 0.5);
    let mut body = hud.below.inset_xy(8.0, 4.0).at_most(1_200.0, f32::MAX);
    let mut ways = body.cut_bottom(64.0).inset_xy(0.0, 4.0);
    let mut strip = match ui.is_portrait() {
        true => body.cut_top(48.0).cut_top(44.0),
        false => ways.cut_left((ways.w * 0.5).min(440.0)).at_most(f32::MAX, 46.0),
    };
    ways.cut_left(if ui.is_portrait() { 0.0 } else { 14.0 });

    let mut lit = None;
    let mut gone = None;
    let choices: Vec<_> = game.map.choices().collect();
    let row = ways.at_most(170.0 * choices.len() as f32, ways.h);
    for (index, &column) in choices.iter().enumerate() {
        let Some(room) = game.map.next_room(column) else { continue };
        let rect = row.column(index, choices.len(), 6.0);
        let name = text::room_name(room);
        let kind = if index == 0 { WidgetKind::Primary } else { WidgetKind::Button };
        let response = ui.hit_as(kind, &format!("go.{index}"), &name, rect);
        let near = response.focused || response.hovered || response.held;
        style::plate(ui, rect, if near { 1.0 } else { 0.45 });
        if response.focused {
            ui.focus_ring(rect.inset(2.0), 10.0);
        }
        way_label(ui, rect, &game.map, column, room);
        style::badge(ui, rect.at(0.0, 0.0) + 9.0, &(index + 1).to_string());
        lit = near.then_some(column).or(lit);
        let pressed = response.tapped || ui.key_pressed(controls::CARD_KEYS[index]);
        gone = pressed.then_some(column).or(gone);
    }
    let tapped = chart::show(ui, "chart", body, game, Some(lit));

    let mut title = strip.cut_left(strip.w * 0.28).inset_xy(3.0, 2.0);
    let ascension = game.rules.ascension;
    let act = tr!(
        if ascension > 0 { "deck.act_ascension" } else { "deck.act_number" },
        n = game.act,
        level = ascension
    );
    style::squeezed(ui, &act, title.cut_top(16.0), Text::new(12.0, MUTED));
    style::squeezed(ui, &text::act_name(game.act), title, Text::new(17.0, GOLD).bold());
    let door = strip.cut_left(46.0).cut_left(42.0);
    if hud::icon_button(ui, "map.jobs", &tr!("deck.title.jobs"), door, Picture::Icon("tree"), None)
    {
        return Some(Wish::Open(Overlay::Tree(game.hero.id)));
    }
    match gone.map(chart::Tapped::Way).or(chart::guide(ui, strip, game)).or(tapped)? {
        chart::Tapped::Way(column) => {
            ui.play(sound::STEPS);
            Some(Wish::Submit(Command::Go(column)))
        }
        chart::Tapped::Asked(title, tips) => Some(Wish::Open(Overlay::tips(title, tips))),
    }
}

/// The room, and beside it those that it leads on to, which tell two ways of one kind apart.
fn way_label(ui: &mut Ui, rect: Rect, map: &Map, column: u8, room: Room) {
    let mut inside = rect.inset(4.0);
    let name = inside.cut_bottom(17.0);
    style::squeezed(ui, &text::room_name(room), name, Text::new(14.0, WHITE).bold().centre());
    let mut ahead = *map;
    ahead.path.push(column);
    let beyond: Vec<_> = ahead.choices().filter_map(|column| ahead.next_room(column)).collect();
    let tail = if beyond.is_empty() { 0.0 } else { 12.0 + 20.0 * beyond.len() as f32 };
    let mut row = inside.at_most(inside.h + tail, inside.h);
    let unit = row.w / (inside.h + tail);
    let side = inside.h * unit;
    style::picture(ui, Picture::Room(room.id()), row.cut_left(side).centre(), side);
    if !beyond.is_empty() {
        ui.icon(Icon::Forward, row.cut_left(12.0 * unit).centre(), 10.0, MUTED);
    }
    for room in beyond {
        style::picture(
            ui,
            Picture::Room(room.id()),
            row.cut_left(20.0 * unit).centre(),
            20.0 * unit,
        );
    }
}
