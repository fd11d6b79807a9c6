//! The cards of a fight and the piles among which they move.

use nanoserde::{DeJson, SerBin, SerJson};

use super::{Chant, Context, Fight};
use crate::engine::Order;
use crate::games::deck::sim::{Card, Event, LONGEST_CHANT, List, Log, Trigger, Uid, Who};

pub const HAND_LIMIT: usize = 10;
/// The largest deck, and room for junk.
const MAX_CARDS: usize = 120;

type Cards = List<Card, MAX_CARDS>;
type Pile = List<Uid, MAX_CARDS>;
type Chants = List<Chant, LONGEST_CHANT>;
pub type Hand = List<Uid, HAND_LIMIT>;

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson, SerBin)]
pub struct Piles {
    cards: Cards,
    pub hand: Hand,
    /// The last is drawn first. Its order is hidden: show [`Piles::sorted_draw`].
    pub draw: Pile,
    pub discard: Pile,
    /// Played powers and exhausted cards.
    pub gone: Pile,
    /// The oldest first.
    #[nserde(default)]
    pub chants: Chants,
    /// Counts draws, wrapping, so that undo can tell when a card has been revealed.
    pub draws: u8,
}

impl Piles {
    #[inline]
    pub fn of(deck: &[Card]) -> Self {
        let draw = (0..deck.len() as u8).map(Uid).collect();
        Self { cards: deck.iter().copied().collect(), draw, ..Self::default() }
    }

    #[inline]
    pub fn card(&self, uid: Uid) -> Card {
        self.cards[usize::from(uid.0)]
    }

    /// Every card of the fight, junk too.
    pub fn cards(&self) -> &[Card] {
        &self.cards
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

    /// Has one card stand in for another, on a copy that looks ahead.
    pub(super) fn suppose(&mut self, uid: Uid, card: Card) {
        self.cards[usize::from(uid.0)] = card;
    }

    pub(super) fn invariants(&self) -> Result<(), String> {
        let piles = [&self.hand[..], &self.draw, &self.discard, &self.gone];
        let mut placed = piles.concat();
        placed.extend(self.chants.iter().map(|chant| chant.card));
        placed.order_by(Uid::cmp);
        if !placed.into_iter().eq((0..self.cards.len() as u8).map(Uid)) {
            return Err("a card is not in exactly one pile".into());
        }
        Ok(())
    }
}

impl Fight {
    pub(super) fn draw(&mut self, count: i32, log: &mut Log) {
        for _ in 0..count {
            let piles = &self.piles;
            if piles.draw.is_empty() && !piles.discard.is_empty() && !piles.hand.is_full() {
                self.reshuffle(log);
            }
            if self.piles.hand.is_full() {
                return;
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
        self.tell_all(Trigger::Shuffle, &Context::of(Who::Hero), log);
    }

    pub(super) fn recall(&mut self, log: &mut Log) {
        if !self.piles.hand.is_full()
            && let Some(uid) = self.piles.discard.pop()
        {
            self.piles.hand.push(uid);
            log.add(Event::Recalled(uid));
        }
    }

    pub(super) fn discard(&mut self, uid: Uid, log: &mut Log) {
        self.piles.discard.push(uid);
        log.add(Event::Discarded(uid));
    }

    pub(super) fn exhaust(&mut self, uid: Uid, log: &mut Log) {
        self.piles.gone.push(uid);
        log.add(Event::Exhausted(uid));
        self.tell_all(Trigger::Exhaust, &Context::of(Who::Hero), log);
    }

    pub(super) fn exhaust_from_hand(&mut self, wanted: fn(Card) -> bool, log: &mut Log) {
        let held = self.piles.hand;
        for &uid in held.iter().rev() {
            // A reaction to an earlier one may have taken it.
            let place = self.piles.hand.iter().position(|&other| other == uid);
            if let Some(place) = place.filter(|_| wanted(self.piles.card(uid))) {
                self.piles.hand.remove(place);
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
