//! What Battle City 3D keeps between runs, and the modes that its runs are filed under.

mod choices;
mod medals;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use self::medals::Feats;
pub use self::medals::{Course, Feat, Medal};
use super::sim::{Battle, Difficulty, Level, Mode, Roster, STAGES, Status};
use crate::engine::{Latest, Merge, Run, Work, Works, gather};
use crate::kit::career::{self, Career, TRIAL, TUTORIAL};

pub use choices::{Choices, Grip, Team, UprightCamera};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// On regular, or harder.
    cleared: BTreeSet<u32>,
    /// A pack's stages have marks of their own.
    cleared_in_pack: BTreeSet<u32>,
    feats: Feats,
    is_trained: bool,
    next_stage: Latest<u32>,
    pub choices: Choices,
    pub stages: Works,
}

impl Profile {
    pub fn is_cleared(&self, stage: u32, of_pack: bool) -> bool {
        if of_pack { &self.cleared_in_pack } else { &self.cleared }.contains(&stage)
    }

    /// `None` if it has not been cleared at this difficulty.
    pub fn feat(&self, course: Course, difficulty: Difficulty) -> Option<Feat> {
        let is_marked =
            difficulty == Difficulty::Regular && self.is_cleared(course.stage, course.of_pack);
        self.feats.get(course, difficulty).or(is_marked.then(Feat::default))
    }

    /// The hardest difficulty at which it has been won.
    pub fn medal(&self, course: Course, medal: Medal) -> Option<Difficulty> {
        let wins = |&at: &Difficulty| self.feat(course, at).is_some_and(|feat| feat.wins(medal));
        Difficulty::iter().rfind(wins)
    }

    /// Whether the player has been trained or has begun a classic stage.
    pub fn has_progress(&self) -> bool {
        let has_marks = !self.cleared.is_empty() || !self.cleared_in_pack.is_empty();
        self.is_trained || has_marks || *self.next_stage.get() > 0
    }

    fn mark_cleared(&mut self, course: Course, difficulty: Difficulty) {
        self.feats.add(course, difficulty, Feat::default());
        if difficulty >= Difficulty::Regular {
            let marks = if course.of_pack { &mut self.cleared_in_pack } else { &mut self.cleared };
            marks.insert(course.stage);
        }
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
        self.feats.merge(&other.feats);
        self.is_trained.merge(&other.is_trained);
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
            ..Self::default()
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
            false if campaign.mode == Mode::Training => TUTORIAL,
            false => campaign.mode.name(),
        }
    }

    fn earn(profile: &mut Profile, run: &Run<Self>, unix_millis: u64) {
        let battle = run.game();
        let campaign = &battle.campaign;
        let is_cleared = matches!(battle.status, Status::Cleared | Status::Won);
        profile.is_trained |= campaign.mode == Mode::Training && is_cleared;
        let Some(course) = Course::of(battle) else { return };
        let reached = campaign.first_stage + battle.stages_cleared();
        for stage in campaign.first_stage..reached {
            profile.mark_cleared(Course::in_run(battle, stage), campaign.difficulty);
        }
        // A run is saved whenever its clock stops, so each stage that it clears is seen here.
        if is_cleared {
            profile.feats.add(course, campaign.difficulty, Feat::of(battle, course));
        }
        profile.next_stage.note(if reached > STAGES { 1 } else { reached }, unix_millis);
    }
}
