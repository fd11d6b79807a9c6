//! Relics and potions.

use std::collections::BTreeMap;
use std::str::Chars;
use std::sync::LazyLock;

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerBin, SerJson, SerJsonState};
use serde::Deserialize;

use super::Boon;
use super::id::content_id;
use crate::games::deck::sim::schema::{Effects, named};

content_id!(RelicId, RelicDef, RELICS, "relics.json", serde_json::from_str);
content_id!(PotionId, Effects, POTIONS, "potions.json", serde_json::from_str);

named! {
    RelicTier {
        Starter = "starter",
        Found = "found",
        Boss = "boss",
    }
}

named! {
    /// A point in a fight at which relics act.
    Trigger {
        FightStart = "fightStart",
        TurnStart = "turnStart",
        TurnEnd = "turnEnd",
        Closer = "closer",
        FourthCard = "fourthCard",
        Power = "power",
        Kill = "kill",
        Shuffle = "shuffle",
        Exhaust = "exhaust",
        Potion = "potion",
        /// An enemy's hit takes HP.
        Hurt = "hurt",
    }
}

named! {
    /// A point between fights at which relics act.
    Moment {
        Pickup = "pickup",
        QuietRoom = "quietRoom",
        Rest = "rest",
        Skip = "skip",
    }
}

named! {
    /// A standing change to a rule.
    Perk {
        DiscountPercent = "discountPercent",
        PotionSlots = "potionSlots",
        RareOddsPercent = "rareOddsPercent",
        /// Survives one killing blow a run.
        CheatDeath = "cheatDeath",
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RelicDef {
    pub tier: RelicTier,
    #[serde(default)]
    pub fight: BTreeMap<Trigger, Effects>,
    #[serde(default)]
    pub road: BTreeMap<Moment, Vec<Boon>>,
    #[serde(default)]
    pub perks: BTreeMap<Perk, i32>,
}

/// A set of relics in one word, so that a fight finds those with a trigger at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerBin)]
pub struct RelicSet(u64);

static BY_TRIGGER: LazyLock<[RelicSet; Trigger::ALL.len()]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        RelicId::all().filter(|id| id.def().fight.contains_key(&Trigger::ALL[index])).collect()
    })
});

impl RelicSet {
    pub const CAPACITY: usize = u64::BITS as usize;

    #[inline]
    pub fn with(self, trigger: Trigger) -> Self {
        Self(self.0 & BY_TRIGGER[trigger as usize].0)
    }

    pub fn iter(mut self) -> impl Iterator<Item = RelicId> {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| RelicId(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl FromIterator<RelicId> for RelicSet {
    fn from_iter<I: IntoIterator<Item = RelicId>>(relics: I) -> Self {
        Self(relics.into_iter().fold(0, |bits, relic| bits | 1 << relic.0))
    }
}

impl SerJson for RelicSet {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        self.iter().collect::<Vec<_>>().ser_json(depth, state);
    }
}

impl DeJson for RelicSet {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        Ok(Vec::<RelicId>::de_json(state, input)?.into_iter().collect())
    }
}
