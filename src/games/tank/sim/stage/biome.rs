//! The three kinds of country, and which one a stage is in.

use nanoserde::{DeJson, SerBin, SerJson};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::games::tank::sim::{Terrain, Tile};

/// The order in which an endless run passes through them.
const CYCLE: [Biome; 3] = [Biome::Grass, Biome::Snow, Biome::Industrial];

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
    EnumIter,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Biome {
    Grass,
    Snow,
    Industrial,
}

impl Biome {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Any of them, evenly.
    pub fn by_seed(seed: u64) -> Self {
        Self::Grass.after(seed)
    }

    /// The biome of an endless stage, in a run whose first stage has this one.
    pub fn at_stage(self, stage: u32) -> Self {
        self.after(stage.saturating_sub(1).into())
    }

    fn after(self, stages: u64) -> Self {
        let mut onward = CYCLE.into_iter().cycle().skip_while(|&biome| biome != self);
        onward.nth((stages % CYCLE.len() as u64) as usize).unwrap_or(self)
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
