//! The escalator: joins a floor to the one above, with no queue.

use super::Fixture;
use super::rules::{FloorChange, ItemRules, Mounting};
use crate::games::lift::sim::layout::Layout;
use crate::games::lift::sim::{GROUND, Lift, Place, Refusal, Way};

pub struct Escalator {
    pub walk_seconds: u32,
    longest_chain: u8,
    /// Taken by one that starts at the ground.
    ground_slots: u8,
    /// A tower has a use for one in this many floors.
    floors_each: u8,
}

pub const RULES: Escalator =
    Escalator { walk_seconds: 3, longest_chain: 3, ground_slots: 1, floors_each: 4 };

impl ItemRules for Escalator {
    fn rank(&self) -> u8 {
        3
    }

    fn mounting(&self) -> Mounting {
        Mounting::Flight(Fixture::Escalator)
    }

    fn numbers(&self) -> Vec<(&'static str, u32)> {
        vec![
            ("walk_seconds", self.walk_seconds),
            ("longest_chain", self.longest_chain.into()),
            ("ground_slots", self.ground_slots.into()),
        ]
    }

    fn pieces_percent(&self) -> u32 {
        100
    }

    fn room(&self, lift: &Lift) -> usize {
        lift.building
            .towers
            .iter()
            .map(|tower| usize::from(tower.height() / self.floors_each))
            .sum()
    }

    fn vet(&self, foot: Place, layout: &Layout) -> Result<(), Refusal> {
        let has_one_above =
            |floors| layout.has(Fixture::Escalator(foot.on(foot.floor.saturating_add(floors))));
        if (1..=self.longest_chain).all(has_one_above) {
            return Err(Refusal::EscalatorChain { most: self.longest_chain });
        }
        Ok(())
    }

    fn floor_change(&self, foot: Place) -> FloorChange {
        let slots_taken = if foot.floor == GROUND { self.ground_slots } else { 0 };
        FloorChange { slots_taken, ..FloorChange::default() }
    }

    fn walkway(&self, foot: Place) -> Option<(Place, Way)> {
        Some((foot.on(foot.floor + 1), Way::Escalator))
    }
}
