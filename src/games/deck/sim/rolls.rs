//! Which cards, relics and potions turn up.

use std::sync::LazyLock;

use super::content::RelicSet;
use super::screen::{CARDS_OFFERED, Offer};
use super::{Card, CardId, Class, Deck, List, Perk, PotionId, Rarity, RelicId, RelicTier, Tier};
use crate::engine::Rng;

const UNCOMMON_PERCENT: u32 = 37;
const RARE_PERCENT: u32 = 3;
/// The pity counter: after this many cards without a rare, every third one adds a point to its odds.
const CARDS_BEFORE_PITY: u8 = 9;
const ELITE_RARE_BONUS_PERCENT: u32 = 7;
/// A job's own cards are drawn this many times as often as a warrior's, so that its builds come together.
const JOB_WEIGHT: usize = 4;

/// By class and rarity: the cards on offer in the order of their ids, each as often as its weight.
static TICKETS: LazyLock<[[Vec<CardId>; Rarity::ALL.len()]; Class::ALL.len()]> =
    LazyLock::new(|| {
        let weight =
            |id: CardId| if id.def().plain.class == Class::Warrior { 1 } else { JOB_WEIGHT };
        let tickets = |class, rarity| {
            let fits = |id: &CardId| id.def().plain.rarity == rarity && id.is_offered_to(class);
            CardId::all().filter(fits).flat_map(|id| std::iter::repeat_n(id, weight(id))).collect()
        };
        std::array::from_fn(|class| {
            std::array::from_fn(|at| tickets(Class::ALL[class], Rarity::ALL[at]))
        })
    });

impl Deck {
    pub(super) fn roll_offer(&mut self, tier: Tier) -> Offer {
        let mut rng = self.rules.stream("cards", self.floor);
        let bonus = self.hero.perk(Perk::RareOddsPercent) as u32
            + if tier == Tier::Elite { ELITE_RARE_BONUS_PERCENT } else { 0 };
        let mut offer = Offer::default();
        for _ in 0..CARDS_OFFERED {
            let rarity =
                if tier == Tier::Boss { Rarity::Rare } else { self.roll_rarity(bonus, &mut rng) };
            if let Some(card) = roll_card(self.hero.class, rarity, &offer, &mut rng) {
                offer.push(card);
                self.ledger.offered.push(card.id);
            }
        }
        offer
    }

    fn roll_rarity(&mut self, bonus_percent: u32, rng: &mut Rng) -> Rarity {
        let dry = &mut self.ledger.cards_since_rare;
        let rare =
            RARE_PERCENT + bonus_percent + u32::from(dry.saturating_sub(CARDS_BEFORE_PITY)) / 3;
        let roll = rng.below(100);
        *dry = if roll < rare { 0 } else { dry.saturating_add(1) };
        match roll {
            _ if roll < rare => Rarity::Rare,
            _ if roll < rare + UNCOMMON_PERCENT => Rarity::Uncommon,
            _ => Rarity::Common,
        }
    }

    /// In a random order.
    pub(super) fn unowned_relics(
        &self,
        tier: RelicTier,
        rng: &mut Rng,
    ) -> List<RelicId, { RelicSet::CAPACITY }> {
        // Shuffling before leaving out the owned keeps the rest of the order whatever the hero holds.
        let mut relics: List<_, { RelicSet::CAPACITY }> =
            RelicId::all().filter(|relic| relic.def().tier == tier).collect();
        rng.shuffle(&mut relics);
        relics.iter().copied().filter(|relic| !self.hero.relics.contains(relic)).collect()
    }

    pub(super) fn roll_relic(&self, tier: RelicTier, purpose: &str) -> Option<RelicId> {
        self.unowned_relics(tier, &mut self.rules.stream(purpose, self.floor)).first().copied()
    }
}

/// A card for this class that is not among `shown`.
pub(super) fn roll_card(
    class: Class,
    rarity: Rarity,
    shown: &[Card],
    rng: &mut Rng,
) -> Option<Card> {
    let tickets = &TICKETS[class as usize][rarity as usize];
    let open = |id: &CardId| !shown.contains(&id.plain());
    if !tickets.iter().any(open) {
        return None;
    }
    std::iter::repeat_with(|| rng.pick(tickets).copied()).flatten().find(open).map(CardId::plain)
}

pub(super) fn roll_potion(rng: &mut Rng) -> PotionId {
    let index = rng.below(PotionId::all().count() as u32);
    PotionId::all().nth(index as usize).unwrap_or_default()
}
