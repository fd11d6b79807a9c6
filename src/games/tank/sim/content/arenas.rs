//! The fields that are laid out one by one outside the classic campaign.

use super::Roster;
use crate::games::tank::sim::{Biome, Level};

macro_rules! arena_file {
    ($name:literal) => {
        include_str!(concat!("../../../../../assets/tank/arenas/", $name, ".txt"))
    };
}

fn read(text: &str) -> Level {
    Level::parse(text, 1, &Roster::default()).expect("the built-in arenas are valid")
}

/// Where that biome's boss is fought. Its wave is the tanks that the boss calls.
pub fn arena(biome: Biome) -> Level {
    read(match biome {
        Biome::Grass => arena_file!("harvester"),
        Biome::Snow => arena_file!("icebreaker"),
        Biome::Industrial => arena_file!("furnace"),
    })
}

pub fn training_level() -> Level {
    read(arena_file!("training"))
}
