//! What a won fight pays, the choice after a boss, and the rolls for cards, relics and potions.

use std::sync::LazyLock;

use super::content::RelicSet;
use super::screen::{CARDS_OFFERED, Offer};
use super::{
    Card, CardId, Change, Class, Command, Deck, Event, List, Log, Mode, Moment, Perk, PotionId,
    Rarity, Refusal, RelicId, RelicTier, Reward, Screen, Spoils, Tier,
};
use crate::engine::Rng;

const FIGHT_GOLD: i32 = 15;
const ELITE_GOLD: i32 = 30;
const BOSS_GOLD: i32 = 60;
const POTION_PERCENT: u32 = 40;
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
    pub(super) fn win_fight(&mut self, tier: Tier, log: &mut Log) {
        let ledger = &mut self.ledger;
        ledger.elites_beaten = ledger.elites_beaten.saturating_add((tier == Tier::Elite).into());
        ledger.bosses_beaten = ledger.bosses_beaten.saturating_add((tier == Tier::Boss).into());
        if self.is_last_floor() {
            if self.rules.mode == Mode::Quick {
                self.receive(Change::Gold(FIGHT_GOLD), log);
            }
            return self.move_on(log);
        }
        self.mark(Moment::Win, log);
        if tier == Tier::Boss
            && let Some(relic) = self.roll_relic(RelicTier::Boss, "boss relic")
        {
            self.screen = Screen::Spoils(Spoils { relic });
        } else {
            self.pay_reward(tier, log);
        }
    }

    pub(super) fn claim(
        &mut self,
        spoils: Spoils,
        command: Command,
        log: &mut Log,
    ) -> Result<(), Refusal> {
        match command {
            Command::Relic => _ = self.receive(Change::Relic(spoils.relic), log),
            Command::Job(_) if self.hero.job().is_some() => return Err(Refusal::HasJob),
            Command::Job(job) => {
                let signature = Card::signature(job).ok_or(Refusal::NoSuchOption)?;
                self.hero.class = job;
                log.add(Event::Advanced(job));
                self.receive(Change::Card(signature), log);
            }
            _ => return Err(Refusal::WrongScreen),
        }
        self.pay_reward(Tier::Boss, log);
        Ok(())
    }

    fn pay_reward(&mut self, tier: Tier, log: &mut Log) {
        let gold = match tier {
            Tier::Boss => BOSS_GOLD,
            Tier::Elite => ELITE_GOLD,
            _ => FIGHT_GOLD,
        };
        self.receive(Change::Gold(gold), log);
        let relic = (tier == Tier::Elite)
            .then(|| self.roll_relic(RelicTier::Found, "elite relic"))
            .flatten();
        if let Some(relic) = relic {
            self.receive(Change::Relic(relic), log);
        }
        let mut rng = self.rules.stream("potion", self.floor);
        let drops = self.rules.mode == Mode::Full && rng.chance(POTION_PERCENT, 100);
        let potion = drops.then(|| roll_potion(&mut rng));
        let potion_waits =
            potion.is_some_and(|potion| self.receive(Change::Potion(potion), log).is_none());
        let cards = self.roll_offer(tier);
        self.screen = Screen::Reward(Reward { gold, relic, potion, potion_waits, cards });
    }

    pub(super) fn collect(
        &mut self,
        reward: Reward,
        command: Command,
        log: &mut Log,
    ) -> Result<(), Refusal> {
        match command {
            Command::Pick(index) => {
                let card = *reward.cards.get(usize::from(index)).ok_or(Refusal::NoSuchCard)?;
                self.receive(Change::Card(card), log).ok_or(Refusal::DeckFull)?;
                self.ledger.taken.push(card.id);
            }
            Command::Skip => self.mark(Moment::Skip, log),
            Command::TakePotion => {
                let potion =
                    reward.potion.filter(|_| reward.potion_waits).ok_or(Refusal::NoSuchPotion)?;
                self.receive(Change::Potion(potion), log).ok_or(Refusal::PotionsFull)?;
                self.screen = Screen::Reward(Reward { potion_waits: false, ..reward });
                return Ok(());
            }
            _ => return Err(Refusal::WrongScreen),
        }
        self.move_on(log);
        Ok(())
    }

    fn roll_offer(&mut self, tier: Tier) -> Offer {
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
