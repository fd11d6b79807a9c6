//! One picture as plain data: what to draw, from where and in what light.

use std::rc::Rc;

use glam::{Affine3A, Mat3A, Vec3, Vec4};

use super::super::biome::Climate;
use super::super::detail::{Detail, MAX_DRAW_CALLS, MAX_TRIANGLES};
use super::super::lens::Lens;
use super::super::mesh::{Mesh, Picture};
use crate::engine::Order;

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
    /// Sorted from far to near, because each writes its depth.
    Glow,
    Bubble,
    /// Drawn in the map of lamplight alone.
    Lamp,
}

/// What a flat square shows, as a mark on the ground or a glow in the air.
#[derive(Clone, Copy)]
pub enum Sprite {
    Halo,
    Disc,
    Ring {
        width: f32,
    },
    Star,
    Treads,
    Blot,
    Cloud,
    Pad,
    /// An outlined triangle that points down.
    Pointer,
}

/// A sprite's shape, its colour in the screen's gamma, and its opacity.
pub type Ink = (Sprite, Vec3, f32);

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
        let Affine3A { matrix3: Mat3A { x_axis: x, y_axis: y, z_axis: z }, translation: at } =
            place;
        Self {
            rows: [[x.x, y.x, z.x, at.x], [x.y, y.y, z.y, at.y], [x.z, y.z, z.z, at.z]],
            tint: Vec3::ONE,
            opacity: 1.0,
            glow: 0.0,
            bleach: 0.0,
            sway: 0.0,
            shape: 0.0,
        }
    }

    /// A square that reaches `x` and `y` from `at`. Sprites are unlit, so `colour` is in the screen's gamma.
    pub fn sprite(at: Vec3, x: Vec3, y: Vec3, (sprite, colour, opacity): Ink) -> Self {
        let (shape, bleach) = match sprite {
            Sprite::Halo => (0.0, 0.0),
            Sprite::Disc => (1.0, 0.0),
            Sprite::Ring { width } => (2.0, width),
            Sprite::Star => (3.0, 0.0),
            Sprite::Treads => (4.0, 0.0),
            Sprite::Blot => (5.0, 0.0),
            Sprite::Cloud => (6.0, 0.0),
            Sprite::Pad => (7.0, 0.0),
            Sprite::Pointer => (8.0, 0.0),
        };
        let rows = [[x.x, y.x, 0.0, at.x], [x.y, y.y, 1.0, at.y], [x.z, y.z, 0.0, at.z]];
        Self { rows, tint: colour, opacity, glow: 0.0, bleach, sway: 0.0, shape }
    }

    #[cfg(test)]
    pub fn place(&self) -> Affine3A {
        let [x, y, z] = self.rows;
        let rows = glam::Mat4::from_cols_array_2d(&[x, y, z, [0.0, 0.0, 0.0, 1.0]]);
        Affine3A::from_mat4(rows.transpose())
    }

    pub fn position(&self) -> Vec3 {
        Vec3::new(self.rows[0][3], self.rows[1][3], self.rows[2][3])
    }

    /// About its own origin.
    pub fn scaled(self, factors: Vec3) -> Self {
        Self {
            rows: self
                .rows
                .map(|[x, y, z, shift]| (Vec3::new(x, y, z) * factors).extend(shift).into()),
            ..self
        }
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    /// The ground's colours as a map, for a far camera. It is drawn once a stage.
    Painting,
    /// It is drawn again only when one of its casters has changed.
    FixedShadow,
    MovingShadow,
    /// At night, it takes the place of the moving shadows.
    Lamps,
    Reflection,
    Picture,
}

/// The passes that draw a batch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shows {
    Alone,
    Shadowed,
    ShadowedAndMirrored,
    /// A simple stand-in that casts the shadow of something finer.
    OnlyShadow,
    /// Painted once on the map that a far camera sees as the ground.
    OnlyPainted,
}

/// One draw call a pass. A mesh, picture or list of instances is uploaded once for as long as its `Rc` lives.
#[derive(Clone)]
pub struct Batch {
    pub mesh: Rc<Mesh>,
    pub picture: Option<Rc<Picture>>,
    pub instances: Rc<Vec<Instance>>,
    pub material: Material,
    pub shows: Shows,
}

impl Batch {
    pub fn new(
        mesh: &Rc<Mesh>,
        instances: Vec<Instance>,
        material: Material,
        shows: Shows,
    ) -> Self {
        let picture = mesh.picture.clone();
        Self { mesh: mesh.clone(), picture, instances: Rc::new(instances), material, shows }
    }

    /// A mesh that is already in the world's coordinates.
    pub fn fixed(mesh: impl Into<Rc<Mesh>>, material: Material, shows: Shows) -> Self {
        thread_local! {
            /// Shared, so that a run of such batches binds it once.
            static IN_PLACE: Rc<Vec<Instance>> = Rc::new(vec![Instance::new(Affine3A::IDENTITY)]);
        }
        let mesh = mesh.into();
        let instances = IN_PLACE.with(Rc::clone);
        Self { picture: mesh.picture.clone(), mesh, instances, material, shows }
    }

    pub fn draws_as(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.mesh, &other.mesh)
            && (Rc::ptr_eq(&self.instances, &other.instances) || self.instances == other.instances)
    }

    pub fn triangles(&self) -> usize {
        self.mesh.triangles() * self.instances.len()
    }
}

pub struct Frame {
    pub lens: Lens,
    pub climate: Climate,
    pub seconds: f32,
    pub outdoors: bool,
    pub detail: Detail,
    /// Positions, with `w` 1 for a player who is on the field.
    pub players: [Vec4; 2],
    /// Positions, with strengths in `w`.
    pub flashes: [Vec4; 3],
    /// The most important first.
    pub batches: Vec<Batch>,
}

impl Frame {
    /// Every draw call of a pass, in order.
    pub fn calls(&self, pass: Pass) -> Vec<&Batch> {
        let mut calls: Vec<_> =
            self.batches.iter().filter(|batch| self.draws(batch, pass)).collect();
        calls.order_by_key(|batch| batch.material);
        calls
    }

    fn draws(&self, batch: &Batch, pass: Pass) -> bool {
        let is_lamp = batch.material == Material::Lamp;
        let moves = batch.material == Material::Plain;
        let casts = self.detail.shadows.is_some()
            && !matches!(batch.shows, Shows::Alone | Shows::OnlyPainted);
        batch.triangles() > 0
            && match pass {
                Pass::Painting => {
                    self.detail.is_far
                        && (batch.material == Material::Ice || batch.shows == Shows::OnlyPainted)
                }
                Pass::FixedShadow => casts && !moves,
                Pass::MovingShadow => casts && moves && self.climate.darkness.is_none(),
                Pass::Lamps => is_lamp,
                Pass::Reflection => {
                    self.detail.reflections && batch.shows == Shows::ShadowedAndMirrored
                }
                Pass::Picture => {
                    !is_lamp && !matches!(batch.shows, Shows::OnlyShadow | Shows::OnlyPainted)
                }
            }
    }

    /// Draw calls and triangles, in a frame that has to draw the fixed shadows again.
    pub fn cost(&self) -> (usize, usize) {
        self.batches.iter().fold((0, 0), |(calls, triangles), batch| {
            use Pass::{FixedShadow, Lamps, MovingShadow, Picture, Reflection};
            let passes = [FixedShadow, MovingShadow, Lamps, Reflection, Picture];
            let times = passes.into_iter().filter(|&pass| self.draws(batch, pass)).count();
            (calls + times, triangles + times * batch.triangles())
        })
    }

    /// Gives up reflections and then shadows, the least important first, until the frame is within its budget.
    pub fn trim(&mut self) {
        let is_over = |frame: &Self| {
            let (calls, triangles) = frame.cost();
            calls > MAX_DRAW_CALLS || triangles > MAX_TRIANGLES
        };
        for passes in [&[Pass::Reflection][..], &[Pass::FixedShadow, Pass::MovingShadow]] {
            while is_over(self)
                && let Some(index) = (self.batches.iter())
                    .rposition(|batch| passes.iter().any(|&pass| self.draws(batch, pass)))
            {
                match self.batches[index].shows {
                    Shows::OnlyShadow => drop(self.batches.remove(index)),
                    Shows::ShadowedAndMirrored => self.batches[index].shows = Shows::Shadowed,
                    _ => self.batches[index].shows = Shows::Alone,
                }
            }
        }
    }
}
