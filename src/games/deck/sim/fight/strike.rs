//! Changes to creatures: hits, deaths, Block, healing and statuses, with all that reacts to them.

use super::{Fight, MAX_POINTS};
use crate::games::deck::sim::content::Trigger;
use crate::games::deck::sim::event::Log;
use crate::games::deck::sim::{Cause, Event, Status, Who};

const MAX_GAINED_BLOCK: i32 = 999;
/// Enough Veil to live through the rest of the round.
const VEIL_AFTER_CHEATING_DEATH: i32 = 9;

impl Fight {
    /// One hit of an attack, whose damage is already worked out. Gives the HP that it took.
    pub(super) fn strike(
        &mut self,
        from: Who,
        to: Who,
        damage: i32,
        pierce: bool,
        log: &mut Log,
    ) -> i32 {
        let target = self.creature(to);
        if target.has(Status::Veil) {
            log.add(Event::Missed(to));
            self.change(to, Status::Veil, -1, log);
            return 0;
        }
        let thorns = target.amount(Status::Thorns) + target.amount(Status::Riposte);
        let lost = self.wound(to, damage, pierce, Cause::Attack(from), log);
        if thorns > 0 {
            self.wound(from, thorns, false, Cause::Thorns, log);
        }
        if let Some(block) = self.fire(to, Status::Harden, log) {
            self.gain_block(to, block, log);
        }
        lost
    }

    /// Damage from any cause. Gives the HP that it took.
    pub(super) fn wound(
        &mut self,
        who: Who,
        damage: i32,
        pierce: bool,
        cause: Cause,
        log: &mut Log,
    ) -> i32 {
        let spared = who == Who::Hero && self.can_cheat_death;
        let body = self.creature_mut(who);
        if body.hp == 0 {
            return 0;
        }
        let blocked = if pierce { 0 } else { damage.min(body.block) };
        let lethal = damage - blocked >= body.hp;
        let lost = (damage - blocked).min(body.hp - i32::from(spared));
        body.block -= blocked;
        body.hp -= lost;
        log.add(Event::Hit { who, cause, damage, blocked, lost, pierce });
        match who {
            Who::Hero if lethal && spared => self.cheat_death(log),
            Who::Hero if lethal => log.add(Event::Died(who)),
            Who::Hero => {}
            Who::Enemy(place) if lethal => self.bury(place, log),
            Who::Enemy(place) => self.count_towards_stagger(place, lost, log),
        }
        lost
    }

    fn cheat_death(&mut self, log: &mut Log) {
        self.can_cheat_death = false;
        log.add(Event::CheatedDeath);
        self.change(Who::Hero, Status::Veil, VEIL_AFTER_CHEATING_DEATH, log);
    }

    fn count_towards_stagger(&mut self, place: u8, lost: i32, log: &mut Log) {
        let enemy = self.enemy_mut(place);
        enemy.hurt = (enemy.hurt + lost).min(MAX_POINTS);
        let limit = enemy.body.amount(Status::Stagger);
        if limit > 0 && enemy.hurt >= limit && !enemy.body.has(Status::Stunned) {
            self.change(Who::Enemy(place), Status::Stunned, 1, log);
            self.change(Who::Enemy(place), Status::Stagger, Status::Stagger.step(), log);
        }
    }

    fn bury(&mut self, place: u8, log: &mut Log) {
        log.add(Event::Died(Who::Enemy(place)));
        let dead = *self.enemy(place);
        if dead.loot > 0 {
            self.gold = (self.gold + dead.loot).min(MAX_POINTS);
            log.add(Event::Stole { enemy: place, gold: -dead.loot });
        }
        if dead.body.has(Status::Volatile) {
            self.wound(Who::Hero, dead.body.amount(Status::Volatile), false, Cause::Burst, log);
        }
        for ally in self.living() {
            if dead.body.has(Status::Leader) {
                self.flee(ally, log);
            } else if let Some(strength) = self.fire(Who::Enemy(ally), Status::Grudge, log) {
                self.change(Who::Enemy(ally), Status::Strength, strength, log);
            }
        }
        self.trigger(Trigger::Kill, log);
    }

    pub(super) fn flee(&mut self, place: u8, log: &mut Log) {
        let enemy = self.enemy_mut(place);
        (enemy.body.hp, enemy.fled) = (0, true);
        log.add(Event::Fled(place));
    }

    pub(super) fn gain_block(&mut self, who: Who, amount: i32, log: &mut Log) {
        let block = self.creature(who).block;
        self.set_block(who, (block + amount).min(MAX_GAINED_BLOCK).max(block), log);
    }

    pub(super) fn set_block(&mut self, who: Who, block: i32, log: &mut Log) {
        let before = std::mem::replace(&mut self.creature_mut(who).block, block);
        if block != before {
            log.add(Event::Block { who, change: block - before });
        }
    }

    pub(super) fn heal(&mut self, who: Who, amount: i32, log: &mut Log) {
        let body = self.creature_mut(who);
        let amount = amount.min(body.max_hp - body.hp);
        if amount > 0 && body.hp > 0 {
            body.hp += amount;
            log.add(Event::Healed { who, amount });
        }
    }

    pub(super) fn change(&mut self, who: Who, status: Status, by: i32, log: &mut Log) {
        let body = self.creature_mut(who);
        let before = body.amount(status);
        body.statuses.set(status, before + by);
        let change = body.amount(status) - before;
        if change != 0 {
            log.add(Event::Status { who, status, change });
        }
    }

    /// Removes a status and gives the amount that there was.
    #[inline]
    pub(super) fn clear(&mut self, who: Who, status: Status, log: &mut Log) -> i32 {
        let amount = self.creature(who).amount(status);
        if amount > 0 {
            self.change(who, status, -amount, log);
        }
        amount
    }

    /// Announces a living creature's power or trait, if it has it, and gives its amount.
    #[inline]
    pub(super) fn fire(&self, who: Who, status: Status, log: &mut Log) -> Option<i32> {
        let body = self.creature(who);
        (body.has(status) && body.hp > 0).then(|| {
            log.add(Event::StatusFired { who, status });
            body.amount(status)
        })
    }

    /// The hero puts a debuff on an enemy.
    pub(super) fn inflict(&mut self, place: u8, status: Status, amount: i32, log: &mut Log) {
        if self.enemy(place).is_alive() {
            self.change(Who::Enemy(place), status, amount, log);
            if let Some(block) = self.fire(Who::Hero, Status::Conduction, log) {
                self.gain_block(Who::Hero, block, log);
            }
        }
    }

    pub(super) fn boost_hero(&mut self, status: Status, amount: i32, log: &mut Log) {
        self.change(Who::Hero, status, amount, log);
        if status == Status::Strength || status.is_power() {
            self.anger(Status::Envy, log);
        }
    }

    /// Every enemy with this trait gains its amount in Strength.
    pub(super) fn anger(&mut self, status: Status, log: &mut Log) {
        for who in self.living_with(status).map(Who::Enemy) {
            if let Some(strength) = self.fire(who, status, log) {
                self.change(who, Status::Strength, strength, log);
            }
        }
    }
}
