//! A stage before it is played: its level, as a file or from the generator, its biome and its objective.

mod biome;
mod error;
mod generator;
mod level;
mod wave;

pub use biome::Biome;
pub use error::{LevelError, LevelFault};
#[cfg(test)]
pub use generator::Family;
pub use generator::generate;
pub use level::{Flaw, Level, MAX_LEVEL_BYTES, MAX_NAME_CHARS};
pub use wave::{WAVE_SIZE, Wave};

use super::Objective;

pub struct Stage {
    pub level: Level,
    pub biome: Biome,
    pub objective: Objective,
}

impl Stage {
    /// A level file names neither a biome nor an objective.
    pub fn of(level: Level) -> Self {
        Self { biome: Biome::of(&level.terrain), objective: Objective::HoldTheEagle, level }
    }
}
