//! An expedition's upgrades, each made of perks.

use std::collections::BTreeMap;

use enum_map::Enum;
use serde::Deserialize;
use strum::{EnumIter, IntoStaticStr};

use super::listed::listed;

listed!(UpgradeId, UpgradeDef, "upgrades.json");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UpgradeDef {
    pub id: String,
    pub perks: BTreeMap<Perk, u8>,
}

/// Each has an amount, whose meaning is given here. Amounts from several upgrades add up.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Enum, EnumIter, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Perk {
    /// Times that a shell turns aside from steel or the rim.
    Ricochet,
    /// A shell to each side of the first, flying abreast.
    Spread,
    TailGun,
    /// A shell to the left and one to the right.
    Broadside,
    /// Wrecks that a shell flies on through. It also goes through front shields.
    Lance,
    /// Tiles round a tank that is hit in which the others are hurt.
    Blast,
    /// Rows of brick that a shell flies on through.
    Drill,
    /// Tiles from which a shell turns, once, toward an enemy that it is passing.
    Seeker,
    /// Seconds for which a kill freezes the tanks near it.
    Frost,
    /// Tiles that a spark jumps from every second kill to another tank.
    Arc,
    /// A kill bursts into four shells.
    Shrapnel,
    /// More damage from a shot after a pause. It also breaks steel.
    HeavyRound,
    /// More shells in the air.
    Shells,
    /// Shells survive meeting an enemy's.
    Interceptor,
    /// Mines that a player may have lying, laid while driving.
    Mines,
    /// Damage from driving into an enemy. It also crushes bricks.
    Ram,
    Hover,
    /// More hits for each tank.
    Health,
    /// Tiles round a player who is hit in which enemies are hurt.
    Reactive,
    /// Seconds between the hits that a front shield turns.
    Deflector,
    /// Tenths of a tile a second that a straight run adds.
    Turbo,
    /// More shells in the air while standing still.
    Entrench,
    /// Seconds for which the tracks behind a player burn.
    FlameTrail,
    /// Kills that mend one hit.
    Salvage,
    /// It circles a player, and stops the shells and tanks that it meets.
    Drone,
    /// Seconds between the shots of a gun at the base, or on the truck.
    Sentry,
    /// Seconds between repairs to the base, or to the truck.
    Masons,
    /// Seconds between shots from afar at the strongest enemy.
    Battery,
    /// More supplies, and a magnet for them.
    Scavenger,
    /// Seconds for which enemies stop when a player is hit.
    Jolt,
}
