//! A change to a site's rules, for a daily run or a challenge.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::site::{Roll, Site};
use crate::games::lift::sim::Item;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    SerJson,
    DeJson,
    SerBin,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Twist {
    /// No express cards.
    NoExpress,
    /// No double-deckers.
    SingleDeck,
    /// Cars hold 4.
    SmallCars,
    /// A shaft spans 16 floors at most.
    ShortShafts,
    /// Half of all riders come in at the ground.
    Commuters,
    /// A rush every week from week 2.
    RushWeeks,
    /// The second tower rises in week 3.
    EarlyTwin,
    /// The run starts on 24 floors with 36 pieces.
    TallStart,
    /// A week brings 7-9 pieces.
    LeanWeeks,
    /// A timer fills in 25 s.
    ShortFuse,
}

impl Twist {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn apply(self, site: &mut Site) {
        match self {
            Self::NoExpress => site.items.retain(|&item| item != Item::Express),
            Self::SingleDeck => site.items.retain(|&item| item != Item::DoubleDecker),
            Self::SmallCars => site.car_riders = 4,
            Self::ShortShafts => site.longest_shaft = 16,
            Self::Commuters => site.commuter_percent = site.commuter_percent.max(50),
            Self::RushWeeks => {
                site.first_rush_week = Some(2);
                site.rush_every_weeks = 1;
            }
            Self::EarlyTwin => {
                site.second_tower_week = Some(site.second_tower_week.unwrap_or(3).min(3));
            }
            Self::TallStart => {
                site.floors = site.floors.max(24);
                site.pieces = site.pieces.max(36);
            }
            Self::LeanWeeks => site.weekly_pieces = Roll { least: 7, most: 9 },
            Self::ShortFuse => site.timer_seconds = 25,
        }
    }
}
