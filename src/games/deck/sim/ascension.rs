//! The ten ascension levels. Each adds one hardship to those of the levels below it.

use super::schema::named;

pub const MAX_ASCENSION: u8 = Hardship::ALL.len() as u8;

named! {
    Hardship {
        ToughElites = "toughElites",
        HighPrices = "highPrices",
        ToughEnemies = "toughEnemies",
        PoorRests = "poorRests",
        Haunted = "haunted",
        ToughBosses = "toughBosses",
        LastingWounds = "lastingWounds",
        SmallBelt = "smallBelt",
        FierceEnemies = "fierceEnemies",
        FierceChampions = "fierceChampions",
    }
}

impl Hardship {
    pub fn level(self) -> u8 {
        self as u8 + 1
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
