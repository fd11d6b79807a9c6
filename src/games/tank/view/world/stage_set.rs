//! All that lasts for a stage: the field and the scenery, and which of their plants are in sight.

use std::rc::Rc;

use super::biome::Climate;
use super::detail::Detail;
use super::field::{self, Field};
use super::gpu::{Batch, Material};
use super::lens::Lens;
use super::models::{self, Model, ModelSet, Slot};
use super::scenery::Scenery;
use crate::games::tank::sim::{Battle, Biome};
use crate::platform::pack;

pub struct StageSet {
    /// The biome, a number that varies the scenery, and the revision of the packs that may replace it.
    key: (Biome, u32, u64),
    field: Field,
    scenery: Scenery,
    in_sight: Option<InSight>,
}

/// Bushes and scenery as one camera saw them. They serve until it has moved on, which spares most
/// frames the sifting of a thousand trees and a dozen uploads.
struct InSight {
    lens: Lens,
    plenty: f32,
    is_far: bool,
    models: [*const Model; 3],
    batches: Vec<Batch>,
}

impl StageSet {
    /// Brings `kept` up to date with the battle, rebuilding no more than has changed.
    pub fn keep_up<'a>(
        kept: &'a mut Option<Self>,
        battle: &Battle,
        climate: Climate,
        calm: bool,
    ) -> &'a mut Self {
        let seed = if battle.campaign.mode.generates_maps() { battle.campaign.seed } else { 0 };
        let salt = (battle.stage + seed as u32 % 4096) * 16;
        let key = (battle.biome, salt, pack::revision());
        let terrain = field::appearance(battle, calm);
        kept.take_if(|stage_set| stage_set.key != key);
        let new_field = || Field::new(terrain.clone(), climate, salt);
        let stage_set = kept.get_or_insert_with(|| Self {
            key,
            field: new_field(),
            scenery: Scenery::new(battle.biome, salt),
            in_sight: None,
        });
        if !stage_set.field.can_become(&terrain) {
            stage_set.field = new_field();
            stage_set.in_sight = None;
        }
        stage_set.field.show(terrain);
        stage_set
    }

    pub fn has_ice(&self) -> bool {
        self.field.has_ice()
    }

    /// The field, then what moves on it, then bushes and scenery: the most important first.
    pub fn batches_round(
        &mut self,
        moving: Vec<Batch>,
        set: ModelSet,
        detail: &Detail,
        lens: &Lens,
    ) -> Vec<Batch> {
        let slots = [Slot::Bush, Slot::Tree, Slot::Building];
        let models = slots.map(|slot| Rc::as_ptr(&models::get(set, slot)));
        let Detail { plenty, is_far, .. } = *detail;
        self.in_sight.take_if(|seen| {
            (seen.models, seen.plenty, seen.is_far) != (models, plenty, is_far)
                || !seen.lens.has_sight_of(lens)
        });
        let seen = self.in_sight.get_or_insert_with(|| {
            let mut batches = self.field.bushes(set, detail, &lens.sight());
            batches.extend(self.scenery.batches(set, detail, lens));
            InSight { lens: *lens, plenty, is_far, models, batches }
        });
        let is_hemmed_in = lens.reach() < field::NEAR_GROUND;
        let mut batches = self.field.batches(detail, is_hemmed_in);
        let is_ice_clear = !(detail.is_far && detail.plain_light);
        let shows_sky = !is_hemmed_in || (self.field.has_ice() && is_ice_clear);
        batches.extend(
            moving.into_iter().filter(|batch| shows_sky || batch.material != Material::Sky),
        );
        batches.extend_from_slice(&seen.batches);
        batches
    }
}
