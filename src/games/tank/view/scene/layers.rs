//! Everything that moves in one frame, gathered by mesh so that each kind is one draw call.

use std::rc::Rc;

use glam::{Affine3A, Vec2, Vec3, Vec4, vec2};

use super::gpu::{Batch, Instance, Material, Shows, Sprite};
use super::lens::Lens;
use super::mesh::{Mesh, Paint, Shapes, Vertex};
use super::models::{self, ModelSet, Slot};

struct Kit {
    square: Rc<Mesh>,
    chip: Rc<Mesh>,
    ball: Rc<Mesh>,
    bubble: Rc<Mesh>,
}

thread_local! {
    static KIT: Kit = Kit::new();
}

impl Kit {
    fn new() -> Self {
        let white = Paint::matte(0xffffff);
        let mut square = Mesh::default();
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        square
            .polygon(corners.map(|corner| Vertex::new(corner.extend(0.0), Vec3::Z, corner, white)));
        let mut bubble = Shapes::build(|shapes| shapes.ball(Vec3::ZERO, Vec3::ONE, 20, white));
        bubble.vertices.iter_mut().for_each(|vertex| vertex.set_normal(vertex.position));
        Self {
            square: Rc::new(square),
            chip: Rc::new(Shapes::build(|shapes| {
                shapes.plate(&corners.map(|corner| corner / 2.0), 1.0, white)
            })),
            ball: Rc::new(Shapes::build(|shapes| shapes.ball(Vec3::ZERO, Vec3::ONE, 7, white))),
            bubble: Rc::new(bubble),
        }
    }
}

/// A sprite's shape, its colour in the screen's gamma, and its opacity.
pub type Ink = (Sprite, Vec3, f32);

pub struct Layers {
    pub lens: Lens,
    pub set: ModelSet,
    /// Cubes of side 1.
    pub chips: Vec<Instance>,
    /// Of radius 1.
    pub balls: Vec<Instance>,
    pub bubbles: Vec<Instance>,
    axes: (Vec3, Vec3),
    models: Vec<(Slot, Vec<Instance>)>,
    marks: Vec<Instance>,
    glows: Vec<Instance>,
    lights: Vec<Vec4>,
}

impl Layers {
    pub fn new(lens: Lens, set: ModelSet) -> Self {
        let ([chips, balls, bubbles, marks, glows], models, lights) = Default::default();
        Self { lens, set, chips, balls, bubbles, axes: lens.axes(), models, marks, glows, lights }
    }

    pub fn model(&mut self, slot: Slot, instance: Instance) {
        match self.models.iter_mut().find(|(known, _)| *known == slot) {
            Some((_, instances)) => instances.push(instance),
            None => self.models.push((slot, vec![instance])),
        }
    }

    /// Lies on the ground, with half-lengths `size` across and along the level unit vector `along`.
    pub fn long_mark(&mut self, at: Vec3, along: Vec3, size: Vec2, (sprite, colour, opacity): Ink) {
        let place = spanning(at.with_y(0.0), along.cross(Vec3::Y) * size.x, along * size.y);
        self.marks.push(Instance::sprite(place, sprite, colour, opacity));
    }

    pub fn mark(&mut self, at: Vec3, radius: f32, ink: Ink) {
        self.long_mark(at, Vec3::Z, Vec2::splat(radius), ink);
    }

    /// Faces the camera. With `glow` at 1 it adds light, and at 0 it covers.
    pub fn billboard(&mut self, at: Vec3, radius: f32, glow: f32, (sprite, colour, opacity): Ink) {
        // Brought forward, so that it does not cut into the thing it shines from.
        let at = at + (self.lens.eye - at).normalize() * radius.min(1.5);
        let place = spanning(at, self.axes.0 * radius, self.axes.1 * radius);
        self.glows.push(Instance::sprite(place, sprite, colour, opacity).glowing(glow));
    }

    /// A glowing line that faces the camera.
    pub fn streak(&mut self, from: Vec3, to: Vec3, width: f32, (sprite, colour, opacity): Ink) {
        let (middle, half) = ((from + to) / 2.0, (to - from) / 2.0);
        let across = half.cross(self.lens.eye - middle).normalize_or_zero() * width;
        self.glows.push(
            Instance::sprite(spanning(middle, across, half), sprite, colour, opacity).glowing(0.6),
        );
    }

    pub fn light(&mut self, at: Vec3, strength: f32) {
        self.lights.push(at.extend(strength));
    }

    /// The batches, the most important first, and the three strongest lights.
    pub fn finish(mut self) -> (Vec<Batch>, [Vec4; 3]) {
        let mut batches = Vec::new();
        for (slot, instances) in self.models {
            let shows = match slot {
                Slot::Pickup(_) => Shows::Alone,
                Slot::Eagle => Shows::Shadowed,
                _ => Shows::ShadowedAndMirrored,
            };
            batches.extend(models::get(self.set, slot).batches(instances, Material::Plain, shows));
        }
        let forward = self.lens.forward();
        self.glows.sort_by_key(|glow| (glow.position().dot(forward) * -4096.0) as i32);
        KIT.with(|kit| {
            let layers = [
                (&kit.square, vec![Instance::new(Affine3A::IDENTITY)], Material::Sky),
                (&kit.square, self.marks, Material::Mark),
                (&kit.chip, self.chips, Material::Plain),
                (&kit.ball, self.balls, Material::Plain),
                (&kit.square, self.glows, Material::Glow),
                (&kit.bubble, self.bubbles, Material::Bubble),
            ];
            batches.extend(layers.map(|(mesh, instances, material)| {
                Batch::new(mesh, instances, material, Shows::Alone)
            }));
        });
        let strongest = [(); 3].map(|()| {
            let best = (0..self.lights.len())
                .max_by(|&a, &b| self.lights[a].w.total_cmp(&self.lights[b].w));
            best.map_or(Vec4::ZERO, |index| self.lights.swap_remove(index))
        });
        (batches, strongest)
    }
}

fn spanning(centre: Vec3, x: Vec3, y: Vec3) -> Affine3A {
    Affine3A::from_cols(x.into(), y.into(), Vec3::Y.into(), centre.into())
}
