//! One picture as plain data: what to draw, from where and in what light.

use std::rc::Rc;

use glam::{Affine3A, Mat4, Vec3, Vec4};

use super::super::biome::Climate;
use super::super::mesh::Mesh;

/// In the order of drawing. The order does the work of depth tricks that miniquad cannot ask for:
/// marks lie on the ground because nothing else is there yet, and walls can let a tank show through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Material {
    Ground,
    Sky,
    Ice,
    Water,
    Mark,
    Plain,
    /// Gathers snow.
    Weathered,
    /// Gathers snow and ducks near a player.
    Shrub,
    Brick,
    /// Gathers snow and thins out in front of a player.
    Wall,
    Bubble,
    Glow,
}

/// What a flat square shows, as a mark on the ground or a glow in the air.
#[derive(Clone, Copy)]
pub enum Sprite {
    Halo,
    Disc,
    Ring { width: f32 },
    Star,
    Treads,
    Blot,
}

/// One copy of a mesh.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Instance {
    rows: [[f32; 4]; 3],
    tint: Vec3,
    opacity: f32,
    glow: f32,
    bleach: f32,
    sway: f32,
    shape: f32,
}

impl Instance {
    pub fn new(place: Affine3A) -> Self {
        let [x, y, z, _] = Mat4::from(place).transpose().to_cols_array_2d();
        Self { rows: [x, y, z], tint: Vec3::ONE, opacity: 1.0, glow: 0.0, bleach: 0.0, sway: 0.0, shape: 0.0 }
    }

    /// Sprites are unlit, so `colour` is in the screen's gamma.
    pub fn sprite(place: Affine3A, sprite: Sprite, colour: Vec3, opacity: f32) -> Self {
        let (shape, bleach) = match sprite {
            Sprite::Halo => (0.0, 0.0),
            Sprite::Disc => (1.0, 0.0),
            Sprite::Ring { width } => (2.0, width),
            Sprite::Star => (3.0, 0.0),
            Sprite::Treads => (4.0, 0.0),
            Sprite::Blot => (5.0, 0.0),
        };
        Self { shape, bleach, opacity, tint: colour, ..Self::new(place) }
    }

    pub fn tinted(self, tint: Vec3) -> Self {
        Self { tint, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// A solid shines by itself; a sprite adds light instead of covering.
    pub fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    /// Drains the mesh's own colour, so that the tint shows on any model.
    pub fn bleached(self, bleach: f32) -> Self {
        Self { bleach, ..self }
    }

    pub fn swaying(self, sway: f32) -> Self {
        Self { sway, ..self }
    }
}

/// Where a batch shows, besides the picture itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Casts {
    Nothing,
    Shadow,
    ShadowAndReflection,
}

/// One draw call. A mesh or list of instances is uploaded once for as long as its `Rc` lives.
#[derive(Clone)]
pub struct Batch {
    pub mesh: Rc<Mesh>,
    pub instances: Rc<Vec<Instance>>,
    pub material: Material,
    pub casts: Casts,
}

impl Batch {
    pub fn new(mesh: &Rc<Mesh>, instances: Vec<Instance>, material: Material, casts: Casts) -> Self {
        Self { mesh: mesh.clone(), instances: Rc::new(instances), material, casts }
    }

    /// A mesh that is already in the world's coordinates.
    pub fn fixed(mesh: Mesh, material: Material, casts: Casts) -> Self {
        Self::new(&Rc::new(mesh), vec![Instance::new(Affine3A::IDENTITY)], material, casts)
    }

    pub fn triangles(&self) -> usize {
        self.mesh.triangles() * self.instances.len()
    }
}

/// A camera at one instant.
#[derive(Clone, Copy)]
pub struct Lens {
    pub eye: Vec3,
    pub target: Vec3,
    /// The tangent of half the vertical field of view.
    pub spread: f32,
    pub aspect: f32,
}

impl Lens {
    /// Depth has 16 bits, so the planes keep as close to the subject as they can.
    pub fn view_projection(&self) -> Mat4 {
        let distance = self.eye.distance(self.target);
        let projection =
            Mat4::perspective_rh_gl(2.0 * self.spread.atan(), self.aspect, distance * 0.14, distance + 110.0);
        projection * Mat4::look_at_rh(self.eye, self.target, Vec3::Y)
    }

    /// Right and up on the screen, as directions in the world.
    pub fn axes(&self) -> (Vec3, Vec3) {
        let forward = (self.target - self.eye).normalize();
        let right = forward.cross(Vec3::Y).normalize();
        (right, right.cross(forward))
    }

    /// Whether any of a ball may be in the picture.
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        let (right, up) = self.axes();
        let offset = centre - self.eye;
        let depth = offset.dot(up.cross(right));
        let inside = |axis: Vec3, spread: f32| offset.dot(axis).abs() < depth * spread + radius * spread.hypot(1.0);
        inside(right, self.spread * self.aspect) && inside(up, self.spread)
    }
}

/// The shadow map's side in texels, and the side of the square of them that a pixel tests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shadows {
    pub side: u32,
    pub taps: u32,
}

pub struct Frame {
    pub lens: Lens,
    pub climate: Climate,
    pub seconds: f32,
    pub outdoors: bool,
    pub shadows: Option<Shadows>,
    pub reflections: bool,
    /// Positions, with `w` 1 for a player who is on the field.
    pub players: [Vec4; 2],
    /// Positions, with strengths in `w`.
    pub flashes: [Vec4; 3],
    pub batches: Vec<Batch>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Shadow,
    Reflection,
    Picture,
}

impl Frame {
    /// Every draw call of a pass, in order.
    pub fn calls(&self, pass: Pass) -> Vec<&Batch> {
        let wanted = |batch: &&Batch| match pass {
            Pass::Shadow => self.shadows.is_some() && batch.casts >= Casts::Shadow,
            Pass::Reflection => self.reflections && batch.casts == Casts::ShadowAndReflection,
            Pass::Picture => true,
        };
        let mut calls: Vec<_> = self.batches.iter().filter(|batch| batch.triangles() > 0).filter(wanted).collect();
        calls.sort_by_key(|batch| batch.material);
        calls
    }

    /// How often the frame draws each triangle of something that casts so.
    pub fn passes_for(&self, casts: Casts) -> usize {
        1 + usize::from(self.shadows.is_some() && casts >= Casts::Shadow)
            + usize::from(self.reflections && casts == Casts::ShadowAndReflection)
    }

    /// Over all passes.
    pub fn triangles(&self) -> usize {
        self.batches.iter().map(|batch| batch.triangles() * self.passes_for(batch.casts)).sum()
    }
}
