//! What lasts the whole run: HP, gold, deck, relics, potions and job.

use nanoserde::{DeJson, SerBin, SerJson};

use super::content::RelicSet;
use super::{Card, Class, List, MAX_POINTS, Perk, PotionId, RelicId};

pub const MAX_DECK: usize = 100;
const STARTING_HP: i32 = 80;
const MAX_POTIONS: usize = 6;
const MAX_RELICS: usize = RelicSet::CAPACITY;

pub type Cards = List<Card, MAX_DECK>;
type Relics = List<RelicId, MAX_RELICS>;
type Potions = List<PotionId, MAX_POTIONS>;

#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub struct Hero {
    pub hp: i32,
    pub max_hp: i32,
    pub gold: i32,
    pub class: Class,
    pub deck: Cards,
    /// In the order that they were found.
    pub relics: Relics,
    pub potions: Potions,
    pub cheated_death: bool,
}

impl Hero {
    pub(super) fn new(deck: Cards) -> Self {
        Self {
            hp: STARTING_HP,
            max_hp: STARTING_HP,
            gold: 0,
            class: Class::Warrior,
            deck,
            relics: List::default(),
            potions: List::default(),
            cheated_death: false,
        }
    }

    pub fn job(&self) -> Option<Class> {
        (self.class != Class::Warrior).then_some(self.class)
    }

    /// The sum over its relics.
    pub fn perk(&self, perk: Perk) -> i32 {
        self.relics.iter().filter_map(|relic| relic.def().perks.get(&perk)).sum()
    }

    pub(super) fn invariants(&self) -> Result<(), String> {
        if !(1..=MAX_POINTS).contains(&self.max_hp) || !(0..=self.max_hp).contains(&self.hp) {
            return Err("the hero's HP is out of range".into());
        }
        if !(0..=MAX_POINTS).contains(&self.gold) {
            return Err("the hero's gold is out of range".into());
        }
        if self.deck.is_empty() {
            return Err("the deck is empty".into());
        }
        if self.relics.iter().copied().collect::<RelicSet>().iter().count() != self.relics.len() {
            return Err("a relic is held twice".into());
        }
        Ok(())
    }
}
