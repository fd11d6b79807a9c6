//! A stage from above, for the radar, the stage picker and the editor.

use super::icons::eagle_icon;
use crate::games::tank::sim::{Biome, EAGLE, Point, SIZE, TILE, Terrain, Tile};
use crate::games::tank::view::style::THEME;
use crate::ui::{Color, Rect, Ui, Vec2};

/// What the editor paints and the guide explains, in the order that they list it.
pub const BUILT_TILES: [Tile; 5] = [Tile::Brick, Tile::Steel, Tile::Water, Tile::Bush, Tile::Ice];

/// Where a point of the field lies on a map that fills `rect`.
pub fn place(rect: Rect, at: Point) -> Vec2 {
    let side = (SIZE * TILE) as f32;
    rect.at(at.x as f32 / side, at.y as f32 / side)
}

pub fn ground(biome: Biome) -> Color {
    Color::hex(match biome {
        Biome::Grass => 0x20290f,
        Biome::Snow => 0x27353f,
        Biome::Industrial => 0x26252a,
    })
}

/// A small map, as a few plain blocks that are worked out again only when a tile changes.
#[derive(Default)]
pub struct Minimap {
    terrain: Terrain,
    /// In shares of the map's side.
    blocks: Vec<(Rect, Color)>,
}

impl Minimap {
    pub fn of(terrain: &Terrain) -> Self {
        let mut left = terrain.clone();
        let mut blocks = Vec::new();
        for (x, y) in Terrain::places() {
            let tile = left.tile(x, y);
            if tile == Tile::Ground {
                continue;
            }
            let right = (x..SIZE).find(|&x| left.tile(x, y) != tile).unwrap_or(SIZE);
            let mut bottom = y;
            while (x..right).all(|x| left.tile(x, bottom) == tile) {
                (x..right).for_each(|x| left.set(x, bottom, Tile::Ground));
                bottom += 1;
            }
            blocks
                .push((span(Rect::new(0.0, 0.0, 1.0, 1.0), (x, y), (right, bottom)), colour(tile)));
        }
        Self { terrain: terrain.clone(), blocks }
    }

    pub fn follow(&mut self, terrain: &Terrain) {
        if self.terrain != *terrain {
            *self = Self::of(terrain);
        }
    }

    pub fn draw(&self, ui: &mut Ui, rect: Rect) {
        for &(block, color) in &self.blocks {
            let corner = rect.at(block.x, block.y);
            ui.rect(Rect::new(corner.x, corner.y, block.w * rect.w, block.h * rect.h), color);
        }
    }

    /// On its ground, and with the eagle.
    pub fn draw_thumbnail(&self, ui: &mut Ui, rect: Rect) {
        self.draw_in(ui, rect, Biome::of(&self.terrain));
    }

    pub fn draw_in(&self, ui: &mut Ui, rect: Rect, biome: Biome) {
        ui.rect(rect, ground(biome));
        self.draw(ui, rect);
        eagle_icon(ui, place(rect, EAGLE), rect.w / 13.5, THEME.accent);
    }
}

/// The part of a map that lies between two corners of its tiles.
pub fn span(rect: Rect, from: (i32, i32), to: (i32, i32)) -> Rect {
    Rect::spanning(place(rect, Point::node(from.0, from.1)), place(rect, Point::node(to.0, to.1)))
}

/// A large map, on which each tile shows its pattern.
pub fn draw_tiles(ui: &mut Ui, rect: Rect, terrain: &Terrain) {
    for (x, y) in Terrain::places().filter(|&(x, y)| terrain.tile(x, y) != Tile::Ground) {
        draw_tile(ui, span(rect, (x, y), (x + 1, y + 1)), terrain.tile(x, y));
    }
}

fn colour(tile: Tile) -> Color {
    Color::hex(match tile {
        Tile::Ground => 0x20290f,
        Tile::Brick => 0xc0623a,
        Tile::Steel => 0x9aa3ad,
        Tile::Water => 0x2f7fd0,
        Tile::Bush => 0x4f9a3a,
        Tile::Ice => 0xbfe4f0,
    })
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
    let color = colour(tile);
    let unit = cell.w / 8.0;
    ui.rect(cell, color);
    for &(x, y, w, h, light) in marks {
        let [x, y, w, h] = [x, y, w, h].map(|eighths| f32::from(eighths) * unit);
        ui.rect(Rect::new(cell.x + x, cell.y + y, w, h), color.lighten(light).darken(-light));
    }
}
