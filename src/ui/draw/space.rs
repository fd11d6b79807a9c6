//! Where drawing goes: moved, faded or clipped spaces, pictures, and the GPU's own passes.

use glam::{Affine2, Vec2};
use miniquad::{RenderingBackend, TextureId};

use crate::ui::Ui;
use crate::ui::display::{Color, Op, Picture, Rect, Target};

impl Ui {
    /// Adds a ready-made mesh, with no edge smoothing of its own.
    pub fn triangles(
        &mut self,
        vertices: impl IntoIterator<Item = (Vec2, Color), IntoIter: ExactSizeIterator>,
        indices: &[u16],
    ) {
        let vertices = vertices.into_iter();
        let mut shape = self.canvas.shape(vertices.len());
        shape.vertices(vertices);
        shape.indices(indices);
    }

    /// Runs `draw` when the frame is painted, in paint order and outside any pass. Tests never run it.
    /// A texture that it gives is stretched over `rect`.
    pub fn gpu(
        &mut self,
        rect: Rect,
        draw: impl FnOnce(&mut dyn RenderingBackend, Target) -> Option<TextureId> + 'static,
    ) {
        let rect = self.on_screen(rect);
        let clip = self.canvas.clip.intersect(rect);
        if !clip.is_empty() {
            self.canvas.ops.push(Op::Gpu { rect, clip, draw: Box::new(draw) });
        }
    }

    /// Something opaque is about to fill `rect`. If that is the whole screen, nothing before it need be painted.
    pub fn forget_what_is_under(&mut self, rect: Rect) {
        let covered = self.canvas.clip.intersect(self.on_screen(rect));
        if covered.size().cmpge(self.canvas.size).all() {
            self.canvas.ops.clear();
        }
    }

    /// Whether a 3D view fills much of this frame, as a thumbnail does not.
    pub fn is_mostly_3d(&self) -> bool {
        let large = 0.4 * self.screen.w * self.screen.h;
        let is_large = |op: &Op| matches!(op, Op::Gpu { clip, .. } if clip.w * clip.h > large);
        self.canvas.ops.iter().any(is_large)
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
            Op::Draw { mesh, .. } => {
                (calls + 1, triangles + self.canvas.meshes[*mesh].indices.len() / 3)
            }
            Op::Image { .. } => (calls + 1, triangles + 2),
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
        self.canvas.on_screen(rect)
    }

    /// A movement on the screen, in the current space.
    pub fn to_local_shift(&self, shift: Vec2) -> Vec2 {
        self.canvas.transform.inverse().transform_vector2(shift)
    }

    /// A point on the screen, such as a touch, in the current space.
    pub fn to_local(&self, point: Vec2) -> Vec2 {
        self.canvas.transform.inverse().transform_point2(point)
    }
}
