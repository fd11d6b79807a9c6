//! The display list. Shapes and glyphs share one texture, so only a clip or a GPU callback costs a draw call.

use std::ops::Range;

use glam::{Affine2, Vec2};
use miniquad::RenderingBackend;

use super::{Color, Rect};
use crate::ui::Ui;

/// WebGL1 draws only 16-bit indices.
pub(super) const MAX_VERTICES: usize = 65_535;
/// A negative coordinate tells the shader to leave the glyph texture alone.
const NO_TEXTURE: Vec2 = Vec2::NEG_ONE;

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Vertex {
    position: Vec2,
    uv: Vec2,
    color: Color,
}

#[derive(Default)]
pub(super) struct Mesh {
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

pub(super) enum Op {
    Draw { mesh: usize, indices: Range<usize>, clip: Rect },
    Gpu { rect: Rect, clip: Rect, draw: GpuCallback },
}

#[derive(Default)]
pub struct Canvas {
    pub(super) size: Vec2,
    pub(super) pixels_per_dp: f32,
    /// Kept between frames for their capacity.
    pub(super) meshes: Vec<Mesh>,
    pub(super) ops: Vec<Op>,
    /// The draw calls and triangles that callbacks will add.
    #[cfg(test)]
    gpu_cost: (usize, usize),
    current_mesh: usize,
    pub(super) transform: Affine2,
    pub(super) opacity: f32,
    pub(super) clip: Rect,
}

/// Something drawn off the screen, to become a PNG file.
pub struct Picture(pub(super) Canvas);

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

    /// Starts a shape of so many vertices.
    pub(super) fn shape(&mut self, vertices: usize) -> Shape<'_> {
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
pub(super) struct Shape<'a> {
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
        self.mesh.vertices.push(Vertex { position, uv, color: color.alpha(self.opacity) });
    }

    pub fn indices(&mut self, indices: &[u16]) {
        let base = self.base;
        self.mesh.indices.extend(indices.iter().map(|index| base + index));
        self.drawn.end = self.mesh.indices.len();
    }

    /// Joins `ribs` cross-sections of `width` vertices each.
    pub fn band(&mut self, ribs: u16, width: u16, closed: bool) {
        for rib in 0..ribs - u16::from(!closed) {
            let (here, next) = (rib * width, if rib + 1 < ribs { (rib + 1) * width } else { 0 });
            for lane in 0..width - 1 {
                let (here, next) = (here + lane, next + lane);
                self.indices(&[here, here + 1, next + 1, here, next + 1, next]);
            }
        }
    }
}

impl Ui {
    /// Adds a ready-made mesh, with no edge smoothing of its own.
    pub fn triangles(
        &mut self,
        vertices: impl IntoIterator<Item = (Vec2, Color), IntoIter: ExactSizeIterator>,
        indices: &[u16],
    ) {
        let vertices = vertices.into_iter();
        let mut shape = self.canvas.shape(vertices.len());
        for (position, color) in vertices {
            shape.vertex(position, color);
        }
        shape.indices(indices);
    }

    /// Runs `draw` when the frame is painted, in paint order and outside any pass. Tests never run it.
    pub fn gpu(
        &mut self,
        rect: Rect,
        draw: impl FnOnce(&mut dyn RenderingBackend, Target) + 'static,
    ) {
        let rect = self.on_screen(rect);
        let clip = self.canvas.clip.intersect(rect);
        if !clip.is_empty() {
            self.canvas.ops.push(Op::Gpu { rect, clip, draw: Box::new(draw) });
        }
    }

    #[cfg(test)]
    pub fn add_gpu_cost(&mut self, (calls, triangles): (usize, usize)) {
        self.canvas.gpu_cost.0 += calls;
        self.canvas.gpu_cost.1 += triangles;
    }

    /// The draw calls and triangles of the frame so far.
    #[cfg(test)]
    pub fn cost(&self) -> (usize, usize) {
        self.canvas.ops.iter().fold(self.canvas.gpu_cost, |(calls, triangles), op| match op {
            Op::Draw { indices, .. } => (calls + 1, triangles + indices.len() / 3),
            Op::Gpu { .. } => (calls, triangles),
        })
    }

    /// Draws and places widgets in a moved, turned or scaled space.
    pub fn transformed<T>(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.canvas.transform;
        self.canvas.transform = outer * transform;
        let result = draw(self);
        self.canvas.transform = outer;
        result
    }

    pub fn scaled<T>(&mut self, pivot: Vec2, scale: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let shift = pivot * (1.0 - scale);
        self.transformed(
            Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, shift),
            draw,
        )
    }

    pub fn faded<T>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.canvas.opacity;
        self.canvas.opacity = outer * opacity.clamp(0.0, 1.0);
        let result = draw(self);
        self.canvas.opacity = outer;
        result
    }

    /// Costs two draw calls.
    pub fn clipped<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.canvas.clip;
        self.canvas.clip = outer.intersect(self.on_screen(rect));
        let result = draw(self);
        self.canvas.clip = outer;
        result
    }

    /// Draws into a picture of its own, `size` dp large, in place of the screen.
    pub fn picture(
        &mut self,
        size: Vec2,
        pixels_per_dp: f32,
        draw: impl FnOnce(&mut Self),
    ) -> Picture {
        let screen = std::mem::take(&mut self.canvas);
        let widget_count = self.widgets.current.len();
        self.canvas.reset(size, pixels_per_dp);
        draw(self);
        self.widgets.current.truncate(widget_count);
        Picture(std::mem::replace(&mut self.canvas, screen))
    }

    /// The length of one physical pixel in the current space.
    pub fn pixel(&self) -> f32 {
        let scale = self.canvas.transform.matrix2.determinant().abs().sqrt();
        1.0 / (scale * self.canvas.pixels_per_dp).max(0.01)
    }

    pub fn pixels_per_dp(&self) -> f32 {
        self.canvas.pixels_per_dp
    }

    /// The upright box on the screen round a rectangle of the current space.
    pub fn on_screen(&self, rect: Rect) -> Rect {
        let corners = rect.corners().map(|corner| self.canvas.transform.transform_point2(corner));
        let low = corners.into_iter().fold(Vec2::MAX, Vec2::min);
        Rect::spanning(low, corners.into_iter().fold(Vec2::MIN, Vec2::max))
    }

    /// A point on the screen, such as a touch, in the current space.
    pub fn to_local(&self, point: Vec2) -> Vec2 {
        self.canvas.transform.inverse().transform_point2(point)
    }

    pub(in crate::ui) fn clip_rect(&self) -> Rect {
        self.canvas.clip
    }

    pub(in crate::ui) fn is_turned(&self) -> bool {
        self.canvas.transform.matrix2.x_axis.y.abs() > 1e-4
    }
}
