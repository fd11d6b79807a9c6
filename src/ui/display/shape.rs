//! Adds one shape's vertices and triangles to a mesh. A frame spends much of its time here.

use glam::{Affine2, Vec2, Vec4};
use macroquad::models::{Mesh, Vertex};

use super::Color;

/// A negative coordinate tells the shader to leave the glyph texture alone.
const NO_TEXTURE: Vec2 = Vec2::NEG_ONE;

/// Takes one shape's vertices, and indices that count from the first of them.
pub struct Shape<'a> {
    mesh: &'a mut Mesh,
    base: u16,
    transform: Affine2,
    opacity: f32,
}

/// The web build is optimised for size, and would otherwise make a call and a copy for each vertex.
#[inline(always)]
fn placed(transform: &Affine2, opacity: f32, position: Vec2, uv: Vec2, color: Color) -> Vertex {
    let Color { r, g, b, a } = if opacity < 1.0 { color.alpha(opacity) } else { color };
    let position = transform.transform_point2(position).extend(0.0);
    Vertex { position, uv, color: [r, g, b, a], normal: Vec4::ZERO }
}

impl<'a> Shape<'a> {
    pub(super) fn new(mesh: &'a mut Mesh, transform: Affine2, opacity: f32) -> Self {
        Self { base: mesh.vertices.len() as u16, mesh, transform, opacity }
    }

    #[inline(always)]
    pub fn vertex(&mut self, position: Vec2, color: Color) {
        self.textured_vertex(position, NO_TEXTURE, color);
    }

    #[inline(always)]
    pub fn textured_vertex(&mut self, position: Vec2, uv: Vec2, color: Color) {
        self.mesh.vertices.push(placed(&self.transform, self.opacity, position, uv, color));
    }

    /// Faster than adding each by itself.
    pub fn vertices(&mut self, vertices: impl Iterator<Item = (Vec2, Color)>) {
        let Self { transform, opacity, .. } = *self;
        let place = move |(at, color)| placed(&transform, opacity, at, NO_TEXTURE, color);
        self.mesh.vertices.extend(vertices.map(place));
    }

    pub fn indices(&mut self, indices: &[u16]) {
        let base = self.base;
        self.mesh.indices.extend(indices.iter().map(move |index| base + index));
    }

    /// Makes room for so many indices at once, which is much faster than adding them in sixes.
    fn more_indices(&mut self, count: usize) -> &mut [u16] {
        let start = self.mesh.indices.len();
        self.mesh.indices.resize(start + count, 0);
        &mut self.mesh.indices[start..]
    }

    /// Fills each four vertices as a quad of their own.
    pub fn quads(&mut self, count: usize) {
        let mut at = self.base;
        for quad in self.more_indices(count * 6).as_chunks_mut().0 {
            *quad = [at, at + 1, at + 2, at, at + 2, at + 3];
            at += 4;
        }
    }

    /// Fills the convex outline that the even vertices make.
    pub fn even_fan(&mut self, corners: usize) {
        let first = self.base;
        let mut at = first;
        for triangle in self.more_indices((corners - 2) * 3).as_chunks_mut().0 {
            at += 2;
            *triangle = [first, at, at + 2];
        }
    }

    /// Joins `ribs` cross-sections of `width` vertices each.
    pub fn band(&mut self, ribs: u16, width: u16, closed: bool) {
        let base = self.base;
        let lanes = usize::from(width - 1);
        let spans = self.more_indices(usize::from(ribs - u16::from(!closed)) * lanes * 6);
        let end = base + ribs * width;
        let mut here = base;
        for span in spans.as_chunks_mut().0.chunks_exact_mut(lanes) {
            let rib = here;
            let next_rib = if rib + width < end { rib + width } else { base };
            for quad in span {
                let next = next_rib + (here - rib);
                *quad = [here, here + 1, next + 1, here, next + 1, next];
                here += 1;
            }
            here += 1;
        }
    }
}
