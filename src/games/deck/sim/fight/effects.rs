//! Carries out the effects of a card, potion or relic.

use super::{Creature, Fight, MAX_ENERGY, Places};
use crate::games::deck::sim::content::Trigger;
use crate::games::deck::sim::event::Log;
use crate::games::deck::sim::{
    Cause, Count, Effects, Event, Kind, MISSING_HP_STEP, Op, RelicId, Status, Who,
};

const MAX_COUNT: i32 = 999;

/// The circumstances in which effects happen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    pub target: Option<u8>,
    /// That of the card being played. Potions and relics have none, and their damage is fixed.
    pub kind: Option<Kind>,
    pub energy_spent: i32,
    pub closer: bool,
}

impl Fight {
    /// What a bonus would be multiplied by, with the card still in the hand.
    pub fn count(&self, count: Count, context: Context) -> i32 {
        let hero = &self.hero;
        let target = || context.target.map(|place| &self.enemy(place).body);
        let of_target = |read: fn(&Creature) -> i32| target().map_or(0, read);
        let threat = || context.target.map_or(0, |place| self.intent(place).total());
        let hand = || self.piles.hand.iter().map(|&uid| self.piles.card(uid));
        let counted = match count {
            Count::Opener => i32::from(self.this_turn.cards == 0) + hero.amount(Status::Flourish),
            Count::Closer => i32::from(context.closer) + hero.amount(Status::Flourish),
            Count::AfterAttack => (self.this_turn.last_kind == Some(Kind::Attack)).into(),
            Count::HasBlock => (hero.block > 0).into(),
            Count::Bloodied => hero.is_bloodied().into(),
            Count::FirstTurn => (self.turn == 1).into(),
            Count::ThirdTurn => self.turn.is_multiple_of(3).into(),
            // Known only once the damage is dealt.
            Count::Kill => 0,
            Count::Hits => self.this_turn.hits.into(),
            Count::Hand => hand().len() as i32 - i32::from(context.kind.is_some()),
            Count::Junk => hand().filter(|card| card.def().kind.is_burden()).count() as i32,
            Count::Gone => self.piles.gone.len() as i32,
            Count::Turn => self.turn.into(),
            Count::Enemies => self.living().count() as i32,
            Count::EnergySpent => context.energy_spent,
            Count::EnergyLeft => self.energy - context.energy_spent,
            Count::Block => hero.block,
            Count::HalfBlock => hero.block / 2,
            Count::MissingHp => (hero.max_hp - hero.hp) / MISSING_HP_STEP,
            Count::TargetAttacks => {
                context.target.is_some_and(|place| self.intent(place).hits > 0).into()
            }
            Count::TargetBloodied => of_target(|body| body.is_bloodied().into()),
            Count::TargetBlock => of_target(|body| body.block),
            Count::TargetDebuffs => of_target(Creature::debuff_kinds),
            Count::TargetScorch => of_target(|body| body.amount(Status::Scorch)),
            Count::TargetThreat => threat(),
        };
        counted.min(MAX_COUNT)
    }

    #[inline]
    pub fn bonus_count(&self, effects: &Effects, context: Context) -> i32 {
        if let Some(per) = effects.per { self.count(per, context) } else { 0 }
    }

    /// The damage of one hit of a card on `target`, with everything that the hero adds to it.
    #[inline]
    pub fn card_hit(&self, base: i32, pierce: bool, target: &Creature) -> i32 {
        let hero = &self.hero;
        let mut raw = base + hero.amount(Status::Edge);
        if pierce {
            raw += hero.amount(Status::KeenPoint);
        }
        if hero.has(Status::Vulnerable) || hero.is_bloodied() {
            raw += hero.amount(Status::Daredevil);
        }
        hero.hit_on(target, raw)
    }

    pub(super) fn apply(
        &mut self,
        effects: &Effects,
        context: Context,
        mut count: i32,
        log: &mut Log,
    ) {
        for effect in &effects.list {
            let amount = effect.base + effect.bonus * count;
            if self.hero.hp == 0 {
                return;
            } else if effect.op == Op::Damage {
                let kills = self.deal(effects, context, amount, count, log);
                if effects.per == Some(Count::Kill) {
                    count = kills;
                }
            } else if amount == 0 {
                continue;
            } else if effect.op.aims_at_enemy() {
                for place in self.reached(context) {
                    self.apply_to_enemy(effect.op, place, amount, log);
                }
            } else {
                self.apply_to_hero(effect.op, amount, log);
            }
        }
    }

    #[inline]
    fn reached(&self, context: Context) -> Places {
        Places(self.living().0 & context.target.map_or(u8::MAX, |target| 1 << target))
    }

    /// Gives the number of enemies that it killed.
    fn deal(
        &mut self,
        effects: &Effects,
        context: Context,
        base: i32,
        count: i32,
        log: &mut Log,
    ) -> i32 {
        let mut kills = 0;
        for _ in 0..effects.hits + effects.bonus_hits * count {
            for place in self.reached(context) {
                if self.hero.hp == 0 || !self.enemy(place).is_alive() {
                    continue;
                } else if context.kind.is_some() {
                    self.land_card_hit(place, base, effects.pierce, log);
                } else if base > 0 {
                    self.wound(Who::Enemy(place), base, effects.pierce, Cause::Item, log);
                }
                kills += i32::from(!self.enemy(place).is_alive());
            }
        }
        if context.kind.is_some() {
            self.clear(Who::Hero, Status::Edge, log);
        }
        kills
    }

    fn land_card_hit(&mut self, place: u8, base: i32, pierce: bool, log: &mut Log) {
        let damage = self.card_hit(base, pierce, &self.enemy(place).body);
        self.strike(Who::Hero, Who::Enemy(place), damage, pierce, log);
        self.this_turn.hits = self.this_turn.hits.saturating_add(1);
        if i32::from(self.this_turn.hits) % Status::Crescendo.step() == 0
            && let Some(strength) = self.fire(Who::Hero, Status::Crescendo, log)
        {
            self.boost_hero(Status::Strength, strength, log);
        }
    }

    fn apply_to_enemy(&mut self, op: Op, place: u8, amount: i32, log: &mut Log) {
        let who = Who::Enemy(place);
        match op {
            Op::Shatter => self.set_block(who, 0, log),
            Op::Inflict(status) => self.inflict(place, status, amount, log),
            Op::Provoke => self.change(who, Status::Strength, amount, log),
            Op::Douse => _ = self.clear(who, Status::Scorch, log),
            Op::Spread => self.spread_debuffs(place, log),
            _ => unreachable!("{op:?} is not aimed at an enemy"),
        }
    }

    fn spread_debuffs(&mut self, source: u8, log: &mut Log) {
        for debuff in Status::DEBUFFS {
            let amount = self.enemy(source).body.amount(debuff);
            for other in self.living().filter(|&other| other != source && amount > 0) {
                self.inflict(other, debuff, amount, log);
            }
        }
    }

    fn apply_to_hero(&mut self, op: Op, amount: i32, log: &mut Log) {
        match op {
            Op::LoseHp => _ = self.wound(Who::Hero, amount, true, Cause::Price, log),
            Op::Block => self.gain_block(Who::Hero, amount, log),
            Op::Gain(status) => self.boost_hero(status, amount, log),
            Op::DropBlock => self.set_block(Who::Hero, 0, log),
            Op::ExhaustHand => self.exhaust_from_hand(|_| true, log),
            Op::ExhaustJunk => self.exhaust_from_hand(|card| card.def().kind.is_burden(), log),
            Op::Cleanse => self.cleanse(Who::Hero, log),
            Op::Heal => self.heal(Who::Hero, amount, log),
            Op::Energy => self.gain_energy(amount, log),
            Op::Draw => self.draw(amount, log),
            _ => unreachable!("{op:?} is not aimed at the hero"),
        }
    }

    pub(super) fn cleanse(&mut self, who: Who, log: &mut Log) {
        for debuff in Status::DEBUFFS {
            self.clear(who, debuff, log);
        }
    }

    pub(super) fn gain_energy(&mut self, amount: i32, log: &mut Log) {
        let before = self.energy;
        self.energy = (before + amount).clamp(0, MAX_ENERGY);
        log.add(Event::Energy(self.energy - before));
    }

    #[inline]
    pub(super) fn trigger(&mut self, trigger: Trigger, log: &mut Log) {
        for relic in self.relics.with(trigger).iter() {
            self.fire_relic(relic, trigger, log);
        }
    }

    #[inline(never)]
    fn fire_relic(&mut self, relic: RelicId, trigger: Trigger, log: &mut Log) {
        let effects = &relic.def().fight[&trigger];
        let count = self.bonus_count(effects, Context::default());
        let acts = count > 0 || effects.list.iter().any(|effect| effect.base > 0);
        if acts && self.outcome().is_none() {
            log.add(Event::RelicFired(relic));
            self.apply(effects, Context::default(), count, log);
        }
    }
}
