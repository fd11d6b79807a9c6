//! Which cards, relics and potions turn up.

use super::screen::{CARDS_OFFERED, Offer};
use super::{Card, CardId, Deck, Perk, PotionId, Rarity, RelicId, RelicTier, Role, Tier};
use crate::engine::Rng;

const UNCOMMON_PERCENT: u32 = 37;
const RARE_PERCENT: u32 = 3;
/// The pity counter: after this many cards without a rare, every third one adds a point to its odds.
const CARDS_BEFORE_PITY: u8 = 9;
const ELITE_RARE_BONUS_PERCENT: u32 = 7;

impl Deck {
    pub(super) fn roll_offer(&mut self, tier: Tier) -> Offer {
        let mut rng = self.rules.stream("cards", self.floor);
        let bonus = self.hero.perk(Perk::RareOddsPercent) as u32
            + if tier == Tier::Elite { ELITE_RARE_BONUS_PERCENT } else { 0 };
        let mut offer = Offer::default();
        for _ in 0..CARDS_OFFERED {
            let rarity =
                if tier == Tier::Boss { Rarity::Rare } else { self.roll_rarity(bonus, &mut rng) };
            if let Some(card) = roll_card(self.hero.role(), rarity, &offer, &mut rng) {
                offer.push(card);
                self.ledger.offered.push(card.id);
            }
        }
        let mut rng = self.rules.stream("upgraded cards", self.floor);
        let percent = self.hero.perk(Perk::UpgradeOddsPercent) as u32;
        for card in offer.iter_mut().filter(|_| rng.below(100) < percent) {
            *card = card.upgrade().unwrap_or(*card);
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

    pub(super) fn can_find(&self, relic: RelicId) -> bool {
        relic.def().hero.is_none_or(|hero| hero == self.hero.id)
            && !self.hero.relics.contains(&relic)
    }

    /// In a random order.
    pub(super) fn unowned_relics(&self, tier: RelicTier, rng: &mut Rng) -> Vec<RelicId> {
        // Shuffling before leaving out the owned keeps the rest of the order whatever the hero holds.
        let mut relics: Vec<_> = RelicId::all().filter(|relic| relic.def().tier == tier).collect();
        rng.shuffle(&mut relics);
        relics.retain(|&relic| self.can_find(relic));
        relics
    }

    pub(super) fn roll_relic(&self, tier: RelicTier, purpose: &str) -> Option<RelicId> {
        self.unowned_relics(tier, &mut self.rules.stream(purpose, self.floor)).first().copied()
    }
}

/// A card for this role that is not among `shown`.
pub(super) fn roll_card(role: Role, rarity: Rarity, shown: &[Card], rng: &mut Rng) -> Option<Card> {
    let tickets = &role.path().tickets[rarity];
    let open = |id: &CardId| !shown.contains(&id.plain());
    if !tickets.iter().any(open) {
        return None;
    }
    std::iter::repeat_with(|| rng.pick(tickets).copied()).flatten().find(open).map(CardId::plain)
}

/// Any card of the role's job, or with no job of its hero, upgraded.
pub(super) fn roll_own_card(role: Role, rng: &mut Rng) -> Option<Card> {
    let cards = role.path().tickets.values().flatten().map(|id| id.plain());
    let own: Vec<_> =
        cards.filter(|card| card.def().is_of_a_job() == role.job().is_some()).collect();
    rng.pick(&own).map(|card| card.upgrade().unwrap_or(*card))
}

pub(super) fn roll_potion(rng: &mut Rng) -> PotionId {
    let index = rng.below(PotionId::all().count() as u32);
    PotionId::all().nth(index as usize).unwrap_or_default()
}
