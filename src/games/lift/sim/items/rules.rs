//! What an item's file says: where the item may go, when it is offered and what it changes.

use super::{Fixture, Item};
use crate::games::lift::sim::layout::Layout;
use crate::games::lift::sim::routing::line::FLOOR_SUBTICKS;
use crate::games::lift::sim::{Lift, Place, Refusal, ShaftId, Way};

pub trait ItemRules {
    /// Its place in the hand, and among the items that are shuffled for an offer. Replays depend on it.
    fn rank(&self) -> u8;

    fn mounting(&self) -> Mounting;

    /// Its tuning, by name.
    fn numbers(&self) -> Vec<(&'static str, u32)>;

    /// How far up the week's range of pieces taking it brings the week, so that a weaker item is still a choice.
    fn pieces_percent(&self) -> u32;

    /// How many the building has a use for. No more are offered.
    fn room(&self, lift: &Lift) -> usize;

    /// Whether this week's offer must hold it.
    fn is_due(&self, _lift: &Lift) -> bool {
        false
    }

    /// Its own objections to a floor of a layout. That the floor exists is checked afterwards.
    fn vet(&self, _place: Place, _layout: &Layout) -> Result<(), Refusal> {
        Ok(())
    }

    fn change_car(&self, _car: &mut CarSpec) {}

    fn floor_change(&self, _place: Place) -> FloorChange {
        FloorChange::default()
    }

    /// Where riders can walk to from its floor, and back.
    fn walkway(&self, _from: Place) -> Option<(Place, Way)> {
        None
    }
}

/// The kind of place that an item goes in, and the fixture that it becomes there.
#[derive(Clone, Copy)]
pub enum Mounting {
    Car(fn(ShaftId) -> Fixture),
    Floor(fn(Place) -> Fixture),
    Flight(fn(Place) -> Fixture),
    Gap(fn(u8) -> Fixture),
}

/// Where a fixture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mount {
    Car(ShaftId),
    Floor(Place),
    /// Between this floor and the one above.
    Flight(Place),
    /// Between all the towers that reach this floor.
    Gap(u8),
}

pub struct CarSpec {
    pub capacity: u32,
    /// From one stop's floor to the next.
    pub floor_subticks: u32,
}

impl CarSpec {
    pub fn fitted_with(car_riders: u8, items: impl Iterator<Item = Item>) -> Self {
        let mut car = Self { capacity: car_riders.into(), floor_subticks: FLOOR_SUBTICKS };
        items.for_each(|item| item.rules().change_car(&mut car));
        car
    }
}

/// Slots change as soon as the item is placed, and the rest once it works.
#[derive(Clone, Copy, Debug, Default)]
pub struct FloorChange {
    pub extra_slots: u8,
    pub slots_taken: u8,
    pub extra_queue_percent: u32,
    /// A change of lift here is not a rider's one change, and carries no penalty.
    pub has_free_changes: bool,
}
