//! The order of a round: the start and end of the hero's turn, and the enemies' turn between them.

use super::Fight;
use crate::games::deck::sim::content::Trigger;
use crate::games::deck::sim::event::Log;
use crate::games::deck::sim::{Cause, Event, Status, Who};

const ENERGY_PER_TURN: i32 = 3;
const CARDS_PER_TURN: i32 = 5;
/// These drop by 1 once the enemies have acted.
const COUNTDOWNS: [Status; 3] = [Status::Weak, Status::Vulnerable, Status::Bruise];

impl Fight {
    pub fn end_turn(&mut self, log: &mut Log) {
        self.finish_round(log);
        if self.outcome().is_none() {
            for place in self.living() {
                // One that was summoned this round has yet to make its first move.
                let enemy = &mut self.enemies[usize::from(place)];
                if !std::mem::take(&mut enemy.fresh) {
                    enemy.plan_next_move(&mut self.rng);
                }
            }
            self.start_turn(log);
        }
    }

    /// All of End Turn that follows from what is in view: it stops short of new intents and cards.
    pub fn finish_round(&mut self, log: &mut Log) {
        log.add(Event::TurnEnded);
        self.close_hero_turn(log);
        // A debuff that the enemies are about to put on the hero skips this round's drop.
        let counting_down = COUNTDOWNS.map(|status| self.hero.has(status));
        self.living().for_each(|place| self.lower_guard(Who::Enemy(place), log));
        for place in self.living() {
            if self.hero.hp > 0 && self.enemy(place).is_alive() && !self.enemy(place).fresh {
                self.take_enemy_turn(place, log);
            }
        }
        if self.outcome().is_some() {
            return;
        }
        for (status, on_hero) in COUNTDOWNS.into_iter().zip(counting_down) {
            if on_hero {
                self.change(Who::Hero, status, -1, log);
            }
            for place in self.living_with(status) {
                self.change(Who::Enemy(place), status, -1, log);
            }
        }
    }

    pub fn start_turn(&mut self, log: &mut Log) {
        let hero = Who::Hero;
        self.turn = self.turn.saturating_add(1);
        self.this_turn = Default::default();
        self.enemies.iter_mut().for_each(|enemy| enemy.hurt = 0);
        log.add(Event::TurnStarted(self.turn));

        self.lower_guard(hero, log);
        let cover = self.clear(hero, Status::Cover, log);
        self.gain_block(hero, cover, log);
        let owed = self.clear(hero, Status::Rested, log) - self.clear(hero, Status::Drained, log);
        self.gain_energy(ENERGY_PER_TURN + owed - self.energy, log);
        if self.turn == 1 {
            self.trigger(Trigger::FightStart, log);
        }
        self.trigger(Trigger::TurnStart, log);

        if let Some(energy) = self.fire(hero, Status::EnergyPerTurn, log) {
            self.gain_energy(energy, log);
        }
        if let Some(block) = self.fire(hero, Status::BlockPerTurn, log) {
            self.gain_block(hero, block, log);
        }
        if let Some(edge) = self.fire(hero, Status::Vanguard, log) {
            self.boost_hero(Status::Edge, edge, log);
        }
        self.draw(CARDS_PER_TURN, log);
    }

    /// Ends what protects a creature for one round.
    fn lower_guard(&mut self, who: Who, log: &mut Log) {
        let body = self.creature(who);
        self.set_block(who, body.block.min(body.amount(Status::Footing)), log);
        self.clear(who, Status::Riposte, log);
        self.clear(who, Status::Veil, log);
    }

    fn close_hero_turn(&mut self, log: &mut Log) {
        let (hero, held) = (Who::Hero, self.piles.hand.len());
        self.trigger(Trigger::TurnEnd, log);
        if self.energy > 0
            && let Some(each) = self.fire(hero, Status::Thrift, log)
        {
            self.gain_block(hero, each * self.energy, log);
            self.boost_hero(Status::Edge, each * self.energy, log);
        }
        let steps = self.hero.block / Status::Phalanx.step();
        if steps > 0
            && let Some(each) = self.fire(hero, Status::Phalanx, log)
        {
            for place in self.living() {
                self.wound(Who::Enemy(place), each * steps, true, Cause::Item, log);
            }
        }
        if self.outcome().is_none() {
            self.put_hand_away(held, log);
            self.burn(hero, log);
            self.halve(hero, Status::Frost, log);
        }
    }

    /// Cards after the first `held` were drawn since End Turn. They stay, or the forecast would
    /// depend on a card that the player has not seen.
    fn put_hand_away(&mut self, held: usize, log: &mut Log) {
        for (index, &uid) in std::mem::take(&mut self.piles.hand).iter().enumerate() {
            let card = self.piles.card(uid).def();
            if card.sting > 0 && index < held {
                self.wound(Who::Hero, card.sting, true, Cause::Price, log);
            }
            if card.keep || index >= held {
                self.piles.hand.push(uid);
            } else {
                self.discard(uid, log);
            }
        }
    }

    #[inline]
    pub(super) fn burn(&mut self, who: Who, log: &mut Log) {
        let scorch = self.creature(who).amount(Status::Scorch);
        if scorch == 0 {
            return;
        }
        self.wound(who, scorch, true, Cause::Scorch, log);
        match self.hero.amount(Status::Everflame) {
            growth if growth > 0 && who != Who::Hero => {
                self.change(who, Status::Scorch, growth, log)
            }
            _ => self.halve(who, Status::Scorch, log),
        }
    }

    #[inline]
    pub(super) fn halve(&mut self, who: Who, status: Status, log: &mut Log) {
        let amount = self.creature(who).amount(status);
        if amount > 0 {
            self.change(who, status, amount / 2 - amount, log);
        }
    }
}
