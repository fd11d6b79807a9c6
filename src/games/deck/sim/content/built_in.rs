//! The files of `assets/deck`, as they are built into the program.

use super::File;

macro_rules! built_in {
    ($($name:literal),+) => {
        &[$(File {
            path: concat!("assets/deck/", $name),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/deck/", $name)),
        }),+]
    };
}

pub const BUILT_IN: &[File] = built_in!(
    "statuses.json",
    "cards.json",
    "relics.json",
    "potions.json",
    "heroes.json",
    "jobs.json",
    "enemies.json",
    "encounters.json",
    "events.json",
    "renamed.json"
);
