//! Where the run stands, and what is on offer there.

use nanoserde::{DeJson, SerBin, SerJson};

use super::{Card, Change, List, PotionId, RelicId, Shop, StoryId};

pub const CARDS_OFFERED: usize = 3;

pub type Offer = List<Card, CARDS_OFFERED>;
type RelicOffer = List<RelicId, 2>;
pub type Changes = List<Change, 8>;

#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub enum Screen {
    Map,
    Fight,
    Reward(Reward),
    Spoils(Spoils),
    Treasure(Treasure),
    Shop(Shop),
    Rest,
    Story(Story),
    Won,
    Lost,
}

impl Screen {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Fight => "combat",
            Self::Reward(_) => "reward",
            Self::Spoils(_) => "boss-reward",
            Self::Treasure(_) => "treasure",
            Self::Shop(_) => "shop",
            Self::Rest => "rest",
            Self::Story(_) => "event",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// After a win. Its gold and relic are already the hero's.
#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub struct Reward {
    pub gold: i32,
    pub relic: Option<RelicId>,
    pub potion: Option<PotionId>,
    pub cards: Offer,
}

/// After a boss: its relic, or for a hero without one, a job; and for one with a job, a mastery too. The reward follows.
#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub struct Spoils {
    pub relic: RelicId,
}

/// Its gold is already the hero's, and one of its relics may be.
#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub struct Treasure {
    pub gold: i32,
    pub relics: RelicOffer,
}

#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub struct Story {
    pub id: StoryId,
    /// Set once a choice is made. Only leaving is left then.
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub struct Ending {
    pub choice: u8,
    /// How the gamble went, if the choice was one.
    pub lucky: Option<bool>,
    pub changes: Changes,
}
