//! A fixed priority for every card, worked out from its printed effects, and a fight played by that list.

use super::guide::Guide;
use super::status_notes::StatusNotes;
use super::worth::{self, BLOCK, DAMAGE, MOST, SWEEP_PERCENT};
use crate::games::deck::sim::{Card, CardDef, Fight, Kind, Manner, Op, Step, Who};

/// A turn this long is going round in circles.
pub const LONGEST_TURN: u8 = 30;
/// Of a fight, as the list imagines it.
pub const TURNS: i32 = 4;
const KILL: i32 = 1_000;
const NEEDED_BLOCK: i32 = 18;
const FREE: i32 = 90;
const OF_JOB: i32 = 30;
const ASSIST: i32 = 20;
/// Of being rid of a junk card, or of a point of a card's sting.
pub const RELIEF: i32 = 2 * BLOCK;
/// A condition is met every other time, and a count comes to one and a half.
const CONDITION_PERCENT: i32 = 50;
const COUNT_PERCENT: i32 = 150;
/// An enemy whose death does not rout its band must be this many times nearer to it to come first.
const FOLLOWER_EFFORT: i32 = 6;

pub struct Priority {
    cost: i32,
    /// What [`worth::per_energy`] makes of 16 at its cost.
    sixteenths: i32,
    damage: i32,
    block: i32,
    /// The worth of all but its Block.
    worth: i32,
}

impl Priority {
    pub fn of(card: &CardDef, statuses: &[StatusNotes]) -> Self {
        let mut priority = Self {
            cost: worth::cost(card),
            sixteenths: worth::per_energy(16, card.cost),
            damage: 0,
            block: 0,
            worth: (card.sting + i32::from(card.kind == Kind::Junk)) * RELIEF,
        };
        card.effects.steps.iter().for_each(|step| priority.add(step, statuses));
        if card.chant > 0 {
            // It kills nothing when it is played.
            priority.damage = 0;
        }
        if card.assist.is_some() {
            priority.worth += ASSIST;
        }
        priority
    }

    pub fn whole_worth(&self) -> i32 {
        self.worth + self.block * BLOCK
    }

    fn add(&mut self, step: &Step, statuses: &[StatusNotes]) {
        let is_condition = step.per.is_some_and(|per| per.is_condition());
        let percent = if is_condition { CONDITION_PERCENT } else { COUNT_PERCENT };
        for effect in &step.list {
            let amount = effect.base + effect.bonus * percent / 100;
            let reach = if step.all && effect.op.aims_at_foe() { SWEEP_PERCENT } else { 100 };
            let worth = (amount * worth::of_point(effect.op, TURNS, statuses)).clamp(-MOST, MOST)
                * reach
                / 100;
            match effect.op {
                Op::Block => self.block += amount,
                Op::Damage => {
                    let damage = effect.base * step.hits;
                    self.damage += damage;
                    self.worth += worth * step.hits + damage * step.bonus_hits * DAMAGE / 2;
                }
                _ => self.worth += worth,
            }
            self.worth = self.worth.clamp(-MOST, MOST);
        }
    }
}

/// How much it is worth owning.
pub fn of_card(card: Card, guide: &Guide) -> i32 {
    let priority = guide.priority(card);
    let is_of_job = card.def().is_of_a_job();
    let extras = FREE * i32::from(priority.cost == 0) + OF_JOB * i32::from(is_of_job);

    worth::per_energy(priority.whole_worth() + extras, priority.cost.max(1))
}

/// A kill if there is one, or else the highest card, with Block counted only as far as it is needed.
pub fn next_play(fight: &Fight, guide: &Guide) -> Option<(u8, u8)> {
    let piles = &fight.piles;
    let hand = || piles.hand.iter().map(|&uid| guide.priority(piles.card(uid)));
    let mut can_play = false;
    let mut can_block = false;
    for priority in hand() {
        let is_affordable = priority.cost <= fight.energy;
        can_play |= is_affordable;
        can_block |= is_affordable && priority.block > 0;
    }
    if !can_play || fight.this_turn.cards >= LONGEST_TURN {
        return None;
    }
    let threat = || fight.living().map(|place| fight.intent(place).total()).sum::<i32>();
    let unblocked = if can_block { (threat() - fight.hero.block).max(0) } else { 0 };
    let target = focus(fight, guide);
    let victim = &fight.enemy(target).body;
    let to_kill =
        (victim.hp + victim.block - fight.hit(Who::Hero, None, 0, Manner::default())).max(1);
    let mut best = 0;
    let mut best_rank = 0;
    for (index, priority) in hand().enumerate() {
        let worth = priority.worth + priority.block.min(unblocked) * NEEDED_BLOCK;
        let rank = worth * priority.sixteenths / 16 + KILL * i32::from(priority.damage >= to_kill);
        let rank = rank * i32::from(priority.cost <= fight.energy);
        best = if rank >= best_rank { index } else { best };
        best_rank = best_rank.max(rank);
    }
    (best_rank > 0).then_some((best as u8, target))
}

/// The enemy that is nearest to death, where a leader's death counts for its whole band.
#[inline]
pub fn focus(fight: &Fight, guide: &Guide) -> u8 {
    if fight.enemies.len() == 1 {
        return 0;
    }
    let effort = |&place: &u8| {
        let body = &fight.enemy(place).body;
        let leads = body.statuses.iter().any(|(status, _)| guide.status(status).routs);
        (body.hp + body.block) * if leads { 1 } else { FOLLOWER_EFFORT }
    };
    fight.targets().min_by_key(effort).unwrap_or(0)
}
