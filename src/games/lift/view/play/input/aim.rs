//! What a finger means. Columns, floors and riders are all smaller than a thumb, so the nearest counts.

use super::tip;
use crate::engine::Order;
use crate::games::lift::controls::{Focus, Lane, Snap, Spot, snaps};
use crate::games::lift::sim::{
    Command, Fixture, GROUND, Item, Lift, Mounting, Place, Refusal, Shaft, Whereabouts,
};
use crate::games::lift::view::play::panels::rider::company;
use crate::games::lift::view::world::lens::column_x;
use crate::games::lift::view::world::{Animation, Lens, World};
use crate::ui::{Vec2, vec2};

/// Half the width of a target, in dp.
const REACH: f32 = 22.0;
/// For what lies among other things that a tap may mean.
const SHORT_REACH: f32 = 13.0;
/// How far along a shaft its end can be taken hold of.
const END_REACH: f32 = 20.0;
/// A column keeps this much for itself on either side, whatever stands next to it.
const OWN_HALF_WIDTH: f32 = 9.0;

/// From a point to the nearest part of a shaft.
fn offset(lens: Lens, shaft: &Shaft, at: Vec2) -> Vec2 {
    let well = lens.well(shaft);
    (vec2(well.centre().x, at.y.clamp(well.y, well.bottom())) - at).abs()
}

fn on_shaft(lens: Lens, shaft: &Shaft, at: Vec2) -> Spot {
    let floor = lens.floor_at(at.y).clamp(shaft.lo, shaft.hi);
    Spot { place: Place::new(shaft.tower, floor), lane: Lane::Column(shaft.column) }
}

fn nearest_shaft(lift: &Lift, lens: Lens, at: Vec2, reach: f32) -> Option<&Shaft> {
    // Past its end a shaft's column is still its own, so across counts for more than along.
    let distance = |shaft: &Shaft| (offset(lens, shaft, at) * vec2(1.0, 0.3)).length();
    let is_near = |shaft: &&Shaft| offset(lens, shaft, at).cmple(vec2(reach, SHORT_REACH)).all();
    let near = lift.layout.shafts.iter().filter(is_near);
    near.min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

pub fn for_tap(lift: &Lift, lens: Lens, focus: Focus, at: Vec2) -> Option<Spot> {
    let spot = lens.spot(lift, at);
    match focus {
        Focus::Item(item) => for_item(lift, lens, item, at),
        Focus::Stops(id) => {
            let shaft = lift.layout.shaft(id)?;
            let is_on_it = offset(lens, shaft, at).cmple(vec2(REACH, 0.0)).all();
            is_on_it.then(|| on_shaft(lens, shaft, at))
        }
        _ => {
            let in_rooms = spot.is_none_or(|spot| spot.lane == Lane::Rooms);
            let reach = if in_rooms { SHORT_REACH.max(lens.column_width() / 2.0) } else { REACH };
            nearest_shaft(lift, lens, at, reach).map(|shaft| on_shaft(lens, shaft, at)).or(spot)
        }
    }
}

/// An item for a car finds the nearest shaft on the floor, and any other is drawn to where shafts meet.
pub fn for_item(lift: &Lift, lens: Lens, item: Item, at: Vec2) -> Option<Spot> {
    let spot = lens.spot(lift, at)?;
    if item.goes_on_a_car() {
        let shaft = nearest_shaft(lift, lens, at, 3.0 * REACH);
        return Some(shaft.map_or(spot, |shaft| on_shaft(lens, shaft, at)));
    }
    let snapped = tip::snapped(lens, &item_snaps(lift, item, spot.place.tower), at.y);
    Some(Spot { place: spot.place.on(snapped.unwrap_or(spot.place.floor)), ..spot })
}

pub fn item_snaps(lift: &Lift, item: Item, tower: u8) -> Vec<Snap> {
    let mut snaps = snaps(lift, tower, None);
    let is_hub = !matches!(item.mounting(), Mounting::Flight(_));
    let is_free =
        |floor| item.on_floor(Place::new(tower, floor)).is_some_and(|it| !lift.layout.has(it));
    snaps.retain(|snap| is_hub && snap.floor > GROUND && is_free(snap.floor));
    snaps
}

/// What a drag from a point would take hold of: an end of a shaft, or a free column to build in.
/// `rise` is how far up it has gone, which tells the two ends of a short shaft apart.
pub fn grip(
    lift: &Lift,
    lens: Lens,
    focus: Focus,
    at: Vec2,
    rise: f32,
) -> Result<Option<Spot>, Refusal> {
    if let Focus::Stops(_) = focus {
        return Ok(for_tap(lift, lens, focus, at));
    }
    let Some(Spot { place, .. }) = lens.spot(lift, at) else { return Ok(None) };
    let width = lens.column_width();
    let across = |column: u8| (lens.middle(place, column_x(column)).x - at.x).abs();
    let in_column = |column| Spot { place, lane: Lane::Column(column) };
    let mut columns = Vec::from_iter(0..lift.site.columns);
    columns.order_by(|&one, &other| across(one).total_cmp(&across(other)));
    let nearest = columns[0];
    if across(nearest) > width / 2.0 + SHORT_REACH / 2.0 {
        return Ok(None);
    }
    let end_reach = (width - OWN_HALF_WIDTH).min(END_REACH);
    let end = columns.iter().filter(|&&it| it == nearest || across(it) <= end_reach).find_map(
        |&column| {
            let floor = end_near(lens, in_column(column).tenant(lift)?, at, rise)?;
            Some(Spot { place: place.on(floor), lane: Lane::Column(column) })
        },
    );
    if end.is_some() || in_column(nearest).shaft(lift).is_some() {
        return Ok(end);
    }
    // A column that looks empty here may hold a shaft elsewhere. Only its neighbour stands in for it.
    let mut free = columns.iter().filter(|&&column| in_column(column).tenant(lift).is_none());
    let column = *free.next().ok_or(Refusal::NoFreeColumn)?;
    if column.abs_diff(nearest) > 1 {
        return Err(Refusal::ColumnTaken(nearest));
    }
    let floor = tip::snapped(lens, &snaps(lift, place.tower, None), at.y).unwrap_or(place.floor);
    Ok(Some(Spot { place: place.on(floor), lane: Lane::Column(column) }))
}

fn end_near(lens: Lens, shaft: &Shaft, at: Vec2, rise: f32) -> Option<u8> {
    let reach = END_REACH.max(lens.floor_height * 0.75);
    let distance = |floor| (lens.floor_y(floor) - at.y).abs();
    let favoured = if rise > 0.0 { shaft.hi } else { shaft.lo };
    let handicap = |floor| if floor == favoured { 0.0 } else { SHORT_REACH };
    let ends = [shaft.lo, shaft.hi].into_iter().filter(|&floor| distance(floor) <= reach);
    ends.min_by(|&one, &other| {
        (distance(one) + handicap(one)).total_cmp(&(distance(other) + handicap(other)))
    })
}

/// What holding a point would take away. An end of a long shaft is spared, since drags begin there.
pub fn for_hold(lift: &Lift, lens: Lens, focus: Focus, at: Vec2) -> Option<Command> {
    if matches!(focus, Focus::Item(_) | Focus::Stops(_)) {
        return None;
    }
    let reach = (lens.column_width() / 2.0).max(SHORT_REACH);
    if let Some(shaft) = nearest_shaft(lift, lens, at, reach) {
        let is_long = lens.well(shaft).h > 4.0 * END_REACH;
        let is_spared = is_long && end_near(lens, shaft, at, 0.0).is_some();
        return (!is_spared).then_some(Command::Demolish(shaft.id));
    }
    let spot = lens.spot(lift, at)?;
    if matches!(spot.lane, Lane::Column(_)) {
        return None;
    }
    let distance = |fixture: &Fixture| {
        let is_here =
            |it: &Place| it.tower == spot.place.tower || matches!(fixture, Fixture::Bridge(_));
        fixture.place().filter(is_here).map_or(f32::MAX, |it| (lens.floor_y(it.floor) - at.y).abs())
    };
    let nearest = lift.layout.fixtures.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let near = nearest.filter(|fixture| distance(fixture) <= SHORT_REACH);
    spot.removal(lift).or(near.copied().map(Command::Remove))
}

/// A second tap goes through to the shaft.
pub fn rider_in_car(lift: &Lift, animation: &Animation, focus: Focus, spot: Spot) -> Option<u32> {
    let shaft = spot.shaft(lift)?.id;
    let aboard = company(lift, Whereabouts::Riding { shaft, to: 0 });
    let is_free = match focus {
        Focus::Nothing => true,
        Focus::Rider(id) => !aboard.contains(&id),
        Focus::Shaft(_) | Focus::Stops(_) | Focus::Item(_) => false,
    };
    let on_car = (animation.cars.get(&shaft)? - f32::from(spot.place.floor)).abs() < 0.7;
    aboard.first().copied().filter(|_| is_free && on_car)
}

pub fn rider_near(world: &World, at: Vec2) -> Option<u32> {
    let reach = vec2(2.0 * REACH, SHORT_REACH.max(world.lens.floor_height / 2.0));
    let distances = world.lift.riders().filter_map(|(rider, _)| {
        let offset = (world.figure_centre(world.animation.figure(rider.id)?) - at) / reach;
        (offset.abs().max_element() <= 1.0).then(|| (rider.id, offset.length()))
    });
    distances.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(id, _)| id)
}
