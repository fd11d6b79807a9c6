//! One model by itself, drawn over the interface.

use glam::{Affine3A, Vec2, Vec3, Vec4, vec3};

use super::biome::Climate;
use super::coarse_meshes;
use super::detail::{COARSE_TILE_PIXELS, Detail};
use super::gpu::{self, Batch, Frame, Instance, Material, Shows};
use super::layers::stock_batch;
use super::lens::Lens;
use super::models::{self, Model, ModelSet, Slot};
use super::pieces::{self, Stock};
use crate::games::tank::sim::{Ability, EnemyDef};
use crate::ui::{Rect, Ui};

const SPREAD: f32 = 0.25;

/// Fills `rect` with a model, turned by `turn` radians from facing the viewer. It costs one draw call.
pub fn draw_model(ui: &mut Ui, rect: Rect, set: ModelSet, slot: Slot, turn: f32) {
    submit(ui, rect, &models::get(set, slot), turned(turn), None);
}

pub fn draw_enemy(ui: &mut Ui, rect: Rect, set: ModelSet, def: &EnemyDef, turn: f32) {
    let model = models::get(set, Slot::Enemy(def.model));
    let leaves = pieces::shield(Affine3A::from_rotation_y(turn), 0.0);
    let has_shield = def.ability == Some(Ability::Shield);
    let shield = has_shield.then(|| stock_batch(Stock::Leaf, leaves.into()));
    submit(ui, rect, &model, model.painted(turned(turn), def), shield);
}

fn turned(turn: f32) -> Instance {
    Instance::new(Affine3A::from_rotation_y(turn))
}

fn submit(ui: &mut Ui, rect: Rect, model: &Model, instance: Instance, added: Option<Batch>) {
    let middle = Vec3::Y * model.height / 2.0;
    let aspect = rect.w / rect.h;
    let distance = model.radius / (SPREAD * aspect.min(1.0));
    let eye = middle + vec3(0.0, 0.42, 0.91) * distance;
    let mut frame = Frame {
        lens: Lens { eye, target: middle, spread: SPREAD, aspect, shift: Vec2::ZERO },
        climate: Climate::studio(),
        seconds: 0.0,
        outdoors: false,
        detail: Detail::thumbnail(),
        players: [Vec4::ZERO; 2],
        flashes: [Vec4::ZERO; 3],
        batches: model
            .batches(vec![instance], Material::Plain, Shows::Alone)
            .chain(added)
            .collect(),
    };
    if rect.w.min(rect.h) * ui.pixels_per_dp() / (2.0 * model.radius) < COARSE_TILE_PIXELS {
        coarse_meshes::swap_into(&mut frame.batches);
    }
    gpu::submit(ui, rect, frame);
}
