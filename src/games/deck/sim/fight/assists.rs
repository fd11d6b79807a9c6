//! The Thief's rule: a card in the hand assists whenever one next to it is played.

use super::piles::Hand;
use super::{Context, Fight, Killer};
use crate::games::deck::sim::{Event, Hook, Log, Trigger, Uid, Who};

impl Fight {
    /// The cards that would assist the one at this place in the hand, from the left.
    #[inline]
    pub fn helpers(&self, index: u8) -> Hand {
        let reach = 1 + self.hook(Who::Hero, Hook::Reach);
        let mut helpers = Hand::default();
        for (place, &uid) in (0..).zip(self.piles.hand.iter()) {
            let is_near = (1..=reach).contains(&index.abs_diff(place).into());
            if is_near && self.piles.card(uid).def().assist.is_some() {
                helpers.push(uid);
            }
        }
        helpers
    }

    /// An Assist aims where the played card did, or else at the first enemy.
    pub fn assist_context(&self, target: Option<u8>) -> Context {
        Context { target: self.or_first_target(target), is_assist: true, ..Context::of(Who::Hero) }
    }

    pub(super) fn assist(&mut self, helper: Uid, target: Option<u8>, log: &mut Log) {
        let card = self.piles.card(helper);
        let Some(effects) = &card.def().assist else { return };
        // The played card may have taken it from the hand.
        if self.outcome().is_some() || !self.piles.hand.contains(&helper) {
            return;
        }
        log.add(Event::Assisted(helper));
        let context = &self.assist_context(target);
        self.apply(effects, context, self.first_count(effects, context), log);
        self.blame(Killer::Card(card));
        self.this_turn.assists = self.this_turn.assists.saturating_add(1);
        let target = self.or_first_target(context.target);
        self.tell_all(Trigger::Assist, &Context { target, ..Context::of(Who::Hero) }, log);
    }
}
