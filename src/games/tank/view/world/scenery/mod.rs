//! All that stands outside the field. What is tall makes way on the camera's side.

mod backdrop;
mod landmarks;
mod layout;
mod sights;
mod verge;

use std::rc::Rc;

use enum_map::{Enum, EnumMap};
use glam::{Affine3A, Quat, Vec3, Vec3Swizzles, vec2};

use super::detail::Detail;
use super::gpu::{Batch, Instance, Material, Shows};
use super::lens::{FIELD, FIELD_CENTRE, Lens, beyond_field};
use super::mesh::Mesh;
use super::models::{self, ModelSet, Slot};
use super::noise::smoothstep;
use crate::games::tank::sim::Biome;
use crate::games::tank::view::pack::{self, Role};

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
    backdrop: Batch,
    /// What stands in for the detailed pine, farther off.
    fir: Rc<Mesh>,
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
            backdrop: Batch::fixed(backdrop::mesh(biome, salt), Material::Weathered, Shows::Alone),
            fir: Rc::new(landmarks::fir(biome)),
            landmark: Rc::new(landmarks::of(biome)),
            containers: Rc::new(landmarks::containers()),
            items: layout::scatter(biome, salt),
        }
    }

    pub fn batches(&self, set: ModelSet, detail: &Detail, lens: &Lens) -> Vec<Batch> {
        let mut batches = vec![self.verge.clone()];
        // A camera that has swung round to stand among it would see nothing else.
        let is_among_it =
            lens.eye.z < FIELD / 2.0 && beyond_field(lens.eye.xz()) > backdrop::NEAREST;
        if !detail.is_far && !is_among_it && lens.reach() > backdrop::NEAREST {
            batches.push(self.backdrop.clone());
        }
        let solid =
            |mesh, instances, shows| Batch::new(mesh, instances, Material::Weathered, shows);
        let [pine, ruin] =
            [Slot::Tree, Slot::Building].map(|slot| models::get(ModelSet::Primitive, slot));
        let sees = lens.sight();
        for kind in [Kind::Pine, Kind::Ruin, Kind::Landmark, Kind::Containers] {
            let (simple, chosen) = match kind {
                Kind::Pine => (&pine.parts[0], Some((Slot::Tree, 56_000.0))),
                Kind::Ruin => (&ruin.parts[0], Some((Slot::Building, 24_000.0))),
                Kind::Landmark => (&self.landmark, None),
                Kind::Containers => (&self.containers, None),
            };
            let is_detailed = set == ModelSet::Detailed;
            let chosen = chosen.filter(|_| is_detailed).map(|(slot, triangles)| {
                let model = models::get(set, slot);
                ((triangles * detail.plenty) as usize / model.triangles(), model)
            });
            let allowed = chosen.as_ref().map_or(0, |(allowed, _)| *allowed);
            // From far off, our pine's needles are finer than a pixel. A pack's tree may be anything.
            let is_needless = detail.is_far && kind == Kind::Pine && !has_pack_tree();
            let (radius, height) = kind.size(self.biome);
            let mut fine = Vec::new();
            let mut coarse = Vec::new();
            let mut shadows = Vec::new();
            for (index, instance, scale) in self.standing(kind, detail, lens) {
                let is_fine = index < allowed;
                let foot = instance.position();
                // Whether in sight or not, so that the shadow map outlasts the camera's moves.
                if beyond_field(foot.xz()) < SHADOW_RANGE {
                    // A smaller stand-in shades the ground without blotching the model round it.
                    let is_standing_in = is_fine || (is_detailed && kind == Kind::Pine);
                    shadows.push(instance.scaled(Vec3::splat(if is_standing_in {
                        0.8
                    } else {
                        1.0
                    })));
                }
                if [0.25, 0.75]
                    .iter()
                    .any(|share| sees(foot + Vec3::Y * height * scale * *share, radius * scale))
                {
                    if is_fine && !is_needless { &mut fine } else { &mut coarse }.push(instance);
                }
            }
            if let Some((_, model)) = chosen {
                batches.extend(model.batches(fine, Material::Weathered, Shows::Alone));
            }
            let distant = if is_detailed && kind == Kind::Pine { &self.fir } else { simple };
            batches.push(solid(simple, shadows, Shows::OnlyShadow));
            batches.push(solid(distant, coarse, Shows::Alone));
        }
        batches
    }

    /// Each with its place in the order of prominence, and its scale.
    fn standing(
        &self,
        kind: Kind,
        detail: &Detail,
        lens: &Lens,
    ) -> impl Iterator<Item = (usize, Instance, f32)> {
        let (radius, height) = kind.size(self.biome);
        let room = room_for(lens);
        let sway = if kind == Kind::Pine || (kind, self.biome) == (Kind::Landmark, Biome::Grass) {
            0.012
        } else {
            0.0
        };
        let kept = self.items[kind].iter().filter(|item| item.rank < detail.plenty);
        kept.enumerate().filter_map(move |(index, item)| {
            let share = room(item.foot, radius * item.scale, height * item.scale);
            // In steps, so that rounding in the camera's angles does not count as a change.
            let scale = item.scale * (share * 64.0).round() / 64.0;
            let place =
                Affine3A::from_scale_rotation_translation(Vec3::splat(scale), item.turn, item.foot);
            (scale > 0.01)
                .then(|| (index, Instance::new(place).tinted(item.tint).swaying(sway), scale))
        })
    }
}

fn has_pack_tree() -> bool {
    pack::has(&Role::Model("environment-tree".into()))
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
