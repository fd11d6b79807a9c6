//! The three kinds of country, and which one a stage is in.

use nanoserde::{DeJson, SerBin, SerJson};
use serde::{Deserialize, Serialize};

use super::{Terrain, Tile};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    SerJson,
    DeJson,
    SerBin,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Biome {
    Grass,
    Snow,
    Industrial,
}

impl Biome {
    pub const ALL: [Self; 3] = [Self::Grass, Self::Snow, Self::Industrial];

    pub fn name(self) -> &'static str {
        ["grass", "snow", "industrial"][self as usize]
    }

    /// The biome of an endless stage, in a run whose first stage has this one.
    pub fn at_stage(self, stage: u32) -> Self {
        Self::ALL[(self as usize + stage.saturating_sub(1) as usize % 3) % 3]
    }

    /// A level file names no biome: ice makes it snowy, and much steel industrial.
    pub fn of(terrain: &Terrain) -> Self {
        let soft = terrain.count(Tile::Brick) + terrain.count(Tile::Bush);
        match (terrain.count(Tile::Ice), terrain.count(Tile::Steel)) {
            (8.., _) => Self::Snow,
            (_, steel) if steel * 3 > soft => Self::Industrial,
            _ => Self::Grass,
        }
    }
}
