//! The course of one run: its mode, the stages that it plays, and how a set-up chooses them.
//!
//! Options: `campaign`, `stage`, `stages`, `players`, `partner`, `biome`, `difficulty`; `level-text`, which stands
//! in for the first stage; `level-1` to `level-35`, a pack's stages; and `enemies-1` onward, files of
//! enemies. Files travel as text so that a replay needs none.

use nanoserde::{DeJson, SerBin, SerJson};

use super::{Difficulty, Level, MAX_ENDLESS_STAGE, Mode, Roster, Stage};
use crate::engine::Setup;

pub const CUSTOM_LEVEL_OPTION: &str = "level-text";

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Campaign {
    pub seed: u64,
    pub mode: Mode,
    #[nserde(default)]
    pub difficulty: Difficulty,
    pub first_stage: u32,
    /// Clearing it wins the run.
    pub last_stage: u32,
    /// Whether the computer sits in the second seat. It sends commands like anyone else.
    pub partner: bool,
    /// Whether the first stage is the player's own.
    pub custom: bool,
    /// Stages that stand in for the mode's own, by number.
    pub replaced: Vec<(u32, Level)>,
    pub roster: Roster,
}

impl Campaign {
    pub fn from_setup(setup: &Setup) -> Result<Self, String> {
        let mode = Mode::from_setup(setup)?;
        let roster = Roster::from_setup(setup)?;
        let final_stage = mode.final_stage();
        let first_stage = setup.number("stage", 1..=final_stage)?.unwrap_or(1);
        let stages = setup.number("stages", 1..=MAX_ENDLESS_STAGE)?.unwrap_or(final_stage);
        let last_stage = final_stage.min(first_stage + stages - 1);
        let read = |option: &str, number| {
            let level = setup.get(option).map(|text| Level::parse(text, number, &roster));
            level.transpose().map_err(|error| format!("{option}: {error}"))
        };
        let custom = read(CUSTOM_LEVEL_OPTION, first_stage)?;
        if custom.is_some() && matches!(mode, Mode::Expedition | Mode::Training) {
            return Err(format!(
                "a level of your own does not go with the campaign {}",
                mode.name()
            ));
        }
        let mut replaced = Vec::from_iter(custom.clone().map(|level| (first_stage, level)));
        if mode.takes_pack_stages() {
            for number in first_stage..=last_stage {
                replaced.extend(read(&pack_option(number), number)?.map(|level| (number, level)));
            }
        }
        Ok(Self {
            seed: setup.seed,
            mode,
            difficulty: if mode == Mode::Training {
                Difficulty::Cadet
            } else {
                Difficulty::from_setup(setup)?
            },
            first_stage,
            last_stage,
            partner: setup.choice("partner", &[("on", true), ("off", false)])?.unwrap_or(false),
            custom: custom.is_some(),
            replaced,
            roster,
        })
    }

    pub fn replacement(&self, stage: u32) -> Option<&Level> {
        self.replaced.iter().find(|(number, _)| *number == stage).map(|(_, level)| level)
    }

    pub fn stage(&self, number: u32) -> Stage {
        match self.replacement(number) {
            Some(level) => Stage::of(level.clone()),
            None => self.mode.stage(self.seed, number, &self.roster),
        }
    }

    /// `None` if clearing this stage wins the run.
    pub fn stage_after(&self, number: u32) -> Option<u32> {
        (number < self.last_stage).then(|| number + 1)
    }

    /// The best-score table of such runs, before the team is counted. `None` if they set no record.
    pub fn board(&self) -> Option<&'static str> {
        let name = if self.replaced.is_empty() { self.mode.name() } else { "pack" };
        let counts = match self.mode {
            Mode::Classic | Mode::Endless(_) => !self.custom,
            Mode::Expedition => self.first_stage == 1,
            Mode::Training => false,
        };
        (counts && self.roster.is_built_in()).then_some(name)
    }

    /// The hits that a tank, and the eagle, take before the one that destroys it.
    pub fn spare_hits(&self) -> u8 {
        let is_long = self.mode == Mode::Expedition && self.difficulty != Difficulty::Veteran;
        self.difficulty.spare_hits() + u8::from(is_long)
    }
}

/// The set-up option that holds a pack's stage.
pub fn pack_option(stage: u32) -> String {
    format!("level-{stage}")
}
