//! The items. Each has a file with its rules and tuning, and the rest of `sim` asks those rules.

pub mod bridge;
mod double_decker;
pub mod escalator;
mod express;
pub mod rules;
mod sky_lobby;

use enum_map::Enum;
use nanoserde::{DeJson, SerBin, SerJson};
use strum::{EnumString, IntoStaticStr, VariantArray};

use self::rules::ItemRules;

use super::{Place, ShaftId};
use crate::engine::Order;

pub use rules::{Mount, Mounting};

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
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Item {
    Express,
    SkyLobby,
    Escalator,
    DoubleDecker,
    Bridge,
}

/// An item in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Fixture {
    Express(u32),
    DoubleDecker(u32),
    SkyLobby(Place),
    Escalator(Place),
    Bridge(u8),
}

impl Item {
    pub(super) fn rules(self) -> &'static dyn ItemRules {
        match self {
            Self::Express => &express::RULES,
            Self::SkyLobby => &sky_lobby::RULES,
            Self::Escalator => &escalator::RULES,
            Self::DoubleDecker => &double_decker::RULES,
            Self::Bridge => &bridge::RULES,
        }
    }

    /// By their ranks.
    pub fn all() -> Vec<Self> {
        let mut items = Self::VARIANTS.to_vec();
        items.order_by_key(|item| item.rules().rank());
        items
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn mounting(self) -> Mounting {
        self.rules().mounting()
    }

    /// Its tuning, by name.
    pub fn numbers(self) -> Vec<(&'static str, u32)> {
        let mut numbers = self.rules().numbers();
        numbers.push(("pieces_percent", self.rules().pieces_percent()));
        numbers
    }

    pub fn goes_on_a_car(self) -> bool {
        matches!(self.mounting(), Mounting::Car(_))
    }

    /// `None` for an item that goes on a floor.
    pub fn on_shaft(self, shaft: ShaftId) -> Option<Fixture> {
        let Mounting::Car(fixture) = self.mounting() else { return None };
        Some(fixture(shaft))
    }

    /// `None` for an item that goes on a car.
    pub fn on_floor(self, place: Place) -> Option<Fixture> {
        match self.mounting() {
            Mounting::Car(_) => None,
            Mounting::Floor(fixture) | Mounting::Flight(fixture) => Some(fixture(place)),
            Mounting::Gap(fixture) => Some(fixture(place.floor)),
        }
    }

    pub fn count_in(self, items: &[Self]) -> usize {
        items.iter().filter(|&&item| item == self).count()
    }
}

impl Fixture {
    fn parts(self) -> (Item, Mount) {
        match self {
            Self::Express(shaft) => (Item::Express, Mount::Car(shaft)),
            Self::DoubleDecker(shaft) => (Item::DoubleDecker, Mount::Car(shaft)),
            Self::SkyLobby(place) => (Item::SkyLobby, Mount::Floor(place)),
            Self::Escalator(foot) => (Item::Escalator, Mount::Flight(foot)),
            Self::Bridge(floor) => (Item::Bridge, Mount::Gap(floor)),
        }
    }

    pub fn item(self) -> Item {
        self.parts().0
    }

    pub fn mount(self) -> Mount {
        self.parts().1
    }

    pub fn shaft(self) -> Option<ShaftId> {
        let Mount::Car(shaft) = self.mount() else { return None };
        Some(shaft)
    }

    /// The floor that it starts from, unless it is on a car.
    pub fn place(self) -> Option<Place> {
        match self.mount() {
            Mount::Car(_) => None,
            Mount::Floor(place) | Mount::Flight(place) => Some(place),
            Mount::Gap(floor) => Some(Place::new(0, floor)),
        }
    }
}
