//! Bushes on their tiles, and the grass, flowers and pebbles that tanks drive over.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

use super::super::biome::Climate;
use super::super::gpu::Instance;
use super::super::lens::{FIELD, beyond_field};
use super::super::mesh::{Mesh, Paint, Shapes, Vertex};
use super::super::noise::{Dice, hash, smooth};
use crate::games::tank::sim::{Terrain, Tile};

/// One to each square of four tiles, and a smaller one to each tile left over.
pub fn bushes(terrain: &Terrain, foliage: Vec3) -> Vec<Instance> {
    let mut left = terrain.clone();
    let mut bushes = Vec::new();
    for (x, y) in Terrain::places() {
        let square = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
        let is_bush = square.map(|(x, y)| left.tile(x, y) == Tile::Bush);
        let (side, scale) = match is_bush {
            [true, true, true, true] => (2, vec3(1.0, 0.95, 1.0)),
            [true, ..] => (1, vec3(0.58, 0.75, 0.58)),
            _ => continue,
        };
        square[..side * side].iter().for_each(|&(x, y)| left.set(x, y, Tile::Ground));
        let place = Affine3A::from_scale_rotation_translation(
            scale * vec3(1.0, 0.88 + 0.24 * hash(x, y, 1), 1.0),
            Quat::from_rotation_y((hash(x, y, 2) * 4.0).floor() * FRAC_PI_2),
            vec3(x as f32 + side as f32 / 2.0, -0.06, y as f32 + side as f32 / 2.0),
        );
        let tint = foliage * vec3(0.8, 0.9, 1.0).lerp(vec3(1.25, 1.1, 0.9), hash(x, y, 3));
        bushes.push(Instance::new(place).tinted(tint).swaying(0.025));
    }
    bushes
}

pub fn tufts(terrain: &Terrain, climate: &Climate, salt: u32) -> Mesh {
    let mut dice = Dice::seeded(salt.into());
    Shapes::build(|shapes| {
        for _ in 0..2600 {
            let at = vec2(dice.between(-5.0, FIELD + 5.0), dice.between(-5.0, FIELD + 5.0));
            let is_outside = beyond_field(at) > 0.0;
            let is_free = terrain.tile(at.x.floor() as i32, at.y.floor() as i32) == Tile::Ground;
            let lushness = smooth(at * 0.4, salt) + if is_outside { 0.2 } else { 0.0 };
            if !is_free || (climate.paved && !is_outside) || lushness < 1.0 - climate.lushness {
                continue;
            }
            let foot = vec3(at.x, 0.0, at.y);
            if dice.chance(0.1) {
                let size = dice.between(0.05, 0.12);
                shapes.turned(
                    foot,
                    &[(size * 1.3, 0.0), (size * 0.7, size * 0.7)],
                    5,
                    Paint::matte(0x97948a),
                );
            } else {
                let height = dice.between(0.12, 0.22) * if is_outside { 1.6 } else { 1.0 };
                tuft(&mut shapes.mesh, foot, height, climate.blades, &mut dice);
                if climate.lushness > 0.5 && dice.chance(0.14) {
                    let petals = Paint::matte(dice.pick(&[0xf6f0dc, 0xf6f0dc, 0xf2cf4a]));
                    shapes.turned(foot + Vec3::Y * height, &[(0.055, 0.0), (0.0, 0.05)], 4, petals);
                }
            }
        }
    })
}

/// Blades are lit as the ground is, whichever way they face.
fn tuft(mesh: &mut Mesh, foot: Vec3, height: f32, paint: Paint, dice: &mut Dice) {
    let first = dice.angle();
    for blade in 0..3 {
        let way = Vec2::from_angle(first + blade as f32 * 2.1);
        let lean = vec3(way.x, 0.0, way.y) * height;
        let side = vec3(-way.y, 0.0, way.x) * height * 0.2;
        let tip = foot + lean * 0.6 + Vec3::Y * height * dice.between(0.7, 1.2);
        for side in [side, -side] {
            let corners =
                [(foot + lean * 0.15 - side, 0.8), (foot + lean * 0.15 + side, 0.8), (tip, 1.1)];
            mesh.polygon(
                corners.map(|(at, tone)| Vertex::new(at, Vec3::Y, Vec2::ZERO, paint.shaded(tone))),
            );
        }
    }
}
