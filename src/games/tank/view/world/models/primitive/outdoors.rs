//! The primitive eagle, ruin, tree and bush. The last three also stand in far away, so they are very small meshes.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec2, vec3};

use super::super::super::mesh::{Paint, Shapes, at};
use super::super::super::noise::Dice;

pub fn eagle(shapes: &mut Shapes) {
    let stone = Paint::matte(0x9a968a);
    let gold = Paint::metal(0xf4bc3c);
    shapes.bevelled(Vec3::ZERO, vec3(1.6, 0.25, 1.5), 0.06, stone.shaded(0.85));
    shapes.tapered(Vec3::Y * 0.25, vec3(1.0, 0.45, 0.9), 0.1, stone);
    shapes.ball(vec3(0.0, 1.15, 0.0), vec3(0.26, 0.44, 0.25), 8, gold);
    shapes.ball(vec3(0.0, 1.66, 0.06), vec3(0.16, 0.17, 0.19), 8, gold.shaded(1.04));
    shapes.standing(vec3(0.0, 1.64, 0.2), -FRAC_PI_2, |shapes| {
        shapes.plate(&[vec2(0.0, -0.06), vec2(0.22, -0.1), vec2(0.0, 0.09)], 0.1, gold.shaded(0.8));
    });
    shapes.within(at(0.0, 0.7, -0.14), |shapes| {
        shapes.plate(&[vec2(-0.32, 0.0), vec2(0.32, 0.0), vec2(0.0, 0.5)], 0.08, gold.shaded(0.85));
    });
    for side in [-1.0, 1.0] {
        for feather in 0..5 {
            let way = Vec2::from_angle(0.85 - feather as f32 * 0.27) * vec2(side, 1.0);
            let root = vec2(side * 0.14, 1.24);
            let length = 1.0 - feather as f32 * 0.09;
            let wide = root + way * length * 0.72;
            let edge = way.perp() * 0.13;
            let outline = [root, wide - edge, root + way * length, wide + edge];
            shapes.plate(
                &outline,
                0.16 - feather as f32 * 0.025,
                gold.shaded(1.0 - feather as f32 * 0.04),
            );
        }
    }
}

pub fn building(shapes: &mut Shapes) {
    let plaster = Paint::matte(0xb5a993);
    let hollow = Paint::matte(0x33353a);
    for (x, floors) in [(-1.8, 4), (0.0, 5), (1.8, 2)] {
        let height = floors as f32 * 1.3;
        shapes.block(
            vec3(x, 0.0, 0.0),
            vec3(1.8, height, 4.0),
            plaster.shaded(0.9 + 0.03 * floors as f32),
        );
        shapes.within(at(x, height, 1.9), |shapes| {
            shapes.plate(
                &[vec2(-0.9, 0.0), vec2(0.7, 0.0), vec2(-0.9, 0.9)],
                0.2,
                plaster.shaded(0.85),
            );
        });
        // A window is a pane on each of two opposite walls.
        for floor in 0..floors {
            let mut panes = |foot: Vec3, angle: f32, depth: f32| {
                let corners = [(-0.4, 0.45), (0.4, 0.45), (0.4, 1.1), (-0.4, 1.1)];
                shapes.standing(foot + Vec3::Y * floor as f32 * 1.3, angle, |shapes| {
                    shapes.face(&corners.map(|(across, up)| vec3(across, up, depth)), hollow);
                });
            };
            for quarter in 0..4 {
                panes(
                    Vec3::X * x,
                    quarter as f32 * FRAC_PI_2,
                    if quarter % 2 == 0 { 2.04 } else { 0.94 },
                );
            }
        }
    }
}

pub fn tree(shapes: &mut Shapes) {
    shapes.turned(Vec3::ZERO, &[(0.22, 0.0), (0.0, 3.0)], 4, Paint::matte(0x6a4a32));
    for (tier, (radius, foot, height)) in
        [(1.35, 1.0, 2.1), (1.05, 2.15, 1.8), (0.7, 3.3, 1.7)].into_iter().enumerate()
    {
        let needles = Paint::matte(0x3f7045).shaded(0.9 + 0.1 * tier as f32);
        shapes.standing(Vec3::Y * foot, tier as f32, |shapes| {
            shapes.turned(Vec3::ZERO, &[(radius, 0.0), (0.0, height)], 7, needles);
        });
    }
}

pub fn bush(shapes: &mut Shapes) {
    let mut dice = Dice::seeded(3);
    for (x, z, hex) in [
        (-0.5, -0.5, 0x4c8a3c),
        (0.5, -0.48, 0x5c9a40),
        (-0.48, 0.5, 0x63a046),
        (0.5, 0.5, 0x488438),
    ] {
        shapes.lump(
            vec3(x, 0.3, z),
            vec3(0.72, dice.between(0.5, 0.66), 0.72),
            5,
            Paint::matte(hex),
            &mut dice,
        );
    }
}
