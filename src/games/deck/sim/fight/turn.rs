//! The order of a round: the start and end of the hero's turn, and the enemies' turn between them.

use super::{Context, Fight, Killer};
use crate::games::deck::sim::{Cause, Event, Hook, Log, Trigger, Uid, Who};

const ENERGY_PER_TURN: i32 = 3;
const CARDS_PER_TURN: i32 = 5;

impl Fight {
    pub fn end_turn(&mut self, log: &mut Log) {
        self.finish_round(log);
        self.open_round(log);
    }

    /// The rest of End Turn: new intents, and the hero's next turn.
    pub(super) fn open_round(&mut self, log: &mut Log) {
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
        // A status that the enemies are about to put on the hero sits out this round's end.
        let held = self.hero.statuses;
        self.living().for_each(|place| self.lower_guard(Who::Enemy(place), log));
        for place in self.living() {
            if self.hero.hp > 0 && self.enemy(place).is_alive() && !self.enemy(place).fresh {
                self.take_enemy_turn(place, log);
            }
        }
        if self.outcome().is_none() {
            if self.gear.cues().triggers.contains(Trigger::RoundEnd) {
                self.wake_gear(Trigger::RoundEnd, &Context::of(Who::Hero), log);
            }
            if held.cues().triggers.contains(Trigger::RoundEnd) {
                self.wake_statuses(&held, Trigger::RoundEnd, &Context::of(Who::Hero), log);
            }
            self.living().for_each(|place| self.tell(Who::Enemy(place), Trigger::RoundEnd, log));
        }
        self.end_action();
    }

    pub fn start_turn(&mut self, log: &mut Log) {
        let hero = Who::Hero;
        self.turn = self.turn.saturating_add(1);
        self.this_turn = Default::default();
        self.enemies.iter_mut().for_each(|enemy| enemy.hurt = 0);
        log.add(Event::TurnStarted(self.turn));

        // Read first, as what is owed from the last turn fades with the guard.
        let kept_energy = self.energy.min(self.hook(hero, Hook::KeptEnergy));
        let energy = ENERGY_PER_TURN + kept_energy + self.hook(hero, Hook::TurnEnergy);
        let cards = CARDS_PER_TURN + self.hook(hero, Hook::TurnDraw);
        self.lower_guard(hero, log);
        self.gain_energy(energy - self.energy, log);
        if self.turn == 1 {
            self.tell_all(Trigger::FightStart, &Context::of(hero), log);
        }
        self.tell(hero, Trigger::TurnStart, log);
        self.draw(cards, log);
        self.end_action();
    }

    /// Ends what protects a creature for one round.
    fn lower_guard(&mut self, who: Who, log: &mut Log) {
        let kept = self.creature(who).block.min(self.hook(who, Hook::KeptBlock));
        self.set_block(who, kept, log);
        self.tell(who, Trigger::GuardDown, log);
    }

    fn close_hero_turn(&mut self, log: &mut Log) {
        let seen = self.piles.hand;
        self.tell(Who::Hero, Trigger::TurnEnd, log);
        if self.outcome().is_none() {
            self.put_hand_away(&seen, log);
            self.tell(Who::Hero, Trigger::Upkeep, log);
        }
    }

    /// Cards that were drawn since End Turn stay, or the forecast would depend on a card that the
    /// player has not seen.
    fn put_hand_away(&mut self, seen: &[Uid], log: &mut Log) {
        let mut keeps = self.hook(Who::Hero, Hook::KeptCards);
        for &uid in std::mem::take(&mut self.piles.hand).iter() {
            let card = self.piles.card(uid).def();
            let is_new = !seen.contains(&uid);
            if card.sting > 0 && !is_new {
                self.wound(Who::Hero, card.sting, true, Cause::Price, log);
                self.blame(Killer::Card(self.piles.card(uid)));
            }
            let is_held_back = keeps > 0 && !(card.keep || is_new || card.kind.is_burden());
            keeps -= i32::from(is_held_back);
            if (card.keep || is_new || is_held_back) && !self.piles.hand.is_full() {
                self.piles.hand.push(uid);
            } else {
                self.discard(uid, log);
            }
        }
    }
}
