//! The hero's actions: playing a card and drinking a potion.

use super::{Context, Fight};
use crate::games::deck::sim::content::Trigger;
use crate::games::deck::sim::event::Log;
use crate::games::deck::sim::{CardDef, Effects, Event, Kind, PotionId, Refusal, Status, Who};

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
    #[inline(always)]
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

    #[inline]
    pub fn context(&self, card: &CardDef, target: Option<u8>) -> Context {
        let energy_spent = if card.spend_all { self.energy.max(card.cost) } else { card.cost };
        let closer = energy_spent > 0 && energy_spent == self.energy;
        Context { target, kind: Some(card.kind), energy_spent, closer }
    }

    pub fn play(&mut self, index: u8, target: Option<u8>, log: &mut Log) -> Result<(), Refusal> {
        let card = self.can_play(index)?;
        let context = self.context(card, self.aim(&card.effects, target)?);
        let count = self.bonus_count(&card.effects, context);

        let uid = self.piles.hand.remove(index.into());
        log.add(Event::Played { card: uid, target: context.target });
        if context.energy_spent > 0 {
            self.gain_energy(-context.energy_spent, log);
        }
        self.apply(&card.effects, context, count, log);
        if card.kind == Kind::Power {
            self.piles.gone.push(uid);
        } else if card.exhaust {
            self.exhaust(uid, log);
        } else {
            self.discard(uid, log);
        }
        self.react_to_card(card.kind, context.closer, log);
        Ok(())
    }

    fn react_to_card(&mut self, kind: Kind, closer: bool, log: &mut Log) {
        let last = self.this_turn.last_kind.replace(kind);
        self.this_turn.cards = self.this_turn.cards.saturating_add(1);
        let alternates = matches!(
            (last, kind),
            (Some(Kind::Attack), Kind::Skill) | (Some(Kind::Skill), Kind::Attack)
        );
        if alternates && let Some(block) = self.fire(Who::Hero, Status::Cadence, log) {
            self.gain_block(Who::Hero, block, log);
        }
        if kind == Kind::Power {
            self.trigger(Trigger::Power, log);
        }
        if closer {
            self.trigger(Trigger::Closer, log);
        }
        if self.this_turn.cards == 4 {
            self.trigger(Trigger::FourthCard, log);
        }
        if i32::from(self.this_turn.cards) > Status::Tally.step() {
            self.anger(Status::Tally, log);
        }
    }

    pub fn drink(
        &mut self,
        potion: PotionId,
        target: Option<u8>,
        log: &mut Log,
    ) -> Result<(), Refusal> {
        let effects = potion.def();
        let context = Context { target: self.aim(effects, target)?, ..Context::default() };
        log.add(Event::Drank { potion, target: context.target });
        self.apply(effects, context, self.bonus_count(effects, context), log);
        self.trigger(Trigger::Potion, log);
        Ok(())
    }
}
