//! Everything that moves in one frame, gathered by mesh so that each kind is one draw call.

use std::rc::Rc;

use enum_map::EnumMap;
use glam::{Vec2, Vec3, Vec4, vec2, vec3};

use super::gpu::{Batch, Ink, Instance, Material, Shows, Sprite};
use super::lens::Lens;
use super::mesh::{Mesh, Paint, Shapes, Vertex};
use super::models::{self, ModelSet, Slot};
use super::pieces::Stock;
use crate::engine::Order;

struct BasicMeshes {
    square: Rc<Mesh>,
    /// A square that shows only the middle of its sprite, and so is of one colour.
    patch: Rc<Mesh>,
    stock: EnumMap<Stock, Rc<Mesh>>,
    chip: Rc<Mesh>,
    ball: Rc<Mesh>,
    bubble: Rc<Mesh>,
}

thread_local! {
    static BASIC_MESHES: BasicMeshes = BasicMeshes::new();
}

impl BasicMeshes {
    fn new() -> Self {
        let white = Paint::matte(0xffffff);
        let mut square = Mesh::default();
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
        square
            .polygon(corners.map(|corner| Vertex::new(corner.extend(0.0), Vec3::Z, corner, white)));
        let mut patch = Mesh::default();
        patch.polygon(square.vertices.iter().map(|it| it.moved_to(it.position, Vec2::ZERO)));
        let mut bubble = Shapes::build(|shapes| shapes.ball(Vec3::ZERO, Vec3::ONE, 20, white));
        bubble.vertices.iter_mut().for_each(|vertex| vertex.set_normal(vertex.position));
        Self {
            square: Rc::new(square),
            patch: Rc::new(patch),
            stock: EnumMap::from_fn(|stock: Stock| Rc::new(stock.mesh())),
            chip: Rc::new(Shapes::build(|shapes| {
                shapes.plate(&corners.map(|corner| corner / 2.0), 1.0, white)
            })),
            ball: Rc::new(Shapes::build(|shapes| shapes.ball(Vec3::ZERO, Vec3::ONE, 7, white))),
            bubble: Rc::new(bubble),
        }
    }
}

pub fn stock_batch(stock: Stock, instances: Vec<Instance>) -> Batch {
    BASIC_MESHES
        .with(|meshes| Batch::new(&meshes.stock[stock], instances, Material::Plain, Shows::Alone))
}

pub fn sprites(instances: Vec<Instance>, material: Material) -> Batch {
    BASIC_MESHES.with(|meshes| Batch::new(&meshes.square, instances, material, Shows::Alone))
}

pub struct Layers {
    pub lens: Lens,
    pub set: ModelSet,
    /// Cubes of side 1.
    pub chips: Vec<Instance>,
    /// Of radius 1.
    pub balls: Vec<Instance>,
    pub bubbles: Vec<Instance>,
    pub stock: EnumMap<Stock, Vec<Instance>>,
    /// Right and up on the screen.
    pub axes: (Vec3, Vec3),
    models: Vec<(Slot, Vec<Instance>)>,
    marks: Vec<Instance>,
    patches: Vec<Instance>,
    raised_patches: Vec<Instance>,
    glows: Vec<Instance>,
    lights: Vec<Vec4>,
}

impl Layers {
    pub fn new(lens: Lens, set: ModelSet) -> Self {
        Self {
            lens,
            set,
            axes: lens.axes(),
            chips: Vec::new(),
            balls: Vec::new(),
            bubbles: Vec::new(),
            models: Vec::new(),
            stock: EnumMap::default(),
            marks: Vec::new(),
            patches: Vec::new(),
            raised_patches: Vec::new(),
            glows: Vec::new(),
            lights: Vec::new(),
        }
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

    /// A sharp, level rectangle: on the ground under the marks, or else over whatever is below it.
    pub fn patch(&mut self, at: Vec3, half: Vec2, colour: Vec3, opacity: f32) {
        let ink = (Sprite::Disc, colour, opacity);
        let patches = if at.y > 0.0 { &mut self.raised_patches } else { &mut self.patches };
        patches.push(Instance::sprite(at, Vec3::X * half.x, Vec3::Z * half.y, ink));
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
        let middle = (from + to) / 2.0;
        let half = (to - from) / 2.0;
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
                Slot::Pickup(_) | Slot::Sentry => Shows::Alone,
                Slot::Eagle | Slot::Gate => Shows::Shadowed,
                _ => Shows::ShadowedAndMirrored,
            };
            batches.extend(models::get(self.set, slot).batches(instances, Material::Plain, shows));
        }
        batches.extend(self.stock.into_iter().map(|(stock, copies)| stock_batch(stock, copies)));
        let forward = self.lens.forward();
        let depth = |glow: &Instance| glow.position().dot(forward);
        self.glows.sort_by(|far, near| depth(near).total_cmp(&depth(far)));
        BASIC_MESHES.with(|meshes| {
            batches.push(Batch::fixed(meshes.square.clone(), Material::Sky, Shows::Alone));
            let layers = [
                (&meshes.patch, self.patches, Material::Mark),
                (&meshes.square, self.marks, Material::Mark),
                (&meshes.chip, self.chips, Material::Plain),
                (&meshes.ball, self.balls, Material::Plain),
                (&meshes.patch, self.raised_patches, Material::Glow),
                (&meshes.square, self.glows, Material::Glow),
                (&meshes.bubble, self.bubbles, Material::Bubble),
            ];
            batches.extend(layers.map(|(mesh, instances, material)| {
                Batch::new(mesh, instances, material, Shows::Alone)
            }));
        });
        self.lights.order_by(|strong, weak| weak.w.total_cmp(&strong.w));
        let strongest =
            std::array::from_fn(|rank| self.lights.get(rank).copied().unwrap_or_default());
        (batches, strongest)
    }
}
