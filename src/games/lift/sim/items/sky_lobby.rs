//! The sky lobby: a floor above the ground with room for a longer queue and another shaft, where changes are free.

use super::rules::{FloorChange, ItemRules, Mounting};
use super::{Fixture, Item};
use crate::games::lift::sim::layout::Layout;
use crate::games::lift::sim::{GROUND, Lift, Place, Refusal};

pub struct SkyLobby {
    extra_slots: u8,
    extra_queue_percent: u32,
    /// A tower has a use for one in this many floors.
    floors_each: u8,
    /// A player who has none is offered one in this week.
    due_week: u32,
}

pub const RULES: SkyLobby =
    SkyLobby { extra_slots: 1, extra_queue_percent: 100, floors_each: 6, due_week: 3 };

impl ItemRules for SkyLobby {
    fn rank(&self) -> u8 {
        2
    }

    fn mounting(&self) -> Mounting {
        Mounting::Floor(Fixture::SkyLobby)
    }

    fn numbers(&self) -> Vec<(&'static str, u32)> {
        vec![
            ("extra_slots", self.extra_slots.into()),
            ("extra_queue_percent", self.extra_queue_percent),
        ]
    }

    fn pieces_percent(&self) -> u32 {
        50
    }

    fn room(&self, lift: &Lift) -> usize {
        lift.building
            .towers
            .iter()
            .map(|tower| usize::from(tower.height() / self.floors_each))
            .sum()
    }

    fn is_due(&self, lift: &Lift) -> bool {
        lift.week() == self.due_week && lift.owned(Item::SkyLobby) == 0
    }

    fn vet(&self, place: Place, _: &Layout) -> Result<(), Refusal> {
        if place.floor == GROUND { Err(Refusal::NotAtGround(Item::SkyLobby)) } else { Ok(()) }
    }

    fn floor_change(&self, _: Place) -> FloorChange {
        FloorChange {
            extra_slots: self.extra_slots,
            extra_queue_percent: self.extra_queue_percent,
            has_free_changes: true,
            ..FloorChange::default()
        }
    }
}
