//! A stage from above, for the radar, the stage picker and the editor.

use super::style::{THEME, eagle_icon};
use crate::games::tank::sim::{Biome, EAGLE, Point, SIZE, TILE, Terrain, Tile};
use crate::ui::{Color, Rect, Ui, Vec2};

/// Tiles at least this many dp wide show their pattern.
const PATTERNED_FROM: f32 = 9.0;

/// Where a point of the field lies on a map that fills `rect`.
pub fn place(rect: Rect, at: Point) -> Vec2 {
    let side = (SIZE * TILE) as f32;
    rect.at(at.x as f32 / side, at.y as f32 / side)
}

pub fn ground(biome: Biome) -> Color {
    Color::hex([0x20290f, 0x27353f, 0x26252a][biome as usize])
}

pub fn draw(ui: &mut Ui, rect: Rect, terrain: &Terrain, biome: Biome) {
    ui.rect(rect, ground(biome));
    draw_tiles(ui, rect, terrain);
    eagle_icon(ui, place(rect, EAGLE), rect.w / 13.5, THEME.accent);
}

pub fn draw_tiles(ui: &mut Ui, rect: Rect, terrain: &Terrain) {
    let is_patterned = rect.w / SIZE as f32 >= PATTERNED_FROM;
    for y in 0..SIZE {
        let mut x = 0;
        while x < SIZE {
            let tile = terrain.tile(x, y);
            let alike = (x..SIZE).take_while(|&x| terrain.tile(x, y) == tile).count() as i32;
            let run = if is_patterned { 1 } else { alike };
            let corners = [(x, y), (x + run, y + 1)].map(|(x, y)| place(rect, Point::node(x, y)));
            let cell = Rect::spanning(corners[0], corners[1]);
            match tile {
                Tile::Ground => {}
                _ if is_patterned => draw_tile(ui, cell, tile),
                _ => ui.rect(cell, colour(tile)),
            }
            x += run;
        }
    }
}

fn colour(tile: Tile) -> Color {
    Color::hex([0x20290f, 0xc0623a, 0x9aa3ad, 0x2f7fd0, 0x4f9a3a, 0xbfe4f0][tile as usize])
}

/// Four tiles of a kind, as a sample of it.
pub fn draw_block(ui: &mut Ui, rect: Rect, tile: Tile) {
    for quarter in 0..4 {
        draw_tile(ui, rect.row(quarter / 2, 2, 0.0).column(quarter % 2, 2, 0.0), tile);
    }
}

fn draw_tile(ui: &mut Ui, cell: Rect, tile: Tile) {
    // Each mark is x, y, width and height in eighths of the tile, and how much lighter it is.
    let marks: &[(u8, u8, u8, u8, f32)] = match tile {
        Tile::Ground => &[],
        Tile::Brick => {
            &[(0, 3, 8, 1, -0.4), (0, 7, 8, 1, -0.4), (5, 0, 1, 3, -0.4), (1, 4, 1, 3, -0.4)]
        }
        Tile::Steel => &[(0, 7, 8, 1, -0.4), (7, 0, 1, 7, -0.4), (2, 2, 3, 3, 0.55)],
        Tile::Water => &[(1, 2, 3, 1, 0.35), (4, 5, 3, 1, 0.35)],
        Tile::Bush => {
            &[(1, 1, 2, 2, 0.25), (5, 2, 2, 2, -0.3), (2, 5, 2, 2, -0.3), (5, 5, 2, 2, 0.25)]
        }
        Tile::Ice => &[(5, 1, 1, 1, 0.9), (4, 2, 1, 1, 0.9), (3, 3, 1, 1, 0.9), (2, 6, 4, 1, -0.1)],
    };
    let (color, unit) = (colour(tile), cell.w / 8.0);
    ui.rect(cell, color);
    for &(x, y, w, h, light) in marks {
        let [x, y, w, h] = [x, y, w, h].map(|eighths| f32::from(eighths) * unit);
        ui.rect(Rect::new(cell.x + x, cell.y + y, w, h), color.lighten(light).darken(-light));
    }
}
