//! Tries an action on copies of a fight, so that what it finds owes nothing to the order of the draw pile.
//!
//! Before the turn ends, the rules ask only one thing of a card that has been drawn: whether it is junk.
//! So an action that goes alike when all unseen cards are junk and when none is goes alike for any draw.

use super::Fight;
use crate::games::deck::sim::{Card, Event, Log, Uid};

/// How one copy fared.
pub(super) struct Trial {
    pub after: Fight,
    pub events: Vec<Event>,
}

pub(super) type Action<'a> = &'a dyn Fn(&mut Fight, &mut Log);

impl Trial {
    fn of(mut after: Fight, action: Action) -> Self {
        let mut events = Vec::new();
        action(&mut after, &mut Log(Some(&mut events)));
        Self { after, events }
    }

    pub fn drawn(events: &[Event]) -> Vec<Uid> {
        let drawn = |event: &Event| if let Event::Drew(uid) = *event { Some(uid) } else { None };
        events.iter().filter_map(drawn).collect()
    }
}

impl Fight {
    /// The one way that an action goes, or if the draw sways it, its two extremes.
    pub(super) fn trials(&self, action: Action) -> Vec<Trial> {
        let mut blind = *self;
        blind.piles.draw = self.piles.sorted_draw();
        let trial = Trial::of(blind, action);
        let mut unseen = blind.piles.draw.to_vec();
        if trial.events.contains(&Event::Shuffled) {
            unseen.extend(self.piles.discard.iter());
        }
        let example = |is_junk: bool| {
            let mut cards = unseen.iter().map(|&uid| self.piles.card(uid));
            cards.find(|card| card.def().kind.is_burden() == is_junk)
        };
        let were_all = |card: Card| {
            let mut supposed = blind;
            unseen.iter().for_each(|&uid| supposed.piles.suppose(uid, card));
            Trial::of(supposed, action)
        };
        if trial.after.piles.draws != self.piles.draws
            && let Some((sound, junk)) = example(false).zip(example(true))
        {
            let extremes = vec![were_all(sound), were_all(junk)];
            if extremes[0].events != extremes[1].events {
                return extremes;
            }
        }
        vec![trial]
    }
}
