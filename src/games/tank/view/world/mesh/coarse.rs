//! A mesh with only the triangles that a small picture, taken from above, can show.

use std::f32::consts::TAU;

use glam::{Mat3, Vec3, Vec3Swizzles, vec2, vec3};

use super::super::noise::hash;
use super::Mesh;

/// Corners that share a cube of this side become one. A gun's barrel is still wider.
const GRAIN: f32 = 0.1;
/// The side of the pictures that tell which triangles show, and how many are taken.
const SIDE: usize = 44;
const VIEWS: usize = 8;
/// Such a picture of anything larger would miss whole faces.
const LARGEST_RADIUS: f32 = 2.6;
const NOTHING: usize = usize::MAX;

type Triangle = [u16; 3];

/// For a camera that is at least `lowest` radians above it.
pub fn coarse(mesh: &Mesh, lowest: f32) -> Mesh {
    let places = merged_places(mesh);
    let mut triangles: Vec<Triangle> = mesh.indices.as_chunks().0.to_vec();
    triangles.retain(|triangle| {
        let [a, b, c] = triangle.map(|corner| places[usize::from(corner)]);
        a != b && b != c && c != a
    });
    let low = places.iter().copied().fold(Vec3::MAX, Vec3::min);
    let middle = (low + places.iter().copied().fold(Vec3::MIN, Vec3::max)) / 2.0;
    let radius = places.iter().map(|place| place.distance(middle)).fold(0.0, f32::max);
    let mut shows = vec![radius > LARGEST_RADIUS; triangles.len()];
    for view in (0..VIEWS).filter(|_| radius <= LARGEST_RADIUS) {
        let turn = Mat3::from_rotation_x([1.05, lowest][view % 2])
            * Mat3::from_rotation_y(view as f32 * TAU / VIEWS as f32);
        let in_picture =
            |&place: &Vec3| (turn * (place - middle) / radius + 1.0) * SIDE as f32 / 2.0;
        let points: Vec<Vec3> = places.iter().map(in_picture).collect();
        for (_, nearest) in picture(&points, &triangles).into_iter().filter(|it| it.1 != NOTHING) {
            shows[nearest] = true;
        }
    }

    // Neighbours in the list stay neighbours, since a card works on several at once.
    let mut coarse = Mesh::default();
    let mut moved_to = vec![None; places.len()];
    for (triangle, _) in triangles.iter().zip(shows).filter(|(_, shows)| *shows) {
        for corner in triangle.map(usize::from) {
            let index = *moved_to[corner].get_or_insert_with(|| {
                let vertex = mesh.vertices[corner];
                coarse.vertices.push(vertex.moved_to(places[corner], vertex.uv));
                (coarse.vertices.len() - 1) as u16
            });
            coarse.indices.push(index);
        }
    }
    coarse
}

/// Each corner, moved to the first that shares its cube.
fn merged_places(mesh: &Mesh) -> Vec<Vec3> {
    let cube = |place: Vec3| (place / GRAIN).floor().as_ivec3();
    let mut firsts: Vec<Option<Vec3>> = vec![None; mesh.vertices.len() * 2];
    let merged = |place: Vec3| {
        let own = cube(place);
        let mut slot = (hash(own.x, own.z, own.y as u32) * firsts.len() as f32) as usize;
        while firsts[slot].is_some_and(|first| cube(first) != own) {
            slot = (slot + 1) % firsts.len();
        }
        *firsts[slot].get_or_insert(place)
    };
    mesh.vertices.iter().map(|vertex| vertex.position).map(merged).collect()
}

/// For each pixel, the depth and the index of the nearest triangle that faces +z.
fn picture(points: &[Vec3], triangles: &[Triangle]) -> Vec<(f32, usize)> {
    let mut pixels = vec![(f32::MIN, NOTHING); SIDE * SIDE];
    for (index, triangle) in triangles.iter().enumerate() {
        let [a, b, c] = triangle.map(|corner| points[usize::from(corner)]);
        let area = (b - a).xy().perp_dot((c - a).xy());
        if area <= 0.0 {
            continue;
        }
        let (low, high) = (a.min(b).min(c).ceil(), a.max(b).max(c));
        for y in low.y as usize..=(high.y as usize).min(SIDE - 1) {
            for x in low.x as usize..=(high.x as usize).min(SIDE - 1) {
                let [to_a, to_b, to_c] = [a, b, c].map(|it| it.xy() - vec2(x as f32, y as f32));
                let weights = vec3(to_b.perp_dot(to_c), to_c.perp_dot(to_a), to_a.perp_dot(to_b));
                let depth = weights.dot(vec3(a.z, b.z, c.z)) / area;
                if weights.min_element() >= 0.0 && depth > pixels[y * SIDE + x].0 {
                    pixels[y * SIDE + x] = (depth, index);
                }
            }
        }
    }
    pixels
}

#[cfg(test)]
mod tests {
    use super::super::{Paint, Shapes};
    use super::*;

    #[test]
    fn what_is_buried_or_tiny_goes_and_what_shows_stays() {
        let paint = Paint::matte(0);
        let block = |shapes: &mut Shapes| shapes.block(Vec3::ZERO, Vec3::ONE, paint);
        let cluttered = Shapes::build(|shapes| {
            block(shapes);
            shapes.ball(Vec3::Y * 0.5, Vec3::splat(0.3), 8, paint);
            shapes.block(vec3(0.25, 1.02, 0.25), Vec3::splat(0.02), paint);
        });
        assert_eq!(coarse(&cluttered, 0.5).vertices, Shapes::build(block).vertices);
    }
}
