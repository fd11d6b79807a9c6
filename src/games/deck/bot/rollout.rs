//! Plays the fights that `search` imagines: it weighs each card against the board, but does not look ahead.

use std::cmp::Reverse;

use super::guide::Guide;
use super::priority::{LONGEST_TURN, RELIEF, focus};
use super::sketch::{Part, Sketch};
use super::worth::{self, BLOCK, DAMAGE, ENERGY, MOST};
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{
    Adjustment, Context, Creature, Effect, Fight, HEAVY_COST, Hook, Kind, List, MAX_HITS_IN_ALL,
    Manner, Op, StatusId, Step, Trigger, Who,
};

const KILL: i32 = 150;
/// What puts a card that strengthens the next ones ahead of them.
const SET_UP: i32 = 25;
const DAMAGE_PER_TURN: i32 = 18;
const MOST_TURNS_LEFT: i32 = 7;
/// Of a point of Block beyond what is needed, where it is kept or put to use.
const SPARE_BLOCK: i32 = 6;
/// Of each later round in which an enemy deals less, or takes more.
const WEAKENED_ROUND: i32 = 22;
const EXPOSED_ROUND: i32 = 25;
/// What makes a debuff better than nothing where the board shows no gain.
const TOKEN: i32 = 5;
/// Weakening an enemy's move is worth this much of blocking the difference.
const WEAKENING_PERCENT: i32 = 86;
const FATAL_HP: i32 = 1_000;
/// For each turn left.
const ENEMY_STRENGTH: i32 = 10;
const SPREAD_DEBUFF: i32 = 50;
const CLEANSED_DEBUFF: i32 = 30;
const LOST_CARD: i32 = 40;
const TIMELY_DRAW: i32 = 30;
/// Of bringing one Chant one card nearer.
const COUNTING_DOWN: i32 = 12;
/// No amount counts for more, whatever the content.
const LARGEST_AMOUNT: i32 = 999;

/// What a glance at the board tells.
struct Glance<'a> {
    fight: &'a Fight,
    guide: &'a Guide,
    target: u8,
    victim: &'a Creature,
    enemies: i32,
    /// Blockable damage on its way that Block does not yet cover.
    unblocked: i32,
    /// The hits and damage that the target intends.
    target_hits: i32,
    target_threat: i32,
    turns_left: i32,
    /// Of the hero's hits on the target that do not pierce.
    plain_hit: Adjustment,
    target_thorns: i32,
    uses_spare_block: bool,
    /// Some card in the hand assists.
    has_helpers: bool,
    /// The worth of leaving one energy unspent.
    spare_energy: i32,
}

/// The card to play and its target, or `None` to end the turn.
pub fn next_play(fight: &Fight, guide: &Guide) -> Option<(u8, u8)> {
    let piles = &fight.piles;
    let hand = || piles.hand.iter().map(|&uid| guide.sketch(piles.card(uid)));
    let cheapest = hand().map(|sketch| sketch.cost).min()?;
    if cheapest > fight.energy || fight.this_turn.cards >= LONGEST_TURN {
        return None;
    }
    let glance = Glance::at(fight, guide);
    let ranks = (0..).zip(hand()).filter(|(_, sketch)| sketch.cost <= fight.energy).map(
        |(index, sketch)| {
            let rank = glance.rank(sketch, index);
            let is_worth_its_energy = rank > glance.spare_energy || sketch.cost == 0;
            (index, if is_worth_its_energy { rank } else { 0 })
        },
    );
    let (index, rank) = ranks.min_by_key(|&(_, rank)| Reverse(rank))?;
    (rank > 0).then_some((index, glance.target))
}

impl<'a> Glance<'a> {
    fn at(fight: &'a Fight, guide: &'a Guide) -> Self {
        let target = focus(fight, guide);
        let mut glance = Self {
            fight,
            guide,
            target,
            victim: &fight.enemy(target).body,
            enemies: 0,
            unblocked: -fight.hero.block,
            target_hits: 0,
            target_threat: 0,
            turns_left: 0,
            plain_hit: fight.hit_adjustment(Who::Hero, Some(Who::Enemy(target)), Manner::default()),
            target_thorns: fight.hook(Who::Enemy(target), Hook::Thorns).min(LARGEST_AMOUNT),
            uses_spare_block: fight.gear.cues().hooks.contains(Hook::KeptBlock),
            has_helpers: fight
                .piles
                .hand
                .iter()
                .any(|&uid| fight.piles.card(uid).def().assist.is_some()),
            spare_energy: 0,
        };
        let mut hp = 0;
        for place in fight.living() {
            let intent = fight.intent(place);
            if !intent.plan.is_some_and(|plan| plan.pierce) {
                glance.unblocked += intent.total();
            }
            if place == target {
                glance.target_hits = intent.hits;
                glance.target_threat = intent.total().min(LARGEST_AMOUNT);
            }
            hp += fight.enemy(place).body.hp;
            glance.enemies += 1;
        }
        glance.unblocked = glance.unblocked.clamp(0, LARGEST_AMOUNT);
        glance.turns_left = (hp / DAMAGE_PER_TURN).min(MOST_TURNS_LEFT);
        let mut block_per_energy = 0;
        for (status, amount) in fight.hero.statuses.iter() {
            let notes = guide.status(status);
            glance.uses_spare_block |= notes.uses_spare_block;
            block_per_energy += amount * notes.block_per_spare_energy;
            glance.spare_energy += amount * notes.worth_per_spare_energy;
        }
        glance.spare_energy += glance.of_block(block_per_energy.min(LARGEST_AMOUNT));
        glance
    }

    fn rank(&self, sketch: &Sketch, index: u8) -> i32 {
        let Sketch { card, grows, .. } = *sketch;
        let context = &self.fight.context(card, index, Some(self.target));
        let has_more_energy = self.fight.energy > context.energy_spent;
        let of_part = |part| self.of_part(part, context, has_more_energy);
        let own = match card.chant {
            0 => of_part(&sketch.first) + sketch.later.iter().map(of_part).sum::<i32>(),
            _ => self.of_chant(index),
        };
        let repeats = 1 + i32::from(self.fight.repeats(context));
        let worth = card.sting * RELIEF
            + own.clamp(-MOST, MOST) * repeats
            + self.of_counting_down(1)
            + self.of_place(sketch, index, context, has_more_energy);
        if worth <= 0 {
            return i32::from(card.kind == Kind::Junk && card.cost > 0);
        }
        let spent = if grows { context.energy_spent.max(1) } else { context.energy_spent };
        let now = worth::per_energy(worth, spent);
        // One that grows waits while there is energy for something else.
        if grows && has_more_energy { now * 2 / 3 + 1 } else { now.max(1) }
    }

    /// By its printed effects, as the board will have changed. Longer ones come first, so that the rest count them down.
    fn of_chant(&self, index: u8) -> i32 {
        let Some(card) = self.fight.piles.in_hand(index) else { return 0 };
        self.guide.priority(card).whole_worth() + SET_UP
    }

    fn of_counting_down(&self, by: i32) -> i32 {
        self.fight.piles.chants.iter().map(|chant| by.min(chant.left.into()) * COUNTING_DOWN).sum()
    }

    /// What its neighbours and the hero's passives add, less the help that it could still have given.
    #[inline]
    fn of_place(
        &self,
        sketch: &Sketch,
        index: u8,
        context: &Context,
        has_more_energy: bool,
    ) -> i32 {
        let of_assist = |sketch: &Sketch| {
            let context = &self.fight.assist_context(Some(self.target));
            sketch
                .assist
                .iter()
                .map(|part| self.of_part(part, context, has_more_energy))
                .sum::<i32>()
        };
        let helpers = if self.has_helpers { self.fight.helpers(index) } else { List::default() };
        let help =
            helpers.iter().map(|&uid| of_assist(self.guide.sketch(self.fight.piles.card(uid))));
        let forgone = if has_more_energy && self.has_helpers { of_assist(sketch) / 2 } else { 0 };
        let is_finisher = context.energy_spent >= HEAVY_COST && sketch.card.is_of_a_job();
        let answers = [(Trigger::Flank, context.is_flank), (Trigger::Finisher, is_finisher)];
        let answered = answers.into_iter().filter(|&(_, happens)| happens);
        help.sum::<i32>() - forgone
            + answered.map(|(trigger, _)| self.of_answer(trigger, context)).sum::<i32>()
    }

    /// Of what the passives of the hero's job would do.
    fn of_answer(&self, trigger: Trigger, context: &Context) -> i32 {
        if !self.fight.gear.cues().triggers.contains(trigger) {
            return 0;
        }
        let reactions =
            self.fight.gear.role().lineage().flat_map(|role| &role.path().passive.reactions);
        let steps = reactions.filter(|it| it.trigger == trigger).flat_map(|it| &it.effects.steps);
        let of_step = |step: &Step| {
            let count = self.fight.bonus_count(step, context);
            let of_effect = |effect: &Effect| {
                let point = worth::of_point(effect.op, self.turns_left, self.guide.statuses());
                ((effect.base + effect.bonus * count).min(LARGEST_AMOUNT) * point)
                    .clamp(-MOST, MOST)
            };
            step.list.iter().map(of_effect).sum::<i32>()
        };
        steps.map(of_step).sum::<i32>().clamp(-MOST, MOST)
    }

    #[inline]
    fn of_part(&self, part: &Part, context: &Context, has_more_energy: bool) -> i32 {
        let step = part.step;
        let count = self.fight.bonus_count(step, context);
        let amount =
            |effect: &Effect| self.fight.amount(effect, count, context).min(LARGEST_AMOUNT);
        let reach = if step.all { self.enemies } else { 1 };
        let attack = self.of_attack(step, amount(&part.damage), count, reach, context);
        let attacks = part.damage.base + part.damage.bonus > 0;
        let mut worth =
            self.of_block(amount(&part.block)) + if attacks { attack.min(MOST) } else { 0 };
        for effect in &part.others {
            let other = match (effect.op, amount(effect)) {
                (_, 0) => 0,
                (Op::Inflict(status), amount) => {
                    self.of_affliction(status, amount, has_more_energy).clamp(-MOST, MOST) * reach
                }
                (op, amount) => self.of_other(op, amount, has_more_energy),
            };
            worth += other.clamp(-MOST, MOST);
        }
        worth
    }

    fn of_attack(&self, step: &Step, base: i32, count: i32, reach: i32, context: &Context) -> i32 {
        let hit = match step.pierce {
            _ if context.is_assist => base,
            true => {
                let manner = Manner { is_piercing: true, ..Manner::default() };
                self.fight.hit(Who::Hero, Some(Who::Enemy(self.target)), base, manner)
            }
            false => self.plain_hit.damage(base),
        };
        let hits = (step.hits + step.bonus_hits * count).min(MAX_HITS_IN_ALL);
        let total = hit.min(LARGEST_AMOUNT) * hits;
        let shield = if step.pierce { 0 } else { self.victim.block };

        let kills = total >= self.victim.hp + shield;
        let kill = if kills { KILL + self.target_threat * BLOCK } else { 0 };
        (total * DAMAGE - total.min(shield) * DAMAGE / 3) * reach + kill
            - self.target_thorns * hits * DAMAGE / 2
    }

    fn of_block(&self, amount: i32) -> i32 {
        let needed = amount.min(self.unblocked);
        needed * BLOCK + (amount - needed) * if self.uses_spare_block { SPARE_BLOCK } else { 0 }
    }

    fn of_affliction(&self, status: StatusId, amount: i32, has_more_energy: bool) -> i32 {
        let notes = self.guide.status(status);
        let fresh = i32::from(!self.victim.has(status));
        if notes.skips_move {
            self.target_threat * BLOCK * fresh
        } else if notes.dealt_percent < 0 {
            let spared = self.target_threat * BLOCK * -notes.dealt_percent / 100;
            spared * WEAKENING_PERCENT / 100 * fresh + (amount - fresh) * WEAKENED_ROUND
        } else if notes.taken_percent > 0 || notes.taken_bonus > 0 {
            let set_up = if has_more_energy { SET_UP } else { 0 };
            set_up * fresh + (amount - 1) * EXPOSED_ROUND + TOKEN
        } else if notes.hit_bonus < 0 {
            amount * (self.target_hits * BLOCK * -notes.hit_bonus + TOKEN)
        } else {
            amount * notes.on_enemy(self.turns_left)
        }
    }

    fn of_gain(&self, status: StatusId, amount: i32) -> i32 {
        let notes = self.guide.status(status);
        if notes.taken_percent > 0 && !notes.lasts {
            -self.unblocked * BLOCK * notes.taken_percent / 100
        } else if notes.thorns > 0 && !notes.lasts {
            amount * notes.thorns * self.target_hits * DAMAGE
        } else {
            amount * notes.on_hero(self.turns_left, 1)
        }
    }

    fn of_other(&self, op: Op, amount: i32, has_more_energy: bool) -> i32 {
        let hero = &self.fight.hero;
        let other_cards = self.fight.piles.hand.len() as i32 - 1;
        match op {
            Op::Gain(status) => self.of_gain(status, amount),
            Op::LoseHp => -amount * if hero.hp <= amount { FATAL_HP } else { BLOCK },
            Op::Shatter => self.victim.block * DAMAGE / 2,
            Op::Provoke => -amount * ENEMY_STRENGTH * self.turns_left,
            Op::Spread => self.victim.debuffs().count() as i32 * (self.enemies - 1) * SPREAD_DEBUFF,
            Op::Strip(status) => {
                -self.victim.amount(status) * self.guide.status(status).on_enemy(self.turns_left)
            }
            Op::Spend(status) => -self.of_gain(status, hero.amount(status)),
            Op::Filch => {
                amount.min(self.victim.amount(catalog().known.strength))
                    * 2
                    * ENEMY_STRENGTH
                    * self.turns_left
            }
            Op::Hasten => self.of_counting_down(amount),
            Op::Gold => amount * worth::GOLD,
            Op::Recall if has_more_energy && !self.fight.piles.discard.is_empty() => TIMELY_DRAW,
            Op::DropBlock if self.unblocked > 0 || self.target_threat > 0 => -hero.block * BLOCK,
            Op::ExhaustHand if has_more_energy => -other_cards * LOST_CARD,
            Op::Cleanse => hero.debuffs().count() as i32 * CLEANSED_DEBUFF,
            Op::Heal => amount.min(hero.max_hp - hero.hp) * BLOCK,
            Op::Energy if other_cards > self.fight.energy => amount * ENERGY,
            Op::Draw if has_more_energy => amount * TIMELY_DRAW,
            _ => 0,
        }
    }
}
