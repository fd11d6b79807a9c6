//! The ten primitive supplies.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};

use super::super::super::mesh::{Paint, Shapes, at};
use super::tanks;
use crate::games::tank::sim::Supply;

const STEEL: u32 = 0xc4cad2;
const DARK: u32 = 0x2f3236;
const OLIVE: u32 = 0x6f8442;
const RED: u32 = 0xd83a30;
const YELLOW: u32 = 0xffcb33;

pub fn build(shapes: &mut Shapes, supply: Supply) {
    match supply {
        Supply::Star => star(shapes),
        Supply::Helmet => helmet(shapes),
        Supply::Clock => clock(shapes),
        Supply::Shovel => shapes.within(Affine3A::from_rotation_z(-0.5), shovel),
        Supply::Life => tanks::player(shapes),
        Supply::Grenade => grenade(shapes),
        Supply::Ammo => ammunition(shapes),
        Supply::Repair => toolbox(shapes),
        Supply::Magnet => magnet(shapes),
        Supply::Boost => battery(shapes),
    }
}

fn star(shapes: &mut Shapes) {
    let corner = |index: u32| {
        let reach = if index.is_multiple_of(2) { 1.0 } else { 0.45 };
        (Vec2::from_angle(FRAC_PI_2 + index as f32 * TAU / 10.0) * reach).extend(0.0)
    };
    for index in 0..10 {
        shapes.face(&[corner(index), corner(index + 1), Vec3::Z * 0.3], Paint::metal(YELLOW));
        shapes.face(&[corner(index + 1), corner(index), Vec3::Z * -0.3], Paint::metal(YELLOW));
    }
}

fn helmet(shapes: &mut Shapes) {
    let dome = [(0.0, 0.0), (1.0, 0.0), (0.8, 0.16), (0.76, 0.5), (0.58, 0.84), (0.28, 1.0)];
    shapes.turned(Vec3::ZERO, &dome, 12, Paint::enamel(OLIVE));
    shapes.turned(Vec3::ZERO, &[(0.82, 0.18), (0.8, 0.36)], 12, Paint::matte(0x4a3a24));
    shapes.within(at(0.0, 0.6, 0.7) * Affine3A::from_scale(Vec3::splat(0.24)), star);
}

fn clock(shapes: &mut Shapes) {
    shapes.rod(Vec3::Z * -0.25, Vec3::Z * 0.25, 0.8, 14, Paint::enamel(0x8d5fd8));
    shapes.rod(Vec3::Z * -0.27, Vec3::Z * 0.27, 0.65, 14, Paint::matte(0xfaf5e6));
    shapes.block(Vec3::Y * -0.05, vec3(0.1, 0.58, 0.6), Paint::matte(DARK));
    shapes.block(vec3(0.17, -0.05, 0.0), vec3(0.42, 0.1, 0.6), Paint::matte(DARK));
    for side in [-1.0, 1.0] {
        shapes.ball(vec3(side * 0.55, 0.78, 0.0), vec3(0.3, 0.24, 0.3), 8, Paint::metal(YELLOW));
        shapes.rod(
            vec3(side * 0.4, -0.6, 0.0),
            vec3(side * 0.6, -0.95, 0.0),
            0.08,
            6,
            Paint::metal(STEEL),
        );
    }
}

fn shovel(shapes: &mut Shapes) {
    let blade =
        [vec2(0.0, 0.0), vec2(0.36, 0.26), vec2(0.4, 0.85), vec2(-0.4, 0.85), vec2(-0.36, 0.26)];
    shapes.plate(&blade, 0.1, Paint::metal(STEEL));
    shapes.rod(Vec3::Y * 0.6, Vec3::Y * 1.75, 0.09, 6, Paint::matte(0xb27a3e));
    shapes.rod(vec3(-0.28, 1.8, 0.0), vec3(0.28, 1.8, 0.0), 0.1, 6, Paint::enamel(RED));
}

fn grenade(shapes: &mut Shapes) {
    let body = [(0.0, 0.0), (0.3, 0.0), (0.52, 0.25), (0.58, 0.6), (0.5, 0.95), (0.24, 1.2)];
    shapes.turned(Vec3::ZERO, &body, 8, Paint::enamel(OLIVE));
    for (radius, height) in [(0.56, 0.34), (0.58, 0.72)] {
        shapes.turned(Vec3::Y * height, &[(radius, 0.0), (radius, 0.06)], 8, Paint::matte(DARK));
    }
    shapes.block(Vec3::Y * 1.2, vec3(0.34, 0.28, 0.3), Paint::metal(STEEL));
    shapes.rod(vec3(0.15, 1.45, 0.0), vec3(0.72, 0.7, 0.0), 0.08, 4, Paint::metal(STEEL));
    shapes.rod(vec3(-0.36, 1.36, -0.04), vec3(-0.36, 1.36, 0.04), 0.2, 8, Paint::enamel(RED));
}

fn ammunition(shapes: &mut Shapes) {
    shapes.bevelled(Vec3::ZERO, vec3(1.5, 0.7, 0.8), 0.05, Paint::enamel(OLIVE));
    shapes.block(Vec3::Y * 0.26, vec3(1.52, 0.18, 0.82), Paint::matte(YELLOW));
    for x in [-0.45, 0.0, 0.45] {
        shapes.turned(vec3(x, 0.7, 0.0), &[(0.17, 0.0), (0.17, 0.42)], 8, Paint::metal(0xe0b048));
        shapes.turned(
            vec3(x, 1.12, 0.0),
            &[(0.15, 0.0), (0.11, 0.18), (0.0, 0.36)],
            8,
            Paint::metal(0xd0703a),
        );
    }
}

fn toolbox(shapes: &mut Shapes) {
    shapes.block(Vec3::ZERO, vec3(1.5, 0.62, 0.76), Paint::enamel(RED));
    shapes.bevelled(Vec3::Y * 0.62, vec3(1.56, 0.26, 0.82), 0.12, Paint::enamel(RED).shaded(0.85));
    shapes.block(Vec3::Y * 0.08, vec3(0.15, 0.48, 0.8), Paint::matte(0xffffff));
    shapes.block(Vec3::Y * 0.245, vec3(0.48, 0.15, 0.8), Paint::matte(0xffffff));
    for x in [-0.34, 0.34] {
        shapes.block(vec3(x, 0.88, 0.0), vec3(0.1, 0.24, 0.1), Paint::metal(STEEL));
    }
    shapes.rod(vec3(-0.42, 1.14, 0.0), vec3(0.42, 1.14, 0.0), 0.08, 6, Paint::matte(DARK));
}

fn magnet(shapes: &mut Shapes) {
    for step in 0..6 {
        let [from, to] = [step, step + 1].map(|step| Vec2::from_angle(PI + step as f32 * PI / 6.0));
        shapes.plate(&[from * 0.36, from * 0.8, to * 0.8, to * 0.36], 0.36, Paint::enamel(RED));
    }
    for x in [-0.58, 0.58] {
        shapes.block(vec3(x, 0.0, 0.0), vec3(0.44, 0.42, 0.36), Paint::enamel(RED));
        shapes.block(vec3(x, 0.42, 0.0), vec3(0.44, 0.34, 0.36), Paint::metal(STEEL));
    }
}

fn battery(shapes: &mut Shapes) {
    shapes.turned(
        Vec3::ZERO,
        &[(0.0, 0.0), (0.48, 0.0), (0.48, 1.05)],
        10,
        Paint::enamel(0x1fae9a),
    );
    shapes.turned(
        Vec3::Y * 1.05,
        &[(0.48, 0.0), (0.48, 0.34), (0.42, 0.4)],
        10,
        Paint::metal(0xe09a48),
    );
    shapes.turned(Vec3::Y * 1.45, &[(0.17, 0.0), (0.17, 0.16)], 8, Paint::metal(STEEL));
    for half in [0.0, PI] {
        shapes.within(at(0.0, 0.54, 0.0) * Affine3A::from_rotation_z(half), |shapes| {
            shapes.plate(
                &[vec2(-0.24, -0.07), vec2(0.06, -0.07), vec2(0.12, 0.44)],
                1.0,
                Paint::matte(YELLOW),
            );
        });
    }
}
