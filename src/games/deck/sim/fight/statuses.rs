//! The statuses that one creature has, in the order that they act and show.

use std::collections::BTreeMap;
use std::str::Chars;

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerBin, SerJson, SerJsonState};

use crate::games::deck::sim::{Cues, List, StatusId};

const MAX_AMOUNT: i32 = 999;
/// A creature that has this many at once gains no other.
const MAX_KINDS: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Statuses {
    held: List<(StatusId, i16), MAX_KINDS>,
    cues: Cues,
}

impl Statuses {
    #[inline]
    pub fn amount(&self, status: StatusId) -> i32 {
        self.iter().find(|&(held, _)| held == status).map_or(0, |(_, amount)| amount)
    }

    pub fn set(&mut self, status: StatusId, amount: i32) {
        let amount = amount.clamp(0, MAX_AMOUNT) as i16;
        match self.held.iter().position(|&(held, _)| held == status) {
            Some(place) if amount > 0 => self.held[place].1 = amount,
            Some(place) => self.remove(place),
            None if amount > 0 && !self.held.is_full() => self.add(status, amount),
            None => {}
        }
    }

    fn add(&mut self, status: StatusId, amount: i16) {
        let place = self.held.partition_point(|(held, _)| held.rank() < status.rank());
        self.held.insert(place, (status, amount));
        self.cues |= status.def().passive.cues;
    }

    fn remove(&mut self, place: usize) {
        self.held.remove(place);
        self.cues = Cues::default();
        for (held, _) in self.held.iter() {
            self.cues |= held.def().passive.cues;
        }
    }

    /// Those that it has, with their amounts.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (StatusId, i32)> {
        self.held.iter().map(|&(status, amount)| (status, amount.into()))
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
