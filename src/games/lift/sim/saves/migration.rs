//! Brings a saved state up to date.
//!
//! Release 0.1 saved riders, floors, shafts, timers and samples as rows of numbers, without the
//! zeros at their ends. What a row cannot have meant becomes `null`, which the reader then refuses.

use serde_json::{Value, json};

use crate::games::lift::sim::Catalogue;

/// As rows number them.
const ROW_COLOURS: [&str; 6] = ["Office", "Restaurant", "Gym", "Shop", "Cinema", "Garden"];

pub fn migrate(snapshot: &mut Value) {
    // A run holds its own copy of its site, so one that is no longer listed plays on as a player's own.
    if let Some(id) = snapshot.get_mut("site_id")
        && id.as_str().is_none_or(|id| Catalogue::current().get(id).is_none())
    {
        id.take();
    }
    name_rows(snapshot, "building towers * floors *", floor);
    name_rows(snapshot, "layout shafts *", shaft);
    name_rows(snapshot, "pending before shafts *", shaft);
    name_rows(snapshot, "undo * shafts *", shaft);
    name_rows(snapshot, "traffic waiting *", rider);
    name_rows(snapshot, "traffic cars * riders *", rider);
    name_rows(snapshot, "traffic walkers * rider", rider);
    name_rows(snapshot, "alarms *", alarm);
    name_rows(snapshot, "history samples *", sample);
    visit(snapshot, &["undo", "*"], &name_kept_counts);
    visit(snapshot, &["announcements", "*", "plan"], &rename_second_tower);
    give_a_look(snapshot);
}

fn rename_second_tower(plan: &mut Value) {
    if let Some(tower) = plan.get_mut("SecondTower").map(Value::take) {
        *plan = json!({"NewTower": tower});
    }
}

/// A run from before sites had looks takes that of its site.
fn give_a_look(snapshot: &mut Value) {
    let catalogue = Catalogue::current();
    let file = snapshot["site_id"].as_str().and_then(|id| catalogue.file(id));
    if let (Some(file), Some(Value::Object(site))) = (file, snapshot.get_mut("site")) {
        site.entry("look").or_insert(format!("{:?}", file.site.look).into());
    }
}

/// Visits whatever lies at a path of keys, in which `*` is each entry of a list.
fn visit(value: &mut Value, path: &[&str], change: &dyn Fn(&mut Value)) {
    match *path {
        [] => change(value),
        ["*", ref rest @ ..] => {
            for entry in value.as_array_mut().into_iter().flatten() {
                visit(entry, rest, change);
            }
        }
        [key, ref rest @ ..] => {
            if let Some(field) = value.get_mut(key) {
                visit(field, rest, change);
            }
        }
    }
}

fn name_rows<const LENGTH: usize>(
    snapshot: &mut Value,
    path: &str,
    named: fn([u64; LENGTH]) -> Value,
) {
    visit(snapshot, &Vec::from_iter(path.split(' ')), &|value| {
        if value.is_array() {
            *value = row(value).map_or(Value::Null, named);
        }
    });
}

fn row<const LENGTH: usize>(value: &Value) -> Option<[u64; LENGTH]> {
    let mut row = [0; LENGTH];
    for (field, number) in row.iter_mut().zip(value.as_array()?) {
        *field = number.as_u64()?;
    }
    Some(row)
}

fn colour(number: u64) -> Value {
    json!(usize::try_from(number).ok().and_then(|index| ROW_COLOURS.get(index)))
}

fn floor([colour_number, kind]: [u64; 2]) -> Value {
    match kind {
        0 => json!({"Home": [colour(colour_number)]}),
        1 => json!({"Facility": [colour(colour_number)]}),
        2 => json!("Vacant"),
        3 => json!("Lobby"),
        _ => Value::Null,
    }
}

fn shaft([id, tower, column, lo, hi, low_stops, high_stops]: [u64; 7]) -> Value {
    let bits = u128::from(high_stops) << u64::BITS | u128::from(low_stops);
    let stops: Vec<_> = (0..u128::BITS).filter(|floor| bits >> floor & 1 == 1).collect();
    json!({"id": id, "tower": tower, "column": column, "lo": lo, "hi": hi, "stops": stops})
}

/// A floor of 0 stood for no leg, and for no rush.
fn rider(row: [u64; 13]) -> Value {
    let [id, colour_number, tower, floor, queued_tick, line, to, rest @ ..] = row;
    let [left_behind, waited_ticks, rides, changed, only_floor, only_tower] = rest;
    json!({
        "id": id,
        "colour": colour(colour_number),
        "only": (only_floor != 0).then(|| json!({"tower": only_tower, "floor": only_floor})),
        "place": {"tower": tower, "floor": floor},
        "leg": (to != 0).then(|| json!({"line": line, "to": to})),
        "waited_ticks": waited_ticks,
        "queued_tick": queued_tick,
        "changed": changed != 0,
        "rides": rides,
        "left_behind": left_behind != 0,
    })
}

fn alarm([tower, floor, filled_ticks]: [u64; 3]) -> Value {
    json!({"place": {"tower": tower, "floor": floor}, "filled_ticks": filled_ticks})
}

fn sample([waiting, mean, longest]: [u64; 3]) -> Value {
    json!({"waiting": waiting, "mean_wait_ticks": mean, "longest_wait_ticks": longest})
}

fn name_kept_counts(reversal: &mut Value) {
    let Some(fields) = reversal.as_object_mut() else { return };
    let Some(kept) = fields.remove("kept").as_ref().and_then(row) else { return };
    let [shafts_ahead, shafts_behind, fixtures_ahead, fixtures_behind] = kept;
    fields.insert("kept_shafts".into(), json!({"ahead": shafts_ahead, "behind": shafts_behind}));
    fields.insert(
        "kept_fixtures".into(),
        json!({"ahead": fixtures_ahead, "behind": fixtures_behind}),
    );
}

#[cfg(test)]
mod tests {
    use nanoserde::DeJson;

    use super::*;
    use crate::games::lift::sim::traffic::rider::Leg;
    use crate::games::lift::sim::{Colour, FloorSet, Look, Place, Plan, Rider, Shaft};

    fn read_rider(row: Value) -> Option<Rider> {
        let mut snapshot = json!({"traffic": {"waiting": [row]}});
        migrate(&mut snapshot);
        Rider::deserialize_json(&snapshot["traffic"]["waiting"][0].to_string()).ok()
    }

    #[test]
    fn each_number_of_a_riders_row_finds_its_field() {
        let expected = Rider {
            id: 4_000_000_000,
            colour: Colour::Garden,
            only: Some(Place::new(1, 99)),
            is_bed: false,
            place: Place::new(0, 40),
            leg: Some(Leg { line: 11, to: 2 }),
            waited_ticks: 77,
            queued_tick: 88,
            changed: false,
            rides: 3,
            left_behind: true,
        };
        let row = json!([4_000_000_000u32, 5, 0, 40, 88, 11, 2, 1, 77, 3, 0, 99, 1]);
        assert_eq!(read_rider(row), Some(expected));
    }

    #[test]
    fn a_short_row_ends_in_zeros_and_a_number_out_of_range_is_refused() {
        let plain = Rider::new(7, Colour::Gym, Place::new(0, 3), None);
        assert_eq!(read_rider(json!([7, 2, 0, 3])), Some(plain));
        for row in [json!([7, 6, 0, 3]), json!([7, 2, 0, 259]), json!([7, 2, "0", 3])] {
            assert_eq!(read_rider(row), None);
        }
    }

    #[test]
    fn an_announced_second_tower_becomes_the_next_tower() {
        let mut snapshot = json!({"announcements": [{"plan": {"SecondTower": {"floors": 10}}}]});
        migrate(&mut snapshot);
        let plan = Plan::deserialize_json(&snapshot["announcements"][0]["plan"].to_string());
        assert_eq!(plan.ok(), Some(Plan::NewTower { floors: 10 }));
    }

    #[test]
    fn a_run_without_a_look_takes_that_of_its_site_and_one_with_a_look_keeps_it() {
        let look = |site: Value| {
            let mut snapshot = json!({"site_id": "needle", "site": site});
            migrate(&mut snapshot);
            Look::deserialize_json(&snapshot["site"]["look"].to_string()).ok()
        };
        assert_eq!(look(json!({})), Some(Look::Desert));
        assert_eq!(look(json!({"look": "Alpine"})), Some(Look::Alpine));
    }

    #[test]
    fn a_shafts_stops_come_from_both_halves_of_its_bits() {
        let named = shaft([9, 1, 2, 3, 70, 1 << 3 | 1 << 63, 1 | 1 << 6]).to_string();
        let stops = FloorSet::from_iter([3, 63, 64, 70]);
        let expected = Shaft { id: 9, tower: 1, column: 2, lo: 3, hi: 70, stops };
        assert_eq!(Shaft::deserialize_json(&named).ok(), Some(expected));
    }
}
