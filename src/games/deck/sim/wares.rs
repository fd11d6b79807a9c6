//! What lies on a shop's shelves.

use nanoserde::{DeJson, SerBin, SerJson};

use super::{Card, Label, List, MAX_POINTS, PotionId, RelicId};

#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub enum Item {
    Card(Card),
    Relic(RelicId),
    Potion(PotionId),
}

impl Item {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Card(_) => "cards",
            Self::Relic(_) => "relics",
            Self::Potion(_) => "potions",
        }
    }

    /// A card's is the same whether it is upgraded or not.
    pub fn id(self) -> &'static str {
        &self.label().id
    }

    pub fn label(self) -> &'static Label {
        match self {
            Self::Card(card) => card.id.label(),
            Self::Relic(relic) => relic.label(),
            Self::Potion(potion) => potion.label(),
        }
    }
}

impl Default for Item {
    fn default() -> Self {
        Self::Card(Card::default())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson, SerBin)]
pub struct Ware {
    pub item: Item,
    /// Before discounts and hardships: [`super::Deck::price`] is what the hero pays.
    pub(super) list_price: i32,
    pub sold: bool,
}

pub const WARES: usize = 9;
pub type Wares = List<Ware, WARES>;

#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub struct Shop {
    /// Cards, then relics, then potions.
    pub wares: Wares,
    pub removal_sold: bool,
}

impl Shop {
    pub(super) fn is_sound(&self) -> bool {
        self.wares.iter().all(|ware| (0..=MAX_POINTS).contains(&ware.list_price))
    }
}
