//! An enemy's turn: the move that it has announced, and the traits around it.

use super::{Enemy, Fight, MAX_POINTS};
use crate::games::deck::sim::content::Trigger;
use crate::games::deck::sim::event::Log;
use crate::games::deck::sim::{EnemyId, Event, Intent, Move, Status, Who};

impl Fight {
    /// What this enemy would do if it acted at once. [`Fight::forecast`] also counts what happens first.
    #[inline(always)]
    pub fn intent(&self, place: u8) -> Intent {
        let enemy = self.enemy(place);
        if enemy.body.has(Status::Stunned) {
            return Intent::default();
        }
        let plan = enemy.next_move();
        let hits = plan.hits();
        let damage = if hits > 0 { enemy.body.hit_on(&self.hero, plan.damage) } else { 0 };
        Intent { plan: Some(plan), damage, hits }
    }

    pub(super) fn take_enemy_turn(&mut self, place: u8, log: &mut Log) {
        let who = Who::Enemy(place);
        let scorched = self.creature(who).has(Status::Scorch);
        self.burn(who, log);
        if !self.enemy(place).is_alive() || self.hero.hp == 0 {
            return;
        }
        let intent = self.intent(place);
        log.add(Event::Acts { enemy: place, intent });
        self.clear(who, Status::Stunned, log);
        if let Some(plan) = intent.plan {
            self.attack(place, plan, intent, log);
            if !self.enemy(place).is_alive() || self.hero.hp == 0 {
                return;
            }
            self.support(place, plan, log);
        }
        self.halve(who, Status::Frost, log);
        if let Some(strength) = self.fire(who, Status::Growth, log) {
            self.change(who, Status::Strength, strength, log);
        }
        if !scorched && let Some(hp) = self.fire(who, Status::Regrow, log) {
            self.heal(who, hp, log);
        }
        if self.fire(who, Status::Slick, log).is_some() {
            self.cleanse(who, log);
        }
    }

    fn attack(&mut self, place: u8, plan: &Move, intent: Intent, log: &mut Log) {
        let who = Who::Enemy(place);
        let mut taken = 0;
        for _ in 0..intent.hits {
            if !self.enemy(place).is_alive() || self.hero.hp == 0 {
                return;
            }
            let block = self.hero.block;
            let lost = self.strike(who, Who::Hero, intent.damage, plan.pierce, log);
            taken += lost;
            if lost > 0 {
                self.trigger(Trigger::Hurt, log);
            } else if self.hero.block < block
                && let Some(scorch) = self.fire(Who::Hero, Status::Retribution, log)
            {
                self.inflict(place, Status::Scorch, scorch, log);
            }
        }
        if plan.leech {
            self.heal(who, taken, log);
        }
        if intent.hits > 0
            && taken == 0
            && let Some(strength) = self.fire(who, Status::Spite, log)
        {
            self.change(who, Status::Strength, strength, log);
        }
    }

    /// Everything in a move but its attack.
    fn support(&mut self, place: u8, plan: &Move, log: &mut Log) {
        let who = Who::Enemy(place);
        self.gain_block(who, plan.block, log);
        if plan.shield > 0 {
            for ally in self.living().filter(|&ally| ally != place) {
                self.gain_block(Who::Enemy(ally), plan.shield, log);
            }
        }
        for &(status, amount) in &plan.inflict.0 {
            self.change(Who::Hero, status, amount, log);
        }
        for &(status, amount) in &plan.gain.0 {
            self.change(who, status, amount, log);
        }
        if plan.rally > 0 {
            for ally in self.living() {
                self.change(Who::Enemy(ally), Status::Strength, plan.rally, log);
            }
        }
        self.heal(who, plan.heal, log);
        plan.junk.iter().for_each(|junk| self.add_junk(junk.plain(), log));
        plan.summons().for_each(|minion| self.summon(minion, log));
        let gold = plan.steal.min(self.gold);
        if gold > 0 {
            self.gold -= gold;
            self.enemy_mut(place).loot = (self.enemy(place).loot + gold).min(MAX_POINTS);
            log.add(Event::Stole { enemy: place, gold });
        }
        if plan.flee {
            self.flee(place, log);
        }
    }

    fn summon(&mut self, id: EnemyId, log: &mut Log) {
        let vacant = self.enemies.iter().position(|enemy| !enemy.is_alive());
        if vacant.is_none() && self.enemies.is_full() {
            return;
        }
        let place = vacant.unwrap_or(self.enemies.len());
        let minion = Enemy { fresh: true, ..Enemy::spawn(id, &mut self.rng) };
        match self.enemies.get_mut(place) {
            Some(slot) => *slot = minion,
            None => self.enemies.push(minion),
        }
        log.add(Event::Summoned(place as u8));
    }
}
