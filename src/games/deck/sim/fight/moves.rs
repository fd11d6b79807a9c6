//! An enemy's turn: the move that it has announced, and the traits around it.

use super::{Context, Enemy, Fight, MAX_POINTS, Manner};
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{EnemyId, Event, Hook, Log, Move, Trigger, Who};

/// A move as it is announced, with its real numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    /// `None` if it is stunned or doomed.
    pub plan: Option<&'static Move>,
    /// Of each hit, with every status counted.
    pub damage: i32,
    pub hits: i32,
    /// It will be out of the fight before it can move. Only a forecast knows this.
    pub is_doomed: bool,
}

impl Intent {
    pub fn total(&self) -> i32 {
        self.damage * self.hits
    }
}

impl Fight {
    /// What this enemy would do if it acted at once. [`Fight::forecast`] also counts what happens first.
    #[inline]
    pub fn intent(&self, place: u8) -> Intent {
        let who = Who::Enemy(place);
        if self.hook(who, Hook::SkipMove) > 0 {
            return Intent::default();
        }
        let plan = self.enemy(place).next_move();
        let damage = if plan.hits > 0 {
            self.hit(
                who,
                Some(Who::Hero),
                plan.damage,
                Manner { is_piercing: plan.pierce, ..Manner::default() },
            )
        } else {
            0
        };
        Intent { plan: Some(plan), damage, hits: plan.hits, is_doomed: false }
    }

    pub(super) fn take_enemy_turn(&mut self, place: u8, log: &mut Log) {
        let who = Who::Enemy(place);
        self.tell(who, Trigger::TurnStart, log);
        let hp = self.creature(who).hp;
        self.tell(who, Trigger::Upkeep, log);
        if self.is_cut_short(place) {
            return;
        }
        let is_ailing = self.creature(who).hp < hp;
        let intent = self.intent(place);
        log.add(Event::Acts { enemy: place, intent });
        self.tell(who, Trigger::Move, log);
        if let Some(plan) = intent.plan {
            self.attack(place, plan, intent, log);
            if self.is_cut_short(place) {
                return;
            }
            self.support(place, plan, log);
        }
        self.tell_about(Trigger::TurnEnd, &Context { is_ailing, ..Context::of(who) }, log);
    }

    fn is_cut_short(&self, place: u8) -> bool {
        !self.enemy(place).is_alive() || self.hero.hp == 0
    }

    fn attack(&mut self, place: u8, plan: &Move, intent: Intent, log: &mut Log) {
        if intent.hits == 0 {
            return;
        }
        let who = Who::Enemy(place);
        let mut taken = 0;
        for _ in 0..intent.hits {
            if self.is_cut_short(place) {
                return;
            }
            taken += self.strike(who, Who::Hero, intent.damage, plan.pierce, log);
            self.tell_about(
                Trigger::Hit,
                &Context { is_piercing: plan.pierce, ..Context::of(who) },
                log,
            );
        }
        if plan.leech {
            self.heal(who, taken, log);
        }
        if taken == 0 {
            self.tell(who, Trigger::Thwarted, log);
        }
        self.tell(who, Trigger::Attacked, log);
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
        for &(status, amount) in &plan.inflict {
            self.change(Who::Hero, status, amount, log);
        }
        for &(status, amount) in &plan.gain {
            self.change(who, status, amount, log);
        }
        if plan.rally > 0 {
            for ally in self.living() {
                self.change(Who::Enemy(ally), catalog().known.strength, plan.rally, log);
            }
        }
        self.heal(who, plan.heal, log);
        if plan.mend > 0 {
            for ally in self.living().filter(|&ally| ally != place) {
                self.heal(Who::Enemy(ally), plan.mend, log);
            }
        }
        plan.junk.iter().for_each(|junk| self.add_junk(junk.plain(), log));
        plan.summon.iter().for_each(|&minion| self.summon(minion, log));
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
