//! The queues, the shafts and their cars, with what their riders want.

use serde_json::{Map, Value};

use super::{placed, seconds, thousandths};
use crate::games::lift::sim::{Car, Heading, Lift, Place, Rider, Shaft, Whereabouts};
use crate::games::lift::view::text;
use crate::kit::fields;

pub fn describe(lift: &Lift, state: Value) -> Value {
    let queues = lift.building.floors().filter_map(|(place, _)| queue(lift, place));
    fields!(
        state;
        "spawned": lift.spawned(),
        "delivered": lift.delivered(),
        "waiting": lift.waiting(),
        "travelling": lift.travelling(),
        "queues": Value::from_iter(queues),
        "shafts": Value::from_iter(lift.cars().map(|(it, car)| shaft(lift, it, car))),
    )
}

pub fn heading(heading: Heading) -> &'static str {
    if heading == Heading::Up { "up" } else { "down" }
}

/// How many there are of each colour.
fn wants(riders: &[Rider]) -> Value {
    let mut counts = Value::from(Map::new());
    for rider in riders {
        let count = &mut counts[rider.colour.name()];
        *count = (count.as_u64().unwrap_or(0) + 1).into();
    }
    counts
}

/// For a floor where someone waits or a timer still drains.
fn queue(lift: &Lift, place: Place) -> Option<Value> {
    let waiting = lift.waiting_at(place);
    let alarm = lift.alarms.iter().find(|alarm| alarm.place == place);
    if waiting == 0 && alarm.is_none() {
        return None;
    }
    let mut riders = Vec::new();
    let mut stranded = 0;
    for (rider, whereabouts) in lift.riders() {
        if let Whereabouts::Waiting { place: at, shaft, .. } = whereabouts
            && at == place
        {
            riders.push(*rider);
            stranded += u32::from(shaft.is_none());
        }
    }
    Some(fields!(
        placed(place);
        "waiting": waiting,
        "crowd": lift.crowd_at(place),
        "stranded": stranded,
        "wants": wants(&riders),
        "limit": lift.queue_limit(place),
        "timer": seconds(alarm.map_or(0, |alarm| alarm.filled_ticks)),
    ))
}

fn shaft(lift: &Lift, shaft: &Shaft, car: &Car) -> Value {
    let car = fields!(
        "floor": thousandths(car.height_permille(0)),
        "phase": <&str>::from(car.phase),
        "heading": car.heading.map(heading),
        "riders": car.riders.len(),
        "wants": wants(&car.riders),
        "capacity": lift.capacity(shaft.id),
    );
    fields!(
        "id": shaft.id,
        "letter": text::letter(lift, shaft).to_string(),
        "tower": shaft.tower,
        "column": shaft.column,
        "lo": shaft.lo,
        "hi": shaft.hi,
        "stops": Value::from_iter(shaft.stops.iter()),
        "round_trip": thousandths(lift.round_trip_ms(shaft.id)),
        "waiting": lift.waiting_for(shaft.id),
        "car": car,
    )
}
