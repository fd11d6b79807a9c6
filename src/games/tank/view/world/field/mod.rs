//! The tiles of the field as meshes, each rebuilt only when its own tiles change.

mod ground;
mod plants;
mod pools;
mod walls;

use std::rc::Rc;

use glam::{Vec3, vec3};

use super::biome::Climate;
use super::detail::Detail;
use super::gpu::{Batch, Instance, Material, Shows};
use super::mesh::Mesh;
use super::models::{self, ModelSet, Slot};
use crate::games::tank::sim::{BASE_WALL, Battle, HZ, SHOVEL_BLINK_TICKS, SIZE, Terrain, Tile};
use crate::games::tank::view::pack;
use crate::games::tank::view::pack::Role;

pub use ground::elevation;

/// Half-tiles along each side of the field.
const CELLS: i32 = SIZE * 2;
/// How far beyond the field the ground goes for a camera that sees no farther.
pub const NEAR_GROUND: f32 = 17.0;
/// With more bushes than this many triangles allow, all of them are primitive.
const BUSH_TRIANGLES: usize = 52_000;

pub struct Field {
    climate: Climate,
    /// As it was first seen, which tells where bricks have fallen.
    intact: Terrain,
    shown: Terrain,
    ground: Batch,
    /// Without the hills.
    near_ground: Rc<Mesh>,
    /// The same in larger squares, for when its corners hold neither colour nor the light of explosions.
    plain_ground: Rc<Mesh>,
    /// Water and ice.
    pools: [Batch; 2],
    tufts: Batch,
    bricks: Batch,
    steel: Batch,
    bushes: Vec<Instance>,
}

/// The terrain as it looks: a shovel's steel blinks to brick before it goes.
pub fn appearance(battle: &Battle, calm: bool) -> Terrain {
    let mut terrain = battle.terrain.clone();
    let period = if calm { HZ } else { HZ / 4 };
    if (1..=SHOVEL_BLINK_TICKS).contains(&battle.shovel_ticks)
        && (battle.shovel_ticks / period).is_multiple_of(2)
    {
        for (x, y) in
            BASE_WALL.into_iter().filter(|&(x, y)| battle.terrain.tile(x, y) == Tile::Steel)
        {
            terrain.set(x, y, Tile::Brick);
        }
    }
    terrain
}

impl Field {
    pub fn new(terrain: Terrain, climate: Climate, salt: u32) -> Self {
        let mut field = Self {
            ground: Batch::fixed(
                ground::mesh(&terrain, salt, f32::INFINITY, 1),
                Material::Ground,
                Shows::Alone,
            ),
            near_ground: Rc::new(ground::mesh(&terrain, salt, NEAR_GROUND, 1)),
            plain_ground: Rc::new(ground::mesh(&terrain, salt, NEAR_GROUND, 2)),
            pools: pools::batches(&terrain),
            tufts: Batch::fixed(
                plants::tufts(&terrain, &climate, salt),
                Material::Plain,
                Shows::Alone,
            ),
            bricks: Batch::fixed(
                walls::bricks(&terrain, &terrain),
                Material::Brick,
                Shows::ShadowedAndMirrored,
            ),
            steel: Batch::new(
                &Rc::new(walls::steel_block()),
                walls::steel(&terrain),
                Material::Wall,
                Shows::ShadowedAndMirrored,
            ),
            bushes: plants::bushes(&terrain, climate.foliage),
            intact: terrain.clone(),
            shown: terrain,
            climate,
        };
        field.bricks.picture = Some(walls::courses());
        field.paint_floor();
        field
    }

    /// Whether `terrain` differs from what is shown in walls alone.
    pub fn can_become(&self, terrain: &Terrain) -> bool {
        let floor =
            |tile| Some(tile).filter(|tile| matches!(tile, Tile::Water | Tile::Ice | Tile::Bush));
        self.shown == *terrain
            || Terrain::places()
                .all(|(x, y)| floor(self.shown.tile(x, y)) == floor(terrain.tile(x, y)))
    }

    pub fn show(&mut self, terrain: Terrain) {
        if self.shown != terrain {
            self.bricks.mesh = Rc::new(walls::bricks(&terrain, &self.intact));
            let steel = walls::steel(&terrain);
            if *self.steel.instances != steel {
                self.steel.instances = Rc::new(steel);
            }
            self.shown = terrain;
            self.paint_floor();
        }
    }

    fn paint_floor(&mut self) {
        self.ground.picture = Some(Rc::new(ground::floor_map(
            &self.shown,
            &self.intact,
            self.climate.to_sun,
            !has_pack_bush(),
        )));
    }

    pub fn has_ice(&self) -> bool {
        self.pools[1].triangles() > 0
    }

    /// All but the bushes.
    pub fn batches(&self, detail: &Detail, is_hemmed_in: bool) -> Vec<Batch> {
        let [water, ice] = &self.pools;
        let mut batches =
            [&self.ground, &self.bricks, &self.steel, water, ice].map(Batch::clone).to_vec();
        if is_hemmed_in {
            let is_plain = detail.is_far && detail.plain_light;
            batches[0].mesh = if is_plain { &self.plain_ground } else { &self.near_ground }.clone();
        }
        if detail.is_far {
            let mesh = self.near_ground.clone();
            batches.push(Batch { mesh, shows: Shows::OnlyPainted, ..self.ground.clone() });
            batches.push(Batch { shows: Shows::OnlyPainted, ..self.tufts.clone() });
        } else if !detail.plain_light {
            batches.push(self.tufts.clone());
        }
        batches
    }

    pub fn bushes(
        &self,
        set: ModelSet,
        detail: &Detail,
        sees: &dyn Fn(Vec3, f32) -> bool,
    ) -> Vec<Batch> {
        let [simple, chosen] = [ModelSet::Primitive, set].map(|set| models::get(set, Slot::Bush));
        let allowed = (BUSH_TRIANGLES as f32 * detail.plenty) as usize;
        let shown =
            if chosen.triangles() * self.bushes.len() <= allowed { &chosen } else { &simple };
        let seen: Vec<_> =
            self.bushes.iter().copied().filter(|bush| sees(bush.position(), 1.0)).collect();
        // A pack's bush may have any shape, so no stand-in can cast its shadow.
        if has_pack_bush() && set == ModelSet::Detailed && Rc::ptr_eq(shown, &chosen) {
            return shown.batches(self.bushes.clone(), Material::Shrub, Shows::Shadowed).collect();
        }
        let lowered = vec3(0.9, 0.6 * chosen.height / simple.height, 0.9);
        let low = self.bushes.iter().map(|bush| bush.scaled(lowered)).collect();
        let shadows = simple.batches(low, Material::Shrub, Shows::OnlyShadow);
        shadows.chain(shown.batches(seen, Material::Shrub, Shows::Alone)).collect()
    }
}

fn has_pack_bush() -> bool {
    pack::has(&Role::Model("environment-bush".into()))
}
