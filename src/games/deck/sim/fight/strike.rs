//! Changes to creatures: hits, deaths, Block, healing and statuses, with all that reacts to them.

use super::{Context, Fight, MAX_POINTS};
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{Cause, Event, Hook, Log, StatusId, Trigger, Who};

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
        let context = || Context { is_piercing: pierce, ..Context::facing(to, Some(from)) };
        if self.hook_about(Hook::Dodge, to, context) > 0 {
            log.add(Event::Missed(to));
            self.tell_about(Trigger::Dodged, &context(), log);
            return 0;
        }
        let thorns = self.hook_about(Hook::Thorns, to, context);
        let block = self.creature(to).block;
        let lost = self.wound(to, damage, pierce, Cause::Attack(from), log);
        self.blame_creature(from);
        let is_blocked = lost == 0 && self.creature(to).block < block;
        if thorns > 0 {
            self.wound(from, thorns, false, Cause::Thorns, log);
            self.blame_creature(to);
        }
        let awaited = self.cues(to).triggers;
        for (trigger, happens) in
            [(Trigger::Struck, true), (Trigger::Hurt, lost > 0), (Trigger::Blocked, is_blocked)]
        {
            if awaited.contains(trigger) && happens {
                self.tell_about(trigger, &context(), log);
            }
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
        let tally = match who {
            Who::Hero => &mut self.this_turn.hp_lost,
            Who::Enemy(place) => &mut self.enemy_mut(place).hurt,
        };
        *tally = (*tally + lost).min(MAX_POINTS);
        match who {
            _ if !lethal => self.tell(who, Trigger::Wounded, log),
            Who::Hero if spared => self.cheat_death(log),
            Who::Hero => log.add(Event::Died(who)),
            Who::Enemy(place) => self.bury(place, log),
        }
        lost
    }

    fn cheat_death(&mut self, log: &mut Log) {
        self.can_cheat_death = false;
        log.add(Event::CheatedDeath);
        self.change(Who::Hero, catalog().known.veil, VEIL_AFTER_CHEATING_DEATH, log);
    }

    fn bury(&mut self, place: u8, log: &mut Log) {
        log.add(Event::Died(Who::Enemy(place)));
        let loot = self.enemy(place).loot;
        if loot > 0 {
            self.gold = (self.gold + loot).min(MAX_POINTS);
            log.add(Event::Stole { enemy: place, gold: -loot });
        }
        self.tell(Who::Enemy(place), Trigger::Died, log);
        self.tell_all(Trigger::Kill, &Context::of(Who::Hero), log);
    }

    pub(super) fn flee(&mut self, place: u8, log: &mut Log) {
        let enemy = self.enemy_mut(place);
        enemy.body.hp = 0;
        enemy.fled = true;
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

    pub(super) fn change(&mut self, who: Who, status: StatusId, by: i32, log: &mut Log) {
        self.update(who, status, |amount| amount + by, log);
    }

    pub(super) fn update(
        &mut self,
        who: Who,
        status: StatusId,
        new: impl FnOnce(i32) -> i32,
        log: &mut Log,
    ) {
        let change = self.creature_mut(who).statuses.update(status, new);
        if change != 0 {
            log.add(Event::Status { who, status, change });
        }
    }

    pub(super) fn clear(&mut self, who: Who, status: StatusId, log: &mut Log) {
        self.update(who, status, |_| 0, log);
    }
}
