//! The numbers in the rules that passives and statuses change, and the damage of a hit.

use super::{Bearer, Context, Fight, Manner};
use crate::games::deck::sim::{Adjustment, Hook, Passive, Who};

impl Fight {
    /// The sum of what a creature's modifiers add on this hook.
    #[inline]
    pub fn hook(&self, who: Who, hook: Hook) -> i32 {
        self.hook_about(hook, who, || Context::of(who))
    }

    #[inline]
    pub(super) fn hook_about(
        &self,
        hook: Hook,
        who: Who,
        context: impl FnOnce() -> Context,
    ) -> i32 {
        if self.cues(who).hooks.contains(hook) { self.gather(hook, &context()).sum() } else { 0 }
    }

    /// The damage of one hit: the rule that every result, preview and intent uses.
    #[inline]
    pub fn hit(&self, attacker: Who, victim: Option<Who>, base: i32, manner: Manner) -> i32 {
        self.hit_adjustment(attacker, victim, manner).damage(base)
    }

    /// With no `victim`, it is that for a creature with no statuses.
    #[inline]
    pub fn hit_adjustment(&self, attacker: Who, victim: Option<Who>, manner: Manner) -> Adjustment {
        let side = |hook, owner, foe| {
            let has_gear = self.gear.cues().hooks.contains(hook) && owner == Who::Hero;
            let settled = self.creature(owner).statuses.settled(hook).filter(|_| !has_gear);
            settled.unwrap_or_else(|| {
                self.gather(hook, &Context::facing(owner, foe).in_manner(manner))
            })
        };
        let dealt = side(Hook::Dealt, attacker, victim);
        victim.map_or(dealt, |victim| dealt.and(side(Hook::Taken, victim, Some(attacker))))
    }

    fn gather(&self, hook: Hook, context: &Context) -> Adjustment {
        let mut total = Adjustment::default();
        let mut include = |passive: &Passive, amount: i32| {
            for modifier in &passive.modifiers {
                let is_meant = modifier.hook == hook && modifier.status == context.subject;
                let holds = |condition| self.holds(condition, &Context { amount, ..*context });
                if is_meant && modifier.condition.as_ref().is_none_or(holds) {
                    total = total.and(Adjustment::of_modifier(modifier).times(amount));
                }
            }
        };
        if context.owner == Who::Hero && self.gear.cues().hooks.contains(hook) {
            for bearer in Bearer::each(self.gear.role(), self.gear.relics()) {
                include(bearer.passive(), 1);
            }
        }
        for (status, amount) in self.creature(context.owner).statuses.iter() {
            include(&status.def().passive, amount);
        }
        total
    }
}
