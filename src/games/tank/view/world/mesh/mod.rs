//! Geometry and pictures as the graphics card takes them. Y is up; x and z are the field's x and y.

mod coarse;
mod shapes;

use std::rc::Rc;

use glam::{Vec2, Vec3, vec2, vec3};

pub use coarse::coarse;
pub use shapes::{Shapes, at};

/// WebGL 1 draws only 16-bit indices, and the last one is reserved.
pub const VERTEX_LIMIT: usize = 65_535;

/// `0xRRGGBB` as channels in `0..=1`, still in the screen's gamma.
pub fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    vec3(red.into(), green.into(), blue.into()) / 255.0
}

/// `0xRRGGBB` as amounts of light.
pub fn linear(hex: u32) -> Vec3 {
    rgb(hex).powf(2.2)
}

/// A surface: its colour in the screen's gamma, and how it shines.
#[derive(Clone, Copy)]
pub struct Paint {
    pub colour: Vec3,
    pub metal: f32,
    pub gloss: f32,
}

impl Paint {
    pub fn matte(hex: u32) -> Self {
        Self { colour: rgb(hex), metal: 0.0, gloss: 0.0 }
    }

    pub fn enamel(hex: u32) -> Self {
        Self { colour: rgb(hex), metal: 0.15, gloss: 0.55 }
    }

    pub fn metal(hex: u32) -> Self {
        Self { colour: rgb(hex), metal: 0.7, gloss: 0.7 }
    }

    pub fn shaded(self, brightness: f32) -> Self {
        Self { colour: self.colour * brightness, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Vertex {
    pub position: Vec3,
    pub uv: Vec2,
    normal_and_gloss: [u8; 4],
    colour_and_metal: [u8; 4],
}

impl Vertex {
    pub fn new(position: Vec3, normal: Vec3, uv: Vec2, paint: Paint) -> Self {
        let byte = |unit: f32| (unit * 255.0 + 0.5) as u8;
        let [red, green, blue] = paint.colour.to_array().map(byte);
        let mut vertex = Self {
            position,
            uv,
            normal_and_gloss: [byte(paint.gloss); 4],
            colour_and_metal: [red, green, blue, byte(paint.metal)],
        };
        vertex.set_normal(normal);
        vertex
    }

    pub fn moved_to(self, position: Vec3, uv: Vec2) -> Self {
        Self { position, uv, ..self }
    }

    pub fn normal(&self) -> Vec3 {
        let [x, y, z, _] = self.normal_and_gloss.map(|byte| f32::from(byte) / 127.0 - 1.0);
        vec3(x, y, z)
    }

    pub fn set_normal(&mut self, normal: Vec3) {
        let bytes = normal.to_array().map(|unit| (unit * 127.0 + 127.5) as u8);
        self.normal_and_gloss[..3].copy_from_slice(&bytes);
    }
}

/// Where an untextured point looks up its grime: a slanted projection, so that no wall gets streaks.
pub fn grime_uv(position: Vec3) -> Vec2 {
    vec2(position.x + position.y * 0.7, position.z - position.y * 0.6) * 0.23
}

/// RGBA rows. Both sides are powers of two, which WebGL 1 needs to repeat and to mipmap.
#[derive(Debug, PartialEq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u8>,
    pub repeats: bool,
}

impl Picture {
    /// A square whose channels, in `0..=1`, are a function of the place in it, also in `0..=1`.
    pub fn painted(side: u32, repeats: bool, paint: impl Fn(Vec2) -> [f32; 4]) -> Self {
        let centre =
            |index: u32| (vec2((index % side) as f32, (index / side) as f32) + 0.5) / side as f32;
        let pixels = (0..side * side)
            .flat_map(|index| paint(centre(index)).map(|unit| (unit * 255.0) as u8));
        Self { width: side, height: side, pixels: pixels.collect(), repeats }
    }
}

/// Counter-clockwise triangles for one draw call.
#[derive(Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
    pub picture: Option<Rc<Picture>>,
}

impl Mesh {
    pub fn triangles(&self) -> usize {
        self.indices.len() / 3
    }

    /// Adds a convex polygon.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vertex>) {
        let first = self.vertices.len();
        self.vertices.extend(corners);
        debug_assert!(self.vertices.len() <= VERTEX_LIMIT);
        for corner in first + 2..self.vertices.len() {
            self.indices.extend([first, corner - 1, corner].map(|index| index as u16));
        }
    }
}
