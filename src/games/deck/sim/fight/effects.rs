//! Carries out the effects of a card, a potion or a reaction.

use super::{Context, Fight, MAX_ENERGY, Places};
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{
    Cause, Count, Effects, Event, Log, MAX_POINTS, Op, StatusId, Step, Trigger, Who,
};

/// Of one step, with its bonus.
pub const MAX_HITS_IN_ALL: i32 = 99;

impl Fight {
    /// `first_count` is that of the first step's bonus, which for a card is made before it is paid for.
    pub(super) fn apply(
        &mut self,
        effects: &Effects,
        context: &Context,
        first_count: i32,
        log: &mut Log,
    ) {
        let mut kills = 0;
        for (index, step) in effects.steps.iter().enumerate() {
            let mut count = if index == 0 { first_count } else { self.bonus_count(step, context) };
            for effect in &step.list {
                if step.per == Some(Count::Kill) {
                    count = kills;
                }
                let amount =
                    ((effect.base + effect.bonus * count) * context.amount).min(MAX_POINTS);
                if self.hero.hp == 0 {
                    return;
                } else if effect.op == Op::Damage {
                    kills += self.deal(step, context, amount, count, log);
                } else if amount == 0 {
                    continue;
                } else if effect.op.aims_at_foe() {
                    self.apply_to_foes(effect.op, step, context, amount, log);
                } else {
                    self.apply_to_owner(effect.op, context, amount, log);
                }
            }
        }
    }

    /// The enemies that a step of the hero's acts on.
    fn reached(&self, step: &Step, context: &Context) -> Places {
        match context.target {
            Some(target) if !step.all => Places::only(target, self.enemy(target).is_alive()),
            _ => self.living(),
        }
    }

    /// Gives the number of enemies that it killed.
    #[inline(never)]
    fn deal(
        &mut self,
        step: &Step,
        context: &Context,
        base: i32,
        count: i32,
        log: &mut Log,
    ) -> i32 {
        let cause = if context.is_dying { Cause::Burst } else { Cause::Item };
        let mut kills = 0;
        for _ in 0..(step.hits + step.bonus_hits * count).min(MAX_HITS_IN_ALL) {
            if context.owner != Who::Hero {
                self.wound(Who::Hero, base, step.pierce, cause, log);
                continue;
            }
            for place in self.reached(step, context) {
                if self.hero.hp == 0 || !self.enemy(place).is_alive() {
                    continue;
                } else if context.kind.is_some() {
                    self.land_card_hit(place, base, step.pierce, log);
                } else if base > 0 {
                    self.wound(Who::Enemy(place), base, step.pierce, cause, log);
                }
                kills += i32::from(!self.enemy(place).is_alive());
            }
        }
        if context.kind.is_some() {
            self.tell(Who::Hero, Trigger::Attacked, log);
        }
        kills
    }

    fn land_card_hit(&mut self, place: u8, base: i32, pierce: bool, log: &mut Log) {
        let victim = Who::Enemy(place);
        let damage = self.hit(Who::Hero, Some(victim), base, pierce);
        self.strike(Who::Hero, victim, damage, pierce, log);
        self.this_turn.hits = self.this_turn.hits.saturating_add(1);
        let context = Context { is_piercing: pierce, ..Context::facing(Who::Hero, Some(victim)) };
        self.tell_about(Trigger::Hit, &context, log);
    }

    fn apply_to_foes(
        &mut self,
        op: Op,
        step: &Step,
        context: &Context,
        amount: i32,
        log: &mut Log,
    ) {
        if context.owner != Who::Hero {
            return self.apply_to_foe(op, Who::Hero, amount, log);
        }
        for place in self.reached(step, context) {
            self.apply_to_foe(op, Who::Enemy(place), amount, log);
        }
    }

    fn apply_to_foe(&mut self, op: Op, foe: Who, amount: i32, log: &mut Log) {
        match (op, foe) {
            (Op::Shatter, _) => self.set_block(foe, 0, log),
            (Op::Inflict(status), Who::Enemy(place)) => self.inflict(place, status, amount, log),
            (Op::Inflict(status), Who::Hero) => self.change(foe, status, amount, log),
            (Op::Provoke, _) => self.change(foe, catalog().known.strength, amount, log),
            (Op::Douse, _) => self.clear(foe, catalog().known.scorch, log),
            (Op::Spread, Who::Enemy(place)) => self.spread_debuffs(place, log),
            (Op::Spread, Who::Hero) => {}
            _ => unreachable!("{op:?} is not aimed at a foe"),
        }
    }

    /// The hero puts a status on an enemy.
    fn inflict(&mut self, place: u8, status: StatusId, amount: i32, log: &mut Log) {
        if self.enemy(place).is_alive() {
            let victim = Who::Enemy(place);
            self.change(victim, status, amount, log);
            let context =
                Context { subject: Some(status), ..Context::facing(Who::Hero, Some(victim)) };
            self.tell_all(Trigger::Inflict, &context, log);
        }
    }

    fn spread_debuffs(&mut self, source: u8, log: &mut Log) {
        let body = self.enemy(source).body;
        for (debuff, amount) in body.debuffs() {
            for other in self.living().filter(|&other| other != source) {
                self.inflict(other, debuff, amount, log);
            }
        }
    }

    /// Energy and cards are the hero's, whoever the owner is.
    fn apply_to_owner(&mut self, op: Op, context: &Context, amount: i32, log: &mut Log) {
        let owner = context.owner;
        match op {
            Op::LoseHp => {
                self.wound(
                    owner,
                    amount,
                    true,
                    context.source.map_or(Cause::Price, Cause::Ailment),
                    log,
                );
            }
            Op::Block => self.gain_block(owner, amount, log),
            Op::Gain(status) => self.gain(owner, status, amount, log),
            Op::DropBlock => self.set_block(owner, 0, log),
            Op::ExhaustHand => self.exhaust_from_hand(|_| true, log),
            Op::ExhaustJunk => self.exhaust_from_hand(|card| card.def().kind.is_burden(), log),
            Op::Cleanse => self.cleanse(owner, log),
            Op::Heal => self.heal(owner, amount, log),
            Op::Energy => self.gain_energy(amount, log),
            Op::Draw => self.draw(amount, log),
            Op::Rout if owner == Who::Hero => {}
            Op::Rout => {
                for ally in self.living().filter(|&ally| Who::Enemy(ally) != owner) {
                    self.flee(ally, log);
                }
            }
            _ => unreachable!("{op:?} is aimed at a foe"),
        }
    }

    fn gain(&mut self, who: Who, status: StatusId, amount: i32, log: &mut Log) {
        self.change(who, status, amount, log);
        if who == Who::Hero {
            self.tell_all(
                Trigger::Gain,
                &Context { subject: Some(status), ..Context::of(who) },
                log,
            );
        }
    }

    fn cleanse(&mut self, who: Who, log: &mut Log) {
        let body = *self.creature(who);
        body.debuffs().for_each(|(debuff, _)| self.clear(who, debuff, log));
    }

    pub(super) fn gain_energy(&mut self, amount: i32, log: &mut Log) {
        let before = self.energy;
        self.energy = (before + amount).clamp(0, MAX_ENERGY);
        log.add(Event::Energy(self.energy - before));
    }
}
