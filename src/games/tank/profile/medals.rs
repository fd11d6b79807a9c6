//! The three medals of each classic stage, with its best score and its best time.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::engine::Merge;
use crate::games::tank::sim::{Battle, Difficulty, HZ, Mode};

/// In seconds, by stage. `scripts/tank_pars.py` writes them.
static PARS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../assets/tank/pars.json")).expect("it is valid")
});
/// Nobody has timed a pack's stages.
const PACK_PAR_SECONDS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Medal {
    Cleared,
    Flawless,
    Swift,
}

/// A stage that has medals. A pack's have their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    pub stage: u32,
    pub of_pack: bool,
}

impl Course {
    /// The one being played, if the run can win medals.
    pub fn of(battle: &Battle) -> Option<Self> {
        let campaign = &battle.campaign;
        let counts = campaign.mode == Mode::Classic && !battle.assisted;
        (counts && campaign.board().is_some()).then(|| Self::in_run(battle, battle.stage))
    }

    pub(super) fn in_run(battle: &Battle, stage: u32) -> Self {
        Self { stage, of_pack: battle.campaign.replacement(stage).is_some() }
    }

    /// It is longer where the enemies are slower to arrive.
    pub fn par_ticks(self, difficulty: Difficulty) -> u32 {
        let timed = PARS.get(self.stage as usize - 1).filter(|_| !self.of_pack);
        timed.unwrap_or(&PACK_PAR_SECONDS) * difficulty.wait_percent().max(100) / 100 * HZ
    }

    /// Such as `7-regular` or `pack-7-cadet`.
    fn key(self, difficulty: Difficulty) -> String {
        let pack = if self.of_pack { "pack-" } else { "" };
        format!("{pack}{}-{}", self.stage, difficulty.name())
    }
}

/// The best that has been done on a stage which was cleared at one difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Feat {
    pub is_flawless: bool,
    /// Kept, so that a new par takes no medal away.
    pub is_swift: bool,
    pub score: u32,
    pub ticks: Option<u32>,
}

impl Feat {
    /// That of a stage which has just been cleared.
    pub fn of(battle: &Battle, course: Course) -> Self {
        Self {
            is_flawless: battle.tanks_lost == Some(0),
            // Clocks show whole seconds, and one that reads the par has met it.
            is_swift: battle.stage_ticks < course.par_ticks(battle.campaign.difficulty) + HZ,
            score: battle.stage_score(),
            ticks: Some(battle.stage_ticks),
        }
    }

    pub fn wins(self, medal: Medal) -> bool {
        match medal {
            Medal::Cleared => true,
            Medal::Flawless => self.is_flawless,
            Medal::Swift => self.is_swift,
        }
    }
}

impl Merge for Feat {
    fn merge(&mut self, other: &Self) {
        self.is_flawless |= other.is_flawless;
        self.is_swift |= other.is_swift;
        self.score = self.score.max(other.score);
        self.ticks = self.ticks.into_iter().chain(other.ticks).min();
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Feats(BTreeMap<String, Feat>);

impl Feats {
    pub fn get(&self, course: Course, difficulty: Difficulty) -> Option<Feat> {
        self.0.get(&course.key(difficulty)).copied()
    }

    pub fn add(&mut self, course: Course, difficulty: Difficulty, feat: Feat) {
        self.0.entry(course.key(difficulty)).or_default().merge(&feat);
    }
}

impl Merge for Feats {
    fn merge(&mut self, other: &Self) {
        Merge::merge(&mut self.0, &other.0);
    }
}
