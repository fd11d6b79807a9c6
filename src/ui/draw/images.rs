//! Draws the pictures that packs bring, each from a texture of its own.

use std::rc::{Rc, Weak};

use glam::{UVec2, Vec2, Vec4};
use macroquad::material::{Material, gl_use_material};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;
use miniquad::{MipmapFilterMode, TextureId, TextureParams};

use super::materials;
use crate::platform::window::Window;
use crate::ui::Ui;
use crate::ui::display::{Color, Image, Op, Rect};

impl Ui {
    /// Draws the part of an image in `window`, in its pixels, over `rect`. `tint` is mixed in by its alpha.
    pub fn image(&mut self, image: &Rc<Image>, window: Rect, rect: Rect, tint: Color) {
        let canvas = &mut self.canvas;
        let vertex = |(at, pixel): (Vec2, Vec2)| Vertex {
            position: canvas.transform.transform_point2(at).extend(0.0),
            uv: pixel / texture_size(image).as_vec2(),
            color: [tint.r, tint.g, tint.b, (canvas.opacity * 255.0) as u8],
            normal: Vec4::splat(f32::from(tint.a) / 255.0),
        };
        let vertices = rect.corners().into_iter().zip(window.corners()).map(vertex).collect();
        let quad = Mesh { vertices, indices: vec![0, 1, 2, 0, 2, 3], texture: None };
        canvas.ops.push(Op::Image { image: image.clone(), quad, clip: canvas.clip });
    }
}

#[derive(Default)]
pub struct Images {
    material: Option<Material>,
    /// The texture of an image that is gone serves the next one.
    textures: Vec<(Weak<Image>, TextureId)>,
}

impl Images {
    pub fn paint(&mut self, window: &mut Window, image: &Rc<Image>, mut quad: Mesh) {
        let known = self.textures.iter().find(|(known, _)| known.as_ptr() == Rc::as_ptr(image));
        let texture = known.map(|&(_, texture)| texture);
        let texture = texture.unwrap_or_else(|| self.upload(window, image));
        quad.texture = Some(Texture2D::from_miniquad_texture(texture));
        gl_use_material(self.material.get_or_insert_with(materials::image));
        draw_mesh(&quad);
    }

    fn upload(&mut self, window: &mut Window, image: &Rc<Image>) -> TextureId {
        let UVec2 { x: width, y: height } = texture_size(image);
        let spare = self.textures.iter().position(|(old, _)| old.strong_count() == 0);
        let spare = spare.map(|place| self.textures.swap_remove(place).1);
        let texture = window.with_gl(|gl| {
            let mipmap_filter = MipmapFilterMode::Linear;
            let params = TextureParams { mipmap_filter, ..TextureParams::default() };
            let params = TextureParams { width, height, allocate_mipmaps: true, ..params };
            let texture = spare.unwrap_or_else(|| gl.new_render_texture(params));
            gl.texture_resize(texture, width, height, Some(&texels(image)));
            gl.texture_generate_mipmaps(texture);
            texture
        });
        self.textures.push((Rc::downgrade(image), texture));
        texture
    }
}

/// WebGL 1 shrinks a texture smoothly only if its sides are powers of two.
fn texture_size(image: &Image) -> UVec2 {
    image.size.to_array().map(u32::next_power_of_two).into()
}

/// The last column and row fill the rest. Colours are multiplied by alpha, so that clear pixels stain no edge.
fn texels(image: &Image) -> Vec<u8> {
    let size = texture_size(image);
    let mut bytes = Vec::new();
    for place in 0..size.x * size.y {
        let at = UVec2::new(place % size.x, place / size.x).min(image.size - 1);
        let [red, green, blue, alpha] = image.pixels[(at.y * image.size.x + at.x) as usize];
        bytes.extend(
            [red, green, blue, 255].map(|it| (u16::from(it) * u16::from(alpha) / 255) as u8),
        );
    }
    bytes
}
