//! What Battle City 3D keeps between runs, and the modes that its runs are filed under.

mod choices;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::sim::{Battle, Level, Mode, Roster, STAGES};
use crate::engine::{Game, Latest, Merge, Run, Work, Works, gather};
use crate::kit::career::{self, Career, TRIAL};

pub use choices::{Choices, Grip, Team, UprightCamera};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    cleared: BTreeSet<u32>,
    /// A pack's stages have marks of their own.
    cleared_in_pack: BTreeSet<u32>,
    next_stage: Latest<u32>,
    pub choices: Choices,
    pub stages: Works,
}

impl Profile {
    pub fn is_cleared(&self, stage: u32, of_pack: bool) -> bool {
        if of_pack { &self.cleared_in_pack } else { &self.cleared }.contains(&stage)
    }

    /// The classic stage that Play opens.
    pub fn next_stage(&self) -> u32 {
        (*self.next_stage.get()).clamp(1, STAGES)
    }
}

/// `None` if its wave names an enemy that the roster lacks.
pub fn level_of(stage: &Work, roster: &Roster) -> Option<Level> {
    Level::parse(&stage.text, 1, roster).ok()
}

impl Merge for Profile {
    fn merge(&mut self, other: &Self) {
        self.cleared.merge(&other.cleared);
        self.cleared_in_pack.merge(&other.cleared_in_pack);
        self.next_stage.merge(&other.next_stage);
        self.choices.merge(&other.choices);
        self.stages.merge(&other.stages);
    }
}

impl career::Profile for Profile {
    fn from_format_1(texts: &BTreeMap<String, String>) -> Self {
        let marked = |key: &str| {
            let bits: u64 = texts.get(key).and_then(|bits| bits.parse().ok()).unwrap_or(0);
            gather((1..=STAGES).filter(|stage| bits >> stage & 1 == 1))
        };
        let stage = texts.get("stage").and_then(|stage| stage.parse().ok());
        Self {
            cleared: marked("cleared"),
            cleared_in_pack: marked("cleared-pack"),
            next_stage: stage.map(Latest::undated).unwrap_or_default(),
            choices: Choices::from_format_1(texts),
            stages: texts.get("draft").map(|text| Works::undated(text)).unwrap_or_default(),
        }
    }

    fn stage_count(&self) -> usize {
        self.stages.all().len()
    }
}

impl Career for Battle {
    type Profile = Profile;

    const CREW_OPTIONS: &'static [&'static str] = &["players", "partner"];

    fn mode(run: &Run<Self>) -> &'static str {
        let campaign = &run.game().campaign;
        match campaign.custom {
            true if run.setup().practice => TRIAL,
            true => "custom",
            false => campaign.mode.name(),
        }
    }

    fn earn(profile: &mut Profile, run: &Run<Self>, unix_millis: u64) {
        let battle = run.game();
        if battle.campaign.mode != Mode::Classic || battle.board().is_none() {
            return;
        }
        let first = battle.campaign.first_stage;
        let reached = first + battle.stages_cleared();
        for stage in first..reached {
            match battle.campaign.replacement(stage) {
                Some(_) => profile.cleared_in_pack.insert(stage),
                None => profile.cleared.insert(stage),
            };
        }
        profile.next_stage.note(if reached > STAGES { 1 } else { reached }, unix_millis);
    }
}
