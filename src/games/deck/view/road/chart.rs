//! An act's map, drawn on parchment: upward on an upright screen, and across a wide one.

use crate::games::deck::sim::{COLUMNS, Deck, Map, ROWS, Room};
use crate::games::deck::text;
use crate::games::deck::view::art::palette::{
    BONE, EMBER, GOLD, LEATHER, MOSS, PARCHMENT, RED, SLATE, WHITE, WINE, WOOD,
};
use crate::games::deck::view::art::{self, Picture};
use crate::games::deck::view::overlay::Overlay;
use crate::games::deck::view::parts::look::{self, MUTED};
use crate::games::deck::view::parts::tips::{self, Tip};
use crate::ui::{Button, Color, Icon, Rect, Text, Ui, Vec2, cues, tr, vec2};

const ROW_PITCH: f32 = 62.0;
/// In rows: the room before the first row, and from the last row to the boss and past it.
const FOOT: f32 = 1.2;
const LAIR: f32 = 1.7;
const LENGTH: f32 = FOOT + (ROWS - 1) as f32 + LAIR + 1.2;
const TRAIL: Color = Color::hex(0x4c2c2a);

pub enum Tapped {
    /// One of the next rooms, by its column.
    Way(u8),
    /// Any other room, which is only explained.
    Room(Overlay),
}

fn room_tip(room: Room) -> Tip {
    Tip::plain(Picture::Room(room.id()), text::room_name(room), text::room_text(room))
}

struct Sheet {
    rect: Rect,
    upright: bool,
    /// Nudges the rooms off the grid, differently on each map.
    grain: f32,
}

impl Sheet {
    /// A number from -1 to 1 that is always the same for this cell.
    fn wobble(&self, row: usize, column: usize, salt: f32) -> f32 {
        (self.grain + row as f32 * 12.99 + column as f32 * 78.23 + salt * 3.7).sin()
    }

    /// `along` is in rows and `across` in columns.
    fn point(&self, along: f32, across: f32) -> Vec2 {
        let (along, across) = ((along + FOOT) / LENGTH, (across + 0.7) / (COLUMNS as f32 + 0.4));
        if self.upright { self.rect.at(across, 1.0 - along) } else { self.rect.at(along, across) }
    }

    /// Row `ROWS` is the boss.
    fn node(&self, row: usize, column: usize) -> Vec2 {
        if row == ROWS {
            return self.point((ROWS - 1) as f32 + LAIR, 2.0);
        }
        let nudge = |salt| self.wobble(row, column, salt) * 0.11;
        self.point(row as f32 + nudge(0.0), column as f32 + nudge(1.0))
    }

    /// The width of a room's picture.
    fn room_size(&self) -> f32 {
        ((self.point(1.0, 1.0) - self.point(0.0, 0.0)).abs().min_element() * 0.62).min(38.0)
    }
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
    ui.scroll(id, rect, height, |ui, rect| {
        let grain = (game.rules.seed % 97) as f32 + f32::from(game.act);
        let sheet = Sheet { rect, upright, grain };
        paper(ui, &sheet, game);
        trails(ui, &sheet, &game.map);
        rooms(ui, &sheet, game, steer)
    })
}

fn paper(ui: &mut Ui, sheet: &Sheet, game: &Deck) {
    let tint = [MOSS, EMBER, SLATE][usize::from(game.act - 1)];
    let corners = sheet.rect.inset(4.0).corners();
    let mut torn = Vec::new();
    for side in 0..4 {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let nicks = (from.distance(to) / 22.0) as usize;
        let outward = (from - to).perp().normalize_or_zero();
        let nick = |step| {
            from.lerp(to, step as f32 / nicks as f32)
                + outward * 2.5 * sheet.wobble(step * step, side, 2.0)
        };
        torn.extend((0..nicks).map(nick));
    }
    ui.polygon(&torn, PARCHMENT.mix(LEATHER, 0.45));
    ui.outline(&torn, 2.0, TRAIL);
    ui.shadow(sheet.rect.inset(20.0), 20.0, 30.0, PARCHMENT.mix(tint, 0.07));
    for (row, nodes) in game.map.rows.iter().enumerate() {
        for column in (0..COLUMNS).filter(|&column| nodes[column].room.is_none()) {
            let (at, size) = (sheet.node(row, column), sheet.room_size());
            ui.glow(at, size * 1.1, tint.alpha(0.2));
            for (index, shift) in
                [vec2(-0.28, 0.05), vec2(0.3, 0.16), vec2(0.0, 0.4)].into_iter().enumerate()
            {
                let grown = sheet.wobble(row, column, 4.0 + index as f32);
                if grown > -0.55 {
                    doodle(ui, game.act, at + shift * size, size * (0.5 + 0.1 * grown), tint);
                }
            }
        }
    }
}

/// A fir, a works with a chimney, or a peak.
fn doodle(ui: &mut Ui, act: u8, foot: Vec2, size: f32, tint: Color) {
    const SHAPES: [&[(i8, i8)]; 3] = [
        &[
            (-1, 0),
            (-1, -2),
            (-4, -2),
            (-2, -5),
            (-3, -5),
            (0, -10),
            (3, -5),
            (2, -5),
            (4, -2),
            (1, -2),
            (1, 0),
        ],
        &[
            (-5, 0),
            (-5, -4),
            (-2, -6),
            (-2, -4),
            (1, -6),
            (1, -4),
            (2, -4),
            (2, -10),
            (4, -10),
            (5, 0),
        ],
        &[(-6, 0), (-2, -7), (-1, -6), (1, -10), (4, -4), (5, -5), (7, 0)],
    ];
    let shape = SHAPES[usize::from(act - 1)].iter();
    let points: Vec<_> =
        shape.map(|&(x, y)| foot + vec2(x.into(), y.into()) * size / 10.0).collect();
    ui.polygon(&points, PARCHMENT.mix(tint, 0.42));
    ui.outline(&points, 1.0, PARCHMENT.mix(WOOD, 0.65));
}

fn trails(ui: &mut Ui, sheet: &Sheet, map: &Map) {
    let (open, margin) = (open_rooms(map), sheet.room_size() * 0.55);
    for (row, nodes) in map.rows.iter().enumerate() {
        for (column, node) in nodes.iter().enumerate() {
            for exit in node.exits().map(usize::from) {
                let (from, to) = (sheet.node(row, column), sheet.node(row + 1, exit));
                let (way, length) =
                    ((to - from).normalize_or_zero(), from.distance(to) - 2.0 * margin);
                let usable = open[row][column] && open[row + 1][exit];
                if usable && row + 1 < map.path.len() {
                    ui.line(from, to, 4.0, RED.mix(WINE, 0.4));
                    continue;
                }
                let (dashes, color) =
                    ((length / 8.0).max(2.0).round(), TRAIL.alpha(if usable { 0.9 } else { 0.22 }));
                for dash in 0..dashes as u8 {
                    let start = from + way * (margin + length * (f32::from(dash) + 0.2) / dashes);
                    ui.line(start, start + way * length * 0.6 / dashes, 2.2, color);
                }
            }
        }
    }
}

fn rooms(ui: &mut Ui, sheet: &Sheet, game: &Deck, steer: Option<Option<u8>>) -> Option<Tapped> {
    let (map, size, mut tapped) = (&game.map, sheet.room_size(), None);
    let (open, reach) = (open_rooms(map), (size * 1.35).max(36.0));
    let lair = sheet.node(ROWS, 0);
    ui.glow(lair, size * 2.4, WINE.alpha(0.55));
    let bosses = &map.boss.def().enemies;
    for (index, boss) in bosses.iter().enumerate() {
        let den = Rect::around(lair, size * 3.0, size * 3.0);
        look::standing(ui, boss.id(), den.column(index, bosses.len(), -size * 0.8));
    }
    for (row, nodes) in map.rows.iter().enumerate() {
        for (column, room) in
            nodes.iter().enumerate().filter_map(|(column, node)| Some((column, node.room?)))
        {
            let (at, next) = (sheet.node(row, column), row == map.path.len() && open[row][column]);
            if next {
                ui.glow(at, size * (1.0 + 0.25 * look::pulse(ui)), WHITE);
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
            art::fit_tinted(ui, Picture::Room(room.id()), frame, faded);
            // Keys have the legend, and are spared a walk through every room.
            let asks = !(ui.uses_keys() || next && steer.is_some());
            let (id, name) = (format!("room.{row}.{column}"), text::room_name(room));
            if asks && ui.hit(&id, &name, Rect::around(at, reach, reach)).tapped {
                ui.play(cues::TAP);
                tapped =
                    Some(Tapped::Room(Overlay::tips(tr!("deck.legend"), vec![room_tip(room)])));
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
        look::badge(ui, at - size * 0.55, &u8::to_string(&number));
        tapped = response.tapped.then_some(Tapped::Way(column)).or(tapped);
    }
    let here = match map.path.last() {
        Some(&column) => sheet.node(map.path.len() - 1, column.into()),
        None => sheet.point(-0.72, 2.0),
    };
    look::standing(ui, game.hero.class.id(), Rect::around(here, size * 1.3, size * 1.3));
    tapped
}

/// The boss who waits at the end, and the key to the rooms. Gives what the player has asked to see.
pub fn guide(ui: &mut Ui, mut strip: Rect, game: &Deck) -> Option<Overlay> {
    let key = strip.cut_right(46.0);
    strip.cut_right(6.0);
    let (boss, name) = (game.map.boss, text::encounter_name(game.map.boss));
    let strip = strip.cut_right(240.0);
    let response = ui.hit("boss", &name, strip);
    look::plate(ui, strip, 0.0);
    look::attend(ui, response, strip);
    let mut inside = strip.inset(3.0);
    look::picture(
        ui,
        Picture::Figure(boss.def().enemies[0].id()),
        inside.cut_left(42.0).centre(),
        inside.h,
    );
    ui.text(&text::room_name(Room::Boss), inside.cut_top(15.0), Text::new(12.0, MUTED));
    look::squeezed(ui, &name, inside, Text::new(15.0, WHITE).bold());
    if ui.button("legend", key, Button::icon_only(Icon::Help, tr!("deck.legend"))) {
        return Some(Overlay::tips(
            tr!("deck.legend"),
            Room::ALL.iter().copied().map(room_tip).collect(),
        ));
    }
    response.tapped.then(|| {
        ui.play(cues::TAP);
        Overlay::tips(text::room_name(Room::Boss), tips::of_encounter(boss))
    })
}
