//! The hero's actions: playing a card and drinking a potion.

use super::{Chant, Context, Fight, Killer};
use crate::games::deck::sim::{
    CardDef, Effects, Event, Hook, Kind, Log, PotionId, Refusal, Trigger, Uid, Who,
};

/// A card that costs this much is heavy, and if it is a job's, a Finisher.
pub const HEAVY_COST: i32 = 2;

impl Fight {
    /// Whether the card at this place in the hand can be played, given a good target.
    #[inline]
    pub fn can_play(&self, index: u8) -> Result<&'static CardDef, Refusal> {
        let card = self.piles.in_hand(index).ok_or(Refusal::NoSuchCard)?.def();
        if card.unplayable {
            Err(Refusal::Unplayable)
        } else if card.cost > self.energy {
            Err(Refusal::NotEnoughEnergy)
        } else {
            Ok(card)
        }
    }

    /// The enemy that these effects would be aimed at: none if they need none.
    #[inline]
    pub fn aim(&self, effects: &Effects, wanted: Option<u8>) -> Result<Option<u8>, Refusal> {
        if wanted.is_some_and(|place| usize::from(place) >= self.enemies.len()) {
            return Err(Refusal::NoSuchTarget);
        }
        if !effects.targeted {
            return Ok(None);
        }
        let mut targets = self.targets();
        match wanted {
            Some(place) if targets.contains(place) => Ok(wanted),
            Some(place) if self.enemy(place).is_alive() => Err(Refusal::Guarded),
            Some(_) => Err(Refusal::NoSuchTarget),
            None => match (targets.next(), targets.next()) {
                (Some(only), None) => Ok(Some(only)),
                _ => Err(Refusal::NeedsTarget),
            },
        }
    }

    /// That of a card about to be played from this place in the hand.
    #[inline]
    pub fn context(&self, card: &CardDef, index: u8, target: Option<u8>) -> Context {
        let energy_spent = if card.spend_all { self.energy.max(card.cost) } else { card.cost };
        Context {
            target,
            kind: Some(card.kind),
            energy_spent,
            is_closer: energy_spent > 0 && energy_spent == self.energy,
            is_flank: index == 0 || usize::from(index) + 1 == self.piles.hand.len(),
            is_chanted: card.chant > 0,
            is_unpaid: true,
            ..Context::of(Who::Hero)
        }
    }

    /// Whether the card would take effect twice.
    #[inline]
    pub fn repeats(&self, context: &Context) -> bool {
        self.hook_about(Hook::Repeat, Who::Hero, || *context) > 0
    }

    pub fn play(&mut self, index: u8, target: Option<u8>, log: &mut Log) -> Result<(), Refusal> {
        let card = self.can_play(index)?;
        let target = self.aim(&card.effects, target)?;
        let context = &mut self.context(card, index, target);
        let count = self.first_count(&card.effects, context);
        let is_repeated = self.repeats(context);
        let helpers = self.helpers(index);

        let uid = self.piles.hand.remove(usize::from(index));
        log.add(Event::Played { card: uid, target });
        if context.energy_spent > 0 {
            self.gain_energy(-context.energy_spent, log);
        }
        context.is_unpaid = false;
        if card.chant == 0 {
            self.resolve(uid, context, count, is_repeated, log);
        }
        helpers.iter().for_each(|&helper| self.assist(helper, target, log));
        // What reacts to a card is no card itself.
        context.kind = None;
        self.tell_of_card(card, context, log);
        self.hasten(1, log);
        if card.chant > 0 {
            let left = self.chant_length(card);
            self.begin_chant(Chant { card: uid, left, target, is_repeated }, log);
        }
        self.end_action();
        Ok(())
    }

    /// Carries out a card's effects, and puts it in its pile.
    #[inline]
    pub(super) fn resolve(
        &mut self,
        uid: Uid,
        context: &Context,
        count: i32,
        is_repeated: bool,
        log: &mut Log,
    ) {
        let card = self.piles.card(uid);
        let def = card.def();
        self.apply(&def.effects, context, count, log);
        if is_repeated {
            self.apply_again(&def.effects, context, count, log);
        }
        self.blame(Killer::Card(card));
        if def.kind == Kind::Power {
            self.piles.gone.push(uid);
        } else if def.exhaust {
            self.exhaust(uid, log);
        } else {
            self.discard(uid, log);
        }
    }

    fn apply_again(&mut self, effects: &Effects, context: &Context, count: i32, log: &mut Log) {
        if self.outcome().is_none() {
            let target = context.target.and_then(|place| self.or_first_target(Some(place)));
            self.apply(effects, &Context { target, ..*context }, count, log);
        }
    }

    fn tell_of_card(&mut self, card: &CardDef, context: &Context, log: &mut Log) {
        let kind = card.kind;
        let last = self.this_turn.last_kind.replace(kind);
        self.this_turn.cards = self.this_turn.cards.saturating_add(1);
        let switches = matches!(
            (last, kind),
            (Some(Kind::Attack), Kind::Skill) | (Some(Kind::Skill), Kind::Attack)
        );
        let awaited = self.awaited();
        let is_fourth = self.this_turn.cards == 4;
        let is_heavy = context.energy_spent >= HEAVY_COST;
        let mut tell_if = |happens: bool, trigger| {
            if awaited.contains(trigger) && happens {
                let target = self.or_first_target(context.target);
                self.tell_all(trigger, &Context { target, ..*context }, log);
            }
        };
        tell_if(switches, Trigger::Switch);
        tell_if(kind == Kind::Attack, Trigger::Attack);
        tell_if(kind == Kind::Skill, Trigger::Skill);
        tell_if(kind == Kind::Power, Trigger::Power);
        tell_if(context.is_closer, Trigger::Closer);
        tell_if(is_fourth, Trigger::FourthCard);
        tell_if(context.is_flank, Trigger::Flank);
        tell_if(context.energy_spent == 0, Trigger::Free);
        tell_if(is_heavy, Trigger::Heavy);
        tell_if(is_heavy && card.is_of_a_job(), Trigger::Finisher);
        tell_if(true, Trigger::Card);
    }

    pub fn drink(
        &mut self,
        potion: PotionId,
        target: Option<u8>,
        log: &mut Log,
    ) -> Result<(), Refusal> {
        let effects = potion.def();
        let context = &Context { target: self.aim(effects, target)?, ..Context::of(Who::Hero) };
        log.add(Event::Drank { potion, target: context.target });
        let count = self.first_count(effects, context);
        self.apply(effects, context, count, log);
        if self.hook(Who::Hero, Hook::PotionRepeat) > 0 {
            self.apply_again(effects, context, count, log);
        }
        self.blame(Killer::Potion(potion));
        self.tell_all(Trigger::Potion, context, log);
        self.end_action();
        Ok(())
    }
}
