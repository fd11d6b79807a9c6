//! Plays a fight by a priority list, with no looking ahead: a kill, then set-up, then most worth per energy.

use super::worth::{self, DAMAGE};
use crate::games::deck::sim::{CardDef, Count, Creature, Fight, Kind, Op, Status};

/// A turn this long is going round in circles.
pub const LONGEST_TURN: u8 = 30;
const BLOCK: i32 = 14;
const KILL: i32 = 150;
/// What puts a card that strengthens the next ones ahead of them.
const SET_UP: i32 = 25;
const DAMAGE_PER_TURN: i32 = 18;

/// What a glance at the board tells.
struct Glance<'a> {
    fight: &'a Fight,
    target: u8,
    victim: &'a Creature,
    enemies: i32,
    /// Blockable damage on its way that Block does not yet cover.
    unblocked: i32,
    /// The hits and damage that the target intends.
    target_hits: i32,
    target_threat: i32,
    turns_left: i32,
}

/// The card to play and its target, or `None` to end the turn.
pub fn next_play(fight: &Fight) -> Option<(u8, u8)> {
    let mut playable = (0..fight.piles.hand.len() as u8)
        .filter_map(|index| Some((index, fight.can_play(index).ok()?)))
        .peekable();
    if playable.peek().is_none() || fight.this_turn.cards >= LONGEST_TURN {
        return None;
    }
    let glance = Glance::at(fight);
    let (mut best, mut best_rank) = (None, 0);
    for (index, card) in playable {
        let rank = glance.rank(card);
        if rank > best_rank {
            (best, best_rank) = (Some((index, glance.target)), rank);
        }
    }
    best
}

/// The enemy that is nearest to death, where a leader's death counts for its whole band.
pub fn focus(fight: &Fight) -> u8 {
    let effort = |&place: &u8| {
        let body = &fight.enemy(place).body;
        (body.hp + body.block) / if body.has(Status::Leader) { 6 } else { 1 }
    };
    fight.targets().min_by_key(effort).unwrap_or(0)
}

impl<'a> Glance<'a> {
    fn at(fight: &'a Fight) -> Self {
        let target = focus(fight);
        let mut glance = Self {
            fight,
            target,
            victim: &fight.enemy(target).body,
            enemies: 0,
            unblocked: -fight.hero.block,
            target_hits: 0,
            target_threat: 0,
            turns_left: 0,
        };
        let mut hp = 0;
        for place in fight.living() {
            let intent = fight.intent(place);
            if !intent.plan.is_some_and(|plan| plan.pierce) {
                glance.unblocked += intent.total();
            }
            if place == target {
                (glance.target_hits, glance.target_threat) = (intent.hits, intent.total());
            }
            hp += fight.enemy(place).body.hp;
            glance.enemies += 1;
        }
        glance.unblocked = glance.unblocked.max(0);
        glance.turns_left = (hp / DAMAGE_PER_TURN).min(7);
        glance
    }

    fn rank(&self, card: &CardDef) -> i32 {
        let (fight, effects) = (self.fight, &card.effects);
        let context = fight.context(card, Some(self.target));
        let count = fight.bonus_count(effects, context);
        let spare_energy = fight.energy > context.energy_spent;
        let reach = if effects.all { self.enemies } else { 1 };
        let mut worth = card.sting * 2 * BLOCK;
        for effect in &effects.list {
            let amount = effect.base + effect.bonus * count;
            worth += match effect.op {
                Op::Damage => self.of_attack(card, amount, count, reach),
                _ if amount == 0 => 0,
                Op::Block => self.of_block(amount),
                Op::Inflict(status) => self.of_debuff(status, amount, spare_energy) * reach,
                op => self.of_other(op, amount, spare_energy),
            };
        }
        // These grow as the turn goes on, so they wait while there is energy for something else.
        let later = matches!(
            effects.per,
            Some(Count::Closer | Count::Hits | Count::Block | Count::HalfBlock)
        );
        if later && spare_energy && worth > 0 {
            worth = worth * 2 / 3 + 1;
        }
        match context.energy_spent {
            _ if worth <= 0 => i32::from(card.kind == Kind::Junk && card.cost > 0),
            0 if later => worth,
            0 => worth * 3,
            1 => worth,
            spent => worth * 5 / (spent * 4),
        }
    }

    #[inline]
    fn of_attack(&self, card: &CardDef, base: i32, count: i32, reach: i32) -> i32 {
        let (effects, victim) = (&card.effects, self.victim);
        let hits = effects.hits + effects.bonus_hits * count;
        let total = self.fight.card_hit(base, effects.pierce, victim) * hits;
        let shield = if effects.pierce { 0 } else { victim.block };
        let thorns = victim.amount(Status::Thorns) + victim.amount(Status::Riposte);
        let kill = if total >= victim.hp + shield { KILL + self.target_threat * BLOCK } else { 0 };
        (total * DAMAGE - total.min(shield) * DAMAGE / 3) * reach + kill
            - thorns * hits * DAMAGE / 2
    }

    #[inline]
    fn of_block(&self, amount: i32) -> i32 {
        let hero = &self.fight.hero;
        let lasting = hero.has(Status::Footing) || hero.has(Status::Phalanx);
        let needed = amount.min(self.unblocked);
        needed * BLOCK + (amount - needed) * if lasting { 6 } else { 0 }
    }

    fn of_debuff(&self, status: Status, amount: i32, spare_energy: bool) -> i32 {
        let set_up = if spare_energy { SET_UP } else { 0 };
        let fresh = i32::from(!self.victim.has(status));
        match status {
            Status::Weak => self.target_threat * 3 * fresh + (amount - fresh) * 22,
            Status::Vulnerable | Status::Bruise => set_up * fresh + (amount - 1) * 25 + 5,
            Status::Scorch => amount * 16,
            Status::Frost => amount * (self.target_hits * BLOCK + 5),
            _ => self.target_threat * BLOCK * fresh,
        }
    }

    fn of_other(&self, op: Op, amount: i32, spare_energy: bool) -> i32 {
        let hero = &self.fight.hero;
        let others = self.fight.piles.hand.len() as i32 - 1;
        match op {
            Op::Gain(Status::Vulnerable) => -self.unblocked * BLOCK / 2,
            Op::Gain(Status::Riposte) => amount * self.target_hits * DAMAGE,
            Op::Gain(status) => amount * worth::of_boost(status, self.turns_left, 1),
            Op::LoseHp => -amount * if hero.hp <= amount { 1_000 } else { BLOCK },
            Op::Shatter => self.victim.block * DAMAGE / 2,
            Op::Provoke => -amount * 10 * self.turns_left,
            Op::Spread => self.victim.debuff_kinds() * (self.enemies - 1) * 50,
            Op::Douse => -self.victim.amount(Status::Scorch) * 16,
            Op::DropBlock if self.unblocked > 0 || self.target_threat > 0 => -hero.block * BLOCK,
            Op::ExhaustHand if spare_energy => -others * 40,
            Op::Cleanse => hero.debuff_kinds() * 30,
            Op::Heal => amount.min(hero.max_hp - hero.hp) * BLOCK,
            Op::Energy if others > self.fight.energy => amount * 60,
            Op::Draw if spare_energy => amount * 30,
            _ => 0,
        }
    }
}
