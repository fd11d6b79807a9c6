//! The state that scripts read.

use serde_json::{Value, json};

use crate::engine::Game;
use crate::games::lift::sim::{Car, Colour, HZ, Item, Lift, Place, Plan, Shaft, Twist, plain_id};
use crate::kit::Describe;

impl Describe for Lift {
    fn describe(&self) -> Value {
        let names = |items: &[Item]| items.iter().map(|item| item.name()).collect::<Vec<_>>();
        let shafts = self.cars().map(|(shaft, car)| describe_shaft(self, shaft, car));
        json!({
            "site": self.site.name,
            "mode": self.mode.name(),
            "twist": self.twist.map(Twist::name),
            "tick": self.tick(),
            "week": self.week(),
            "bonus": self.bonus(),
            "total": self.total(),
            "offer_pieces": self.offer.iter().map(|&item| self.pieces_with(item)).collect::<Vec<_>>(),
            "puzzle": self.puzzle.as_ref().map(|puzzle| json!({
                "id": puzzle.id.as_deref().map(plain_id),
                "crowd": puzzle.crowd,
                "wait_to_beat": f64::from(puzzle.wait_to_beat_tenths) / 10.0,
                "mean_wait": f64::from(self.mean_wait_tenths()) / 10.0,
            })),
            "pieces": self.pieces(),
            "items": names(&self.items()),
            "offer": names(&self.offer),
            "floors": self.building.height(0),
            "towers": self.building.towers.iter().map(|tower| tower.height()).collect::<Vec<_>>(),
            "facilities": self.building.facilities().map(coloured_floor).collect::<Vec<_>>(),
            "homes": self.building.homes().map(coloured_floor).collect::<Vec<_>>(),
            "spawned": self.spawned(),
            "delivered": self.delivered(),
            "waiting": self.waiting(),
            "travelling": self.travelling(),
            "queues": queues(self),
            "shafts": shafts.collect::<Vec<_>>(),
            "placed": self.layout.fixtures.iter().map(ToString::to_string).collect::<Vec<_>>(),
            "announcements": announcements(self),
            "rush": self.rush.map(|rush| coloured_floor((rush.place, rush.colour))),
            "loss": self.loss.map(|loss| json!({
                "tower": loss.place.tower,
                "floor": loss.place.floor,
                "waiting": loss.waiting,
                "cause": loss.cause.name(),
            })),
        })
    }
}

fn coloured_floor((place, colour): (Place, Colour)) -> Value {
    json!({"tower": place.tower, "floor": place.floor, "colour": colour.name()})
}

fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(HZ)
}

/// Every floor where someone waits or a timer still drains.
fn queues(lift: &Lift) -> Vec<Value> {
    let queue = |(place, _)| {
        let waiting = lift.waiting_at(place);
        let alarm = lift.alarms.iter().find(|alarm| alarm.place == place);
        (waiting > 0 || alarm.is_some()).then(|| {
            json!({
                "tower": place.tower,
                "floor": place.floor,
                "waiting": waiting,
                "limit": lift.queue_limit(place),
                "timer": seconds(alarm.map_or(0, |alarm| alarm.filled_ticks)),
            })
        })
    };
    lift.building.floors().filter_map(queue).collect()
}

fn describe_shaft(lift: &Lift, shaft: &Shaft, car: &Car) -> Value {
    json!({
        "id": shaft.id,
        "tower": shaft.tower,
        "column": shaft.column,
        "lo": shaft.lo,
        "hi": shaft.hi,
        "stops": shaft.stops.iter().collect::<Vec<_>>(),
        "round_trip": f64::from(lift.round_trip_ms(shaft.id)) / 1_000.0,
        "car": {
            "floor": f64::from(car.height_permille(0)) / 1_000.0,
            "phase": <&str>::from(car.phase),
            "riders": car.riders.len(),
            "capacity": lift.capacity(shaft.id),
        },
    })
}

fn announcements(lift: &Lift) -> Vec<Value> {
    let described = lift.announcements.iter().map(|announcement| {
        let mut value = match announcement.plan {
            Plan::Growth { tower, floors } => {
                json!({"what": "growth", "tower": tower, "floors": floors})
            }
            Plan::NewTower { floors } => {
                let what =
                    if lift.building.towers.len() == 1 { "second-tower" } else { "third-tower" };
                json!({"what": what, "floors": floors})
            }
            Plan::Service(closure) => {
                json!({"what": "service", "tower": closure.tower, "column": closure.column})
            }
            Plan::Rush(rush) => {
                json!({"what": "rush", "tower": rush.place.tower, "floor": rush.place.floor})
            }
        };
        value["tick"] = announcement.due_tick.into();
        value
    });
    described.collect()
}
