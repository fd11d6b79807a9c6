//! What kind of run this is: where its stages come from, how many there are and how hard they press.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::IntoEnumIterator;

use super::content::training_level;
use super::enemies::Pace;
use super::{BATTLES, Biome, Objective, Roster, Route, STAGES, Stage, classic_level, generate};
use crate::engine::Setup;

pub const MAX_ENDLESS_STAGE: u32 = 9_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Mode {
    Classic,
    /// With the biome of its stage 1.
    Endless(Biome),
    Expedition,
    Training,
}

impl Mode {
    /// Reads the options `campaign` and `biome`.
    pub fn from_setup(setup: &Setup) -> Result<Self, String> {
        let biomes = Vec::from_iter(Biome::iter().map(|biome| (biome.name(), biome)));
        // A daily run offers no choice of biome, so its seed makes one.
        let usual_biome = setup.daily.map_or(Biome::Grass, |_| Biome::by_seed(setup.seed));
        let endless = Self::Endless(setup.choice("biome", &biomes)?.unwrap_or(usual_biome));
        let usual = if setup.daily.is_some() { endless } else { Self::Classic };
        let modes = [Self::Classic, endless, Self::Expedition, Self::Training]
            .map(|mode| (mode.name(), mode));
        Ok(setup.choice("campaign", &modes)?.unwrap_or(usual))
    }

    /// As `--campaign` takes it. Boards and saved runs go by it too.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Endless(_) => "endless",
            Self::Expedition => "expedition",
            Self::Training => "training",
        }
    }

    pub fn final_stage(self) -> u32 {
        match self {
            Self::Classic => STAGES,
            Self::Endless(_) => MAX_ENDLESS_STAGE,
            Self::Expedition => BATTLES,
            Self::Training => 1,
        }
    }

    pub fn takes_pack_stages(self) -> bool {
        self == Self::Classic
    }

    /// Whether the run's seed makes its maps.
    pub fn generates_maps(self) -> bool {
        matches!(self, Self::Endless(_) | Self::Expedition)
    }

    /// For an expedition, that of the first route on offer.
    pub fn stage(self, seed: u64, number: u32, roster: &Roster) -> Stage {
        match self {
            Self::Classic => Stage::of(classic_level(number)),
            Self::Endless(first) => Stage {
                level: generate(seed, number, first, roster),
                biome: first.at_stage(number),
                objective: Objective::HoldTheEagle,
            },
            Self::Expedition => Route::on_offer(seed, number, roster)[0].stage(number, roster),
            Self::Training => Stage {
                level: training_level(),
                biome: Biome::Grass,
                objective: Objective::Training,
            },
        }
    }

    pub(super) fn pace(self, number: u32) -> Pace {
        match self {
            Self::Classic | Self::Training => Pace::at(number),
            Self::Endless(_) => Pace::at(number * 2 - 1),
            // Its battles are short, so they come to the point sooner.
            Self::Expedition => {
                let usual = Pace::at(10 + number * 2);
                Pace {
                    hunt_from_tick: usual.hunt_from_tick / 3,
                    siege_from_tick: usual.siege_from_tick * 2 / 3,
                    ..usual
                }
            }
        }
    }
}
