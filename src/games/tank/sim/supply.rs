//! The kinds of supply.

use enum_map::Enum;
use nanoserde::{DeJson, SerBin, SerJson};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{HZ, Point};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    SerJson,
    DeJson,
    SerBin,
    Enum,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Supply {
    Star,
    Helmet,
    Clock,
    Shovel,
    Life,
    Grenade,
    Ammo,
    Repair,
    Magnet,
    Boost,
}

impl Supply {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// How long its effect lasts; 0 for those that act once.
    pub fn effect_ticks(self) -> u32 {
        HZ * match self {
            Self::Helmet | Self::Boost => 12,
            Self::Clock => 9,
            Self::Shovel => 16,
            Self::Ammo => 14,
            Self::Magnet => 20,
            Self::Star | Self::Life | Self::Grenade | Self::Repair => 0,
        }
    }
}

/// A supply on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Pickup {
    pub supply: Supply,
    pub at: Point,
    pub ticks_left: u32,
}
