//! What `--verbose` says of each event.

use serde_json::Value;

use super::{coloured_floor, placed};
use crate::games::lift::sim::Event;
use crate::kit::fields;

pub fn describe(event: Event) -> Value {
    fields!(details(event); "type": <&str>::from(event))
}

fn details(event: Event) -> Value {
    use Event::*;
    match event {
        Undone | TrainArrived | Rewound | LessonPassed => Value::Null,
        Spawned { rider, place } | SteppedOut { rider, place } => {
            fields!(placed(place); "rider": rider)
        }
        Boarded { rider, shaft } => fields!("rider": rider, "shaft": shaft),
        Alighted { rider, shaft, place } => fields!(placed(place); "rider": rider, "shaft": shaft),
        Delivered { rider, colour, place } => {
            fields!(coloured_floor((place, colour)); "rider": rider)
        }
        DoorsOpened { shaft, place } | PassedFull { shaft, place } => {
            fields!(placed(place); "shaft": shaft)
        }
        ShaftOpened(shaft)
        | Built(shaft)
        | Resized(shaft)
        | StopsChanged(shaft)
        | Demolished(shaft)
        | ClosedForService(shaft) => fields!("shaft": shaft),
        FixtureReady(fixture) | Placed(fixture) | Removed(fixture) => {
            fields!("fixture": fixture.to_string())
        }
        Picked(item) => fields!("item": item.name()),
        WeekBegan { week, pieces } => fields!("week": week, "pieces": pieces),
        Grew { tower, lo, hi } => fields!("tower": tower, "lo": lo, "hi": hi),
        RushBegan(place) | TimerStarted(place) | TimerCleared(place) | Lost(place) => placed(place),
    }
}
