//! The answers to `riders` and `rider ID`: too long for every state, and what a tap on a rider shows.

use serde_json::Value;

use super::traffic::heading;
use super::{placed, thousandths};
use crate::games::lift::sim::{Lift, Rider, Route, Way, Whereabouts};
use crate::games::lift::view::text;
use crate::kit::fields;

pub fn all(lift: &Lift) -> Value {
    lift.riders().map(|(it, whereabouts)| rider(lift, it, whereabouts)).collect()
}

/// With the routes that it weighs, and why it is on its own.
pub fn explained(lift: &Lift, id: &str) -> Result<Value, String> {
    let found = lift.riders().find(|(rider, _)| id.parse() == Ok(rider.id));
    let (it, whereabouts) = found.ok_or(format!("no rider has the id {id:?}; try `riders`"))?;
    let routes = lift.explain(it.id);
    Ok(fields!(
        rider(lift, it, whereabouts);
        "reason": text::reason(lift, it, lift.reason(it, whereabouts, &routes)),
        "routes": Value::from_iter(routes.iter().map(route)),
    ))
}

fn rider(lift: &Lift, rider: &Rider, whereabouts: Whereabouts) -> Value {
    let doing = match whereabouts {
        Whereabouts::Waiting { place, shaft, heading: way } => fields!(
            placed(place);
            "doing": "waiting",
            "shaft": shaft,
            "heading": way.map(heading),
            "impatience": thousandths(lift.impatience_permille(rider)),
        ),
        Whereabouts::Riding { shaft, to } => {
            let to = lift.layout.shaft(shaft).map(|it| fields!("tower": it.tower, "floor": to));
            fields!("doing": "riding", "shaft": shaft, "to": to)
        }
        Whereabouts::Walking { from, to, way, due_tick, .. } => {
            fields!(by(way); "doing": "walking", "from": placed(from), "to": placed(to), "due_tick": due_tick)
        }
    };
    fields!(doing; "id": rider.id, "colour": rider.colour.name(), "bed": rider.is_bed)
}

fn by(way: Way) -> Value {
    match way {
        Way::Lift(shaft) => fields!("way": "lift", "shaft": shaft),
        Way::Escalator => fields!("way": "escalator"),
        Way::Bridge => fields!("way": "bridge"),
        Way::Street => fields!("way": "street"),
    }
}

fn route(route: &Route) -> Value {
    let legs = route.legs.iter().map(|leg| fields!(by(leg.way); "to": placed(leg.to)));
    fields!(
        "legs": Value::from_iter(legs),
        "seconds": thousandths(route.total_ms),
        "chosen": route.chosen,
        "queue_ahead": route.queue_ahead,
    )
}
