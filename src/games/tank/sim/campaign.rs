//! Which stages a run plays, and how a set-up chooses them.
//!
//! Options: `campaign`, `stage`, `stages`, `players`, `partner`, `biome`; `level-text`, which stands
//! in for the first stage; and `level-1` to `level-35`, a pack's stages. Levels travel as text so
//! that a replay needs no file.

use nanoserde::{DeJson, SerBin, SerJson};

use super::{Biome, Level, generate};
use crate::engine::Setup;

pub const STAGES: u32 = 35;
pub const MAX_ENDLESS_STAGE: u32 = 9_999;
pub const CUSTOM_LEVEL_OPTION: &str = "level-text";

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Campaign {
    pub seed: u64,
    /// The biome of stage 1 of an endless run; `None` in the classic campaign.
    pub endless: Option<Biome>,
    pub first_stage: u32,
    /// Clearing it wins the run.
    pub last_stage: u32,
    /// Whether the computer sits in the second seat. It sends commands like anyone else.
    pub partner: bool,
    /// Whether the first stage is the player's own.
    pub custom: bool,
    /// Stages that stand in for the usual ones, by number.
    pub replaced: Vec<(u32, Level)>,
}

impl Campaign {
    pub fn from_setup(setup: &Setup) -> Result<Self, String> {
        let is_endless = setup.choice("campaign", &[("classic", false), ("endless", true)])?;
        let biome = setup.choice("biome", &Biome::ALL.map(|biome| (biome.name(), biome)))?;
        let is_endless = is_endless.unwrap_or(setup.daily.is_some());
        let final_stage = if is_endless { MAX_ENDLESS_STAGE } else { STAGES };
        let first_stage = setup.number("stage", 1..=final_stage)?.unwrap_or(1);
        let stages = setup.number("stages", 1..=MAX_ENDLESS_STAGE)?.unwrap_or(final_stage);
        let last_stage = final_stage.min(first_stage + stages - 1);
        let read = |option: &str, number| {
            let level = setup.get(option).map(|text| Level::parse(text, number)).transpose();
            level.map_err(|error| format!("{option}: {error}"))
        };
        let custom = read(CUSTOM_LEVEL_OPTION, first_stage)?;
        let mut replaced = Vec::from_iter(custom.clone().map(|level| (first_stage, level)));
        if !is_endless {
            for number in first_stage..=last_stage {
                replaced.extend(read(&pack_option(number), number)?.map(|level| (number, level)));
            }
        }
        // A daily run offers no choice of biome, so its seed makes one.
        let usual = setup.daily.map_or(Biome::Grass, |_| Biome::ALL[(setup.seed % 3) as usize]);
        Ok(Self {
            seed: setup.seed,
            endless: is_endless.then(|| biome.unwrap_or(usual)),
            first_stage,
            last_stage,
            partner: setup.choice("partner", &[("on", true), ("off", false)])?.unwrap_or(false),
            custom: custom.is_some(),
            replaced,
        })
    }

    pub fn replacement(&self, stage: u32) -> Option<&Level> {
        self.replaced.iter().find(|(number, _)| *number == stage).map(|(_, level)| level)
    }

    pub fn level(&self, stage: u32) -> (Level, Biome) {
        let level = match (self.replacement(stage), self.endless) {
            (Some(level), _) => level.clone(),
            (None, Some(first)) => {
                return (generate(self.seed, stage, first), first.at_stage(stage));
            }
            (None, None) => classic_level(stage),
        };
        let biome = Biome::of(&level.terrain);
        (level, biome)
    }

    /// The classic stage whose pace this one has.
    pub fn difficulty(&self, stage: u32) -> u32 {
        if self.endless.is_some() { stage * 2 - 1 } else { stage }
    }
}

/// The set-up option that holds a pack's stage.
pub fn pack_option(stage: u32) -> String {
    format!("level-{stage}")
}

pub fn classic_level(stage: u32) -> Level {
    let text = CLASSIC[stage.clamp(1, STAGES) as usize - 1];
    Level::parse(text, stage).expect("the built-in stages are valid")
}

macro_rules! level_files {
    ($($name:literal)*) => {
        [$(include_str!(concat!("../../../../levels/tank/", $name, ".txt"))),*]
    };
}

const CLASSIC: [&str; STAGES as usize] = level_files!(
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16" "17" "18"
    "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30" "31" "32" "33" "34" "35"
);
