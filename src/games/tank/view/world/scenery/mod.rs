//! All that stands outside the field. What is tall makes way on the camera's side.

mod landmarks;
mod layout;
mod verge;

use std::rc::Rc;

use enum_map::{Enum, EnumMap};
use glam::{Affine3A, Quat, Vec3, vec2};

use super::detail::Detail;
use super::gpu::{Batch, Instance, Material, Shows};
use super::lens::{FIELD, FIELD_CENTRE, Lens, beyond_field};
use super::mesh::Mesh;
use super::models::{self, ModelSet, Slot};
use super::noise::smoothstep;
use crate::games::tank::sim::Biome;

/// Beyond this distance from the field, the shadow map ends.
const SHADOW_RANGE: f32 = 17.0;

#[derive(Clone, Copy, PartialEq, Eq, Enum)]
enum Kind {
    Pine,
    Ruin,
    /// A broad-leaved tree, a crag or a works, by biome.
    Landmark,
    Containers,
}

impl Kind {
    /// Its radius and height.
    fn size(self, biome: Biome) -> (f32, f32) {
        match (self, biome) {
            (Self::Pine, _) => (1.5, 5.0),
            (Self::Ruin, _) => (4.2, 7.5),
            (Self::Landmark, Biome::Industrial) => (4.0, 9.5),
            (Self::Landmark, _) => (1.9, 4.2),
            (Self::Containers, _) => (2.7, 2.8),
        }
    }
}

struct Item {
    foot: Vec3,
    turn: Quat,
    scale: f32,
    tint: Vec3,
    /// It is drawn where the share of scenery is above this.
    rank: f32,
}

pub struct Scenery {
    biome: Biome,
    verge: Batch,
    landmark: Rc<Mesh>,
    containers: Rc<Mesh>,
    /// The most prominent first.
    items: EnumMap<Kind, Vec<Item>>,
}

impl Scenery {
    pub fn new(biome: Biome, salt: u32) -> Self {
        Self {
            biome,
            verge: Batch::fixed(verge::mesh(biome, salt), Material::Weathered, Shows::Shadowed),
            landmark: Rc::new(landmarks::of(biome)),
            containers: Rc::new(landmarks::containers()),
            items: layout::scatter(biome, salt),
        }
    }

    pub fn batches(&self, set: ModelSet, detail: &Detail, lens: &Lens) -> Vec<Batch> {
        let mut batches = vec![self.verge.clone()];
        let is_near = |instance: &Instance| {
            beyond_field(vec2(instance.position().x, instance.position().z)) < SHADOW_RANGE
        };
        for (kind, slot, triangles) in
            [(Kind::Pine, Slot::Tree, 56_000.0), (Kind::Ruin, Slot::Building, 24_000.0)]
        {
            let simple = models::get(ModelSet::Primitive, slot);
            let chosen = models::get(set, slot);
            let allowed = (triangles * detail.plenty) as usize / chosen.triangles();
            let mut fine = Vec::new();
            let mut coarse = Vec::new();
            let mut shadows = Vec::new();
            for (index, instance) in self.in_sight(kind, detail, lens) {
                let is_fine = index < allowed && set == ModelSet::Detailed;
                // A smaller stand-in shades the ground without blotching the model round it.
                shadows.extend(
                    is_near(&instance)
                        .then(|| instance.scaled(Vec3::splat(if is_fine { 0.8 } else { 1.0 }))),
                );
                if is_fine { &mut fine } else { &mut coarse }.push(instance);
            }
            batches.extend(chosen.batches(fine, Material::Weathered, Shows::Alone));
            batches.extend(simple.batches(coarse, Material::Weathered, Shows::Alone));
            batches.extend(simple.batches(shadows, Material::Weathered, Shows::OnlyShadow));
        }
        for (kind, mesh) in [(Kind::Landmark, &self.landmark), (Kind::Containers, &self.containers)]
        {
            let seen: Vec<_> =
                self.in_sight(kind, detail, lens).map(|(_, instance)| instance).collect();
            batches.push(Batch::new(
                mesh,
                seen.iter().copied().filter(is_near).collect(),
                Material::Weathered,
                Shows::OnlyShadow,
            ));
            batches.push(Batch::new(mesh, seen, Material::Weathered, Shows::Alone));
        }
        batches
    }

    /// Each with its place in the order of prominence.
    fn in_sight(
        &self,
        kind: Kind,
        detail: &Detail,
        lens: &Lens,
    ) -> impl Iterator<Item = (usize, Instance)> {
        let (radius, height) = kind.size(self.biome);
        let sees = lens.sight();
        let room = room_for(lens);
        let sway = if kind == Kind::Pine || (kind, self.biome) == (Kind::Landmark, Biome::Grass) {
            0.012
        } else {
            0.0
        };
        let kept = self.items[kind].iter().filter(|item| item.rank < detail.plenty);
        kept.enumerate().filter_map(move |(index, item)| {
            let radius = radius * item.scale;
            let height = height * item.scale;
            // The margin is for a shadow that falls into the picture.
            let scale = sees(item.foot, radius + height * 1.4)
                .then(|| item.scale * room(item.foot, radius, height))?;
            let place =
                Affine3A::from_scale_rotation_translation(Vec3::splat(scale), item.turn, item.foot);
            (scale > 0.01).then(|| (index, Instance::new(place).tinted(item.tint).swaying(sway)))
        })
    }
}

/// The share of its size that something of a radius and height may have without hiding any of the field.
///
/// Every line from the field to the camera stays over the strip that the field sweeps toward it. So this
/// depends on the camera's angles alone, and nothing grows or shrinks while a player drives about.
fn room_for(lens: &Lens) -> impl Fn(Vec3, f32, f32) -> f32 + use<> {
    let (right, _) = lens.axes();
    let back = -lens.forward();
    let toward = back.with_y(0.0).normalize();
    let slope = back.y / back.x.hypot(back.z);
    let half_width = FIELD / 2.0 * (right.x.abs() + right.z.abs());
    move |foot, radius, height| {
        let offset = foot - FIELD_CENTRE;
        let flat = vec2(foot.x, foot.z);
        let aside = offset.dot(right);
        // The strip starts at the line between the two corners that bound it.
        let corner = Vec3::new(right.x.signum(), 0.0, right.z.signum()) * FIELD / 2.0;
        let start = corner.dot(toward) * (aside / half_width).clamp(-1.0, 1.0);
        let behind = 1.0 - smoothstep(-2.0, 0.0, offset.dot(toward) - start);
        let clear = smoothstep(-0.6, 0.2, aside.abs() - half_width - radius);
        let under =
            smoothstep(0.9, 1.1, (beyond_field(flat) - radius) * slope * 0.6 / (height + foot.y));
        behind.max(clear).max(under)
    }
}
