//! How much a run forgives.

use nanoserde::{DeJson, SerBin, SerJson};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::engine::Setup;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    SerJson,
    DeJson,
    SerBin,
    Serialize,
    Deserialize,
    EnumIter,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Difficulty {
    Cadet,
    #[default]
    Regular,
    Veteran,
}

impl Difficulty {
    pub fn from_setup(setup: &Setup) -> Result<Self, String> {
        let names = Vec::from_iter(Self::iter().map(|difficulty| (difficulty.name(), difficulty)));
        Ok(setup.choice("difficulty", &names)?.unwrap_or_default())
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The hits that a tank, and the eagle, take beyond the usual.
    pub fn spare_hits(self) -> u8 {
        if self == Self::Cadet { 2 } else { 0 }
    }

    /// The enemies' waits between shots, and between arrivals, against the usual.
    pub fn wait_percent(self) -> u32 {
        match self {
            Self::Cadet => 125,
            Self::Regular => 100,
            Self::Veteran => 75,
        }
    }

    /// How many more enemies may be on the field.
    pub fn more_enemies(self) -> usize {
        usize::from(self == Self::Veteran)
    }
}
