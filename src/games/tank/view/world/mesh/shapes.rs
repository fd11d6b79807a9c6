//! A kit of flat-shaded solids, for everything that is built in code.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

use super::super::noise::Dice;
use super::{Mesh, Paint, Vertex, grime_uv};

pub fn at(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_translation(vec3(x, y, z))
}

/// Adds solids to a mesh. Each is described about its own origin and moved by `place`.
#[derive(Default)]
pub struct Shapes {
    pub mesh: Mesh,
    pub place: Affine3A,
}

impl Shapes {
    pub fn build(add: impl FnOnce(&mut Self)) -> Mesh {
        let mut shapes = Self::default();
        add(&mut shapes);
        shapes.mesh
    }

    /// Builds with `place` moved by `offset`.
    pub fn within(&mut self, offset: Affine3A, build: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place = outer * offset;
        build(self);
        self.place = outer;
    }

    pub fn face(&mut self, corners: &[Vec3], paint: Paint) {
        let corners: Vec<Vec3> =
            corners.iter().map(|&corner| self.place.transform_point3(corner)).collect();
        let area: Vec3 =
            corners.windows(2).map(|pair| (pair[0] - corners[0]).cross(pair[1] - corners[0])).sum();
        if let Some(normal) = area.try_normalize() {
            self.mesh.polygon(
                corners.iter().map(|&corner| Vertex::new(corner, normal, grime_uv(corner), paint)),
            );
        }
    }

    /// Builds about `foot`, turned by `angle` about the upright.
    pub fn standing(&mut self, foot: Vec3, angle: f32, build: impl FnOnce(&mut Self)) {
        self.within(Affine3A::from_rotation_translation(Quat::from_rotation_y(angle), foot), build);
    }

    /// Joins rings of equal length, each counter-clockwise as seen from the next, and closes the last.
    pub fn loft(&mut self, rings: &[Vec<Vec3>], paint: Paint) {
        for pair in rings.windows(2) {
            for side in 0..pair[0].len() {
                let next = (side + 1) % pair[0].len();
                let mut corners = vec![pair[0][side], pair[0][next], pair[1][next], pair[1][side]];
                corners.dedup();
                self.face(&corners, paint);
            }
        }
        if let Some(lid) = rings.last() {
            self.face(lid, paint);
        }
    }

    /// A box without an underside that stands on `foot`.
    pub fn block(&mut self, foot: Vec3, size: Vec3, paint: Paint) {
        self.loft(&[rectangle(foot, size, 0.0, 0.0), rectangle(foot, size, size.y, 0.0)], paint);
    }

    /// A block whose top is `inset` smaller on every side.
    pub fn tapered(&mut self, foot: Vec3, size: Vec3, inset: f32, paint: Paint) {
        self.loft(&[rectangle(foot, size, 0.0, 0.0), rectangle(foot, size, size.y, inset)], paint);
    }

    /// A block with its upper edges cut.
    pub fn bevelled(&mut self, foot: Vec3, size: Vec3, bevel: f32, paint: Paint) {
        let levels = [(0.0, 0.0), (size.y - bevel, 0.0), (size.y, bevel)];
        self.loft(&levels.map(|(height, inset)| rectangle(foot, size, height, inset)), paint);
    }

    /// Turns a profile of (radius, height) about the upright through `foot`.
    pub fn turned(&mut self, foot: Vec3, profile: &[(f32, f32)], sides: u32, paint: Paint) {
        let ring = |&(radius, height): &(f32, f32)| {
            let around =
                (0..sides).map(|side| Vec2::from_angle((side as f32 + 0.5) * TAU / sides as f32));
            around.map(|point| foot + vec3(point.x * radius, height, -point.y * radius)).collect()
        };
        self.loft(&profile.iter().map(ring).collect::<Vec<_>>(), paint);
    }

    /// A cylinder that is closed at both ends.
    pub fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, sides: u32, paint: Paint) {
        let tilt = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize());
        let profile = [(0.0, 0.0), (radius, 0.0), (radius, from.distance(to))];
        self.within(Affine3A::from_rotation_translation(tilt, from), |shapes| {
            shapes.turned(Vec3::ZERO, &profile, sides, paint);
        });
    }

    pub fn ball(&mut self, centre: Vec3, radii: Vec3, sides: u32, paint: Paint) {
        let bands = sides / 2 + 1;
        let latitude = |band: u32| Vec2::from_angle(band as f32 * PI / bands as f32);
        let profile: Vec<_> =
            (0..=bands).map(latitude).map(|point| (point.y.max(0.0), -point.x)).collect();
        self.within(
            Affine3A::from_scale_rotation_translation(radii, Quat::IDENTITY, centre),
            |shapes| {
                shapes.turned(Vec3::ZERO, &profile, sides, paint);
            },
        );
    }

    /// A rock or a clump of leaves: a ball with its corners pushed about, darker toward the bottom.
    pub fn lump(&mut self, centre: Vec3, radii: Vec3, sides: u32, paint: Paint, dice: &mut Dice) {
        let mut ring = |radius: f32, height: f32, twist: f32| -> Vec<Vec3> {
            let corner = |side: u32| {
                let flat = Vec2::from_angle((side as f32 + twist) * TAU / sides as f32) * radius;
                centre + vec3(flat.x, height, -flat.y) * radii * dice.between(0.84, 1.14)
            };
            (0..sides).map(corner).collect()
        };
        let rings = [ring(0.7, -0.7, 0.0), ring(1.0, 0.0, 0.5), ring(0.68, 0.68, 1.0)];
        let count = sides as usize;
        let top = centre + Vec3::Y * radii.y;
        for (side, next) in (0..count).map(|side| (side, (side + 1) % count)) {
            for (pair, tone) in rings.windows(2).zip([0.76, 0.92]) {
                self.face(&[pair[0][side], pair[0][next], pair[1][side]], paint.shaded(tone));
                self.face(
                    &[pair[0][next], pair[1][next], pair[1][side]],
                    paint.shaded(tone + 0.05),
                );
            }
            self.face(&[rings[2][side], rings[2][next], top], paint.shaded(1.05));
        }
    }

    /// A convex, counter-clockwise outline in x and y, made `thickness` deep about z = 0.
    pub fn plate(&mut self, outline: &[Vec2], thickness: f32, paint: Paint) {
        let side = |z: f32| outline.iter().map(|point| point.extend(z)).collect::<Vec<_>>();
        let mut back = side(-thickness / 2.0);
        self.loft(&[back.clone(), side(thickness / 2.0)], paint);
        back.reverse();
        self.face(&back, paint);
    }
}

fn rectangle(foot: Vec3, size: Vec3, height: f32, inset: f32) -> Vec<Vec3> {
    let half = vec2(size.x, size.z) / 2.0 - inset;
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)];
    corners.map(|(x, z)| foot + vec3(half.x * x, height, half.y * z)).to_vec()
}
