//! What lasts the whole run: who the hero is, and their HP, gold, deck, relics and potions.

use nanoserde::{DeJson, SerBin, SerJson};

use super::{
    Bearer, Card, HeroId, JobId, List, MAX_DECK, MAX_POINTS, Perk, PotionId, RelicId, Role,
};

pub(super) const MAX_POTIONS: usize = 6;
/// That one hero can carry. The content may have any number.
const MAX_RELICS: usize = 128;

pub type Cards = List<Card, MAX_DECK>;
pub type Relics = List<RelicId, MAX_RELICS>;
pub type Potions = List<PotionId, MAX_POTIONS>;

#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub struct Hero {
    pub id: HeroId,
    /// Their mastery, once they have one.
    pub job: Option<JobId>,
    pub hp: i32,
    pub max_hp: i32,
    pub gold: i32,
    pub deck: Cards,
    /// In the order that they were found.
    pub relics: Relics,
    pub potions: Potions,
    pub cheated_death: bool,
}

impl Hero {
    pub(super) fn new(id: HeroId, deck: Cards) -> Self {
        let def = id.def();
        Self {
            id,
            job: None,
            hp: def.hp,
            max_hp: def.hp,
            gold: def.gold,
            deck,
            relics: List::default(),
            potions: List::default(),
            cheated_death: false,
        }
    }

    pub fn role(&self) -> Role {
        self.job.map_or(Role::Hero(self.id), Role::Job)
    }

    /// The jobs that a boss would offer in place of its relic.
    pub fn open_jobs(&self) -> &'static [JobId] {
        if self.job.is_none() { self.id.jobs() } else { &[] }
    }

    /// Those that a boss would offer beside its relic.
    pub fn open_masteries(&self) -> &'static [JobId] {
        self.job.map_or(&[], JobId::masteries)
    }

    /// Their job, whatever mastery has grown from it.
    pub fn first_job(&self) -> Option<JobId> {
        self.role().lineage().filter_map(Role::job).last()
    }

    pub fn mastery(&self) -> Option<JobId> {
        self.job.filter(|job| job.is_mastery())
    }

    /// The relic that lets them survive a killing blow, whether or not it has been used up.
    pub fn lifeline(&self) -> Option<RelicId> {
        self.relics.iter().copied().find(|relic| relic.def().passive.perk(Perk::CheatDeath) > 0)
    }

    /// The sum over its passives and relics.
    pub fn perk(&self, perk: Perk) -> i32 {
        Bearer::each(self.role(), &self.relics).map(|bearer| bearer.passive().perk(perk)).sum()
    }

    pub(super) fn invariants(&self) -> Result<(), String> {
        if !(1..=MAX_POINTS).contains(&self.max_hp) || !(0..=self.max_hp).contains(&self.hp) {
            return Err("the hero's HP is out of range".into());
        }
        if !(0..=MAX_POINTS).contains(&self.gold) {
            return Err("the hero's gold is out of range".into());
        }
        if self.role().hero() != self.id {
            return Err("the job is another hero's".into());
        }
        if self.deck.is_empty() {
            return Err("the deck is empty".into());
        }
        if self.relics.iter().enumerate().any(|(index, relic)| self.relics[..index].contains(relic))
        {
            return Err("a relic is held twice".into());
        }
        Ok(())
    }
}
