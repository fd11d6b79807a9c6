//! The display list: macroquad meshes and 3D views, in the order of painting.

use std::rc::Rc;

use glam::{Affine2, Vec2};
use macroquad::models::Mesh;
use miniquad::{RenderingBackend, TextureId};

use super::shape::Shape;
use super::{Image, Rect};
use crate::platform::window::{CALL_INDICES, CALL_VERTICES};

/// WebGL1 draws only 16-bit indices.
pub const MAX_SHAPE_VERTICES: usize = 65_535;

/// Where a GPU callback draws: x, y, width and height in pixels from the window's bottom left, as GL counts.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub viewport: [i32; 4],
    pub scissor: [i32; 4],
}

/// Draws in its target, or gives a texture to be stretched over it.
type GpuCallback = Box<dyn FnOnce(&mut dyn RenderingBackend, Target) -> Option<TextureId>>;

pub enum Op {
    /// One draw call. Shapes and glyphs share a texture, so only a clip or a full mesh starts another.
    Draw {
        mesh: usize,
        clip: Rect,
    },
    /// A draw call of its own.
    Image {
        image: Rc<Image>,
        quad: Mesh,
        clip: Rect,
    },
    Gpu {
        rect: Rect,
        clip: Rect,
        draw: GpuCallback,
    },
}

#[derive(Default)]
pub struct Canvas {
    pub size: Vec2,
    pub pixels_per_dp: f32,
    /// Kept between frames for their capacity.
    pub meshes: Vec<Mesh>,
    pub ops: Vec<Op>,
    /// The draw calls and triangles that callbacks will add.
    #[cfg(test)]
    pub gpu_cost: (usize, usize),
    meshes_used: usize,
    pub transform: Affine2,
    pub opacity: f32,
    pub clip: Rect,
}

/// Something drawn off the screen, to become a PNG file.
pub struct Picture(pub(in crate::ui) Canvas);

impl Canvas {
    pub fn reset(&mut self, size: Vec2, pixels_per_dp: f32) {
        self.size = size;
        self.pixels_per_dp = pixels_per_dp;
        for mesh in &mut self.meshes {
            mesh.vertices.clear();
            mesh.indices.clear();
        }
        self.ops.clear();
        #[cfg(test)]
        std::mem::take(&mut self.gpu_cost);
        self.meshes_used = 0;
        self.transform = Affine2::IDENTITY;
        self.opacity = 1.0;
        self.clip = Rect::spanning(Vec2::ZERO, size);
    }

    pub fn size_pixels(&self) -> Vec2 {
        (self.size * self.pixels_per_dp).round()
    }

    pub fn on_screen(&self, rect: Rect) -> Rect {
        let corners = rect.corners().map(|corner| self.transform.transform_point2(corner));
        let low = corners.into_iter().fold(Vec2::MAX, Vec2::min);
        Rect::spanning(low, corners.into_iter().fold(Vec2::MIN, Vec2::max))
    }

    /// Starts a shape of so many vertices.
    pub fn shape(&mut self, vertices: usize) -> Shape<'_> {
        if !self.last_mesh_takes(vertices) {
            self.start_mesh();
        }
        Shape::new(&mut self.meshes[self.meshes_used - 1], self.transform, self.opacity)
    }

    fn last_mesh_takes(&self, vertices: usize) -> bool {
        let Some(Op::Draw { mesh, clip }) = self.ops.last() else { return false };
        let mesh = &self.meshes[*mesh];
        *clip == self.clip
            && mesh.vertices.len() + vertices <= CALL_VERTICES
            && mesh.indices.len() + vertices * (CALL_INDICES / CALL_VERTICES) <= CALL_INDICES
    }

    fn start_mesh(&mut self) {
        if self.meshes_used == self.meshes.len() {
            self.meshes.push(Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None });
        }
        self.ops.push(Op::Draw { mesh: self.meshes_used, clip: self.clip });
        self.meshes_used += 1;
    }
}

/// Gives `draw` the mesh, or pieces of it if one shape has made it too large for a draw call.
pub fn in_draw_calls(mesh: &Mesh, mut draw: impl FnMut(&Mesh)) {
    if mesh.vertices.len() <= CALL_VERTICES && mesh.indices.len() <= CALL_INDICES {
        return draw(mesh);
    }
    for corners in mesh.indices.chunks(CALL_VERTICES / 3 * 3) {
        draw(&Mesh {
            vertices: corners.iter().map(|&index| mesh.vertices[usize::from(index)]).collect(),
            indices: (0..corners.len() as u16).collect(),
            texture: None,
        });
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::ui::Color;

    /// Rows of quads, each row one shape, and each quad with its number as its x.
    fn quads_in_shapes_of(counts: &[usize]) -> Canvas {
        let mut canvas = Canvas::default();
        canvas.reset(vec2(360.0, 640.0), 1.0);
        let mut numbers = 0..;
        for &count in counts {
            let mut shape = canvas.shape(count * 4);
            for number in numbers.by_ref().take(count) {
                shape.vertices([(vec2(number as f32, 0.0), Color::WHITE); 4].into_iter());
            }
            shape.quads(count);
        }
        canvas
    }

    #[test]
    fn every_triangle_is_drawn_in_order_and_no_call_is_more_than_macroquad_takes() {
        for (counts, wanted_calls) in [(&[100; 10][..], 1), (&[100; 100], 3), (&[1, 9_000, 1], 6)] {
            let mut calls = 0;
            let mut drawn = Vec::new();
            for mesh in &quads_in_shapes_of(counts).meshes {
                in_draw_calls(mesh, |call| {
                    assert!(call.vertices.len() <= CALL_VERTICES);
                    assert!(call.indices.len() <= CALL_INDICES);
                    let corners = call.indices.iter().map(|&at| call.vertices[usize::from(at)]);
                    drawn.extend(corners.map(|corner| corner.position.x as usize));
                    calls += 1;
                });
            }
            let wanted = (0..counts.iter().sum()).flat_map(|number: usize| [number; 6]);
            assert!(drawn.into_iter().eq(wanted));
            assert_eq!(calls, wanted_calls);
        }
    }
}
