//! The models of both sets, each made or loaded once.

mod fit;
pub mod glb;
mod primitive;

use std::cell::RefCell;
use std::rc::Rc;

use glam::Vec3;

use super::gpu::{Batch, Instance, Material, Shows};
use super::mesh::Mesh;
use super::palette::{as_light, enemy_colour};
use crate::games::tank::sim::{EnemyKind, Supply};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ModelSet {
    #[default]
    Detailed,
    Primitive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Player,
    Enemy,
    /// These two are other scenes of the enemy's file, where it has them.
    FastEnemy,
    PowerEnemy,
    Heavy,
    Eagle,
    Pickup(Supply),
    Building,
    Tree,
    Bush,
}

impl Slot {
    pub fn of(kind: EnemyKind) -> Self {
        [Self::Enemy, Self::FastEnemy, Self::PowerEnemy, Self::Heavy][kind as usize]
    }

    /// The most needed first.
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Player, Self::Eagle, Self::Bush, Self::Tree, Self::Building];
        EnemyKind::ALL.map(Self::of).into_iter().chain(others).chain(Supply::ALL.map(Self::Pickup))
    }

    fn load(self) -> glb::Loaded {
        match self {
            Self::Player => glb::load("player", ""),
            Self::Enemy => glb::load("enemy", ""),
            Self::FastEnemy => glb::load("enemy", "fast"),
            Self::PowerEnemy => glb::load("enemy", "power"),
            Self::Heavy => glb::load("heavy", ""),
            Self::Eagle => glb::load("eagle", ""),
            Self::Pickup(supply) => glb::load(&format!("pickup-{}", supply.name()), ""),
            Self::Building => glb::load("environment-building", ""),
            Self::Tree => glb::load("environment-tree", ""),
            Self::Bush => glb::load("environment-bush", ""),
        }
    }
}

/// Meshes that stand centred on the ground at their slot's size and face +z.
pub struct Model {
    pub parts: Vec<Rc<Mesh>>,
    pub height: f32,
    /// Of the smallest ball about its middle that holds it.
    pub radius: f32,
    /// Its foremost point: for a tank, the mouth of the barrel.
    pub muzzle: Vec3,
    tint: Vec3,
    bleach: f32,
}

impl Model {
    pub fn new(slot: Slot, meshes: Vec<Mesh>, from_pack: bool) -> Self {
        let kind = EnemyKind::ALL.into_iter().find(|&kind| Slot::of(kind) == slot);
        // Our enemies are grey. A pack's have colours of their own, which only the three that share a file give up.
        let (tint, bleach) = match kind {
            Some(kind) if !from_pack => (as_light(enemy_colour(kind)), 0.0),
            Some(kind) if kind != EnemyKind::Heavy => {
                (as_light(enemy_colour(kind)) * 1.3 + 0.1, 0.75)
            }
            _ => (Vec3::ONE, 0.0),
        };
        Self { tint, bleach, ..fit::fit(slot, meshes, from_pack) }
    }

    pub fn triangles(&self) -> usize {
        self.parts.iter().map(|part| part.triangles()).sum()
    }

    /// In the colour of its kind.
    pub fn painted(&self, instance: Instance) -> Instance {
        instance.tinted(self.tint).bleached(self.bleach)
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

thread_local! {
    static MADE: RefCell<Vec<(ModelSet, Slot, Rc<Model>)>> = const { RefCell::new(Vec::new()) };
}

/// While a file is on its way, the primitive model stands in.
pub fn get(set: ModelSet, slot: Slot) -> Rc<Model> {
    arrived(set, slot).unwrap_or_else(|| get(ModelSet::Primitive, slot))
}

/// Whether the models that play needs at once are here.
pub fn models_ready() -> bool {
    let main = [Slot::Player, Slot::Enemy, Slot::Heavy, Slot::Eagle];
    // Every one is asked for, so that they download together.
    main.map(|slot| arrived(ModelSet::Detailed, slot)).iter().all(Option::is_some)
}

/// Asks for one model that is not here yet, so that each is ready before it is seen and no frame reads two.
pub fn load_next() {
    if let Some(slot) = Slot::all().find(|&slot| made(ModelSet::Detailed, slot).is_none()) {
        arrived(ModelSet::Detailed, slot);
    }
}

/// Asks for every model, and gives whether all have been read.
pub fn load_all() -> bool {
    Slot::all().filter(|&slot| arrived(ModelSet::Detailed, slot).is_none()).count() == 0
}

fn made(set: ModelSet, slot: Slot) -> Option<Rc<Model>> {
    MADE.with_borrow(|made| {
        made.iter().find(|entry| (entry.0, entry.1) == (set, slot)).map(|entry| entry.2.clone())
    })
}

fn arrived(set: ModelSet, slot: Slot) -> Option<Rc<Model>> {
    if let Some(model) = made(set, slot) {
        return Some(model);
    }
    let model = match set {
        ModelSet::Primitive => Rc::new(Model::new(slot, vec![primitive::build(slot)], false)),
        ModelSet::Detailed => match slot.load() {
            glb::Loaded::Pending => return None,
            glb::Loaded::Missing => get(ModelSet::Primitive, slot),
            glb::Loaded::Ready { meshes, from_pack } => {
                Rc::new(Model::new(slot, meshes, from_pack))
            }
        },
    };
    MADE.with_borrow_mut(|made| made.push((set, slot, model.clone())));
    Some(model)
}
