//! The buildings that stand in the backdrop's clearings.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};

use super::super::mesh::{Paint, Shapes, at};
use super::super::noise::Dice;

const TIMBER: u32 = 0x5e4028;
/// The vertex shader knows this colour, and makes it shine at night.
pub const LIT_WINDOW: u32 = 0xffd27a;

/// It faces +z, under a gabled roof.
fn house(shapes: &mut Shapes, size: Vec3, walls: u32, roof: u32) {
    let half = size / 2.0;
    shapes.block(Vec3::NEG_Y, size + Vec3::Y, Paint::matte(walls));
    shapes.within(at(0.0, size.y, 0.0), |shapes| {
        let gable = [vec2(-half.x, 0.0), vec2(half.x, 0.0), vec2(0.0, half.x * 0.8)];
        shapes.plate(&gable, size.z, Paint::matte(walls));
        let [eave, ridge] = [vec2(half.x + 0.3, -0.24), gable[2]];
        let lift = Vec2::Y * 0.22;
        shapes.plate(&[eave, eave + lift, ridge + lift, ridge], size.z + 0.5, Paint::matte(roof));
        let eave = eave * vec2(-1.0, 1.0);
        shapes.plate(&[ridge, ridge + lift, eave + lift, eave], size.z + 0.5, Paint::matte(roof));
    });
    shapes.block(
        vec3(half.x * 0.5, size.y, 0.0),
        vec3(0.4, half.x + 0.2, 0.4),
        Paint::matte(0x7a6a60),
    );
    for side in [-0.5, 0.5] {
        let sill = Vec3::Y * size.y * 0.45;
        let pane = Paint::enamel(LIT_WINDOW);
        shapes.block(sill + Vec3::X * half.x * side, vec3(0.45, 0.55, size.z + 0.08), pane);
        shapes.block(sill + Vec3::Z * half.z * side, vec3(size.x + 0.08, 0.55, 0.45), pane);
    }
}

pub fn village(shapes: &mut Shapes, dice: &mut Dice) {
    for (x, z) in [(-4.2, 1.5), (3.9, 2.0), (-1.2, 3.6), (4.4, -2.4), (-3.8, -2.8)] {
        let walls = dice.pick(&[0xe8dcc0, 0xd9b982, 0xb8654a]);
        shapes.standing(vec3(x, 0.0, z), dice.between(-0.7, 0.7), |shapes| {
            house(shapes, vec3(2.3, 1.9, 2.8), walls, 0xa8452e)
        });
    }
    let stone = Paint::matte(0xd6cfbc);
    shapes.standing(vec3(0.6, 0.0, -2.4), 0.0, |shapes| {
        house(shapes, vec3(2.8, 2.8, 4.0), 0xd6cfbc, 0x56606e)
    });
    shapes.block(Vec3::X * 0.6, vec3(1.5, 5.0, 1.5), stone);
    shapes.block(vec3(0.6, 3.7, 0.0), vec3(0.5, 0.9, 1.56), Paint::matte(0x33353a));
    shapes.turned(vec3(0.6, 5.0, 0.0), &[(1.3, 0.0), (0.0, 2.6)], 4, Paint::enamel(0x3f7a6c));
}

pub fn windmill(shapes: &mut Shapes, dice: &mut Dice) {
    let timber = Paint::matte(TIMBER);
    shapes.turned(Vec3::NEG_Y, &[(1.7, 0.0), (1.0, 5.4)], 8, Paint::matte(0xe8dfca));
    shapes.turned(Vec3::Y * 4.4, &[(1.25, 0.0), (0.9, 0.8), (0.0, 1.4)], 8, Paint::matte(0xa8452e));
    shapes.block(Vec3::Z * 1.3, vec3(0.7, 1.4, 0.6), timber);
    for sail in 0..4 {
        let turn = Affine3A::from_rotation_z(0.6 + sail as f32 * FRAC_PI_2);
        shapes.within(at(0.0, 4.6, 1.6) * turn, |shapes| {
            shapes.block(Vec3::ZERO, vec3(0.16, 3.4, 0.16), timber);
            shapes.block(vec3(0.46, 0.8, 0.0), vec3(0.78, 2.5, 0.06), Paint::matte(0xf4ecd8));
        });
    }
    haystacks(shapes, dice);
}

pub fn farm(shapes: &mut Shapes, dice: &mut Dice) {
    house(shapes, vec3(4.0, 2.6, 5.0), 0xa83a2c, 0x5a5f68);
    shapes.block(Vec3::Z * 2.4, vec3(1.1, 2.0, 0.3), Paint::matte(0xe8dfca));
    let silo = [(1.1, -1.0), (1.1, 4.6), (0.7, 5.3), (0.0, 5.6)];
    shapes.turned(vec3(3.4, 0.0, -1.0), &silo, 8, Paint::matte(0xb4b8b4));
    haystacks(shapes, dice);
}

fn haystacks(shapes: &mut Shapes, dice: &mut Dice) {
    for x in [-5.0, -3.2, 3.0, 4.8] {
        let foot = vec3(x, 0.0, dice.between(1.5, 5.0));
        let stack = [(0.7, -0.6), (0.8, 0.7), (0.5, 1.3), (0.0, 1.7)];
        shapes.turned(foot, &stack, 6, Paint::matte(0xd2ae52));
    }
}

/// Four legs that lean together, braced across.
fn lattice(shapes: &mut Shapes, foot: Vec3, width: f32, height: f32, paint: Paint) {
    let leg = |level: f32| vec3(width, 0.0, width) * (1.0 - level * 0.6) + Vec3::Y * height * level;
    for quarter in 0..4 {
        shapes.standing(foot, quarter as f32 * FRAC_PI_2, |shapes| {
            shapes.rod(leg(-0.1), leg(1.0), 0.11, 3, paint);
            for level in [0.0, 0.33, 0.66] {
                shapes.rod(leg(level), leg(level + 0.33) * vec3(-1.0, 1.0, 1.0), 0.07, 3, paint);
            }
        });
    }
}

pub fn radar(shapes: &mut Shapes, _: &mut Dice) {
    shapes.tapered(Vec3::NEG_Y, vec3(4.0, 3.6, 4.0), 0.5, Paint::matte(0x68727e));
    shapes.block(Vec3::Y * 1.4, vec3(2.2, 0.45, 3.4), Paint::enamel(LIT_WINDOW));
    shapes.ball(Vec3::Y * 4.0, Vec3::splat(1.9), 10, Paint::enamel(0xd9552f));
    lattice(shapes, Vec3::X * 4.4, 0.9, 7.5, Paint::enamel(0xb8382c));
    shapes.standing(vec3(-4.2, 0.0, 1.5), 0.4, |shapes| {
        house(shapes, vec3(2.4, 1.7, 3.4), TIMBER, 0x5a5f68)
    });
}

pub fn cooling_towers(shapes: &mut Shapes, dice: &mut Dice) {
    for foot in [vec3(-3.0, 0.0, 0.0), vec3(3.2, 0.0, -2.0)] {
        let waist = [(3.0, -1.0), (2.2, 2.0), (1.75, 4.2), (1.75, 5.4)];
        shapes.turned(foot, &waist, 12, Paint::matte(0xb9b2a8));
        shapes.turned(foot, &[(1.76, 5.4), (1.95, 6.3)], 12, Paint::matte(0xa8402e));
        for puff in 0..4 {
            let rise = puff as f32;
            let centre = foot + vec3(rise * rise * 0.4, 6.8 + rise * 1.1, 0.0);
            shapes.lump(centre, Vec3::splat(1.4 + rise * 0.25), 7, Paint::matte(0xf2e8e0), dice);
        }
    }
}

pub fn crane(shapes: &mut Shapes, dice: &mut Dice) {
    let yellow = Paint::enamel(0xe8b62e);
    for x in [-4.5, 4.5] {
        lattice(shapes, Vec3::X * x, 0.9, 5.6, yellow);
    }
    shapes.block(Vec3::Y * 5.6, vec3(13.0, 0.7, 1.0), yellow);
    shapes.block(vec3(-1.0, 4.8, 0.0), vec3(1.4, 0.8, 1.2), Paint::enamel(0x3c4650));
    shapes.rod(vec3(-1.0, 3.6, 0.0), vec3(-1.0, 5.0, 0.0), 0.06, 3, Paint::matte(0x2a2b2e));
    shapes.block(vec3(-1.0, 2.5, 0.0), vec3(3.2, 1.2, 1.2), Paint::enamel(0x4f8fb4));
    for wagon in [-4.2, 0.0, 4.2] {
        let paint = Paint::enamel(dice.pick(&[0xb8453a, 0x62a08c, 0xd8693c]));
        shapes.block(vec3(wagon, -0.6, 2.6), vec3(3.4, 1.3, 1.1), Paint::matte(0x2a2b2e));
        shapes.rod(vec3(wagon - 1.8, 1.3, 2.6), vec3(wagon + 1.8, 1.3, 2.6), 0.75, 8, paint);
    }
}

pub fn gas_holder(shapes: &mut Shapes, _: &mut Dice) {
    let rust = Paint::matte(0x7a4230);
    shapes.turned(Vec3::NEG_Y, &[(3.3, 0.0), (3.3, 5.0), (0.0, 5.8)], 12, Paint::enamel(0x5f8a84));
    for post in 0..12 {
        shapes.standing(Vec3::ZERO, post as f32 * TAU / 12.0, |shapes| {
            shapes.block(vec3(0.0, -1.0, 3.6), vec3(0.22, 7.0, 0.22), rust);
            for height in [2.8, 5.8] {
                shapes.rod(vec3(0.0, height, 3.6), vec3(1.8, height, 3.12), 0.1, 3, rust);
            }
        });
    }
    lattice(shapes, Vec3::X * 5.6, 0.6, 7.5, Paint::enamel(0xb8382c));
}
