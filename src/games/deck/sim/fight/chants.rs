//! The Mage's rule: a Chant waits, counts down with each card that is played, and then goes off.

use nanoserde::{DeJson, SerBin, SerJson};

use super::{Context, Fight};
use crate::games::deck::sim::{CardDef, Event, Hook, Log, Trigger, Uid, Who};

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson, SerBin)]
pub struct Chant {
    pub card: Uid,
    /// How many more cards it waits for.
    pub left: u8,
    pub target: Option<u8>,
    pub is_repeated: bool,
}

impl Fight {
    /// How many cards this one would wait for, if it were played now.
    pub fn chant_length(&self, card: &CardDef) -> u8 {
        let hastened = i32::from(card.chant) - self.hook(Who::Hero, Hook::Haste);
        hastened.max(1).min(card.chant.into()) as u8
    }

    pub(super) fn begin_chant(&mut self, chant: Chant, log: &mut Log) {
        // Only a fight that is decided leaves Chants waiting that should have gone off.
        if self.piles.chants.is_full() {
            return self.discard(chant.card, log);
        }
        self.piles.chants.push(chant);
        log.add(Event::Chanted(chant));
        let context =
            Context { target: self.or_first_target(chant.target), ..Context::of(Who::Hero) };
        self.tell_all(Trigger::Chant, &context, log);
    }

    /// Those that reach 0 go off, the oldest first.
    #[inline]
    pub(super) fn hasten(&mut self, by: i32, log: &mut Log) {
        if self.piles.chants.is_empty() || self.outcome().is_some() {
            return;
        }
        let by = by.min(u8::MAX.into()) as u8;
        self.piles.chants.iter_mut().for_each(|chant| chant.left = chant.left.saturating_sub(by));
        log.add(Event::Hastened(by));
        while self.outcome().is_none()
            && let Some(due) = self.piles.chants.iter().position(|chant| chant.left == 0)
        {
            let chant = self.piles.chants.remove(due);
            self.go_off(chant, log);
        }
    }

    /// That of a Chant, were it to go off now.
    pub fn chant_context(&self, card: &CardDef, target: Option<u8>) -> Context {
        Context {
            target: self.or_first_target(target).filter(|_| card.effects.targeted),
            kind: Some(card.kind),
            is_chanted: true,
            ..Context::of(Who::Hero)
        }
    }

    fn go_off(&mut self, chant: Chant, log: &mut Log) {
        let card = self.piles.card(chant.card).def();
        let context = &self.chant_context(card, chant.target);
        log.add(Event::Cast { card: chant.card, target: context.target });
        let count = self.first_count(&card.effects, context);
        self.resolve(chant.card, context, count, chant.is_repeated, log);
        self.this_turn.casts = self.this_turn.casts.saturating_add(1);
        let target = self.or_first_target(context.target);
        self.tell_all(Trigger::Cast, &Context { kind: None, target, ..*context }, log);
    }
}
