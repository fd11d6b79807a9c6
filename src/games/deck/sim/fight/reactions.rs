//! Tells passives and statuses what has happened, and lets them react and fade.
//!
//! For the hero, the job's and hero's passives go first, then relics, then statuses.

use nanoserde::SerBin;

use super::{Bearer, Context, Fight, Statuses};
use crate::games::deck::sim::{Event, Fade, Hook, Log, Reaction, Set, StatusId, Trigger, Who};

/// A reaction that would lie deeper than this within others does not happen.
pub const MAX_TRIGGER_DEPTH: u8 = 8;
/// Nor does any after this many for one card, one potion or one half of End Turn.
pub const MAX_REACTIONS: u16 = 1_000;

/// The reactions under way. It is empty between actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin)]
pub struct Chain {
    depth: u8,
    length: u16,
}

impl Fight {
    /// Something has happened to one creature.
    #[inline]
    pub(super) fn tell(&mut self, who: Who, trigger: Trigger, log: &mut Log) {
        if self.cues(who).triggers.contains(trigger) {
            self.wake_all(trigger, &Context::of(who), log);
        }
    }

    #[inline]
    pub(super) fn tell_about(&mut self, trigger: Trigger, context: &Context, log: &mut Log) {
        if self.cues(context.owner).triggers.contains(trigger) {
            self.wake_all(trigger, context, log);
        }
    }

    fn wake_all(&mut self, trigger: Trigger, context: &Context, log: &mut Log) {
        if context.owner == Who::Hero && self.gear.cues().triggers.contains(trigger) {
            self.wake_gear(trigger, context, log);
        }
        if self.creature(context.owner).statuses.cues().triggers.contains(trigger) {
            let held = self.creature(context.owner).statuses;
            self.wake_statuses(&held, trigger, context, log);
        }
    }

    /// The hero has done something, which the enemies hear of too.
    #[inline]
    pub(super) fn tell_all(&mut self, trigger: Trigger, context: &Context, log: &mut Log) {
        self.tell_about(trigger, context, log);
        if self.enemies.iter().any(|enemy| enemy.body.statuses.cues().triggers.contains(trigger)) {
            for place in self.living() {
                self.tell_about(trigger, &Context { owner: Who::Enemy(place), ..*context }, log);
            }
        }
    }

    pub(super) fn wake_gear(&mut self, trigger: Trigger, context: &Context, log: &mut Log) {
        for role in self.gear.role().lineage() {
            self.wake(Bearer::Role(role), trigger, context, log);
        }
        for index in 0..self.gear.relics().len() {
            self.wake(Bearer::Relic(self.gear.relics()[index]), trigger, context, log);
        }
    }

    #[inline]
    fn wake(&mut self, bearer: Bearer, trigger: Trigger, context: &Context, log: &mut Log) {
        let passive = bearer.passive();
        if !passive.cues.triggers.contains(trigger) {
            return;
        }
        for reaction in &passive.reactions {
            if reaction.trigger == trigger {
                self.react(reaction, &mut { *context }, bearer.fired(), log);
            }
        }
    }

    /// Only those in `held` answer: a status that is gained meanwhile waits for the next time.
    pub(super) fn wake_statuses(
        &mut self,
        held: &Statuses,
        trigger: Trigger,
        context: &Context,
        log: &mut Log,
    ) {
        let who = context.owner;
        for (status, _) in held.iter() {
            let def = status.def();
            if !def.passive.cues.triggers.contains(trigger) {
                continue;
            }
            for reaction in def.passive.reactions.iter().filter(|it| it.trigger == trigger) {
                let amount = self.creature(who).amount(status);
                let context = &mut Context { source: Some(status), amount, ..*context };
                self.react(reaction, context, Event::StatusFired { who, status }, log);
            }
            if let Some(fade) = def.fade(trigger) {
                self.fade(who, status, fade, log);
            }
        }
    }

    fn react(&mut self, reaction: &Reaction, context: &mut Context, herald: Event, log: &mut Log) {
        context.is_dying = reaction.trigger == Trigger::Died;
        let is_due = context.amount > 0
            && reaction.condition.as_ref().is_none_or(|it| self.holds(it, context));
        let has_room = self.chain.depth < MAX_TRIGGER_DEPTH && self.chain.length < MAX_REACTIONS;
        let is_lasting = || reaction.effects.iter().any(|it| it.op.outlasts_the_fight());
        let matters = || self.outcome().is_none() || context.owner == Who::Hero && is_lasting();
        let is_able = || self.creature(context.owner).hp > 0 && matters();
        if !(is_due && has_room && (context.is_dying || is_able())) {
            return;
        }
        let effects = &reaction.effects;
        let count = self.first_count(effects, context);
        if count == 0 && effects.steps.len() == 1 && effects.iter().all(|it| it.base == 0) {
            return;
        }
        if !reaction.is_quiet {
            log.add(herald);
        }
        if reaction.is_fixed {
            context.amount = 1;
        }
        self.chain.length += 1;
        self.chain.depth += 1;
        self.apply(effects, context, count, log);
        self.blame_reaction(herald);
        self.chain.depth -= 1;
    }

    fn fade(&mut self, who: Who, status: StatusId, fade: Fade, log: &mut Log) {
        let growth = if who == Who::Hero { 0 } else { self.lingering(status) };
        let faded = |amount| {
            if growth > 0 && amount > 0 { amount + growth } else { amount - fade.loss(amount) }
        };
        self.update(who, status, faded, log);
    }

    /// What this status grows by on enemies, where it would have faded.
    #[inline]
    pub fn lingering(&self, status: StatusId) -> i32 {
        self.hook_about(Hook::Linger, Who::Hero, || Context {
            subject: Some(status),
            ..Context::of(Who::Hero)
        })
    }

    /// The triggers that anything in the fight answers.
    pub(super) fn awaited(&self) -> Set<Trigger> {
        let mut cues = self.cues(Who::Hero);
        self.enemies.iter().for_each(|enemy| cues |= enemy.body.statuses.cues());
        cues.triggers
    }

    pub(super) fn end_action(&mut self) {
        self.chain = Chain::default();
    }
}
