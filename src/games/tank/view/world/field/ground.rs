//! The ground: the field with its hollows, the hills beyond it, and a map of the shade that lies on it.

use glam::{Vec2, Vec3, vec2, vec3};

use super::super::lens::{FIELD, FIELD_CENTRE, beyond_field};
use super::super::mesh::{Mesh, Paint, Picture, Vertex};
use super::super::noise::{smooth, smoothstep};
use super::walls::WALL_HEIGHT;
use crate::games::tank::sim::{SIZE, Stops, Terrain, Tile};

const POND_DEPTH: f32 = 0.42;
/// Distances from the field's edge at which the land has vertices.
const RINGS: [f32; 17] = [
    2.0, 4.0, 6.0, 8.5, 11.0, 14.0, 17.0, 20.5, 24.0, 28.0, 33.0, 38.0, 44.0, 50.0, 57.0, 65.0,
    75.0,
];
/// The floor map has a texel a cell, and starts this many cells before the field.
const MAP_MARGIN: i32 = 6;
const MAP_SIDE: i32 = 64;

/// The height of the land outside the field. It never rises steeply enough to hide a player.
pub fn elevation(at: Vec2, salt: u32) -> f32 {
    let away = beyond_field(at);
    let swell = smoothstep(5.0, 24.0, away) * smooth(at * 0.09, salt) * 2.6;
    swell + smoothstep(26.0, 50.0, away) * smooth(at * 0.055, salt + 1).powi(2) * 13.0
}

/// Whether all four cells round a corner of the half-tile grid are `tile`.
pub fn is_amid(terrain: &Terrain, x: i32, y: i32, tile: Tile) -> bool {
    [(-1, -1), (0, -1), (-1, 0), (0, 0)]
        .iter()
        .all(|(dx, dy)| terrain.tile((x + dx) >> 1, (y + dy) >> 1) == tile)
}

/// A cell's corners, counter-clockwise from the one that a fan should start at to round off a corner of `tile`.
pub fn corners(terrain: &Terrain, x: i32, y: i32, tile: Tile) -> [(i32, i32, bool); 4] {
    let mut corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        .map(|(x, y)| (x, y, is_amid(terrain, x, y, tile)));
    if corners[0].2 != corners[2].2 {
        corners.rotate_left(1);
    }
    corners
}

/// It goes as far as `range` beyond the field. Level ground is laid in squares of `slab` tiles where they fit.
pub fn mesh(terrain: &Terrain, salt: u32, range: f32, slab: i32) -> Mesh {
    let mut mesh = Mesh::default();
    let vertex = |position: Vec3, normal, bare: f32, tone| {
        Vertex::new(position, normal, vec2(bare, 0.0), Paint::matte(0xffffff).shaded(tone))
    };
    for (x, y) in Terrain::places() {
        let (left, top) = (x - x % slab, y - y % slab);
        let is_level = |index: i32| {
            let (x, y) = (left + index % slab, top + index / slab);
            x < SIZE && y < SIZE && !matches!(terrain.tile(x, y), Tile::Ice | Tile::Water)
        };
        let side = if (0..slab * slab).all(is_level) { slab } else { 1 };
        match terrain.tile(x, y) {
            _ if side > 1 && (x, y) != (left, top) => {}
            // The mirrored world shows through this hole.
            Tile::Ice => {}
            Tile::Water => {
                for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                    mesh.polygon(corners(terrain, x * 2 + dx, y * 2 + dy, Tile::Water).map(
                        |(x, y, deep)| {
                            let depth = f32::from(deep);
                            let position =
                                vec3(x as f32 / 2.0, -POND_DEPTH * depth, y as f32 / 2.0);
                            vertex(position, Vec3::Y, 0.55 + depth, 1.0 - 0.7 * depth)
                        },
                    ));
                }
            }
            _ => mesh.polygon([(0, 0), (0, side), (side, side), (side, 0)].map(|(dx, dy)| {
                let (x, y) = (x + dx, y + dy);
                let is_shore = [(-1, -1), (0, -1), (-1, 0), (0, 0)]
                    .iter()
                    .any(|(dx, dy)| terrain.tile(x + dx, y + dy) == Tile::Water);
                vertex(
                    vec3(x as f32, 0.0, y as f32),
                    Vec3::Y,
                    if is_shore { 0.62 } else { 0.4 },
                    1.0,
                )
            })),
        }
    }

    let before = RINGS.iter().rev().map(|ring| -ring);
    let lines: Vec<f32> = before
        .chain((0..=SIZE / 2).map(|step| step as f32 * 2.0))
        .chain(RINGS.map(|ring| FIELD + ring))
        .collect();
    for (across, down) in
        lines.windows(2).flat_map(|down| lines.windows(2).map(move |across| (across, down)))
    {
        let flat = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(x, y)| vec2(across[x], down[y]));
        let middle = (flat[0] + flat[2]) / 2.0;
        let is_past = flat.iter().all(|&corner| beyond_field(corner) >= range);
        if is_past
            || beyond_field(middle) == 0.0
            || middle.distance(Vec2::splat(FIELD_CENTRE.x)) > 90.0
        {
            continue;
        }
        let [a, b, c, d] = flat.map(|at| vec3(at.x, elevation(at, salt), at.y));
        for triangle in [[a, b, c], [a, c, d]] {
            let normal = (triangle[1] - triangle[0]).cross(triangle[2] - triangle[0]).normalize();
            mesh.polygon(triangle.map(|point| {
                let verge = 1.0 - smoothstep(0.0, 3.0, beyond_field(vec2(point.x, point.z)));
                vertex(point, normal, 0.08 + 0.36 * verge, 1.0)
            }));
        }
    }
    mesh
}

/// How open to the sky (r), how trampled (g) and how sunny (b) each cell is. Only bushes that
/// are known to be dense darken their tiles, since the ground under any other shows.
pub fn floor_map(
    terrain: &Terrain,
    intact: &Terrain,
    to_sun: Vec3,
    has_dense_bushes: bool,
) -> Picture {
    let cells =
        || (0..MAP_SIDE).flat_map(|y| (0..MAP_SIDE).map(move |x| (x - MAP_MARGIN, y - MAP_MARGIN)));
    let is_bush = |x: i32, y: i32| has_dense_bushes && terrain.tile(x >> 1, y >> 1) == Tile::Bush;
    let cover: Vec<bool> =
        cells().map(|(x, y)| terrain.cell_holds(x, y, Stops::SHELL) || is_bush(x, y)).collect();
    let covered = |x: i32, y: i32| {
        let [x, y] = [x, y].map(|cell| (cell + MAP_MARGIN).clamp(0, MAP_SIDE - 1));
        u8::from(cover[(y * MAP_SIDE + x) as usize])
    };
    let reach = vec2(to_sun.x, to_sun.z) / to_sun.y * WALL_HEIGHT * 2.0;
    let [near, far] = [0.45, 0.85].map(|share| (reach * share).round().as_ivec2());
    let mut pixels = Vec::with_capacity(cover.len() * 4);
    for (x, y) in cells() {
        let around = covered(x - 1, y) + covered(x + 1, y) + covered(x, y - 1) + covered(x, y + 1);
        let shaded =
            covered(x, y) | covered(x + near.x, y + near.y) | covered(x + far.x, y + far.y);
        let trampled = 255 * u8::from(intact.cell_holds(x, y, Stops::SHELL));
        pixels.extend([255 - 135 * covered(x, y) - 30 * around, trampled, 255 - 255 * shaded, 255]);
    }
    Picture { width: MAP_SIDE as u32, height: MAP_SIDE as u32, pixels, repeats: false }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ground_under_a_packs_bush_is_as_light_as_open_ground() {
        let open = Terrain::default();
        let mut planted = open.clone();
        planted.set(5, 5, Tile::Bush);
        let pixels = |terrain, dense| floor_map(terrain, terrain, Vec3::ONE, dense).pixels;
        assert_eq!(pixels(&planted, false), pixels(&open, false));
        assert_ne!(pixels(&planted, true), pixels(&open, true));
    }
}
