//! Gifts and prices between fights: whether the hero can take one, and what it changes.

use super::hero::MAX_POTIONS;
use super::rolls::{roll_card, roll_own_card, roll_potion};
use super::screen::Changes;
use super::{
    Bearer, Boon, Card, Change, Deck, Event, Hardship, List, Log, MAX_POINTS, Mode, Moment, Perk,
    PotionId, Rarity, Refusal, RelicId, RelicTier, Tier,
};
use crate::engine::Rng;

const POTION_SLOTS: i32 = 3;
/// One full hand.
const SMALLEST_DECK: usize = 5;

impl Deck {
    pub fn potion_slots(&self) -> usize {
        let lost = self.rules.hardship(Hardship::SmallBelt).unwrap_or(0);
        match self.rules.mode {
            Mode::Quick => 0,
            Mode::Full => {
                MAX_POTIONS.min((POTION_SLOTS + self.hero.perk(Perk::PotionSlots) - lost) as usize)
            }
        }
    }

    /// Refuses a price that the hero cannot pay, and a gift that would come to nothing.
    pub(super) fn can_take(&self, boon: Boon) -> Result<(), Refusal> {
        let hero = &self.hero;
        let unowned = |id: RelicId| id.def().tier == RelicTier::Found && self.can_find(id);
        let (possible, refusal) = match boon {
            Boon::Gold(_) | Boon::Elite | Boon::Transform => return Ok(()),
            Boon::Pay(gold) => (hero.gold >= gold, Refusal::NotEnoughGold),
            Boon::Hurt(hp) => (hero.hp > hp, Refusal::NotEnoughHp),
            Boon::MaxHp(change) => (hero.max_hp + change > 0, Refusal::NotEnoughHp),
            Boon::Heal(_) => (hero.hp < hero.max_hp, Refusal::NothingToGain),
            Boon::Relic => {
                (!hero.relics.is_full() && RelicId::all().any(unowned), Refusal::NothingToGain)
            }
            Boon::Potion => (hero.potions.len() < self.potion_slots(), Refusal::PotionsFull),
            Boon::GiveUpPotion => (!hero.potions.is_empty(), Refusal::NoSuchPotion),
            Boon::Card(_) | Boon::RareCard | Boon::JobCard | Boon::Copy => {
                (!hero.deck.is_full(), Refusal::DeckFull)
            }
            Boon::Remove => (hero.deck.len() > SMALLEST_DECK, Refusal::DeckTooSmall),
            Boon::Upgrade | Boon::UpgradeRandom => {
                (hero.deck.iter().any(|card| card.upgrade().is_some()), Refusal::CannotUpgrade)
            }
        };
        possible.then_some(()).ok_or(refusal)
    }

    /// A potion comes even with no slot for it, and then waits.
    pub(super) fn would_act(&self, boon: Boon) -> bool {
        boon == Boon::Potion || self.can_take(boon).is_ok()
    }

    /// Whether a boon that needs a card can act on this one of the deck.
    pub fn can_use_on(&self, boon: Boon, index: u8) -> Result<(), Refusal> {
        let card = self.hero.deck.get(usize::from(index)).ok_or(Refusal::NoSuchCard)?;
        match boon {
            Boon::Upgrade => card.upgrade().map(drop).ok_or(Refusal::CannotUpgrade),
            _ => self.can_take(boon),
        }
    }

    /// Lets the hero's passives and relics act on a moment between fights.
    pub(super) fn mark(&mut self, moment: Moment, log: &mut Log) {
        let relics = self.hero.relics;
        Bearer::each(self.hero.role(), &relics).for_each(|bearer| self.wake(bearer, moment, log));
    }

    pub(super) fn wake(&mut self, bearer: Bearer, moment: Moment, log: &mut Log) {
        let boons = bearer.passive().boons(moment);

        if boons.iter().any(|&boon| self.would_act(boon)) {
            log.add(bearer.fired());
            let mut rng = self.rules.stream(bearer.id(), self.floor);
            self.grant(boons, 0, &mut rng, &mut Changes::default(), log);
        }
    }

    /// Gives each boon that can be taken, and notes what changed. `chosen` is a place in the deck.
    pub(super) fn grant(
        &mut self,
        boons: &[Boon],
        chosen: usize,
        rng: &mut Rng,
        changes: &mut Changes,
        log: &mut Log,
    ) {
        for &boon in boons {
            if self.would_act(boon) {
                let made = self.grant_one(boon, chosen, rng, log);
                made.into_iter().flatten().for_each(|change| changes.push(change));
            }
        }
    }

    fn grant_one(
        &mut self,
        boon: Boon,
        chosen: usize,
        rng: &mut Rng,
        log: &mut Log,
    ) -> [Option<Change>; 2] {
        let role = self.hero.role();
        let change = match boon {
            Boon::Gold(gold) => Some(Change::Gold(gold)),
            Boon::Pay(gold) => Some(Change::Gold(-gold)),
            Boon::Heal(hp) => Some(Change::Hp(hp)),
            Boon::Hurt(hp) => Some(Change::Hp(-hp)),
            Boon::MaxHp(hp) => Some(Change::MaxHp(hp)),
            Boon::Relic => {
                self.unowned_relics(RelicTier::Found, rng).first().copied().map(Change::Relic)
            }
            Boon::Potion => Some(self.found(roll_potion(rng))),
            Boon::Card(id) => Some(Change::Card(id.plain())),
            Boon::RareCard => roll_card(role, Rarity::Rare, &[], rng).map(Change::Card),
            Boon::JobCard => roll_own_card(role, rng).map(Change::Card),
            Boon::Copy => Some(Change::Card(self.hero.deck[chosen])),
            Boon::GiveUpPotion => return [self.lose_potion(0, log), None],
            Boon::Upgrade => return [self.upgrade_card(chosen, log), None],
            Boon::UpgradeRandom => return [self.upgrade_any_card(rng, log), None],
            Boon::Remove => return [Some(self.remove_card(chosen, log)), None],
            Boon::Transform => {
                let old = [self.hero.deck[chosen].id.plain()];
                let Some(new) = roll_card(role, Rarity::Uncommon, &old, rng) else {
                    return [None; 2];
                };
                return [Some(self.remove_card(chosen, log)), self.receive(Change::Card(new), log)];
            }
            Boon::Elite => {
                self.begin_fight(self.next_encounter(Tier::Elite), log);
                None
            }
        };
        [change.and_then(|change| self.receive(change, log)), None]
    }

    /// What finding this potion comes to.
    pub(super) fn found(&self, potion: PotionId) -> Change {
        match self.can_take(Boon::Potion) {
            Ok(()) => Change::Potion(potion),
            Err(_) => Change::SparePotion(potion),
        }
    }

    /// Makes as much of a change as there is room for, and gives what was made.
    pub(super) fn receive(&mut self, change: Change, log: &mut Log) -> Option<Change> {
        let belt_has_room =
            matches!(change, Change::Potion(_)) && self.can_take(Boon::Potion).is_ok();
        let hero = &mut self.hero;
        let shift = |value: &mut i32, by: i32, low, high| {
            let before = std::mem::replace(value, (*value + by).clamp(low, high));
            Some(*value - before).filter(|&moved| moved != 0)
        };
        let made = match change {
            Change::Gold(by) => Change::Gold(shift(&mut hero.gold, by, 0, MAX_POINTS)?),
            Change::Hp(by) => Change::Hp(shift(&mut hero.hp, by, 1, hero.max_hp)?),
            Change::MaxHp(by) => {
                let moved = shift(&mut hero.max_hp, by, 1, MAX_POINTS)?;
                hero.hp = (hero.hp + moved.max(0)).min(hero.max_hp);
                Change::MaxHp(moved)
            }
            Change::Card(card) if !hero.deck.is_full() => {
                hero.deck.push(card);
                change
            }
            Change::Relic(relic) if !hero.relics.contains(&relic) && !hero.relics.is_full() => {
                hero.relics.push(relic);
                change
            }
            Change::Potion(potion) if belt_has_room => {
                hero.potions.push(potion);
                change
            }
            Change::SparePotion(potion) if !self.spare_potions.is_full() => {
                self.spare_potions.push(potion);
                change
            }
            _ => return None,
        };
        log.add(Event::Changed(made));
        if let Change::Relic(relic) = made {
            self.wake(Bearer::Relic(relic), Moment::Pickup, log);
        }
        Some(made)
    }

    pub(super) fn remove_card(&mut self, index: usize, log: &mut Log) -> Change {
        announce(Change::Removed(self.hero.deck.remove(index)), log)
    }

    pub(super) fn upgrade_card(&mut self, index: usize, log: &mut Log) -> Option<Change> {
        let card: &mut Card = self.hero.deck.get_mut(index)?;
        *card = card.upgrade()?;
        Some(announce(Change::Upgraded(*card), log))
    }

    fn upgrade_any_card(&mut self, rng: &mut Rng, log: &mut Log) -> Option<Change> {
        let deck = &self.hero.deck;
        let open: List<u8, 255> = (0..deck.len() as u8)
            .filter(|&index| deck[usize::from(index)].upgrade().is_some())
            .collect();
        self.upgrade_card((*rng.pick(&open)?).into(), log)
    }

    pub(super) fn lose_potion(&mut self, slot: usize, log: &mut Log) -> Option<Change> {
        let potions = &mut self.hero.potions;
        (slot < potions.len()).then(|| announce(Change::LostPotion(potions.remove(slot)), log))
    }
}

fn announce(change: Change, log: &mut Log) -> Change {
    log.add(Event::Changed(change));
    change
}
