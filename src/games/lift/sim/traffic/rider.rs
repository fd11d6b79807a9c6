//! Riders, and the ways they travel.

use nanoserde::{DeJson, SerBin, SerJson};

use crate::games::lift::sim::items::{bridge, escalator};
use crate::games::lift::sim::{Colour, HZ, Heading, Place};

const STREET_SECONDS: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Way {
    /// In the car of the shaft with this id.
    Lift(u32),
    Escalator,
    Bridge,
    /// On foot between the towers.
    Street,
}

impl Way {
    pub(in crate::games::lift::sim) fn walk_ticks(self) -> u32 {
        match self {
            Self::Lift(_) => 0,
            Self::Escalator => escalator::RULES.walk_seconds * HZ,
            Self::Bridge => bridge::RULES.walk_seconds * HZ,
            Self::Street => STREET_SECONDS * HZ,
        }
    }
}

/// The ride that a rider queues for or is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Leg {
    /// The shaft's position in the layout. Every edit re-plans, so it is never stale.
    pub line: u8,
    pub to: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Rider {
    /// Counts up, so a lower id is an older rider.
    pub id: u32,
    pub colour: Colour,
    /// The one floor that it wants, if any facility of its colour will not do.
    pub only: Option<Place>,
    #[nserde(default)]
    pub is_bed: bool,
    /// Where it waits, or last stood.
    pub(in crate::games::lift::sim) place: Place,
    /// `None` on foot, and in a queue with no route.
    pub(in crate::games::lift::sim) leg: Option<Leg>,
    /// Spent in earlier queues.
    pub(in crate::games::lift::sim) waited_ticks: u32,
    pub(in crate::games::lift::sim) queued_tick: u32,
    /// It has used its one change of lift.
    pub(in crate::games::lift::sim) changed: bool,
    pub(in crate::games::lift::sim) rides: u8,
    /// A full car has passed it in this queue.
    pub(in crate::games::lift::sim) left_behind: bool,
}

impl Rider {
    pub(in crate::games::lift::sim) fn new(
        id: u32,
        colour: Colour,
        place: Place,
        only: Option<Place>,
    ) -> Self {
        Self {
            id,
            colour,
            only,
            is_bed: false,
            place,
            leg: None,
            waited_ticks: 0,
            queued_tick: 0,
            changed: false,
            rides: 0,
            left_behind: false,
        }
    }

    pub(in crate::games::lift::sim) fn size(&self, bed_size: u32) -> u32 {
        if self.is_bed { bed_size } else { 1 }
    }

    /// The line and direction that it calls.
    pub(in crate::games::lift::sim) fn call(&self) -> Option<(usize, Heading)> {
        self.leg.map(|leg| (leg.line.into(), Heading::of(self.place.floor, leg.to)))
    }

    /// All its time in queues, for a rider who is in one now.
    pub(in crate::games::lift::sim) fn age_ticks(&self, now: u32) -> u32 {
        self.waited_ticks.saturating_add(now.saturating_sub(self.queued_tick))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Walker {
    pub rider: Rider,
    pub to: Place,
    pub way: Way,
    pub due_tick: u32,
    /// An edit has sent it off, so it still counts on the floor that it left. Otherwise rebuilding could keep a crowd on foot.
    #[nserde(default)]
    pub is_diverted: bool,
}
