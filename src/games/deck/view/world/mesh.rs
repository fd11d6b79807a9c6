//! Coloured triangles, the moving parts that they belong to, and cropping.

use glam::{Vec2, Vec4};

use super::format::Motion;
use crate::ui::Color;

#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub at: Vec2,
    /// Red, green, blue and alpha, from 0 to 1.
    pub colour: Vec4,
    /// 0 for the body, else one more than the index of its `Part`.
    pub part: u8,
}

impl Point {
    /// The outer edge of a fringe.
    pub fn faded(self, shift: Vec2) -> Self {
        Self { at: self.at + shift, colour: self.colour.truncate().extend(0.0), ..self }
    }
}

/// A group that moves about a pivot, and with its parent.
pub struct Part {
    pub motion: Motion,
    pub pivot: Vec2,
    pub parent: u8,
}

#[derive(Default)]
pub struct Mesh {
    pub points: Vec<Point>,
    pub indices: Vec<u16>,
    pub parts: Vec<Part>,
}

/// A mesh with its colours as the canvas takes them, so that a frame has only to place it.
#[derive(Default)]
pub struct Baked {
    /// As in [`Point`].
    pub points: Vec<(Vec2, Color, u8)>,
    pub indices: Vec<u16>,
    pub parts: Vec<Part>,
}

impl Mesh {
    pub fn baked(self) -> Baked {
        let bake = |point: &Point| {
            let [r, g, b, a] = (point.colour * 255.0 + 0.5).to_array().map(|channel| channel as u8);
            (point.at, Color { r, g, b, a }, point.part)
        };
        let points = self.points.iter().map(bake).collect();
        Baked { points, indices: self.indices, parts: self.parts }
    }

    /// Adds triangles whose indices count from the first of `points`.
    pub fn add(&mut self, points: impl Iterator<Item = Point>, indices: impl Iterator<Item = u16>) {
        let first = self.points.len() as u16;
        self.points.extend(points);
        self.indices.extend(indices.map(|index| first + index));
    }

    /// The same picture, ending at the edges of `window`.
    pub fn cropped(self, window: [Vec2; 2]) -> Mesh {
        let mut kept = Mesh { parts: self.parts, ..Mesh::default() };
        let mut moved = vec![None; self.points.len()];
        for triangle in self.indices.chunks_exact(3) {
            let corners = [0, 1, 2].map(|corner| self.points[usize::from(triangle[corner])]);
            if corners.iter().all(|corner| corner.at.clamp(window[0], window[1]) == corner.at) {
                for (&index, corner) in triangle.iter().zip(corners) {
                    kept.indices.push(*moved[usize::from(index)].get_or_insert_with(|| {
                        kept.points.push(corner);
                        kept.points.len() as u16 - 1
                    }));
                }
                continue;
            }
            let mut piece = corners.to_vec();
            for axis in 0..2 {
                piece = trim(&piece, |at| at[axis] - window[0][axis]);
                piece = trim(&piece, |at| window[1][axis] - at[axis]);
            }
            let fan = (2..piece.len() as u16).flat_map(|corner| [0, corner - 1, corner]);
            kept.add(piece.into_iter(), fan);
        }
        kept
    }
}

/// The part of a convex piece where `depth` is not negative.
fn trim(piece: &[Point], depth: impl Fn(Vec2) -> f32) -> Vec<Point> {
    let mut kept = Vec::new();
    for (index, &a) in piece.iter().enumerate() {
        let b = piece[(index + 1) % piece.len()];
        let from = depth(a.at);
        let to = depth(b.at);
        if from >= 0.0 {
            kept.push(a);
        }
        if (from >= 0.0) != (to >= 0.0) {
            let share = from / (from - to);
            kept.push(Point {
                at: a.at.lerp(b.at, share),
                colour: a.colour.lerp(b.colour, share),
                ..a
            });
        }
    }
    kept
}
