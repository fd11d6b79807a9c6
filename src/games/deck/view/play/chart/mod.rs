//! An act's map, drawn on parchment: upward on an upright screen, and across a wide one.

mod parchment;

use self::parchment::{LENGTH, ROW_PITCH, Sheet, TRAIL};
use super::parts::role;
use super::parts::tips::{self, Tip};
use crate::audio::cues;
use crate::games::deck::sim::{COLUMNS, Deck, Map, ROWS, Room};
use crate::games::deck::view::style::{self, MUTED};
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{BONE, GOLD, PARCHMENT, RED, WHITE, WINE};
use crate::games::deck::view::world::{self, Picture};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr};
use strum::VariantArray;

pub enum Tapped {
    /// One of the next rooms, by its column.
    Way(u8),
    /// Anything else, which is only explained: a title and its tips.
    Asked(String, Vec<Tip>),
}

fn room_tip(room: Room) -> Tip {
    Tip::plain(Picture::Room(room.id()), text::room_name(room), text::room_text(room))
}

/// Which rooms the hero has been to or can still come to.
fn open_rooms(map: &Map) -> [[bool; COLUMNS]; ROWS + 1] {
    let mut open = [[false; COLUMNS]; ROWS + 1];
    for row in 0..=ROWS {
        for column in 0..COLUMNS {
            let from = |below: usize| {
                open[row - 1][below]
                    && map.rows[row - 1][below].exits().any(|to| usize::from(to) == column)
            };
            open[row][column] = match map.path.get(row) {
                Some(&taken) => usize::from(taken) == column,
                None => row == 0 || (0..COLUMNS).any(from),
            };
        }
    }
    open
}

/// With `steer`, the next rooms can be tapped and that column is lit.
pub fn show(
    ui: &mut Ui,
    id: &str,
    rect: Rect,
    game: &Deck,
    steer: Option<Option<u8>>,
) -> Option<Tapped> {
    let upright = ui.is_portrait();
    let height = if upright { (ROW_PITCH * LENGTH).max(rect.h) } else { rect.h };
    let below_hero = (game.map.path.len() as f32 - 1.0).max(0.0) * ROW_PITCH;
    ui.start_scrolled(id, height - rect.h - below_hero);
    ui.zoomable(id, rect, height, |ui, whole, in_sight| {
        let sheet = Sheet::new(ui, whole, in_sight, game);
        parchment::paper(ui, &sheet, game);
        trails(ui, &sheet, &game.map);
        rooms(ui, &sheet, game, steer)
    })
}

fn trails(ui: &mut Ui, sheet: &Sheet, map: &Map) {
    let open = open_rooms(map);
    let margin = sheet.room_size() * 0.55;
    for (row, nodes) in map.rows.iter().enumerate().filter(|&(row, _)| sheet.shows(row)) {
        for (column, node) in nodes.iter().enumerate() {
            for exit in node.exits().map(usize::from) {
                let from = sheet.node(row, column);
                let to = sheet.node(row + 1, exit);
                let way = (to - from).normalize_or_zero();
                let length = from.distance(to) - 2.0 * margin;
                let usable = open[row][column] && open[row + 1][exit];
                if usable && row + 1 < map.path.len() {
                    ui.line(from, to, 4.0, RED.mix(WINE, 0.4));
                    continue;
                }
                let dashes = (length / 8.0).max(2.0).round();
                let color = TRAIL.alpha(if usable { 0.9 } else { 0.22 });
                for dash in 0..dashes as u8 {
                    let start = from + way * (margin + length * (f32::from(dash) + 0.2) / dashes);
                    ui.line(start, start + way * length * 0.6 / dashes, 2.2, color);
                }
            }
        }
    }
}

fn rooms(ui: &mut Ui, sheet: &Sheet, game: &Deck, steer: Option<Option<u8>>) -> Option<Tapped> {
    let map = &game.map;
    let size = sheet.room_size();
    let mut tapped = None;
    let open = open_rooms(map);
    let reach = (size * 1.35).max(36.0);
    let lair = sheet.node(ROWS, 0);
    ui.glow(lair, size * 2.4, WINE.alpha(0.55));
    let bosses = &map.boss.def().enemies;
    for (index, boss) in bosses.iter().enumerate() {
        let den = Rect::around(lair, size * 3.0, size * 3.0);
        style::standing(ui, boss.picture(), den.column(index, bosses.len(), -size * 0.8));
    }
    for (row, nodes) in map.rows.iter().enumerate().filter(|&(row, _)| sheet.shows(row)) {
        for (column, room) in
            nodes.iter().enumerate().filter_map(|(column, node)| Some((column, node.room?)))
        {
            let at = sheet.node(row, column);
            let next = row == map.path.len() && open[row][column];
            if next {
                ui.glow(at, size * (1.0 + 0.25 * style::pulse(ui)), WHITE);
                ui.circle(at, size * 0.64, TRAIL);
                ui.circle(at, size * 0.64 - 2.0, GOLD);
                ui.circle(at, size * 0.64 - 5.0, BONE);
            } else if row < map.path.len() && open[row][column] {
                ui.circle(at, size * 0.56, RED.mix(WINE, 0.4));
                ui.circle(at, size * 0.56 - 3.0, PARCHMENT);
            }
            let faded = PARCHMENT.alpha(if open[row][column] { 0.0 } else { 0.68 });
            let side = size * if row <= map.path.len() { 0.84 } else { 0.94 };
            let frame = Rect::around(at, side, side);
            world::fit_tinted(ui, Picture::Room(room.id()), frame, faded);
            // Keys have the legend, and are spared a walk through every room.
            let asks = !(ui.uses_keys() || next && steer.is_some());
            let id = format!("room.{row}.{column}");
            let name = text::room_name(room);
            if asks && ui.hit(&id, &name, Rect::around(at, reach, reach)).tapped {
                ui.play(cues::TAP);
                tapped = Some(Tapped::Asked(tr!("deck.legend"), vec![room_tip(room)]));
            }
        }
    }
    for (number, column) in (1..).zip(map.choices()).filter(|_| steer.is_some()) {
        let at = sheet.node(map.path.len(), column.into());
        let name = map.next_room(column).map_or(String::new(), text::room_name);

        let response = ui.hit(&format!("node.{column}"), &name, Rect::around(at, reach, reach));
        if response.focused || response.hovered || response.held || steer == Some(Some(column)) {
            ui.ring(at, size * 0.64 + 4.0, 3.5, RED);
        }
        style::badge(ui, at - size * 0.55, &u8::to_string(&number));
        tapped = response.tapped.then_some(Tapped::Way(column)).or(tapped);
    }
    let here = match map.path.last() {
        Some(&column) => sheet.node(map.path.len() - 1, column.into()),
        None => sheet.point(-0.72, 2.0),
    };
    role::standing(ui, game.hero.role(), Rect::around(here, size * 1.3, size * 1.3));
    tapped
}

/// The boss who waits at the end, and the key to the rooms.
pub fn guide(ui: &mut Ui, mut strip: Rect, game: &Deck) -> Option<Tapped> {
    let key = strip.cut_right(46.0);
    strip.cut_right(6.0);
    let boss = game.map.boss;
    let name = text::encounter_name(game.map.boss);
    let strip = strip.cut_right(240.0);
    let response = ui.hit("boss", &name, strip);
    style::plate(ui, strip, 0.0);
    style::attend(ui, response, strip);
    let mut inside = strip.inset(3.0);
    style::picture(
        ui,
        Picture::Figure(boss.def().enemies[0].picture()),
        inside.cut_left(42.0).centre(),
        inside.h,
    );
    ui.text(&text::room_name(Room::Boss), inside.cut_top(15.0), Text::new(12.0, MUTED));
    style::squeezed(ui, &name, inside, Text::new(15.0, WHITE).bold());
    if ui.button("legend", key, Button::icon_only(Icon::Help, tr!("deck.legend"))) {
        return Some(Tapped::Asked(
            tr!("deck.legend"),
            Room::VARIANTS.iter().copied().map(room_tip).collect(),
        ));
    }
    response.tapped.then(|| {
        ui.play(cues::TAP);
        Tapped::Asked(text::room_name(Room::Boss), tips::of_encounter(boss))
    })
}
