//! The game's name, laid in bricks.

use crate::games::tank::view::style::THEME;
use crate::ui::{Color, Rect, Text, Ui, tr};

const BRICK: Color = Color::hex(0xd9703f);
const PLAN: [&str; 13] = [
    "####. .###. ###### ###### ##... #####",
    "##.## ##.## ..##.. ..##.. ##... ##...",
    "####. ##.## ..##.. ..##.. ##... ####.",
    "##.## ##### ..##.. ..##.. ##... ##...",
    "##.## ##.## ..##.. ..##.. ##... ##...",
    "####. ##.## ..##.. ..##.. ##### #####",
    "",
    ".#### ## ###### ##..##    @@@@. @@@@.",
    "##... ## ..##.. ##..##    ...@@ @@.@@",
    "##... ## ..##.. .####.    .@@@. @@.@@",
    "##... ## ..##.. ..##..    ...@@ @@.@@",
    "##... ## ..##.. ..##..    ...@@ @@.@@",
    ".#### ## ..##.. ..##..    @@@@. @@@@.",
];
const COLUMNS: f32 = 37.0;
const CAPTION: f32 = 30.0;

/// The height that it wants at this width.
pub fn height(width: f32) -> f32 {
    (width / COLUMNS).floor() * PLAN.len() as f32 + CAPTION
}

pub fn draw(ui: &mut Ui, mut rect: Rect) {
    let side = (rect.w / COLUMNS).floor();
    let caption = rect.cut_bottom(CAPTION).cut_bottom(CAPTION - 6.0);
    let wall = rect.at_most(side * COLUMNS, rect.h);
    let bricks = || {
        let rows = PLAN.iter().zip(0u8..);
        let marks =
            rows.flat_map(|(row, y)| row.bytes().zip(0u8..).map(move |(mark, x)| (mark, x, y)));
        marks.filter(|(mark, ..)| b"#@".contains(mark)).map(move |(mark, x, y)| {
            let cell =
                Rect::new(wall.x + side * f32::from(x), wall.y + side * f32::from(y), side, side);
            let wear = f32::from((x.wrapping_mul(7) ^ y.wrapping_mul(13)) % 5) * 0.035;
            let color = if mark == b'@' {
                THEME.accent
            } else {
                BRICK.lighten(0.16 - f32::from(y % 7) * 0.03)
            };
            (cell, color.darken(wear), (x + y) % 2 == 0)
        })
    };
    for (cell, ..) in bricks() {
        let depth = side * 0.45;
        ui.rect(Rect { w: side + depth, h: side + depth, ..cell }.inset(-1.5), THEME.backdrop);
    }
    for (cell, color, ends_brick) in bricks() {
        let joint = (side / 8.0).round().max(1.0);
        ui.rect(cell, color.darken(0.5));
        let face = Rect { w: side - if ends_brick { joint } else { 0.0 }, h: side - joint, ..cell };
        ui.gradient(face, color.lighten(0.12), color);
    }
    let style = Text::new(16.0, THEME.ink).bold().centre().edged(THEME.backdrop);
    ui.text(&tr!("tank.subtitle"), caption, style);
}
