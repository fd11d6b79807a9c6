//! Primitive tanks: one chassis under nine turrets.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec3, vec2, vec3};

use super::super::super::mesh::{Paint, Shapes, at};

const MUSTARD: u32 = 0xe0aa2c;
/// Enemies are tinted when they are drawn.
const PRIMER: u32 = 0xd2d2d2;
const GUN_METAL: u32 = 0x70757c;
const SOOT: u32 = 0x2c2e33;

/// Tracks, wheels and a hull whose deck is at `deck`.
fn chassis(shapes: &mut Shapes, paint: Paint, track_width: f32, deck: f32) {
    let belt = [(-0.56, 0.0), (0.56, 0.0), (0.76, 0.2), (0.7, 0.38), (-0.7, 0.38), (-0.76, 0.2)];
    for side in [-1.0, 1.0] {
        let x = side * (0.7 - track_width / 2.0);
        shapes.standing(vec3(x, 0.0, 0.0), FRAC_PI_2, |shapes| {
            shapes.plate(
                &belt.map(|(along, up)| vec2(along, up)),
                track_width,
                Paint::matte(0x35363a),
            );
        });
        for z in [-0.48, -0.16, 0.16, 0.48] {
            shapes.rod(vec3(x, 0.18, z), vec3(side * 0.72, 0.18, z), 0.135, 8, paint.shaded(0.7));
        }
        shapes.bevelled(
            vec3(x, 0.38, 0.0),
            vec3(track_width + 0.02, 0.07, 1.14),
            0.03,
            paint.shaded(0.88),
        );
    }
    let inner = 1.44 - 2.0 * track_width;
    let profile =
        [(-0.6, 0.12), (0.62, 0.12), (0.7, 0.3), (0.62, deck), (-0.42, deck), (-0.74, 0.32)];
    shapes.standing(Vec3::ZERO, FRAC_PI_2, |shapes| {
        shapes.plate(&profile.map(|(back, up)| vec2(back, up)), inner, paint)
    });
    for z in [-0.56, -0.47] {
        shapes.block(vec3(0.0, deck, z), vec3(inner * 0.7, 0.025, 0.05), Paint::matte(0x35363a));
    }
}

fn gun(shapes: &mut Shapes, x: f32, height: f32, reach: f32, radius: f32) {
    let along = |z| vec3(x, height, z);
    let metal = Paint::metal(GUN_METAL);
    shapes.rod(along(0.1), along(0.46), radius * 1.6, 8, metal.shaded(0.8));
    shapes.rod(along(0.46), along(reach - 0.14), radius, 8, metal);
    shapes.rod(along(reach - 0.14), along(reach), radius * 1.4, 8, metal.shaded(0.7));
}

fn hatch(shapes: &mut Shapes, foot: Vec3, paint: Paint) {
    shapes.turned(foot, &[(0.15, 0.0), (0.15, 0.05), (0.1, 0.08)], 8, paint.shaded(0.75));
}

fn turret_paint(hex: u32) -> Paint {
    Paint { metal: 0.35, gloss: 0.65, ..Paint::enamel(hex) }
}

pub fn player(shapes: &mut Shapes) {
    chassis(shapes, Paint::enamel(MUSTARD), 0.3, 0.56);
    let paint = turret_paint(MUSTARD).shaded(1.08);
    shapes.turned(
        vec3(0.0, 0.56, -0.04),
        &[(0.36, 0.0), (0.46, 0.1), (0.42, 0.28), (0.3, 0.38)],
        8,
        paint,
    );
    hatch(shapes, vec3(0.08, 0.94, -0.08), paint);
    gun(shapes, 0.0, 0.76, 1.14, 0.065);
}

pub fn basic(shapes: &mut Shapes) {
    chassis(shapes, Paint::enamel(PRIMER), 0.28, 0.52);
    let paint = turret_paint(PRIMER);
    shapes.turned(vec3(0.0, 0.52, 0.0), &[(0.38, 0.0), (0.37, 0.2), (0.24, 0.36)], 10, paint);
    hatch(shapes, vec3(0.0, 0.88, 0.0), paint);
    gun(shapes, 0.0, 0.7, 0.98, 0.055);
}

pub fn fast(shapes: &mut Shapes) {
    chassis(shapes, Paint::enamel(PRIMER), 0.22, 0.48);
    let paint = turret_paint(PRIMER);
    shapes.turned(vec3(0.0, 0.48, -0.05), &[(0.5, 0.0), (0.3, 0.28)], 5, paint);
    for x in [-0.3, 0.3] {
        shapes.rod(vec3(x, 0.5, -0.45), vec3(x, 0.74, -0.76), 0.07, 6, Paint::metal(GUN_METAL));
    }
    gun(shapes, 0.0, 0.63, 0.96, 0.042);
}

pub fn power(shapes: &mut Shapes) {
    chassis(shapes, Paint::enamel(PRIMER), 0.3, 0.54);
    let paint = turret_paint(PRIMER);
    shapes.tapered(vec3(0.0, 0.54, -0.14), vec3(0.8, 0.4, 0.92), 0.1, paint);
    hatch(shapes, vec3(-0.1, 0.94, -0.24), paint);
    gun(shapes, 0.0, 0.75, 1.26, 0.085);
}

pub fn heavy(shapes: &mut Shapes) {
    let paint = Paint::enamel(PRIMER);
    chassis(shapes, paint, 0.38, 0.6);
    for x in [-0.56, 0.56] {
        shapes.bevelled(vec3(x, 0.26, 0.0), vec3(0.36, 0.32, 1.2), 0.08, paint.shaded(0.8));
    }
    shapes.bevelled(vec3(0.0, 0.6, -0.05), vec3(1.02, 0.46, 0.96), 0.12, turret_paint(PRIMER));
    for x in [-0.17, 0.17] {
        gun(shapes, x, 0.8, 1.16, 0.07);
    }
}

pub fn mortar(shapes: &mut Shapes) {
    chassis(shapes, Paint::enamel(PRIMER), 0.3, 0.5);
    let breech = vec3(0.0, 0.5, -0.15);
    let mouth = vec3(0.0, 1.22, 0.16);
    shapes.rod(breech, mouth, 0.42, 10, turret_paint(PRIMER));
    shapes.rod(breech, breech.lerp(mouth, 1.02), 0.3, 10, Paint::matte(SOOT));
    gun(shapes, 0.0, 0.56, 0.86, 0.04);
}

/// The game hangs the shield on it.
pub fn bulwark(shapes: &mut Shapes) {
    chassis(shapes, Paint::enamel(PRIMER), 0.32, 0.56);
    shapes.tapered(vec3(0.0, 0.56, 0.05), vec3(0.8, 0.32, 0.64), 0.1, turret_paint(PRIMER));
    shapes.rod(vec3(-0.4, 0.68, -0.5), vec3(0.4, 0.68, -0.5), 0.17, 8, Paint::enamel(SOOT));
    gun(shapes, 0.0, 0.72, 1.04, 0.06);
}

pub fn sapper(shapes: &mut Shapes) {
    let paint = Paint::enamel(PRIMER);
    chassis(shapes, paint, 0.28, 0.46);
    shapes.ball(vec3(0.0, 0.8, -0.12), Vec3::splat(0.54), 10, Paint::enamel(SOOT));
    hatch(shapes, vec3(0.0, 1.3, -0.12), paint.shaded(1.3));
    shapes.within(at(0.0, 0.54, 0.5) * Affine3A::from_rotation_x(FRAC_PI_2), |shapes| {
        shapes.turned(Vec3::ZERO, &[(0.0, 0.0), (0.32, 0.0), (0.0, 0.56)], 8, paint);
    });
}

pub fn mender(shapes: &mut Shapes) {
    chassis(shapes, Paint::enamel(PRIMER), 0.22, 0.56);
    let roof = vec3(0.0, 0.56, -0.15);
    shapes.turned(roof, &[(0.6, 0.0), (0.6, 0.26)], 12, Paint::enamel(SOOT));
    for arm in [vec3(0.98, 0.34, 0.3), vec3(0.3, 0.345, 0.98)] {
        shapes.block(roof, arm, Paint::enamel(0xffffff));
    }
    gun(shapes, 0.0, 0.62, 0.92, 0.04);
}
