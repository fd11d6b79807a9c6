//! The events on the map, here called stories, and the changes that they and relics make to a hero.

use serde::Deserialize;

use super::CardId;
use super::id::content_id;

content_id!(StoryId, Vec<Choice>, STORIES, "events.json", serde_json::from_str);

/// A gift or a price.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Boon {
    Gold(i32),
    Pay(i32),
    Heal(i32),
    Hurt(i32),
    /// Negative for a loss.
    MaxHp(i32),
    Relic,
    Potion,
    GiveUpPotion,
    Card(CardId),
    RareCard,
    UpgradeRandom,
    /// This and the next three act on a card that the player chooses.
    Upgrade,
    Remove,
    Copy,
    Transform,
    /// A fight against one of the act's elites, with its rewards.
    Elite,
}

impl Boon {
    pub fn needs_card(self) -> bool {
        matches!(self, Self::Upgrade | Self::Remove | Self::Copy | Self::Transform)
    }
}

/// One way through a story. Walking away is always another.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub id: String,
    #[serde(default)]
    pub sure: Vec<Boon>,
    /// The chance of `lucky` rather than `unlucky`, in percent.
    #[serde(default)]
    pub odds: u32,
    #[serde(default)]
    pub lucky: Vec<Boon>,
    #[serde(default)]
    pub unlucky: Vec<Boon>,
}

impl Choice {
    /// What it does to a card of the player's choosing, if it needs one.
    pub fn card_boon(&self) -> Option<Boon> {
        self.sure.iter().copied().find(|boon| boon.needs_card())
    }
}
