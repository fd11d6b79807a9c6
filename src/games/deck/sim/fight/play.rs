//! The hero's actions: playing a card and drinking a potion.

use super::{Context, Fight};
use crate::games::deck::sim::{
    CardDef, Effects, Event, Kind, Log, PotionId, Refusal, Trigger, Who,
};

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

    /// That of a card about to be played.
    #[inline]
    pub fn context(&self, card: &CardDef, target: Option<u8>) -> Context {
        let energy_spent = if card.spend_all { self.energy.max(card.cost) } else { card.cost };
        Context {
            target,
            kind: Some(card.kind),
            energy_spent,
            is_closer: energy_spent > 0 && energy_spent == self.energy,
            is_unpaid: true,
            ..Context::of(Who::Hero)
        }
    }

    pub fn play(&mut self, index: u8, target: Option<u8>, log: &mut Log) -> Result<(), Refusal> {
        let card = self.can_play(index)?;
        let context = &mut self.context(card, self.aim(&card.effects, target)?);
        let count = self.first_count(&card.effects, context);

        let uid = self.piles.hand.remove(usize::from(index));
        log.add(Event::Played { card: uid, target: context.target });
        if context.energy_spent > 0 {
            self.gain_energy(-context.energy_spent, log);
        }
        context.is_unpaid = false;
        self.apply(&card.effects, context, count, log);
        if card.kind == Kind::Power {
            self.piles.gone.push(uid);
        } else if card.exhaust {
            self.exhaust(uid, log);
        } else {
            self.discard(uid, log);
        }
        // What reacts to a card is no card itself.
        context.kind = None;
        self.tell_of_card(card.kind, context, log);
        self.end_action();
        Ok(())
    }

    fn tell_of_card(&mut self, kind: Kind, context: &Context, log: &mut Log) {
        let last = self.this_turn.last_kind.replace(kind);
        self.this_turn.cards = self.this_turn.cards.saturating_add(1);
        let switches = matches!(
            (last, kind),
            (Some(Kind::Attack), Kind::Skill) | (Some(Kind::Skill), Kind::Attack)
        );
        let awaited = self.awaited();
        let is_fourth = self.this_turn.cards == 4;
        let mut tell_if = |happens: bool, trigger| {
            if awaited.contains(trigger) && happens {
                self.tell_all(trigger, context, log);
            }
        };
        tell_if(switches, Trigger::Switch);
        tell_if(kind == Kind::Attack, Trigger::Attack);
        tell_if(kind == Kind::Skill, Trigger::Skill);
        tell_if(kind == Kind::Power, Trigger::Power);
        tell_if(context.is_closer, Trigger::Closer);
        tell_if(is_fourth, Trigger::FourthCard);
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
        self.apply(effects, context, self.first_count(effects, context), log);
        self.tell_all(Trigger::Potion, context, log);
        self.end_action();
        Ok(())
    }
}
