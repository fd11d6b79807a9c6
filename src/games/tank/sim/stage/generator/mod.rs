//! Generated stages: a family draws the layout, and what every map must have is then built into it.

mod country;
mod districts;
mod guarantees;
mod lots;
mod plan;
mod works;

use super::{Biome, Level};
use crate::engine::Rng;
use crate::games::tank::sim::content::endless_wave;
use crate::games::tank::sim::{Roster, Terrain};
use plan::Plan;

/// A layout seldom fails even once. After this many, the map is open ground with what it must have.
const ATTEMPTS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Diamond,
    Districts,
    Fortress,
    Lake,
    Maze,
    Ridges,
    River,
    Town,
}

impl Family {
    pub const ALL: [Self; 8] = [
        Self::Diamond,
        Self::Districts,
        Self::Fortress,
        Self::Lake,
        Self::Maze,
        Self::Ridges,
        Self::River,
        Self::Town,
    ];

    /// A run meets them all, in an order of its own, before it meets one again.
    pub fn of(seed: u64, stage: u32) -> Self {
        let mut order = Self::ALL;
        Rng::stream(seed, "tank families", 0).shuffle(&mut order);
        order[stage as usize % order.len()]
    }

    fn draw(self, plan: &mut Plan) {
        match self {
            Self::Diamond => plan.diamond(),
            Self::Districts => plan.districts(),
            Self::Fortress => plan.fortress(),
            Self::Lake => plan.lake(),
            Self::Maze => plan.maze(),
            Self::Ridges => plan.ridges(),
            Self::River => plan.river(),
            Self::Town => plan.town(),
        }
    }
}

/// An endless stage, in a run whose first stage has the biome `first`.
pub fn generate(seed: u64, stage: u32, first: Biome, roster: &Roster) -> Level {
    let biome = first.at_stage(stage);
    let rng = Rng::stream(seed, "tank map", stage.into());
    let terrain = lay_out(Family::of(seed, stage), biome, rng);
    let place = match biome {
        Biome::Grass => "Meadow",
        Biome::Snow => "Tundra",
        Biome::Industrial => "Foundry",
    };
    let wave = endless_wave(roster, stage, &mut Rng::stream(seed, "tank wave", stage.into()));
    Level { name: format!("{place} {stage}"), wave, terrain }
}

fn lay_out(family: Family, biome: Biome, mut rng: Rng) -> Terrain {
    for _ in 0..ATTEMPTS {
        let mut plan = Plan::new(biome, rng);
        family.draw(&mut plan);
        // These have few parts, or half as many, so they would come out alike too often.
        if plan.is_mirrored || family == Family::Ridges {
            plan.weather();
        }
        if plan.make_fit() {
            return plan.terrain;
        }
        rng = plan.rng;
    }
    let mut bare = Plan::new(biome, rng);
    bare.make_fit();
    bare.terrain
}
