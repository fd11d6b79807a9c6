//! The cards of a fight and the four piles among which they move.

use nanoserde::{DeJson, SerBin, SerJson};

use super::Fight;
use crate::games::deck::sim::content::Trigger;
use crate::games::deck::sim::event::Log;
use crate::games::deck::sim::list::List;
use crate::games::deck::sim::{Card, Event, Status, Uid, Who};

pub const HAND_LIMIT: usize = 10;
/// The largest deck, and room for junk.
const MAX_CARDS: usize = 120;

type Cards = List<Card, MAX_CARDS>;
type Pile = List<Uid, MAX_CARDS>;
type Hand = List<Uid, HAND_LIMIT>;

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson, SerBin)]
pub struct Piles {
    cards: Cards,
    pub hand: Hand,
    /// The last is drawn first. Its order is hidden: show [`Piles::sorted_draw`].
    pub draw: Pile,
    pub discard: Pile,
    /// Played powers and exhausted cards.
    pub gone: Pile,
    /// Counts draws, wrapping, so that undo can tell when a card has been revealed.
    pub draws: u8,
}

impl Piles {
    pub fn of(deck: &[Card]) -> Self {
        let draw = (0..deck.len() as u8).map(Uid).collect();
        Self { cards: deck.iter().copied().collect(), draw, ..Self::default() }
    }

    #[inline]
    pub fn card(&self, uid: Uid) -> Card {
        self.cards[usize::from(uid.0)]
    }

    #[inline]
    pub fn in_hand(&self, index: u8) -> Option<Card> {
        self.hand.get(usize::from(index)).map(|&uid| self.card(uid))
    }

    /// The draw pile in an order that gives nothing away.
    pub fn sorted_draw(&self) -> Pile {
        let mut pile = self.draw;
        pile.sort_by_key(|&uid| (self.card(uid), uid));
        pile
    }

    pub(super) fn invariants(&self) -> Result<(), String> {
        let piles = [&self.hand[..], &self.draw, &self.discard, &self.gone];
        let mut placed = piles.concat();
        placed.sort();
        if !placed.into_iter().eq((0..self.cards.len() as u8).map(Uid)) {
            return Err("a card is not in exactly one pile".into());
        }
        Ok(())
    }
}

impl Fight {
    pub(super) fn draw(&mut self, count: i32, log: &mut Log) {
        for _ in 0..count {
            if self.piles.hand.is_full() {
                return;
            }
            if self.piles.draw.is_empty() && !self.piles.discard.is_empty() {
                self.reshuffle(log);
            }
            let Some(uid) = self.piles.draw.pop() else { return };
            self.piles.hand.push(uid);
            self.piles.draws = self.piles.draws.wrapping_add(1);
            log.add(Event::Drew(uid));
        }
    }

    fn reshuffle(&mut self, log: &mut Log) {
        self.piles.draw = self.piles.discard;
        self.piles.discard.clear();
        self.rng.shuffle(&mut self.piles.draw);
        log.add(Event::Shuffled);
        if let Some(strength) = self.fire(Who::Hero, Status::LongMarch, log) {
            self.boost_hero(Status::Strength, strength, log);
        }
        self.trigger(Trigger::Shuffle, log);
    }

    pub(super) fn discard(&mut self, uid: Uid, log: &mut Log) {
        self.piles.discard.push(uid);
        log.add(Event::Discarded(uid));
    }

    pub(super) fn exhaust(&mut self, uid: Uid, log: &mut Log) {
        self.piles.gone.push(uid);
        log.add(Event::Exhausted(uid));
        if let Some(scorch) = self.fire(Who::Hero, Status::Pyre, log) {
            self.living().for_each(|place| self.inflict(place, Status::Scorch, scorch, log));
        }
        self.trigger(Trigger::Exhaust, log);
    }

    pub(super) fn exhaust_from_hand(&mut self, wanted: fn(Card) -> bool, log: &mut Log) {
        for index in (0..self.piles.hand.len()).rev() {
            if wanted(self.piles.card(self.piles.hand[index])) {
                let uid = self.piles.hand.remove(index);
                self.exhaust(uid, log);
            }
        }
    }

    pub(super) fn add_junk(&mut self, card: Card, log: &mut Log) {
        if !self.piles.cards.is_full() {
            let uid = Uid(self.piles.cards.len() as u8);
            self.piles.cards.push(card);
            self.piles.discard.push(uid);
            log.add(Event::Added(uid));
        }
    }
}
