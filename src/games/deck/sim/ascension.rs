//! The ascension levels. Each adds one hardship to those of the levels below it.

use strum::{IntoStaticStr, VariantArray};

use super::content::spelled;

pub const MAX_ASCENSION: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Hardship {
    ToughElites,
    HighPrices,
    ToughEnemies,
    PoorRests,
    Haunted,
    ToughBosses,
    LastingWounds,
    SmallBelt,
    FierceEnemies,
    FierceChampions,
}
spelled!(Hardship);

impl Hardship {
    /// The ascension that brings it.
    pub fn level(self) -> u8 {
        match self {
            Self::ToughElites => 1,
            Self::HighPrices => 2,
            Self::ToughEnemies => 3,
            Self::PoorRests => 4,
            Self::Haunted => 5,
            Self::ToughBosses => 6,
            Self::LastingWounds => 7,
            Self::SmallBelt => 8,
            Self::FierceEnemies => 9,
            Self::FierceChampions => 10,
        }
    }

    /// The number in its rule: a percentage, potion slots or Strength.
    pub fn amount(self) -> i32 {
        match self {
            Self::ToughElites => 15,
            Self::HighPrices | Self::PoorRests => 20,
            Self::ToughEnemies | Self::ToughBosses => 10,
            Self::LastingWounds => 60,
            Self::Haunted | Self::SmallBelt | Self::FierceEnemies | Self::FierceChampions => 1,
        }
    }
}
