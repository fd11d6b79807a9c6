//! The tall things that belong to one biome alone.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::super::mesh::{Mesh, Paint, Shapes, Vertex, grime_uv};
use super::super::noise::Dice;
use super::sights::LIT_WINDOW;
use crate::games::tank::sim::Biome;

pub fn of(biome: Biome) -> Mesh {
    Shapes::build(match biome {
        Biome::Grass => broadleaf,
        Biome::Snow => crag,
        Biome::Industrial => works,
    })
}

/// A pine of drooping, ragged boughs, dark at their roots, or laden with snow.
pub fn fir(biome: Biome) -> Mesh {
    const TIPS: usize = 10;
    let mut dice = Dice::seeded(7);
    Shapes::build(|shapes| {
        shapes.turned(Vec3::ZERO, &[(0.2, 0.0), (0.0, 3.0)], 3, Paint::matte(0x5c412c));
        for tier in 0..4 {
            let level = tier as f32;
            let top = Vec3::Y * (2.5 + level * 0.85);
            let rim: [Vec3; TIPS] = std::array::from_fn(|tip| {
                let is_long = tip % 2 == 0;
                let reach =
                    (1.5 - level * 0.29) * if is_long { dice.between(0.9, 1.1) } else { 0.6 };
                let way = Vec2::from_angle((tip as f32 + level * 0.9) * TAU / TIPS as f32) * reach;
                vec3(way.x, 0.75 + level * 0.98 + if is_long { 0.0 } else { 0.35 }, -way.y)
            });
            let needles = Paint::matte(0x3d7442).shaded(0.92 + 0.07 * level);
            let crown = match biome {
                // Its yellow undoes the blue of the foliage's tint.
                Biome::Snow => Paint::matte(0xfff0c8),
                _ => needles.shaded(0.62),
            };
            for tip in 0..TIPS {
                let [left, right] = [rim[tip], rim[(tip + 1) % TIPS]];
                let normal = (right - left).cross(top - left).normalize();
                let hollow =
                    if biome == Biome::Snow { crown.shaded(0.85) } else { needles.shaded(0.8) };
                let [first, second] =
                    if tip % 2 == 0 { [needles, hollow] } else { [hollow, needles] };
                let corners = [(left, first), (right, second), (top, crown)];
                shapes.mesh.polygon(
                    corners.map(|(at, paint)| Vertex::new(at, normal, grime_uv(at), paint)),
                );
            }
        }
    })
}

fn broadleaf(shapes: &mut Shapes) {
    let mut dice = Dice::seeded(2);
    shapes.turned(Vec3::ZERO, &[(0.3, 0.0), (0.14, 2.2)], 5, Paint::matte(0x6f5238));
    let crowns = [
        (0.0, 2.9, 0.0, 1.25),
        (0.85, 2.1, 0.35, 0.95),
        (-0.75, 2.2, 0.5, 0.9),
        (-0.1, 2.15, -0.85, 0.95),
    ];
    for (x, y, z, radius) in crowns {
        let leaves = Paint::matte(0x6f9a3c).shaded(dice.between(0.9, 1.05));
        shapes.lump(vec3(x, y, z), vec3(1.0, 0.9, 1.0) * radius, 6, leaves, &mut dice);
    }
}

fn crag(shapes: &mut Shapes) {
    let mut dice = Dice::seeded(5);
    for (x, z, radii) in [
        (0.0, 0.0, vec3(1.3, 2.0, 1.1)),
        (0.9, 0.6, vec3(0.9, 1.1, 0.8)),
        (-0.9, 0.5, vec3(0.7, 0.6, 0.7)),
    ] {
        shapes.lump(vec3(x, radii.y * 0.35, z), radii, 6, Paint::matte(0x7c8492), &mut dice);
    }
}

/// A shed under a saw-tooth roof, a banded chimney, and two silos.
fn works(shapes: &mut Shapes) {
    let sheet = Paint::enamel(0x6c7780);
    let rust = Paint::matte(0x8a4e36);
    shapes.block(vec3(-0.6, 0.0, 1.3), vec3(4.2, 2.2, 2.6), rust);
    shapes.block(vec3(-0.6, 1.2, 1.3), vec3(3.6, 0.55, 2.68), Paint::enamel(LIT_WINDOW));
    for x in [-2.7, -1.3, 0.1] {
        let tooth = |z: f32| vec![vec3(x, 2.2, z), vec3(x + 1.4, 2.2, z), vec3(x + 1.4, 3.0, z)];
        shapes.loft(&[vec![vec3(x, 2.2, -0.05); 3], tooth(-0.05), tooth(2.65)], sheet);
        shapes.block(vec3(x + 1.4, 1.15, 1.3), vec3(0.14, 0.65, 2.74), rust.shaded(0.7));
    }
    for band in 0..5 {
        let radius = |band: i32| 0.62 - 0.05 * band as f32;
        let paint = if band % 2 == 1 { Paint::matte(0xd8d0c4) } else { Paint::matte(0xa8402e) };
        shapes.turned(
            vec3(2.4, band as f32 * 1.9, 1.4),
            &[(radius(band), 0.0), (radius(band + 1), 1.9)],
            8,
            paint,
        );
    }
    for (x, height) in [(-1.5, 4.2), (1.1, 3.3)] {
        let foot = vec3(x, 0.0, -1.5);
        shapes.turned(
            foot,
            &[(1.15, 0.0), (1.15, height), (0.25, height + 0.6)],
            10,
            Paint::metal(0xa4abb0),
        );
        shapes.turned(foot + Vec3::Y * (height - 1.0), &[(1.19, 0.0), (1.19, 0.35)], 10, rust);
    }
    shapes.rod(vec3(-1.5, 2.6, -1.5), vec3(2.4, 2.6, -1.3), 0.14, 5, sheet);
    shapes.rod(vec3(2.4, 2.6, -1.4), vec3(2.4, 2.6, 1.4), 0.14, 5, sheet);
}

/// Three ribbed shipping containers, in greys that each stack tints.
pub fn containers() -> Mesh {
    Shapes::build(|shapes| {
        for (foot, angle, tone) in [
            (vec3(0.0, 0.0, -0.8), 0.0, 0.8),
            (vec3(0.4, 0.0, 0.8), 0.06, 1.0),
            (vec3(0.0, 1.35, -0.3), -0.2, 0.9),
        ] {
            let paint = Paint::enamel(0xe0e0e0).shaded(tone);
            shapes.standing(foot, angle, |shapes| {
                shapes.block(Vec3::ZERO, vec3(3.7, 1.3, 1.3), paint);
                for rib in -2..=2 {
                    shapes.block(
                        Vec3::X * rib as f32 * 0.9,
                        vec3(0.14, 1.35, 1.42),
                        paint.shaded(0.8),
                    );
                }
            });
        }
    })
}
