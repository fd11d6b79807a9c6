//! The numbers in the rules that passives and statuses change, and the damage of a hit.

use super::{Bearer, Context, Fight};
use crate::games::deck::sim::{Hook, MAX_POINTS, Passive, Who};

/// Fine enough for three percentages to multiply exactly, so that a hit is rounded only once.
const WHOLE: i64 = 1_000_000;
const LARGEST_SCALE: i64 = 1_000 * WHOLE;

/// What the modifiers on some hooks come to.
struct Total {
    add: i32,
    scale: i64,
}

impl Default for Total {
    fn default() -> Self {
        Self { add: 0, scale: WHOLE }
    }
}

impl Fight {
    /// The sum of what a creature's modifiers add on this hook.
    #[inline]
    pub fn hook(&self, who: Who, hook: Hook) -> i32 {
        self.hook_about(hook, Context::of(who))
    }

    #[inline]
    pub(super) fn hook_about(&self, hook: Hook, context: Context) -> i32 {
        let mut total = Total::default();
        self.gather(hook, context, &mut total);
        total.add
    }

    /// The damage of one hit: the rule that every result, preview and intent uses.
    /// With no `victim`, it is that on a creature with no statuses.
    #[inline]
    pub fn hit(&self, attacker: Who, victim: Option<Who>, base: i32, is_piercing: bool) -> i32 {
        let mut total = Total::default();
        let between = |owner, foe| Context { is_piercing, ..Context::facing(owner, foe) };
        self.gather(Hook::Dealt, between(attacker, victim), &mut total);
        if let Some(victim) = victim {
            self.gather(Hook::Taken, between(victim, Some(attacker)), &mut total);
        }
        let damage = i64::from(base + total.add).max(0) * total.scale / WHOLE;
        damage.min(MAX_POINTS.into()) as i32
    }

    #[inline]
    fn gather(&self, hook: Hook, context: Context, total: &mut Total) {
        if context.owner == Who::Hero && self.gear.cues().hooks.contains(hook) {
            self.gather_from_gear(hook, context, total);
        }
        if self.creature(context.owner).statuses.cues().hooks.contains(hook) {
            self.gather_from_statuses(hook, context, total);
        }
    }

    fn gather_from_gear(&self, hook: Hook, context: Context, total: &mut Total) {
        for bearer in Bearer::each(self.gear.role(), self.gear.relics()) {
            self.gather_from(bearer.passive(), hook, context, total);
        }
    }

    fn gather_from_statuses(&self, hook: Hook, context: Context, total: &mut Total) {
        for (status, amount) in self.creature(context.owner).statuses.iter() {
            self.gather_from(&status.def().passive, hook, Context { amount, ..context }, total);
        }
    }

    #[inline]
    fn gather_from(&self, passive: &Passive, hook: Hook, context: Context, total: &mut Total) {
        for modifier in &passive.modifiers {
            let is_meant = modifier.hook == hook && modifier.status == context.subject;
            if is_meant && self.allows(modifier.condition.as_ref(), context) {
                let add = total.add + modifier.add * context.amount;
                total.add = add.clamp(-MAX_POINTS, MAX_POINTS);
                total.scale = (total.scale * i64::from(modifier.percent) / 100).min(LARGEST_SCALE);
            }
        }
    }
}
