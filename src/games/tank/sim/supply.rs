//! The ten kinds of supply.

use nanoserde::{DeJson, SerBin, SerJson};

use super::{HZ, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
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
    pub const ALL: [Self; 10] = [
        Self::Star,
        Self::Helmet,
        Self::Clock,
        Self::Shovel,
        Self::Life,
        Self::Grenade,
        Self::Ammo,
        Self::Repair,
        Self::Magnet,
        Self::Boost,
    ];

    pub fn name(self) -> &'static str {
        let names = [
            "star", "helmet", "clock", "shovel", "life", "grenade", "ammo", "repair", "magnet",
            "boost",
        ];
        names[self as usize]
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
