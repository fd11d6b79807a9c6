//! Sheets of water and ice that know how far each point is from their edge.

use glam::{Vec3, vec2, vec3};

use super::super::gpu::{Batch, Material, Shows};
use super::super::mesh::{Mesh, Paint, Vertex};
use super::CELLS;
use super::ground::corners;
use crate::games::tank::sim::{Terrain, Tile};

const WATER_LEVEL: f32 = -0.12;

/// The water, then the ice.
pub fn batches(terrain: &Terrain) -> [Batch; 2] {
    [(Tile::Water, Material::Water, WATER_LEVEL), (Tile::Ice, Material::Ice, 0.0)].map(
        |(tile, material, level)| {
            let mut mesh = Mesh::default();
            let cells = (0..CELLS).flat_map(|y| (0..CELLS).map(move |x| (x, y)));
            for (x, y) in cells.filter(|(x, y)| terrain.tile(x >> 1, y >> 1) == tile) {
                mesh.polygon(corners(terrain, x, y, tile).map(|(x, y, open)| {
                    let position = vec3(x as f32 / 2.0, level, y as f32 / 2.0);
                    Vertex::new(position, Vec3::Y, vec2(open.into(), 0.0), Paint::matte(0xffffff))
                }));
            }
            Batch::fixed(mesh, material, Shows::Alone)
        },
    )
}
