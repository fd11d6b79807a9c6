//! Reads a status's or a relic's reactions and modifiers, and notes what they come to.

use super::worth::{self, BLOCK, DAMAGE, DRAW, ENERGY, MOST, SWEEP_PERCENT};
use crate::games::deck::sim::{
    Condition, Count, Effect, Fade, Hook, Modifier, Op, Passive, Reaction, StatusId, Step, Trigger,
};

/// Statuses give each other, so their notes are revised this many times.
const REVISIONS: usize = 3;
/// What is left of a fight, on average, when a reaction gives something that lasts.
const TURNS_AFTER_REACTING: i32 = 2;
/// One that halves acts this much of its first amount in all.
const HALVING_PERCENT: i32 = 160;
/// One that an attack uses up acts on this much of a turn's hits.
const ONE_ATTACK_PERCENT: i32 = 45;
/// Of a usual turn: what the hero deals, what gets past their Block, and what an enemy's move costs.
const DAMAGE_DEALT: i32 = 12 * DAMAGE;
const DAMAGE_SUFFERED: i32 = 4 * BLOCK;
const ENEMY_MOVE: i32 = 14 * BLOCK;
/// Of one more count of every Opener's or every Closer's bonus, each turn.
const EXTRA_BONUS: i32 = 22;
const LINGERING: i32 = 40;
/// Of keeping, each turn, something that would have gone to waste.
const THRIFT: i32 = 8;
const REPEATED_CARD: i32 = 200;
const KEPT_BLOCK: i32 = 2;
/// Of what a status builds up to, this much is likely to come about.
const STORED_PERCENT: i64 = 85;
const DODGE: i32 = 5 * BLOCK;

/// What one point of a status does. Worth is to the hero, were the hero to have it.
#[derive(Clone, Copy, Default)]
pub struct StatusNotes {
    each_turn: i32,
    /// The worth of one that fades, in the turns to come.
    later: i32,
    /// The worth of one that guards only against the enemies' next moves.
    this_round: i32,
    /// To the hero, of an enemy's having it: a turn if it lasts, or else in all.
    as_affliction: i32,
    /// Of one that builds up to a threshold, to its owner. 0 for any other.
    stored: i32,
    pub lasts: bool,
    pub hit_bonus: i32,
    /// Added to 100, whatever the amount.
    pub dealt_percent: i32,
    pub taken_bonus: i32,
    pub taken_percent: i32,
    pub thorns: i32,
    /// HP that it takes from its owner each turn.
    pub burn: i32,
    /// The `hit_bonus` that it adds each turn.
    pub growth: i32,
    /// Damage to the hero when its owner dies.
    pub burst: i32,
    pub skips_move: bool,
    pub routs: bool,
    /// Block that is left over is kept, or put to use.
    pub uses_spare_block: bool,
    /// What each unspent energy gives: Block, and the worth of the rest.
    pub block_per_spare_energy: i32,
    pub worth_per_spare_energy: i32,
    /// As `as_affliction`, for the reactions that no field above describes.
    pub other_affliction: i32,
}

impl StatusNotes {
    /// By [`StatusId::index`].
    pub fn of_all() -> Vec<Self> {
        let blank = vec![Self::default(); StatusId::all().count()];
        (0..REVISIONS)
            .fold(blank, |known, _| StatusId::all().map(|id| Self::of(id, &known)).collect())
    }

    /// With `time` of the fight still to come, and `turn` of it to a turn.
    #[inline]
    pub fn on_hero(&self, time: i32, turn: i32) -> i32 {
        self.on_hero_after_round(time, turn) + self.this_round
    }

    /// The same, once the enemies have moved.
    #[inline]
    pub fn on_hero_after_round(&self, time: i32, turn: i32) -> i32 {
        self.each_turn * time / turn + self.later
    }

    pub fn on_enemy(&self, turns: i32) -> i32 {
        self.as_affliction * if self.lasts { turns } else { 1 }
    }

    fn of(status: StatusId, known: &[Self]) -> Self {
        let def = status.def();
        let mut notes = Self { lasts: def.fades.is_empty(), ..Self::default() };
        def.passive.modifiers.iter().for_each(|modifier| notes.note_modifier(modifier));
        def.passive.reactions.iter().for_each(|reaction| notes.note_reaction(reaction, known));

        if notes.stored != 0 {
            let harm = -notes.stored * DAMAGE / BLOCK;
            return Self {
                later: notes.stored,
                as_affliction: harm,
                other_affliction: harm,
                ..Self::default()
            };
        }
        let share = def.fades.iter().map(|&(trigger, fade)| lifetime_percent(trigger, fade)).min();
        let in_all = |a_turn: i32| {
            (a_turn.clamp(-MOST, MOST) * share.unwrap_or(100) / 100).clamp(-MOST, MOST)
        };
        let worth = in_all(of_turn(&def.passive, known));
        let only_guards = def.passive.reactions.is_empty()
            && def.passive.modifiers.iter().all(|it| matches!(it.hook, Hook::Thorns | Hook::Dodge));
        match def.fade(Trigger::GuardDown) {
            _ if notes.lasts => notes.each_turn = worth,
            Some(Fade::All) if only_guards => notes.this_round = worth,
            _ => notes.later = worth,
        }
        notes.other_affliction = in_all(notes.other_affliction);
        notes.as_affliction = in_all(notes.harm_to_enemy()) + notes.other_affliction;
        notes
    }

    fn harm_to_enemy(&self) -> i32 {
        let softened = -self.dealt_percent * ENEMY_MOVE / 100
            - self.hit_bonus * BLOCK * worth::frequency(Trigger::Struck) / 100;
        let exposed = self.taken_percent * DAMAGE_DEALT / 100
            + self.taken_bonus * DAMAGE * worth::frequency(Trigger::Hit) / 100;
        softened + exposed + self.burn * DAMAGE + i32::from(self.skips_move) * ENEMY_MOVE
    }

    fn note_modifier(&mut self, modifier: &Modifier) {
        match modifier.hook {
            Hook::Dealt => {
                self.hit_bonus += modifier.add;
                self.dealt_percent += modifier.percent - 100;
            }
            Hook::Taken => {
                self.taken_bonus += modifier.add;
                self.taken_percent += modifier.percent - 100;
            }
            Hook::Thorns => self.thorns += modifier.add,
            Hook::SkipMove => self.skips_move = true,
            Hook::KeptBlock => self.uses_spare_block = true,
            _ => {}
        }
    }

    /// A status that builds up to a threshold is worth its share of what then happens.
    fn note_store(&mut self, reaction: &Reaction, threshold: i32, known: &[Self]) {
        let once: i64 = reaction.effects.steps.iter().map(|step| of_step(step, known)).sum();
        let shares = if reaction.is_fixed { threshold } else { 1 };
        let share = once / i64::from(shares) * STORED_PERCENT / (100 * 100);
        self.stored = share.clamp((-MOST).into(), MOST.into()) as i32;
    }

    fn note_reaction(&mut self, reaction: &Reaction, known: &[Self]) {
        if let Some(Condition::Has(_, threshold @ 2..)) = reaction.condition {
            return self.note_store(reaction, threshold, known);
        }
        let is_each_turn =
            matches!(reaction.trigger, Trigger::TurnStart | Trigger::Upkeep | Trigger::TurnEnd);
        let mut is_described = false;
        for step in &reaction.effects.steps {
            self.uses_spare_block |= matches!(step.per, Some(Count::Block | Count::HalfBlock));
            for effect in &step.list {
                match effect.op {
                    Op::Block if step.per == Some(Count::EnergyLeft) => {
                        self.block_per_spare_energy += effect.bonus;
                    }
                    op if step.per == Some(Count::EnergyLeft) => {
                        let worth = effect.bonus * worth::of_point(op, 1, known);
                        self.worth_per_spare_energy +=
                            worth.clamp(-DAMAGE * ENERGY, DAMAGE * ENERGY);
                    }
                    Op::LoseHp if is_each_turn => {
                        self.burn += effect.base;
                        is_described = true;
                    }
                    Op::Gain(status) if is_each_turn && known[status.index()].lasts => {
                        self.growth += (effect.base * known[status.index()].hit_bonus).min(MOST);
                    }
                    Op::Damage if reaction.trigger == Trigger::Died => self.burst += effect.base,
                    Op::Rout => self.routs = true,
                    _ => {}
                }
            }
        }
        if !is_described {
            self.other_affliction -=
                of_reaction(reaction, worth::frequency(reaction.trigger), known);
        }
    }
}

/// How much of one turn's worth a point comes to before it has faded.
fn lifetime_percent(trigger: Trigger, fade: Fade) -> i32 {
    match (trigger, fade) {
        (_, Fade::Half) => HALVING_PERCENT,
        (Trigger::Attacked | Trigger::Hit, _) => ONE_ATTACK_PERCENT,
        _ => 100,
    }
}

/// To the hero, in a fight of so many turns.
pub fn of_fight(passive: &Passive, turns: i32, known: &[StatusNotes]) -> i32 {
    let openings = passive.reactions.iter().filter(|it| it.trigger == Trigger::FightStart);
    of_turn(passive, known) * turns + openings.map(|it| of_reaction(it, 100, known)).sum::<i32>()
}

/// To the hero, in a usual turn.
fn of_turn(passive: &Passive, known: &[StatusNotes]) -> i32 {
    let reactions =
        passive.reactions.iter().map(|it| of_reaction(it, worth::frequency(it.trigger), known));
    reactions.chain(passive.modifiers.iter().map(of_modifier)).sum::<i32>().clamp(-MOST, MOST)
}

fn of_modifier(modifier: &Modifier) -> i32 {
    let extra_percent = modifier.percent - 100;
    let (point, percent) = match modifier.hook {
        Hook::Dealt => (DAMAGE * worth::frequency(Trigger::Hit) / 100, DAMAGE_DEALT),
        Hook::Taken => (-BLOCK * worth::frequency(Trigger::Struck) / 100, -DAMAGE_SUFFERED),
        Hook::Thorns => (DAMAGE * worth::frequency(Trigger::Struck) / 100, 0),
        Hook::Dodge => (DODGE, 0),
        Hook::KeptBlock => (KEPT_BLOCK, 0),
        Hook::TurnEnergy => (ENERGY, 0),
        Hook::TurnDraw => (DRAW, 0),
        Hook::Opener | Hook::Closer | Hook::Flank | Hook::Haste => (EXTRA_BONUS, 0),
        Hook::Blocking => (BLOCK * worth::frequency(Trigger::Skill) / 100, 0),
        Hook::KeptEnergy | Hook::KeptCards | Hook::PotionRepeat => (THRIFT, 0),
        Hook::Repeat => (REPEATED_CARD, 0),
        Hook::Assist => (DAMAGE * worth::frequency(Trigger::Assist) / 100, 0),
        Hook::Reach => (2 * DAMAGE * worth::frequency(Trigger::Assist) / 100, 0),
        Hook::Linger => (LINGERING, 0),
        Hook::SkipMove | Hook::Guard => (0, 0),
    };
    let worth = modifier.add * point + extra_percent * percent / 100;
    worth * worth::odds(modifier.condition.as_ref()) / 100
}

/// If its trigger comes so often in a hundred turns.
fn of_reaction(reaction: &Reaction, frequency: i32, known: &[StatusNotes]) -> i32 {
    let once: i64 = reaction.effects.steps.iter().map(|step| of_step(step, known)).sum();
    let likelihood = i64::from(frequency * worth::odds(reaction.condition.as_ref()));
    (once * likelihood / (100 * 100 * 100)).clamp((-MOST).into(), MOST.into()) as i32
}

/// In hundredths.
fn of_step(step: &Step, known: &[StatusNotes]) -> i64 {
    let count = step.per.map_or(0, worth::usual_count) / step.every;
    let of_effect = |effect: &Effect| {
        let amount = i64::from(effect.base * 100 + effect.bonus * count);
        let point = i64::from(worth::of_point(effect.op, TURNS_AFTER_REACTING, known));
        let hits =
            if effect.op == Op::Damage { step.hits * 100 + step.bonus_hits * count } else { 100 };
        let reach = if step.all && effect.op.aims_at_foe() { SWEEP_PERCENT } else { 100 };
        (amount * point * i64::from(hits) / 100 * i64::from(reach) / 100)
            .clamp(i32::MIN.into(), i32::MAX.into())
    };
    step.list.iter().map(of_effect).sum()
}
