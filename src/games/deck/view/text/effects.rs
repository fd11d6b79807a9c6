//! Words the effects of a card, potion or relic, with the numbers that they have at this moment.

use super::rich::{Tone, all_of, keyword};
use crate::games::deck::sim::{
    Context, Count, Creature, Effect, Effects, Fight, MISSING_HP_STEP, Op, Status,
};
use crate::ui::tr;

/// A card about to be played.
#[derive(Clone, Copy)]
pub struct Live<'a> {
    pub fight: &'a Fight,
    pub context: Context,
    /// The enemy whose statuses count, if there is just one.
    pub victim: Option<&'a Creature>,
}

/// One reading of some effects: as printed, as they stand in a fight, or against what they were.
pub struct Reading<'a> {
    pub effects: &'a Effects,
    pub live: Option<Live<'a>>,
    pub before_upgrade: Option<&'a Effects>,
}

impl<'a> Reading<'a> {
    pub fn printed(effects: &'a Effects) -> Self {
        Self { effects, live: None, before_upgrade: None }
    }

    /// How many times the bonus counts now.
    pub fn count(&self) -> i32 {
        self.live.map_or(0, |live| live.fight.bonus_count(self.effects, live.context))
    }

    pub fn hits(&self) -> i32 {
        self.effects.hits + self.effects.bonus_hits * self.count()
    }

    /// With the bonus and, for damage, every status counted.
    pub fn amount(&self, effect: &Effect) -> i32 {
        let raw = effect.base + effect.bonus * self.count();
        match self.live {
            Some(Live { fight, victim, .. }) if effect.op == Op::Damage => {
                fight.card_hit(raw, self.effects.pierce, victim.unwrap_or(&Creature::default()))
            }
            _ => raw,
        }
    }

    /// One clause for each effect that always happens, and one for the bonus.
    pub fn clauses(&self) -> Vec<String> {
        let sure = self.effects.list.iter().filter(|effect| effect.base > 0);
        let is_power =
            |effect: &&Effect| matches!(effect.op, Op::Gain(status) if status.is_power());
        let (power, at_once): (Vec<_>, Vec<_>) = sure.partition(is_power);
        let mut clauses: Vec<_> = at_once.iter().map(|effect| self.sure_clause(effect)).collect();
        if let Some(per) = self.effects.per {
            // The bonus is counted first, so what uses up the counted thing reads better after it.
            let spends =
                |op| matches!(op, Op::Shatter | Op::Douse | Op::DropBlock | Op::ExhaustHand);
            let place = at_once.iter().position(|effect| spends(effect.op));
            clauses.insert(place.unwrap_or(at_once.len()), self.bonus_clause(per));
        }
        // Last, so that what happens only once is not read as part of it.
        clauses.extend(power.iter().map(|effect| self.sure_clause(effect)));
        clauses
    }

    fn earlier(&self, op: Op) -> Option<Effect> {
        let found = self.before_upgrade?.list.iter().find(|effect| effect.op == op);
        Some(found.copied().unwrap_or(Effect { op, base: 0, bonus: 0 }))
    }

    fn sure_clause(&self, effect: &Effect) -> String {
        let printed = self.earlier(effect.op).map_or(effect.base, |earlier| earlier.base);
        let clause = self.clause(effect.op, &toned(printed, self.amount(effect)));
        if printed == 0 { Tone::Better.mark(clause) } else { clause }
    }

    fn bonus_clause(&self, per: Count) -> String {
        let (effects, count) = (self.effects, self.count());
        let bonuses = || effects.list.iter().filter(|effect| effect.bonus > 0);
        let mut parts: Vec<_> = bonuses().map(|effect| self.bonus_part(effect, per)).collect();
        if effects.bonus_hits > 0 {
            parts.push(tr!("deck.more.hits", n = effects.bonus_hits));
        }
        let table = if per.is_condition() { "when" } else { "per" };
        let clause = tr!(
            &format!("deck.{table}.{}", per.id()),
            effect = all_of(parts).unwrap_or_default(),
            step = MISSING_HP_STEP
        );
        let Some(live) = self.live else { return clause };
        let unknown = per == Count::Kill || per.reads_target() && live.context.target.is_none();
        match bonuses().find(|effect| effect.base == 0) {
            _ if unknown => clause,
            _ if count == 0 => Tone::Dim.mark(clause),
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
        let n = toned(printed, if whole { self.amount(effect) } else { effect.bonus });
        match effect.op {
            op if effect.base == 0 => self.clause(op, &n),
            Op::Damage => tr!("deck.more.damage", n = n),
            Op::Block => tr!("deck.more.status", n = n, status = "[block]"),
            Op::Inflict(status) | Op::Gain(status) if !status.is_power() => {
                tr!("deck.more.status", n = n, status = keyword(status))
            }
            op => tr!("deck.more.other", effect = self.clause(op, &n)),
        }
    }

    fn clause(&self, op: Op, n: &str) -> String {
        let (mut status, hits) = (String::new(), self.hits());
        let name = match op {
            Op::Gain(power) if power.is_power() => {
                return tr!(
                    &format!("deck.status.{}.rule", power.id()),
                    n = n,
                    step = power.step()
                );
            }
            Op::Damage if hits > 1 => "hits",
            Op::Inflict(Status::Stunned) | Op::Gain(Status::Vulnerable) => op.field(),
            Op::Gain(Status::Cover | Status::Rested | Status::Drained) => op.field(),
            Op::Inflict(which) | Op::Gain(which) => {
                status = keyword(which);
                if op.aims_at_enemy() { "inflict" } else { "gain" }
            }
            _ => op.field(),
        };
        let hits = toned(self.before_upgrade.unwrap_or(self.effects).hits, hits);
        let clause = tr!(&format!("deck.effect.{name}"), n = n, hits = hits, status = status);
        if self.effects.all && op.aims_at_enemy() {
            return tr!("deck.effect.all", effect = clause);
        }
        clause
    }
}

fn toned(printed: i32, now: i32) -> String {
    Tone::of_change(printed, now).mark(now)
}
