//! Everything that moves in one frame, gathered by mesh so that each kind is one draw call.

use std::rc::Rc;

use glam::{Vec2, Vec3, Vec4, vec2, vec3};

use super::gpu::{Batch, Ink, Instance, Material, Shows};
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

pub struct Layers {
    pub lens: Lens,
    pub set: ModelSet,
    /// Cubes of side 1.
    pub chips: Vec<Instance>,
    /// Of radius 1.
    pub balls: Vec<Instance>,
    pub bubbles: Vec<Instance>,
    /// Right and up on the screen.
    pub axes: (Vec3, Vec3),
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
    pub fn long_mark(&mut self, at: Vec3, along: Vec3, size: Vec2, ink: Ink) {
        let across = vec3(-along.z, 0.0, along.x) * size.x;
        self.marks.push(Instance::sprite(at.with_y(0.0), across, along * size.y, ink));
    }

    pub fn mark(&mut self, at: Vec3, radius: f32, ink: Ink) {
        self.long_mark(at, Vec3::Z, Vec2::splat(radius), ink);
    }

    /// Faces the camera. With `glow` at 1 it adds light, and at 0 it covers.
    pub fn billboard(&mut self, at: Vec3, radius: f32, glow: f32, ink: Ink) {
        // Brought forward, so that it does not cut into the thing it shines from.
        let at = at + (self.lens.eye - at).normalize() * radius.min(1.5);
        let (right, up) = self.axes;
        self.glows.push(Instance::sprite(at, right * radius, up * radius, ink).glowing(glow));
    }

    /// A glowing line that faces the camera.
    pub fn streak(&mut self, from: Vec3, to: Vec3, width: f32, ink: Ink) {
        let (middle, half) = ((from + to) / 2.0, (to - from) / 2.0);
        let across = half.cross(self.lens.eye - middle).normalize_or_zero() * width;
        self.glows.push(Instance::sprite(middle, across, half, ink).glowing(0.6));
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
        let glows = far_to_near(&self.glows, &self.lens);
        KIT.with(|kit| {
            batches.push(Batch::fixed(kit.square.clone(), Material::Sky, Shows::Alone));
            let layers = [
                (&kit.square, self.marks, Material::Mark),
                (&kit.chip, self.chips, Material::Plain),
                (&kit.ball, self.balls, Material::Plain),
                (&kit.square, glows, Material::Glow),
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

/// Sorts depths with their indices in one word each, which is much quicker than moving the sprites.
fn far_to_near(sprites: &[Instance], lens: &Lens) -> Vec<Instance> {
    const FARTHEST: f32 = 128.0;
    let forward = lens.forward();
    let key = |(index, sprite): (usize, &Instance)| {
        let nearness = 1.0 - (sprite.position() - lens.eye).dot(forward) / FARTHEST;
        u32::from((nearness * 65_535.0) as u16) << 16 | index as u32
    };
    let mut order: Vec<_> = sprites.iter().enumerate().map(key).collect();
    order.sort_unstable();
    order.iter().map(|&key| sprites[usize::from(key as u16)]).collect()
}
