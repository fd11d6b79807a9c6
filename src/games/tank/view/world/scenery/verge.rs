//! The kerb round the field, the enemy's gates, and the low clutter of a front line. All of it is one mesh.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, vec2, vec3};

use super::super::lens::{FIELD, FIELD_CENTRE, on_ground};
use super::super::mesh::{Mesh, Paint, Shapes};
use super::super::noise::Dice;
use crate::games::tank::sim::{Biome, GATES};

const KERB_WIDTH: f32 = 0.44;
const KERB_STONES: i32 = 20;
const HAZARD: u32 = 0xe8b62e;
const SOOT: u32 = 0x2a2b2e;

type Prop = fn(&mut Shapes, &mut Dice);

pub fn mesh(biome: Biome, salt: u32) -> Mesh {
    let mut dice = Dice::seeded(salt.into());
    let props: &[Prop] = match biome {
        Biome::Grass => &[boulders, shrub, sandbags, shrub, crates, hedgehog, shrub, fence, logs],
        Biome::Snow => &[boulders, hedgehog, fence, logs, boulders, sandbags, crates],
        Biome::Industrial => &[barrels, crates, hedgehog, pipes, barrels, sandbags, boulders],
    };
    Shapes::build(|shapes| {
        for side in 0..4 {
            shapes.standing(FIELD_CENTRE, side as f32 * FRAC_PI_2, |shapes| {
                kerb(shapes, biome, &mut dice);
                for step in 0..9 {
                    let away =
                        if step % 2 == 0 { dice.between(1.7, 2.4) } else { dice.between(2.6, 4.4) };
                    let foot = vec3(
                        (step as f32 - 4.0) * 3.1 + dice.between(-0.6, 0.6),
                        0.0,
                        FIELD / 2.0 + away,
                    );
                    let is_at_gate = side == 2 && step % 4 == 0;
                    if !is_at_gate {
                        let prop = props[(side * 4 + step + salt as usize % 7) % props.len()];
                        shapes.standing(foot, dice.between(-0.4, 0.4), |shapes| {
                            prop(shapes, &mut dice)
                        });
                    }
                }
            });
        }
        for gate in GATES {
            shapes.standing(on_ground(gate).with_z(-1.45), 0.0, bunker);
        }
    })
}

/// The side that lies toward +z of the field's centre, with the post at its end.
fn kerb(shapes: &mut Shapes, biome: Biome, dice: &mut Dice) {
    let length = FIELD / KERB_STONES as f32;
    let z = (FIELD + KERB_WIDTH) / 2.0 - 0.02;
    let stone = Paint::matte(if biome == Biome::Snow { 0x737b88 } else { 0x9b978a });
    for index in 0..KERB_STONES {
        let (paint, height) = match biome {
            Biome::Industrial => {
                (Paint::matte(if index % 2 == 0 { HAZARD } else { 0x45464a }), 0.34)
            }
            // Painted, so that it sheds the snow and the field's edge shows.
            Biome::Snow => (Paint::enamel(0x4a5568).shaded(dice.between(0.85, 1.1)), 0.36),
            Biome::Grass => (stone.shaded(dice.between(0.85, 1.08)), dice.between(0.28, 0.38)),
        };
        let foot = vec3((index as f32 + 0.5) * length - FIELD / 2.0, -0.4, z);
        shapes.bevelled(foot, vec3(length, height + 0.4, KERB_WIDTH), 0.07, paint);
    }
    shapes.bevelled(vec3(z + 0.1, 0.0, z + 0.1), vec3(0.7, 0.6, 0.7), 0.1, stone);
}

fn bunker(shapes: &mut Shapes) {
    let concrete = Paint::matte(0x85867f);
    shapes.bevelled(Vec3::ZERO, vec3(2.9, 1.15, 1.9), 0.3, concrete);
    shapes.block(Vec3::Z * 0.2, vec3(1.7, 0.86, 1.62), Paint::matte(SOOT).shaded(0.6));
    shapes.bevelled(vec3(0.0, 0.86, 0.65), vec3(2.2, 0.2, 0.8), 0.04, Paint::enamel(0xc23a32));
    for x in [-1.0, 1.0] {
        shapes.block(vec3(x, 0.0, 0.7), vec3(0.28, 0.86, 0.7), concrete.shaded(0.85));
    }
}

fn boulders(shapes: &mut Shapes, dice: &mut Dice) {
    for (x, z, size) in [(0.0, 0.0, 0.6), (0.75, 0.25, 0.36), (-0.55, -0.35, 0.26)] {
        shapes.lump(
            vec3(x, size * 0.3, z),
            vec3(1.15, 0.85, 0.95) * size,
            5,
            Paint::matte(0x8e8d88),
            dice,
        );
    }
}

fn shrub(shapes: &mut Shapes, dice: &mut Dice) {
    for (x, z, size) in [(0.0, 0.0, 0.62), (0.7, 0.2, 0.44), (-0.6, 0.25, 0.38)] {
        let leaves = Paint::matte(dice.pick(&[0x5c8a3a, 0x74983e]));
        shapes.lump(vec3(x, size * 0.5, z), vec3(1.1, 0.85, 1.1) * size, 6, leaves, dice);
    }
}

fn sandbags(shapes: &mut Shapes, dice: &mut Dice) {
    for layer in 0..3 {
        for bag in layer..4 {
            let x = (bag as f32 - 1.5 - layer as f32 / 2.0) * 0.56;
            let cloth = Paint::matte(0xb9a575).shaded(dice.between(0.85, 1.05));
            shapes.standing(vec3(x, layer as f32 * 0.18, x * x * 0.25), -x * 0.5, |shapes| {
                shapes.bevelled(Vec3::ZERO, vec3(0.56, 0.2, 0.4), 0.08, cloth);
            });
        }
    }
}

fn crates(shapes: &mut Shapes, dice: &mut Dice) {
    for (x, z, size) in [(0.0, 0.0, 0.72), (0.78, 0.2, 0.54)] {
        let wood = Paint::matte(dice.pick(&[0xa57c4a, 0x6b7544]));
        shapes.standing(vec3(x, 0.0, z), dice.between(-0.4, 0.4), |shapes| {
            shapes.block(Vec3::ZERO, Vec3::splat(size), wood);
            for strap in [-0.3, 0.3] {
                shapes.block(
                    Vec3::X * strap * size,
                    vec3(0.1, size + 0.03, size + 0.06),
                    wood.shaded(0.7),
                );
            }
        });
    }
}

fn hedgehog(shapes: &mut Shapes, _: &mut Dice) {
    for (x, turn) in [(-0.6, 0.0), (0.6, 1.0)] {
        for beam in 0..3 {
            shapes.standing(Vec3::X * x, turn + beam as f32 * 2.094, |shapes| {
                shapes.rod(
                    vec3(-0.48, 0.0, 0.05),
                    vec3(0.48, 0.74, 0.05),
                    0.07,
                    4,
                    Paint::enamel(0x5c4a42),
                );
            });
        }
    }
}

fn fence(shapes: &mut Shapes, dice: &mut Dice) {
    let wood = Paint::matte(0x84653f);
    for x in [-1.0, 0.0, 1.0] {
        shapes.block(Vec3::X * x, vec3(0.13, dice.between(0.65, 0.8), 0.13), wood.shaded(0.85));
    }
    for height in [0.28, 0.56] {
        shapes.rod(
            vec3(-1.2, height, 0.08),
            vec3(1.2, height * dice.between(0.7, 1.1), 0.08),
            0.06,
            4,
            wood,
        );
    }
}

fn stack(shapes: &mut Shapes, dice: &mut Dice, outside: Paint, core: Paint) {
    for place in [vec2(-0.2, 0.19), vec2(0.2, 0.19), vec2(0.0, 0.52)] {
        let middle = vec3(dice.between(-0.15, 0.15), place.y, place.x);
        let half = Vec3::X * 0.9;
        shapes.rod(middle - half, middle + half, 0.21, 7, outside);
        shapes.rod(middle - half * 1.02, middle + half * 1.02, 0.16, 5, core);
    }
}

fn logs(shapes: &mut Shapes, dice: &mut Dice) {
    stack(shapes, dice, Paint::matte(0x6a4c32), Paint::matte(0xcfae7a));
}

fn pipes(shapes: &mut Shapes, dice: &mut Dice) {
    stack(shapes, dice, Paint::metal(0x8c959c), Paint::matte(SOOT));
}

fn barrels(shapes: &mut Shapes, dice: &mut Dice) {
    for (x, z) in [(0.0, 0.0), (0.58, 0.12), (0.2, 0.56)] {
        let paint = Paint::enamel(dice.pick(&[0xb8432f, 0x3f6f94, HAZARD]));
        shapes.turned(vec3(x, 0.0, z), &[(0.26, 0.0), (0.26, 0.72)], 8, paint);
        shapes.turned(vec3(x, 0.3, z), &[(0.28, 0.0), (0.28, 0.12)], 8, paint.shaded(0.6));
    }
}
