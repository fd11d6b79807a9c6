//! Carries out the effects of a card, a potion or a reaction.

use super::{Context, Fight, MAX_ENERGY, Places};
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{
    Cause, Count, Effect, Effects, Event, Hook, Log, MAX_POINTS, Op, StatusId, Step, Trigger, Who,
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
                let amount = self.amount(effect, count, context);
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

    /// What an effect comes to, before the statuses that change a hit.
    #[inline]
    pub fn amount(&self, effect: &Effect, count: i32, context: &Context) -> i32 {
        let printed = ((effect.base + effect.bonus * count) * context.amount).min(MAX_POINTS);
        let hook = match effect.op {
            _ if printed == 0 => return 0,
            Op::Damage | Op::Block if context.is_assist => Hook::Assist,
            Op::Block if context.kind.is_some() => Hook::Blocking,
            _ => return printed,
        };
        (printed + self.hook_about(hook, Who::Hero, || *context)).max(0)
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
                    self.land_card_hit(
                        place,
                        base,
                        &Context { is_piercing: step.pierce, ..*context },
                        log,
                    );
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

    fn land_card_hit(&mut self, place: u8, base: i32, card: &Context, log: &mut Log) {
        let victim = Who::Enemy(place);
        let damage = self.hit(Who::Hero, Some(victim), base, card.manner());
        self.strike(Who::Hero, victim, damage, card.is_piercing, log);
        self.this_turn.hits = self.this_turn.hits.saturating_add(1);
        let context = Context::facing(Who::Hero, Some(victim)).in_manner(card.manner());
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
            return self.apply_to_foe(op, context.owner, Who::Hero, amount, log);
        }
        for place in self.reached(step, context) {
            self.apply_to_foe(op, Who::Hero, Who::Enemy(place), amount, log);
        }
    }

    fn apply_to_foe(&mut self, op: Op, owner: Who, foe: Who, amount: i32, log: &mut Log) {
        match (op, foe) {
            (Op::Shatter, _) => self.set_block(foe, 0, log),
            (Op::Inflict(status), Who::Enemy(place)) => self.inflict(place, status, amount, log),
            (Op::Inflict(status), Who::Hero) => self.change(foe, status, amount, log),
            (Op::Provoke, _) => self.change(foe, catalog().known.strength, amount, log),
            (Op::Filch, _) => self.filch(owner, foe, amount, log),
            (Op::Strip(status), _) => self.clear(foe, status, log),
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

    fn filch(&mut self, owner: Who, foe: Who, most: i32, log: &mut Log) {
        let strength = catalog().known.strength;
        let amount = self.creature(foe).amount(strength).min(most);
        if amount > 0 {
            self.change(foe, strength, -amount, log);
            self.gain(owner, strength, amount, log);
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

    /// Energy, gold and cards are the hero's, whoever the owner is.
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
            Op::Spend(status) => self.clear(owner, status, log),
            Op::DropBlock => self.set_block(owner, 0, log),
            Op::ExhaustHand => self.exhaust_from_hand(|_| true, log),
            Op::ExhaustJunk => self.exhaust_from_hand(|card| card.def().kind.is_burden(), log),
            Op::Cleanse => self.cleanse(owner, log),
            Op::Heal => self.heal(owner, amount, log),
            Op::Energy => self.gain_energy(amount, log),
            Op::Draw => self.draw(amount, log),
            Op::Recall => self.recall(log),
            Op::Hasten => self.hasten(amount, log),
            Op::Gold => {
                let gained = amount.min(MAX_POINTS - self.gold);
                self.gold += gained;
                log.add(Event::Gold(gained));
            }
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
