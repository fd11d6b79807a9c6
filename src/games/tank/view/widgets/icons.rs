//! The flat emblems: tanks, the eagle, stars and arrows.

use std::f32::consts::TAU;

use crate::games::tank::sim::{EnemyDef, Roster, Silhouette, Wave};
use crate::games::tank::view::style::THEME;
use crate::games::tank::view::world::enemy_colour;
use crate::ui::{Color, Rect, Text, Ui, Vec2, vec2};

/// A tank from above. Each kind has a build of its own, so that colour is not needed to tell them.
pub fn tank_icon(ui: &mut Ui, centre: Vec2, size: f32, shape: Silhouette, color: Color) {
    let twelfths = |tenths: u8| f32::from(tenths) / 10.0;
    let half = twelfths(shape.width) / 2.0;
    let track = twelfths(shape.track);
    let bore = twelfths(shape.bore);
    let reach = twelfths(shape.barrel);
    let unit = size / 12.0;
    let part = |x, y, w, h| Rect::new(centre.x + x * unit, centre.y + y * unit, w * unit, h * unit);
    for x in [-half, half - track] {
        ui.rect(part(x, -3.4, track, 9.4), color.darken(0.22));
    }
    ui.rect(part(track - half, -1.6, 2.0 * (half - track), 6.0), color);
    ui.rect(part(-bore / 2.0, -reach, bore, reach + 2.0), color.lighten(0.3));
}

pub fn enemy_icon(ui: &mut Ui, centre: Vec2, size: f32, def: &EnemyDef) {
    tank_icon(ui, centre, size, def.icon, enemy_colour(def));
}

pub fn eagle_icon(ui: &mut Ui, centre: Vec2, size: f32, color: Color) {
    const RIGHT_HALF: [(f32, f32); 10] = [
        (1.0, -5.0),
        (1.4, -1.8),
        (3.0, -2.0),
        (6.0, -5.0),
        (5.8, -0.6),
        (4.2, 1.6),
        (1.6, 2.2),
        (1.2, 3.4),
        (3.2, 5.4),
        (0.6, 5.0),
    ];
    let left_half = RIGHT_HALF.into_iter().rev().map(|(x, y)| (-x, y));
    let outline = RIGHT_HALF.into_iter().chain(left_half);
    let points: Vec<_> = outline.map(|(x, y)| centre + vec2(x, y) * size / 12.0).collect();
    ui.polygon(&points, color);
}

pub fn star_icon(ui: &mut Ui, centre: Vec2, size: f32, color: Color) {
    let points: [Vec2; 10] = std::array::from_fn(|index| {
        let reach = size * if index % 2 == 0 { 0.55 } else { 0.25 };
        centre + Vec2::from_angle(TAU * (index as f32 / 10.0 - 0.25)) * reach
    });
    ui.polygon(&points, color);
}

pub fn arrow(ui: &mut Ui, at: Vec2, ahead: Vec2, color: Color) {
    // Notched, since a plain triangle points three ways.
    let tail = at - ahead * 0.8;
    let side = ahead.perp() * 0.85;
    let corners = [at + ahead * 1.1, tail + side, at - ahead * 0.35, tail - side];
    ui.polygon(&corners, color);
    ui.outline(&corners, 1.5, THEME.backdrop.alpha(0.8));
}

/// That of an enemy whose gun is on the player is larger, and edged in white.
pub fn enemy_arrow(ui: &mut Ui, at: Vec2, ahead: Vec2, is_aiming: bool) {
    if is_aiming {
        arrow(ui, at, ahead * 1.7, Color::WHITE);
    }
    arrow(ui, at, ahead, THEME.danger);
}

pub fn eagle_badge(ui: &mut Ui, centre: Vec2, scale: f32) {
    ui.circle(centre, 16.0 * scale, THEME.danger);
    ui.circle(centre, 13.0 * scale, THEME.backdrop);
    eagle_icon(ui, centre, 17.0 * scale, THEME.accent);
}

/// How many of each kind a wave holds, centred in `rect`. Kinds that do not fit are summed last.
pub fn wave_summary(ui: &mut Ui, rect: Rect, wave: &Wave, roster: &Roster) {
    const NARROWEST_CELL: f32 = 48.0;
    const WIDEST_CELL: f32 = 58.0;
    let kinds: Vec<_> = roster.iter().filter(|def| wave.count(def.id) > 0).collect();
    let cells = kinds.len().min((rect.w / NARROWEST_CELL).max(4.0) as usize);
    let (shown, others) = kinds.split_at(if cells < kinds.len() { cells - 1 } else { cells });
    let row = rect.at_most(WIDEST_CELL * cells as f32, rect.h);
    let style = Text::new(16.0, THEME.ink).bold();
    for (index, def) in shown.iter().enumerate() {
        let mut cell = row.column(index, cells, 0.0);
        enemy_icon(ui, cell.cut_left(26.0).centre(), 17.0, def);
        ui.text(&wave.count(def.id).to_string(), cell, style);
    }
    if !others.is_empty() {
        let count: u32 = others.iter().map(|def| wave.count(def.id)).sum();
        ui.text(&format!("+{count}"), row.column(shown.len(), cells, 0.0), style.centre());
    }
}
