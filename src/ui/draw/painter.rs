//! Paints a frame's display list with macroquad.

use glam::{Vec2, Vec4, vec2};
use macroquad::camera::{Camera2D, set_camera, set_default_camera};
use macroquad::color::BLACK;
use macroquad::material::{Material, gl_use_default_material, gl_use_material};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{Image, RenderTarget, Texture2D, render_target};
use macroquad::window::clear_background;
use miniquad::{TextureFormat, TextureId, TextureParams};

use super::images::Images;
use super::materials;
use super::png_file::png_file;
use crate::platform::window::Window;
use crate::ui::Ui;
use crate::ui::display::{ATLAS_SIDE, Canvas, Op, Picture, Rect, Target, in_draw_calls};

pub struct Painter {
    atlas: Texture2D,
    shapes_and_glyphs: Material,
    /// Only a slow device needs it.
    opaque_texture: Option<Material>,
    images: Images,
}

impl Painter {
    pub fn new(window: &mut Window) -> Self {
        // macroquad makes only textures of four channels, and coverage needs one.
        let side = ATLAS_SIDE as u32;
        let format = TextureFormat::Alpha;
        let params = TextureParams { format, width: side, height: side, ..Default::default() };
        let blank = vec![0; ATLAS_SIDE * ATLAS_SIDE];
        let atlas = window.with_gl(|gl| gl.new_texture_from_data_and_format(&blank, params));
        let atlas = Texture2D::from_miniquad_texture(atlas);
        let shapes_and_glyphs = materials::shapes_and_glyphs(atlas.clone());
        Self { atlas, shapes_and_glyphs, opaque_texture: None, images: Images::default() }
    }

    pub fn paint(&mut self, window: &mut Window, ui: &mut Ui) {
        for glyph in ui.glyphs.uploads.drain(..) {
            let [x, y, w, h] = [glyph.x, glyph.y, glyph.w, glyph.h].map(|value| value as i32);
            let image = Image { bytes: glyph.coverage, width: w as u16, height: h as u16 };
            self.atlas.update_part(&image, x, y, w, h);
        }
        set_camera(&camera(ui.canvas.size, None));
        self.paint_canvas(window, &mut ui.canvas);
    }

    /// Call it after [`Painter::paint`], which uploads the picture's glyphs.
    pub fn picture_png(&mut self, window: &mut Window, picture: Picture) -> Vec<u8> {
        let Picture(mut canvas) = picture;
        let pixels = canvas.size_pixels().as_uvec2();
        let target = render_target(pixels.x, pixels.y);
        set_camera(&camera(canvas.size, Some(target.clone())));
        clear_background(BLACK);
        self.paint_canvas(window, &mut canvas);
        png_file(&target.texture.get_texture_data())
    }

    /// What has been painted in the window in this frame.
    pub fn window_png(window: &mut Window) -> Vec<u8> {
        png_file(&window.pixels())
    }

    fn paint_canvas(&mut self, window: &mut Window, canvas: &mut Canvas) {
        let grid = PixelGrid { size: canvas.size, pixels_per_dp: canvas.pixels_per_dp };
        for op in canvas.ops.drain(..) {
            match op {
                Op::Draw { mesh, clip } => {
                    window.set_scissor(Some(grid.scissor(clip)));
                    gl_use_material(&self.shapes_and_glyphs);
                    in_draw_calls(&canvas.meshes[mesh], draw_mesh);
                }
                Op::Image { image, quad, clip } => {
                    window.set_scissor(Some(grid.scissor(clip)));
                    self.images.paint(window, &image, quad);
                }
                Op::Gpu { rect, clip, draw } => {
                    let target = Target { viewport: grid.gl_box(rect), scissor: grid.gl_box(clip) };
                    if let Some(texture) = window.with_gl(|gl| draw(gl, target)) {
                        window.set_scissor(Some(grid.scissor(clip)));
                        self.stretch(texture, grid.snapped(rect));
                    }
                }
            }
        }
        window.set_scissor(None);
        gl_use_default_material();
        // A change of camera also sends what macroquad has batched.
        set_default_camera();
    }

    /// A texture that was drawn into has its bottom row first.
    fn stretch(&mut self, texture: TextureId, rect: Rect) {
        let vertex = |u: f32, v: f32| Vertex {
            position: rect.at(u, 1.0 - v).extend(0.0),
            uv: vec2(u, v),
            color: [u8::MAX; 4],
            normal: Vec4::ZERO,
        };
        gl_use_material(self.opaque_texture.get_or_insert_with(materials::opaque_texture));
        draw_mesh(&Mesh {
            vertices: vec![vertex(0.0, 0.0), vertex(1.0, 0.0), vertex(1.0, 1.0), vertex(0.0, 1.0)],
            indices: vec![0, 1, 2, 0, 2, 3],
            texture: Some(Texture2D::from_miniquad_texture(texture)),
        });
    }
}

/// Shows `size` dp, with y downward.
fn camera(size: Vec2, render_target: Option<RenderTarget>) -> Camera2D {
    // macroquad turns a render target upside down, but not its scissor.
    let upright = if render_target.is_some() { vec2(1.0, -1.0) } else { Vec2::ONE };
    Camera2D { target: size / 2.0, zoom: upright * 2.0 / size, render_target, ..Default::default() }
}

/// Rounds a canvas's rectangles to whole pixels.
struct PixelGrid {
    size: Vec2,
    pixels_per_dp: f32,
}

impl PixelGrid {
    /// From the bottom left.
    fn gl_box(&self, rect: Rect) -> [i32; 4] {
        let rounded = |x: f32, y: f32| (vec2(x, self.size.y - y) * self.pixels_per_dp).round();
        let low = rounded(rect.x, rect.bottom());
        let extent = rounded(rect.right(), rect.y) - low;
        [low.x, low.y, extent.x, extent.y].map(|value| value as i32)
    }

    /// From the top left.
    fn scissor(&self, rect: Rect) -> [i32; 4] {
        let [x, y, w, h] = self.gl_box(rect);
        [x, (self.size.y * self.pixels_per_dp).round() as i32 - y - h, w, h]
    }

    fn snapped(&self, rect: Rect) -> Rect {
        let [x, y, w, h] = self.scissor(rect).map(|value| value as f32 / self.pixels_per_dp);
        Rect::new(x, y, w, h)
    }
}
