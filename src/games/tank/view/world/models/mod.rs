//! The models of both sets, each made or loaded once.

mod fit;
pub mod glb;
mod primitive;

use std::cell::RefCell;
use std::rc::Rc;

use enum_map::{Enum, EnumMap};
use glam::Vec3;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::gpu::{Batch, Instance, Material, Shows};
use super::mesh::Mesh;
use super::palette::{as_light, enemy_colour};
use crate::games::tank::sim::{Biome, BossId, Chassis, EnemyDef, Supply};
use crate::platform::pack::ByRevision;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum)]
pub enum ModelSet {
    #[default]
    Detailed,
    Primitive,
}

/// The shape of a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Giant {
    Harvester,
    Icebreaker,
    Furnace,
}

impl Giant {
    pub fn of(boss: BossId) -> Self {
        Self::closing(boss.def().biome)
    }

    pub fn closing(biome: Biome) -> Self {
        match biome {
            Biome::Grass => Self::Harvester,
            Biome::Snow => Self::Icebreaker,
            Biome::Industrial => Self::Furnace,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Slot {
    Player,
    Enemy(Chassis),
    Eagle,
    Pickup(Supply),
    Building,
    Tree,
    Bush,
    Boss(Giant),
    Truck,
    Gate,
    Sentry,
}

impl Slot {
    /// The most needed first.
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Player, Self::Eagle, Self::Bush, Self::Tree, Self::Building];
        let works = [Self::Truck, Self::Gate, Self::Sentry];
        let common = Chassis::iter().map(Self::Enemy).chain(others);
        common
            .chain(Supply::iter().map(Self::Pickup))
            .chain(works)
            .chain(Giant::iter().map(Self::Boss))
    }

    /// Other modes fetch these only if they come to show one.
    fn is_for_expeditions(self) -> bool {
        use Chassis::{Bulwark, Mender, Mortar, Sapper};
        matches!(
            self,
            Self::Enemy(Mortar | Bulwark | Sapper | Mender)
                | Self::Boss(_)
                | Self::Truck
                | Self::Gate
                | Self::Sentry
        )
    }

    /// The name of its file, ours or a pack's, without the ending.
    pub fn file(self) -> String {
        match self {
            Self::Player => "player".into(),
            Self::Enemy(Chassis::Heavy) => "heavy".into(),
            Self::Enemy(Chassis::Basic | Chassis::Fast | Chassis::Power) => "enemy".into(),
            Self::Enemy(chassis) => format!("enemy-{}", <&str>::from(chassis)),
            Self::Boss(giant) => format!("boss-{}", <&str>::from(giant)),
            Self::Truck => "truck".into(),
            Self::Gate => "gate".into(),
            Self::Sentry => "sentry".into(),
            Self::Eagle => "eagle".into(),
            Self::Pickup(supply) => format!("pickup-{}", supply.name()),
            Self::Building => "environment-building".into(),
            Self::Tree => "environment-tree".into(),
            Self::Bush => "environment-bush".into(),
        }
    }

    /// The scene to take from a file that has it, in place of the default one.
    fn scene(self) -> &'static str {
        match self {
            Self::Enemy(chassis @ (Chassis::Fast | Chassis::Power)) => chassis.into(),
            _ => "",
        }
    }
}

/// How a model takes the colour of an enemy's kind.
#[derive(Clone, Copy)]
enum Finish {
    /// Our enemies are grey, to be tinted.
    Primer,
    /// A pack's model that several kinds share gives up most of its own colours.
    Repainted,
    OwnColours,
}

/// Meshes that stand centred on the ground at their slot's size and face +z.
pub struct Model {
    pub parts: Vec<Rc<Mesh>>,
    pub height: f32,
    /// Of the smallest ball about its middle that holds it.
    pub radius: f32,
    /// Its foremost point: for a tank, the mouth of the barrel.
    pub muzzle: Vec3,
    finish: Finish,
}

impl Model {
    pub fn new(slot: Slot, meshes: Vec<Mesh>, from_pack: bool) -> Self {
        let finish = match slot {
            Slot::Enemy(_) if !from_pack => Finish::Primer,
            Slot::Enemy(Chassis::Basic | Chassis::Fast | Chassis::Power) => Finish::Repainted,
            _ => Finish::OwnColours,
        };
        Self { finish, ..fit::fit(slot, meshes, from_pack) }
    }

    pub fn triangles(&self) -> usize {
        self.parts.iter().map(|part| part.triangles()).sum()
    }

    /// In the colour of this kind.
    pub fn painted(&self, instance: Instance, def: &EnemyDef) -> Instance {
        let colour = as_light(enemy_colour(def));
        match self.finish {
            Finish::Primer => instance.tinted(colour),
            Finish::Repainted => instance.tinted(colour * 1.3 + 0.1).bleached(0.75),
            Finish::OwnColours => instance,
        }
    }

    pub fn batches(
        &self,
        instances: Vec<Instance>,
        material: Material,
        shows: Shows,
    ) -> impl Iterator<Item = Batch> {
        let instances = Rc::new(instances);
        self.parts.iter().map(move |part| Batch {
            mesh: part.clone(),
            picture: part.picture.clone(),
            instances: instances.clone(),
            material,
            shows,
        })
    }
}

type Made = EnumMap<ModelSet, EnumMap<Slot, Option<Rc<Model>>>>;

thread_local! {
    static MADE: RefCell<ByRevision<Made>> = RefCell::default();
}

/// While a file is on its way, the primitive model stands in.
pub fn get(set: ModelSet, slot: Slot) -> Rc<Model> {
    arrived(set, slot).unwrap_or_else(|| get(ModelSet::Primitive, slot))
}

/// A battle waits for these. A page fetches the others afterwards, so that they do not hold it up.
const NEEDED_TO_PLAY: [Slot; 3] = [Slot::Player, Slot::Enemy(Chassis::Basic), Slot::Eagle];

pub fn models_ready() -> bool {
    // Every one is asked for, so that they download together.
    NEEDED_TO_PLAY.map(|slot| arrived(ModelSet::Detailed, slot)).iter().all(Option::is_some)
}

/// Asks for one model that is not here yet, so that each is ready before it is seen and no frame reads two.
pub fn load_next(on_expedition: bool) {
    let mut wanted = Slot::all().filter(|slot| on_expedition || !slot.is_for_expeditions());
    if let Some(slot) = wanted.find(|&slot| made(ModelSet::Detailed, slot).is_none()) {
        arrived(ModelSet::Detailed, slot);
    }
}

/// Asks for every model, and gives whether all have been read.
pub fn load_all() -> bool {
    Slot::all().filter(|&slot| arrived(ModelSet::Detailed, slot).is_none()).count() == 0
}

fn made(set: ModelSet, slot: Slot) -> Option<Rc<Model>> {
    MADE.with_borrow_mut(|made| made.current()[set][slot].clone())
}

fn arrived(set: ModelSet, slot: Slot) -> Option<Rc<Model>> {
    if let Some(model) = made(set, slot) {
        return Some(model);
    }
    let model = match set {
        ModelSet::Primitive => Rc::new(Model::new(slot, vec![primitive::build(slot)], false)),
        ModelSet::Detailed if !NEEDED_TO_PLAY.contains(&slot) && !models_ready() => return None,
        ModelSet::Detailed => match glb::load(&slot.file(), slot.scene()) {
            glb::Loaded::Pending => return None,
            glb::Loaded::Missing => get(ModelSet::Primitive, slot),
            glb::Loaded::Ready { meshes, from_pack } => {
                Rc::new(Model::new(slot, meshes, from_pack))
            }
        },
    };
    MADE.with_borrow_mut(|made| made.current()[set][slot] = Some(model.clone()));
    Some(model)
}
