//! The sheet that a map is drawn on: where each room lies, the torn paper and its doodles.

use crate::games::deck::sim::{COLUMNS, Deck, ROWS};
use crate::games::deck::view::world::palette::{EMBER, LEATHER, MOSS, PARCHMENT, SLATE, WOOD};
use crate::ui::{Color, Rect, Ui, Vec2, vec2};

pub const ROW_PITCH: f32 = 62.0;
/// In rows: the room before the first row, and from the last row to the boss and past it.
const FOOT: f32 = 1.2;
const LAIR: f32 = 1.7;
pub const LENGTH: f32 = FOOT + (ROWS - 1) as f32 + LAIR + 1.2;
pub const TRAIL: Color = Color::hex(0x4c2c2a);

pub struct Sheet {
    rect: Rect,
    /// The part of it that is not scrolled away.
    view: Rect,
    upright: bool,
    /// Nudges the rooms off the grid, differently on each map.
    grain: f32,
}

impl Sheet {
    pub fn new(ui: &Ui, rect: Rect, view: Rect, game: &Deck) -> Self {
        let grain = (game.rules.seed % 97) as f32 + f32::from(game.act);
        Self { rect, view, upright: ui.is_portrait(), grain }
    }

    /// Whether anything that belongs to this row can be seen.
    pub fn shows(&self, row: usize) -> bool {
        self.view.inset(-ROW_PITCH * LAIR).contains(self.node(row, 2))
    }

    /// A number from -1 to 1 that is always the same for this cell.
    fn wobble(&self, row: usize, column: usize, salt: f32) -> f32 {
        (self.grain + row as f32 * 12.99 + column as f32 * 78.23 + salt * 3.7).sin()
    }

    /// `along` is in rows and `across` in columns.
    pub fn point(&self, along: f32, across: f32) -> Vec2 {
        let along = (along + FOOT) / LENGTH;
        let across = (across + 0.7) / (COLUMNS as f32 + 0.4);
        if self.upright { self.rect.at(across, 1.0 - along) } else { self.rect.at(along, across) }
    }

    /// Row `ROWS` is the boss.
    pub fn node(&self, row: usize, column: usize) -> Vec2 {
        if row == ROWS {
            return self.point((ROWS - 1) as f32 + LAIR, 2.0);
        }
        let nudge = |salt| self.wobble(row, column, salt) * 0.11;
        self.point(row as f32 + nudge(0.0), column as f32 + nudge(1.0))
    }

    /// The width of a room's picture.
    pub fn room_size(&self) -> f32 {
        ((self.point(1.0, 1.0) - self.point(0.0, 0.0)).abs().min_element() * 0.62).min(38.0)
    }
}

pub fn paper(ui: &mut Ui, sheet: &Sheet, game: &Deck) {
    let tint = [MOSS, EMBER, SLATE][usize::from(game.act - 1)];
    let corners = sheet.rect.inset(4.0).corners();
    let mut torn = Vec::new();
    for side in 0..4 {
        let from = corners[side];
        let to = corners[(side + 1) % 4];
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
    for (row, nodes) in game.map.rows.iter().enumerate().filter(|&(row, _)| sheet.shows(row)) {
        for column in (0..COLUMNS).filter(|&column| nodes[column].room.is_none()) {
            let at = sheet.node(row, column);
            let size = sheet.room_size();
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
    #[rustfmt::skip]
    const SHAPES: [&[(i8, i8)]; 3] = [
        &[(-1, 0), (-1, -2), (-4, -2), (-2, -5), (-3, -5), (0, -10), (3, -5), (2, -5), (4, -2), (1, -2), (1, 0)],
        &[(-5, 0), (-5, -4), (-2, -6), (-2, -4), (1, -6), (1, -4), (2, -4), (2, -10), (4, -10), (5, 0)],
        &[(-6, 0), (-2, -7), (-1, -6), (1, -10), (4, -4), (5, -5), (7, 0)],
    ];
    let shape = SHAPES[usize::from(act - 1)].iter();
    let points: Vec<_> =
        shape.map(|&(x, y)| foot + vec2(x.into(), y.into()) * size / 10.0).collect();
    ui.polygon(&points, PARCHMENT.mix(tint, 0.42));
    ui.outline(&points, 1.0, PARCHMENT.mix(WOOD, 0.65));
}
