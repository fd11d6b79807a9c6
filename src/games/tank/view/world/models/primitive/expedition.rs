//! Primitive bosses, and the truck, the gate and the sentry, each at its size on the field.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec3, vec3};

use super::super::super::mesh::{Paint, Shapes};
use super::super::Giant;

const IRON: u32 = 0x3c3e44;
const STEEL: u32 = 0xc5ced6;
const WHITE: u32 = 0xf2eee0;
const RED: u32 = 0xc8301f;
const BLUE: u32 = 0x2c7bd0;
const STRAW: u32 = 0xe6b84a;
const GLASS: u32 = 0x16303c;

fn slab(shapes: &mut Shapes, foot: [f32; 3], size: [f32; 3], hex: u32) {
    shapes.bevelled(foot.into(), size.into(), size[1].min(size[0]) * 0.15, Paint::enamel(hex));
}

fn stack(shapes: &mut Shapes, foot: [f32; 3], radius: f32, height: f32, hex: u32) {
    let foot = Vec3::from(foot);
    shapes.rod(foot, foot + Vec3::Y * height, radius, 10, Paint::enamel(hex));
    shapes.rod(foot, foot + Vec3::Y * (height + 0.01), radius * 0.7, 10, Paint::matte(0x1c1d20));
}

fn on_four_sides(shapes: &mut Shapes, build: &dyn Fn(&mut Shapes)) {
    (0..4).for_each(|side| shapes.standing(Vec3::ZERO, side as f32 * FRAC_PI_2, build));
}

pub fn boss(shapes: &mut Shapes, giant: Giant) {
    for x in [-1.6, 1.6] {
        slab(shapes, [x, 0.0, -0.4], [0.8, 0.85, 3.1], 0x35363a);
    }
    on_four_sides(shapes, &|shapes| slab(shapes, [0.0, 0.8, 1.55], [1.5, 0.5, 0.7], 0x62676c));
    match giant {
        Giant::Harvester => harvester(shapes),
        Giant::Icebreaker => icebreaker(shapes),
        Giant::Furnace => furnace(shapes),
    }
}

fn harvester(shapes: &mut Shapes) {
    slab(shapes, [0.0, 0.3, -0.2], [2.4, 1.4, 2.8], RED);
    slab(shapes, [0.0, 1.7, 0.55], [1.3, 0.55, 0.85], GLASS);
    slab(shapes, [0.0, 2.25, 0.55], [1.55, 0.16, 1.0], WHITE);
    shapes.tapered(vec3(0.0, 1.7, -0.6), vec3(1.9, 0.5, 1.1), 0.4, Paint::matte(STRAW));
    shapes.rod(vec3(-1.9, 0.55, 1.85), vec3(1.9, 0.55, 1.85), 0.48, 6, Paint::enamel(WHITE));
    for blade in -2..=2 {
        let hub = vec3(blade as f32 * 0.95, 0.6, 1.85);
        shapes.rod(hub - Vec3::X * 0.06, hub + Vec3::X * 0.06, 0.62, 8, Paint::enamel(RED));
    }
}

fn icebreaker(shapes: &mut Shapes) {
    let plan = [(0.0, 2.8), (1.8, 0.8), (1.8, -1.4), (1.2, -2.0)];
    let ring = |scale: f32, y: f32| {
        let port = plan[1..].iter().rev().map(|&(x, z)| (-x, z));
        plan.into_iter().chain(port).map(|(x, z)| vec3(x * scale, y, z * scale)).collect()
    };
    shapes.loft(&[ring(0.75, 0.1), ring(0.87, 0.55)], Paint::enamel(RED));
    shapes.loft(&[ring(0.87, 0.55), ring(1.0, 1.12)], Paint::matte(0x1c3c74));
    slab(shapes, [0.0, 1.1, 0.0], [1.7, 0.7, 1.7], WHITE);
    slab(shapes, [0.0, 1.8, 0.45], [2.0, 0.3, 0.7], GLASS);
    stack(shapes, [0.0, 1.8, -0.4], 0.42, 0.8, 0xee6a1c);
    for x in [-1.2, 1.2] {
        stack(shapes, [x, 1.1, -1.2], 0.26, 0.7, STEEL);
    }
}

fn furnace(shapes: &mut Shapes) {
    slab(shapes, [0.0, 0.3, 0.0], [3.7, 0.75, 3.7], IRON);
    let pot = [(1.0, 0.0), (1.2, 0.45), (1.1, 1.1)];
    shapes.turned(Vec3::Y, &pot, 12, Paint::metal(0xc0703c));
    shapes.turned(Vec3::Y * 2.1, &[(0.86, 0.0), (0.0, 0.1)], 12, Paint::matte(0xf0400c));
    on_four_sides(shapes, &|shapes| stack(shapes, [1.42, 1.0, 1.42], 0.36, 2.0, 0x7a3426));
}

pub fn truck(shapes: &mut Shapes) {
    for z in [-0.68, -0.2, 0.6] {
        shapes.rod(vec3(-0.68, 0.22, z), vec3(0.68, 0.22, z), 0.24, 8, Paint::matte(0x35363a));
    }
    slab(shapes, [0.0, 0.3, 0.55], [1.04, 0.38, 0.85], 0xe0aa2c);
    slab(shapes, [0.0, 0.68, 0.42], [0.96, 0.24, 0.44], GLASS);
    slab(shapes, [0.0, 0.92, 0.4], [1.04, 0.08, 0.46], 0xe0aa2c);
    slab(shapes, [0.0, 0.44, -0.4], [1.26, 0.74, 1.1], BLUE);
    slab(shapes, [0.0, 0.46, -0.4], [1.29, 0.74, 0.3], WHITE);
}

pub fn gate(shapes: &mut Shapes) {
    on_four_sides(shapes, &|shapes| {
        slab(shapes, [0.92, 0.0, 0.92], [0.3, 1.65, 0.3], 0x8e9094);
        slab(shapes, [0.0, 1.3, 0.92], [1.6, 0.24, 0.26], RED);
        slab(shapes, [0.0, 1.4, 0.5], [0.16, 0.12, 0.7], IRON);
    });
    shapes.ball(Vec3::Y * 1.55, Vec3::splat(0.42), 10, Paint::enamel(RED));
}

pub fn sentry(shapes: &mut Shapes) {
    stack(shapes, [0.0; 3], 0.26, 0.2, IRON);
    slab(shapes, [0.0, 0.18, 0.0], [0.6, 0.34, 0.56], WHITE);
    for x in [-0.11, 0.11] {
        shapes.rod(vec3(x, 0.36, 0.2), vec3(x, 0.36, 0.8), 0.055, 6, Paint::metal(IRON));
    }
}
