//! Riders on foot: where they arrive, and which of them still count towards a floor's crowd.

use super::Traffic;
use super::rider::{Rider, Walker};
use crate::games::lift::sim::Event;

impl Traffic {
    pub(super) fn finish_walks(&mut self, events: &mut Vec<Event>) {
        while let Some(index) = self.walkers.iter().position(|walker| walker.due_tick <= self.tick)
        {
            let Walker { rider, to, is_diverted, .. } = self.walkers.remove(index);
            let walking = self.walkers.len();
            self.arrive(Rider { place: to, ..rider }, false, events);
            let turns_back = self.walkers.get(walking).is_some_and(|next| next.to == rider.place);
            if is_diverted || turns_back {
                self.divert_walkers_from(walking);
            }
        }
    }

    /// Marks those who have set off since there were this many on foot.
    pub(super) fn divert_walkers_from(&mut self, first: usize) {
        for walker in &mut self.walkers[first..] {
            walker.is_diverted = true;
            self.calls.note_joined(walker.rider.place);
        }
    }

    pub fn diverted(&self) -> impl Iterator<Item = &Walker> {
        self.walkers.iter().filter(|walker| walker.is_diverted)
    }
}
