//! What kind of run this is: where its stages come from, how many there are and how hard they press.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::IntoEnumIterator;

use super::{Biome, Objective, Roster, STAGES, Stage, classic_level, generate};
use crate::engine::Setup;

pub const MAX_ENDLESS_STAGE: u32 = 9_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Mode {
    Classic,
    /// With the biome of its stage 1.
    Endless(Biome),
}

impl Mode {
    /// Reads the options `campaign` and `biome`.
    pub fn from_setup(setup: &Setup) -> Result<Self, String> {
        let biomes = Vec::from_iter(Biome::iter().map(|biome| (biome.name(), biome)));
        // A daily run offers no choice of biome, so its seed makes one.
        let usual_biome = setup.daily.map_or(Biome::Grass, |_| Biome::by_seed(setup.seed));
        let endless = Self::Endless(setup.choice("biome", &biomes)?.unwrap_or(usual_biome));
        let usual = if setup.daily.is_some() { endless } else { Self::Classic };
        let modes = [Self::Classic, endless].map(|mode| (mode.name(), mode));
        Ok(setup.choice("campaign", &modes)?.unwrap_or(usual))
    }

    /// As `--campaign` takes it. Boards and saved runs go by it too.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Endless(_) => "endless",
        }
    }

    pub fn final_stage(self) -> u32 {
        match self {
            Self::Classic => STAGES,
            Self::Endless(_) => MAX_ENDLESS_STAGE,
        }
    }

    pub fn takes_pack_stages(self) -> bool {
        match self {
            Self::Classic => true,
            Self::Endless(_) => false,
        }
    }

    /// Whether the run's seed makes its maps.
    pub fn generates_maps(self) -> bool {
        match self {
            Self::Classic => false,
            Self::Endless(_) => true,
        }
    }

    pub fn stage(self, seed: u64, number: u32, roster: &Roster) -> Stage {
        match self {
            Self::Classic => Stage::of(classic_level(number)),
            Self::Endless(first) => Stage {
                level: generate(seed, number, first, roster),
                biome: first.at_stage(number),
                objective: Objective::HoldTheEagle,
            },
        }
    }

    /// The classic stage whose pace this one has.
    pub fn pace_stage(self, number: u32) -> u32 {
        match self {
            Self::Classic => number,
            Self::Endless(_) => number * 2 - 1,
        }
    }
}
