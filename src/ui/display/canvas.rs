//! The display list. Shapes and glyphs share one texture, so only a clip or a GPU callback costs a draw call.

use std::ops::Range;

use glam::{Affine2, Vec2};
use miniquad::RenderingBackend;

use super::{Color, Rect};

/// WebGL1 draws only 16-bit indices.
pub const MAX_VERTICES: usize = 65_535;
/// A negative coordinate tells the shader to leave the glyph texture alone.
const NO_TEXTURE: Vec2 = Vec2::NEG_ONE;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    position: Vec2,
    uv: Vec2,
    color: Color,
}

#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
}

/// Where a GPU callback draws: x, y, width and height in pixels from the window's bottom left, as GL counts.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub viewport: [i32; 4],
    pub scissor: [i32; 4],
}

type GpuCallback = Box<dyn FnOnce(&mut dyn RenderingBackend, Target)>;

pub enum Op {
    Draw { mesh: usize, indices: Range<usize>, clip: Rect },
    Gpu { rect: Rect, clip: Rect, draw: GpuCallback },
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
    current_mesh: usize,
    pub transform: Affine2,
    pub opacity: f32,
    pub clip: Rect,
}

/// Something drawn off the screen, to become a PNG file.
pub struct Picture(pub(in crate::ui) Canvas);

impl Canvas {
    pub fn reset(&mut self, size: Vec2, pixels_per_dp: f32) {
        (self.size, self.pixels_per_dp) = (size, pixels_per_dp);
        for mesh in &mut self.meshes {
            mesh.vertices.clear();
            mesh.indices.clear();
        }
        self.ops.clear();
        #[cfg(test)]
        std::mem::take(&mut self.gpu_cost);
        self.current_mesh = 0;
        self.transform = Affine2::IDENTITY;
        self.opacity = 1.0;
        self.clip = Rect::spanning(Vec2::ZERO, size);
    }

    pub fn on_screen(&self, rect: Rect) -> Rect {
        let corners = rect.corners().map(|corner| self.transform.transform_point2(corner));
        let low = corners.into_iter().fold(Vec2::MAX, Vec2::min);
        Rect::spanning(low, corners.into_iter().fold(Vec2::MIN, Vec2::max))
    }

    /// Starts a shape of so many vertices.
    pub fn shape(&mut self, vertices: usize) -> Shape<'_> {
        let used = self.meshes.get(self.current_mesh).map_or(0, |mesh| mesh.vertices.len());
        if used + vertices > MAX_VERTICES {
            self.current_mesh += 1;
        }
        if self.meshes.len() <= self.current_mesh {
            self.meshes.resize_with(self.current_mesh + 1, Mesh::default);
        }
        let (current, clip) = (self.current_mesh, self.clip);
        let mesh = &mut self.meshes[current];
        let goes_on = matches!(
            self.ops.last(),
            Some(Op::Draw { mesh, clip: last_clip, .. }) if *mesh == current && *last_clip == clip
        );
        if !goes_on {
            let start = mesh.indices.len();
            self.ops.push(Op::Draw { mesh: current, indices: start..start, clip });
        }
        let Some(Op::Draw { indices: drawn, .. }) = self.ops.last_mut() else {
            unreachable!("a draw was just added")
        };
        let base = mesh.vertices.len() as u16;
        Shape { mesh, drawn, base, transform: self.transform, opacity: self.opacity }
    }
}

/// Takes one shape's vertices, and indices that count from the first of them.
pub struct Shape<'a> {
    mesh: &'a mut Mesh,
    drawn: &'a mut Range<usize>,
    base: u16,
    transform: Affine2,
    opacity: f32,
}

impl Shape<'_> {
    pub fn vertex(&mut self, position: Vec2, color: Color) {
        self.textured_vertex(position, NO_TEXTURE, color);
    }

    pub fn textured_vertex(&mut self, position: Vec2, uv: Vec2, color: Color) {
        let position = self.transform.transform_point2(position);
        let color = if self.opacity < 1.0 { color.alpha(self.opacity) } else { color };
        self.mesh.vertices.push(Vertex { position, uv, color });
    }

    pub fn indices(&mut self, indices: &[u16]) {
        let base = self.base;
        self.mesh.indices.extend(indices.iter().map(|index| base + index));
        self.drawn.end = self.mesh.indices.len();
    }

    /// Makes room for so many indices at once, which is much faster than adding them in sixes.
    fn more_indices(&mut self, count: usize) -> &mut [u16] {
        let start = self.mesh.indices.len();
        self.mesh.indices.resize(start + count, 0);
        self.drawn.end = start + count;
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
        let (first, mut at) = (self.base, self.base);
        for triangle in self.more_indices((corners - 2) * 3).as_chunks_mut().0 {
            at += 2;
            *triangle = [first, at, at + 2];
        }
    }

    /// Joins `ribs` cross-sections of `width` vertices each.
    pub fn band(&mut self, ribs: u16, width: u16, closed: bool) {
        let (base, lanes) = (self.base, usize::from(width - 1));
        let spans = self.more_indices(usize::from(ribs - u16::from(!closed)) * lanes * 6);
        let (mut here, end) = (base, base + ribs * width);
        for span in spans.as_chunks_mut().0.chunks_exact_mut(lanes) {
            let mut next = if here + width < end { here + width } else { base };
            for quad in span {
                *quad = [here, here + 1, next + 1, here, next + 1, next];
                (here, next) = (here + 1, next + 1);
            }
            here += 1;
        }
    }
}
