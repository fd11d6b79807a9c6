//! The statuses that one creature has, in the order that they act and show.

use std::collections::BTreeMap;
use std::str::Chars;

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerBin, SerJson, SerJsonState};

use crate::games::deck::sim::{Adjustment, Cues, Hook, List, OnHits, StatusId};

const MAX_AMOUNT: i32 = 999;
/// A creature that has this many at once gains no other.
const MAX_KINDS: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Statuses {
    held: List<(StatusId, i16), MAX_KINDS>,
    /// These two follow from `held`.
    cues: Cues,
    on_hits: OnHits,
}

impl Statuses {
    #[inline]
    pub fn amount(&self, status: StatusId) -> i32 {
        self.iter().find(|&(held, _)| held == status).map_or(0, |(_, amount)| amount)
    }

    pub fn set(&mut self, status: StatusId, amount: i32) {
        self.update(status, |_| amount);
    }

    /// Gives the change that there was room for.
    #[inline]
    pub fn update(&mut self, status: StatusId, new: impl FnOnce(i32) -> i32) -> i32 {
        let place = self.held.iter().position(|&(held, _)| held == status);
        let before = place.map_or(0, |place| i32::from(self.held[place].1));
        let amount = new(before).clamp(0, MAX_AMOUNT);
        match place {
            Some(place) if amount > 0 => {
                self.held[place].1 = amount as i16;
                self.on_hits.grow(&status.def().on_hits, amount - before);
            }
            Some(place) => self.remove(place),
            None if amount > 0 && !self.held.is_full() => self.insert(status, amount),
            None => return 0,
        }
        amount - before
    }

    fn insert(&mut self, status: StatusId, amount: i32) {
        self.held.push((status, amount as i16));
        let mut place = self.held.len() - 1;
        while place > 0 && self.held[place - 1].0.rank() > status.rank() {
            self.held.swap(place - 1, place);
            place -= 1;
        }
        let def = status.def();
        // Percentages round in the order of the statuses, whichever came first.
        if def.on_hits.multiplies() {
            return self.summarise();
        }
        self.cues |= def.passive.cues;
        self.on_hits.include(&def.on_hits, amount);
    }

    fn remove(&mut self, place: usize) {
        self.held.remove(place);
        self.summarise();
    }

    fn summarise(&mut self) {
        self.cues = Cues::default();
        self.on_hits = OnHits::default();
        for &(status, amount) in self.held.iter() {
            let def = status.def();
            self.cues |= def.passive.cues;
            self.on_hits.include(&def.on_hits, i32::from(amount));
        }
    }

    /// What they come to on a hook of hits, unless that depends on a condition.
    #[inline]
    pub(super) fn settled(&self, hook: Hook) -> Option<Adjustment> {
        match hook {
            _ if self.on_hits.conditional.contains(hook) => None,
            Hook::Dealt => Some(self.on_hits.dealt),
            Hook::Taken => Some(self.on_hits.taken),
            _ => None,
        }
    }

    /// Those that it has, with their amounts.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (StatusId, i32)> {
        self.held.iter().map(|&(status, amount)| (status, i32::from(amount)))
    }

    #[inline]
    pub fn cues(&self) -> Cues {
        self.cues
    }
}

impl SerBin for Statuses {
    fn ser_bin(&self, out: &mut Vec<u8>) {
        self.held.ser_bin(out);
    }
}

impl SerJson for Statuses {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        self.iter().collect::<BTreeMap<_, _>>().ser_json(depth, state);
    }
}

impl DeJson for Statuses {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        let mut statuses = Self::default();
        for (status, amount) in BTreeMap::<StatusId, i32>::de_json(state, input)? {
            statuses.set(status, amount);
        }
        Ok(statuses)
    }
}
