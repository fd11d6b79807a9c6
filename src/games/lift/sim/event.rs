//! What happened in a step, for sound and animation.

use strum::IntoStaticStr;

use super::{Colour, Fixture, Item, Place, ShaftId};

/// Scripts know each by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Spawned {
        rider: u32,
        place: Place,
    },
    Boarded {
        rider: u32,
        shaft: ShaftId,
    },
    Alighted {
        rider: u32,
        shaft: ShaftId,
        place: Place,
    },
    /// Put out of a shaft that is demolished, shortened or closed.
    SteppedOut {
        rider: u32,
        place: Place,
    },
    Delivered {
        rider: u32,
        colour: Colour,
        place: Place,
    },
    DoorsOpened {
        shaft: ShaftId,
        place: Place,
    },
    /// A full car passed a call, or left people behind.
    PassedFull {
        shaft: ShaftId,
        place: Place,
    },
    ShaftOpened(ShaftId),
    /// A moved item has started to work.
    FixtureReady(Fixture),

    Built(ShaftId),
    Resized(ShaftId),
    StopsChanged(ShaftId),
    Demolished(ShaftId),
    Placed(Fixture),
    Removed(Fixture),
    Undone,
    Picked(Item),

    WeekBegan {
        week: u32,
        pieces: u32,
    },
    /// Floors `lo..=hi` are new; from floor 1, the tower is.
    Grew {
        tower: u8,
        lo: u8,
        hi: u8,
    },
    RushBegan(Place),
    TrainArrived,
    ClosedForService(ShaftId),
    /// A puzzle is back at its start, with the layout as it is.
    Rewound,
    TimerStarted(Place),
    TimerCleared(Place),
    LessonPassed,
    Lost(Place),
}
