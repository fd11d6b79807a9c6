//! How the player likes to play.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::engine::{Latest, Merge, Setup};
use crate::games::tank::sim::{Biome, Difficulty};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    Solo,
    Partner,
    Pair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grip {
    /// A floating stick, and a gun that fires by itself.
    OneHand,
    TwoThumbs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UprightCamera {
    Wide,
    Follow,
    Tactical,
}

impl Team {
    pub fn seat(self, setup: Setup) -> Setup {
        match self {
            Self::Solo => setup,
            Self::Partner => setup.with("partner", "on"),
            Self::Pair => setup.with("players", 2),
        }
    }
}

/// `None` has not been chosen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub primitive_models: Latest<bool>,
    /// Sideways, and upright too until a camera is chosen there.
    pub tactical_camera: Latest<bool>,
    pub upright_camera: Latest<Option<UprightCamera>>,
    pub team: Latest<Option<Team>>,
    pub biome: Latest<Option<Biome>>,
    pub upright_grip: Latest<Option<Grip>>,
    pub sideways_grip: Latest<Option<Grip>>,
    pub difficulty: Latest<Option<Difficulty>>,
}

impl Choices {
    pub(super) fn from_format_1(texts: &BTreeMap<String, String>) -> Self {
        let is = |key: &str, name: &str| texts.get(key).map(|kept| Latest::undated(kept == name));
        Self {
            primitive_models: is("models", "primitive").unwrap_or_default(),
            tactical_camera: is("camera", "tactical").unwrap_or_default(),
            upright_camera: Latest::default(),
            team: named(texts.get("team")),
            biome: named(texts.get("biome")),
            upright_grip: named(texts.get("upright-grip")),
            sideways_grip: named(texts.get("sideways-grip")),
            difficulty: Latest::default(),
        }
    }
}

fn named<T: DeserializeOwned + PartialEq>(name: Option<&String>) -> Latest<Option<T>> {
    let value = name.and_then(|name| serde_json::from_value(name.as_str().into()).ok());
    value.map(Latest::undated).unwrap_or_default()
}

impl Merge for Choices {
    fn merge(&mut self, other: &Self) {
        self.primitive_models.merge(&other.primitive_models);
        self.tactical_camera.merge(&other.tactical_camera);
        self.upright_camera.merge(&other.upright_camera);
        self.team.merge(&other.team);
        self.biome.merge(&other.biome);
        self.upright_grip.merge(&other.upright_grip);
        self.sideways_grip.merge(&other.sideways_grip);
        self.difficulty.merge(&other.difficulty);
    }
}
