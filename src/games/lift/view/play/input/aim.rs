//! What a finger means. Columns and riders are narrower than a thumb, so a near miss counts.

use crate::games::lift::controls::{Focus, Lane, Spot};
use crate::games::lift::sim::{Lift, Shaft, Whereabouts};
use crate::games::lift::view::play::panels::rider::company;
use crate::games::lift::view::world::lens::COLUMN;
use crate::games::lift::view::world::{Animation, Lens, World};
use crate::ui::Vec2;

/// Half the width of a target, in dp.
const REACH: f32 = 24.0;
/// For a drag, which may just as well mean a new shaft in the next column.
const GRAB_REACH: f32 = 18.0;

/// For a tap or a long press. An item that goes on a car finds the nearest shaft on the floor.
pub fn for_tap(lift: &Lift, lens: Lens, focus: Focus, at: Vec2) -> Option<Spot> {
    let spot = lens.spot(lift, at)?;
    let reach = match focus {
        Focus::Item(item) if item.goes_on_a_car() => f32::MAX,
        _ if spot.lane == Lane::Rooms => 0.0,
        _ => REACH,
    };
    Some(nearest_shaft(lift, lens, spot, at, reach, &|shaft| shaft.passes(spot.place)))
}

/// For the start of a drag: it finds an end of any shaft, and all of the selected one.
pub fn for_drag(lift: &Lift, lens: Lens, selected: Option<&Shaft>, at: Vec2) -> Option<Spot> {
    let spot = lens.spot(lift, at)?;
    let selected = selected.filter(|shaft| shaft.passes(spot.place));
    let near_end = |shaft: &Shaft| {
        let distance = |floor| (lens.stop(shaft, floor).y - at.y).abs();
        let end = if distance(shaft.lo) < distance(shaft.hi) { shaft.lo } else { shaft.hi };
        (distance(end) <= GRAB_REACH).then_some(end)
    };
    let can_grab = |shaft: &Shaft| selected == Some(shaft) || near_end(shaft).is_some();
    // However small the picture, the middle of the next column is left for a new shaft.
    let reach = GRAB_REACH.min(0.65 * COLUMN * lens.scale_x);
    let spot = nearest_shaft(lift, lens, spot, at, reach, &can_grab);
    let end = spot.tenant(lift).filter(|&shaft| selected != Some(shaft)).and_then(near_end);
    Some(Spot { place: spot.place.on(end.unwrap_or(spot.place.floor)), ..spot })
}

/// A second tap goes through to the shaft.
pub fn rider_in_car(lift: &Lift, animation: &Animation, focus: Focus, spot: Spot) -> Option<u32> {
    let shaft = spot.shaft(lift)?.id;
    let aboard = company(lift, Whereabouts::Riding { shaft, to: 0 });
    let is_free = match focus {
        Focus::Nothing => true,
        Focus::Rider(id) => !aboard.contains(&id),
        Focus::Shaft(_) | Focus::Item(_) => false,
    };
    let on_car = (animation.cars.get(&shaft)? - f32::from(spot.place.floor)).abs() < 0.7;
    aboard.first().copied().filter(|_| is_free && on_car)
}

pub fn rider_near(world: &World, focus: Focus, spot: Spot, at: Vec2) -> Option<u32> {
    let World { lift, animation, lens, .. } = *world;
    // Beside a selected shaft, a tap on a floor more likely means its stop.
    let reach = if matches!(focus, Focus::Shaft(_)) { REACH / 2.0 } else { 2.0 * REACH };
    let distances = lift.riders().filter_map(|(rider, whereabouts)| {
        let here = match whereabouts {
            Whereabouts::Waiting { place, .. } => place == spot.place && spot.lane == Lane::Rooms,
            Whereabouts::Walking { from, to, .. } => {
                [from.floor, to.floor].contains(&spot.place.floor)
            }
            Whereabouts::Riding { .. } => false,
        };
        let distance = (lens.point(animation.figure(rider.id)?).x - at.x).abs();
        (here && distance < reach).then_some((rider.id, distance))
    });
    distances.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(id, _)| id)
}

/// The spot, moved along its floor to the nearest wanted shaft within reach, if there is one.
fn nearest_shaft(
    lift: &Lift,
    lens: Lens,
    spot: Spot,
    at: Vec2,
    mut reach: f32,
    wanted: &dyn Fn(&Shaft) -> bool,
) -> Spot {
    let mut lane = spot.lane;
    for shaft in &lift.layout.shafts {
        let distance = (lens.stop(shaft, spot.place.floor).x - at.x).abs();
        if shaft.tower == spot.place.tower && distance < reach && wanted(shaft) {
            lane = Lane::Column(shaft.column);
            reach = distance;
        }
    }
    Spot { lane, ..spot }
}
