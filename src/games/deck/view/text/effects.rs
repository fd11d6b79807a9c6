//! Words one step of a card, potion or reaction, with the numbers that it has at this moment.

use super::passives::{count_phrase, power_clauses};
use super::rich::{Tone, all_of, keyword};
use crate::games::deck::sim::{
    Context, Count, Effect, Fight, MAX_HITS_IN_ALL, MISSING_HP_STEP, Manner, Op, StatusId,
    StatusKind, Step, Who,
};
use crate::ui::{fill, find, tr};

/// A card about to be played.
#[derive(Clone, Copy)]
pub struct Live<'a> {
    pub fight: &'a Fight,
    /// Its target is the enemy whose statuses count, if there is just one.
    pub context: Context,
    /// A later step's count depends on the steps before it, so only the preview knows it.
    pub is_first_step: bool,
}

/// One reading of a step: as printed, as it stands in a fight, or against what it was.
pub struct Reading<'a> {
    pub step: &'a Step,
    pub live: Option<Live<'a>>,
    pub before_upgrade: Option<&'a Step>,
    /// The amount of the status that it belongs to.
    pub scale: i32,
    /// Gaining a power is worded as its rule, and not by its name.
    pub spells_out_powers: bool,
}

impl<'a> Reading<'a> {
    pub fn printed(step: &'a Step) -> Self {
        Self { step, live: None, before_upgrade: None, scale: 1, spells_out_powers: true }
    }

    /// How many times the bonus counts now.
    pub fn count(&self) -> i32 {
        let live = self.live.filter(|live| live.is_first_step);
        live.map_or(0, |live| live.fight.bonus_count(self.step, &live.context))
    }

    pub fn hits(&self) -> i32 {
        (self.step.hits + self.step.bonus_hits * self.count()).min(MAX_HITS_IN_ALL)
    }

    /// With the bonus and, for damage, every status counted.
    pub fn amount(&self, effect: &Effect) -> i32 {
        let Some(Live { fight, context, .. }) = self.live else { return effect.base };
        let raw = fight.amount(effect, self.count(), &context);
        if effect.op != Op::Damage || context.is_assist {
            return raw;
        }
        let manner = Manner { is_piercing: self.step.pierce, ..context.manner() };
        fight.hit(Who::Hero, context.target.map(Who::Enemy), raw, manner)
    }

    /// Whether [`Reading::count`] is what the bonus will really count.
    pub fn knows_count(&self) -> bool {
        let live = self.live.filter(|live| live.is_first_step);
        live.zip(self.step.per).is_some_and(|(live, per)| {
            per != Count::Kill && (!per.reads_target() || live.context.target.is_some())
        })
    }

    /// One clause for each effect that always happens, and one for the bonus.
    pub fn clauses(&self) -> Vec<String> {
        let sure = self.step.list.iter().filter(|effect| effect.base > 0);
        let (powers, at_once): (Vec<_>, Vec<_>) =
            sure.partition(|effect| self.power(effect.op).is_some());
        let mut clauses: Vec<_> = at_once.iter().map(|effect| self.sure_clause(effect)).collect();
        if let Some(per) = self.step.per {
            // The bonus is counted first, so what uses up the counted thing reads better after it.
            let spends = |op| {
                matches!(
                    op,
                    Op::Shatter | Op::Strip(_) | Op::Spend(_) | Op::DropBlock | Op::ExhaustHand
                )
            };
            let place = at_once.iter().position(|effect| spends(effect.op));
            clauses.insert(place.unwrap_or(at_once.len()), self.bonus_clause(per));
        }
        // Last, so that what happens only once is not read as part of it.
        clauses.extend(powers.iter().map(|effect| self.sure_clause(effect)));
        clauses
    }

    fn power(&self, op: Op) -> Option<StatusId> {
        let Op::Gain(status) = op else { return None };
        (self.spells_out_powers && status.def().kind == StatusKind::Power).then_some(status)
    }

    fn earlier(&self, op: Op) -> Option<Effect> {
        let found = self.before_upgrade?.list.iter().find(|effect| effect.op == op);
        Some(found.copied().unwrap_or(Effect { op, base: 0, bonus: 0 }))
    }

    fn sure_clause(&self, effect: &Effect) -> String {
        let printed = self.earlier(effect.op).map_or(effect.base, |earlier| earlier.base);
        let clause = self.clause(effect.op, printed, self.amount(effect));
        if printed == 0 { Tone::Better.mark(clause) } else { clause }
    }

    fn bonus_clause(&self, per: Count) -> String {
        let step = self.step;
        let bonuses = || step.list.iter().filter(|effect| effect.bonus > 0);
        let mut parts: Vec<_> = bonuses().map(|effect| self.bonus_part(effect, per)).collect();
        if step.bonus_hits > 0 {
            parts.push(tr!("deck.more.hits", n = step.bonus_hits));
        }
        let effect = all_of(parts).unwrap_or_default();
        let table = if per.is_condition() { "when" } else { "per" };
        let status = step.of.map(keyword).unwrap_or_default();
        let key = format!("deck.{table}.{}", per.id());
        let clause = match step.every {
            1 => tr!(&key, effect = effect, step = MISSING_HP_STEP, status = status),
            n => tr!("deck.per.every", effect = effect, n = n, count = count_phrase(per, step.of)),
        };
        match bonuses().find(|effect| effect.base == 0) {
            _ if !self.knows_count() => clause,
            _ if self.count() == 0 => Tone::Dim.mark(clause),
            Some(_) if per.is_condition() => Tone::Better.mark(clause),
            Some(effect) => {
                tr!("deck.more.now", text = clause, n = Tone::Better.mark(self.amount(effect)))
            }
            None => tr!("deck.more.included", text = clause),
        }
    }

    fn bonus_part(&self, effect: &Effect, per: Count) -> String {
        let printed = self.earlier(effect.op).map_or(effect.bonus, |earlier| earlier.bonus);
        let whole = effect.base == 0 && per.is_condition() && self.count() > 0;
        let now = if whole { self.amount(effect) } else { effect.bonus };
        let n = toned(printed * self.scale, now * self.scale);
        match effect.op {
            op if effect.base == 0 => self.clause(op, printed, now),
            Op::Damage => tr!("deck.more.damage", n = n),
            Op::Block => tr!("deck.more.status", n = n, status = "[block]"),
            op @ (Op::Inflict(status) | Op::Gain(status)) if self.power(op).is_none() => {
                tr!("deck.more.status", n = n, status = keyword(status))
            }
            op => tr!("deck.more.other", effect = self.clause(op, printed, now)),
        }
    }

    /// With the amount `now`, in the tone of its change from `printed`.
    fn clause(&self, op: Op, printed: i32, now: i32) -> String {
        let n = toned(printed * self.scale, now * self.scale);
        if let Some(power) = self.power(op) {
            return all_of(power_clauses(power, now, &n)).unwrap_or_else(|| keyword(power));
        }
        let hits = toned(self.before_upgrade.unwrap_or(self.step).hits, self.hits());
        let clause = match op {
            Op::Damage if self.hits() > 1 => tr!("deck.effect.hits", n = n, hits = hits),
            // A few statuses read better in words of their own.
            Op::Inflict(status) | Op::Gain(status) | Op::Strip(status) | Op::Spend(status) => {
                match find(&format!("deck.effect.{}.{}", op.id(), status.id())) {
                    Some(own) => fill(&own, &[("n", &n)]),
                    None => {
                        tr!(&format!("deck.effect.{}", op.id()), n = n, status = keyword(status))
                    }
                }
            }
            _ => tr!(&format!("deck.effect.{}", op.id()), n = n),
        };
        if self.step.all && op.aims_at_foe() {
            tr!("deck.effect.all", effect = clause)
        } else {
            clause
        }
    }
}

fn toned(printed: i32, now: i32) -> String {
    Tone::of_change(printed, now).mark(now)
}
