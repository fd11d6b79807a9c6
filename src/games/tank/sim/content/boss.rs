//! The definition of a boss: its phases, their weak sides and their attacks.

use serde::Deserialize;
use strum::IntoStaticStr;

use super::listed::listed;
use super::numbers::{Limits, readers};
use crate::games::tank::sim::{Biome, Direction};

listed!(BossId, BossDef, "bosses.json");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossDef {
    pub id: String,
    /// The one that it closes.
    pub biome: Biome,
    pub points: u32,
    pub phases: Vec<Phase>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub health: u8,
    /// Units a tick, which are also tenths of a tile a second.
    #[serde(deserialize_with = "speed")]
    pub speed: i32,
    /// The sides that can be hurt, as they face on the map.
    pub weak: Vec<Direction>,
    pub opens: Opening,
    /// Made in turn.
    pub attacks: Vec<Attack>,
}

/// When a phase's weak sides can be hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Opening {
    Always,
    /// For a while after each attack.
    Venting,
    /// Always, but they move a quarter turn clockwise with each attack.
    Turning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Attack {
    /// This many shells abreast, toward the nearest player.
    Volley(u8),
    /// It rushes toward the nearest player, through any bricks.
    Charge,
    /// This many bombs, on and round each player.
    Barrage(u8),
    /// Fire along each player's column, and with 2 their row as well.
    Jets(u8),
    /// This many tanks, through the gates.
    Summon(u8),
}

impl BossDef {
    pub fn health(&self) -> u32 {
        self.phases.iter().map(|phase| u32::from(phase.health)).sum()
    }
}

readers! {
    speed: i32 = Limits::tenths("speed", 10..=70);
}
