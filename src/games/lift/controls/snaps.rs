//! The floors that a shaft's end or an item is drawn to.

use crate::games::lift::sim::{Fixture, GROUND, Lift, Place, ShaftId};

/// From the most important.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Ground,
    Roof,
    SkyLobby,
    Bridge,
    EndOf(ShaftId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snap {
    pub floor: u8,
    pub landmark: Landmark,
}

/// The most important first. The shaft that is being dragged is not drawn to itself.
pub fn snaps(lift: &Lift, tower: u8, dragged: Option<ShaftId>) -> Vec<Snap> {
    let doors = [GROUND, lift.site.second_ground].map(|floor| (floor, Landmark::Ground));
    let roof = (lift.building.height(tower), Landmark::Roof);
    let fixtures = lift.layout.fixtures.iter().filter_map(|fixture| match *fixture {
        Fixture::SkyLobby(place) if place.tower == tower => Some((place.floor, Landmark::SkyLobby)),
        Fixture::Bridge(floor) => Some((floor, Landmark::Bridge)),
        _ => None,
    });
    let others = lift.layout.shafts.iter().filter(|it| it.tower == tower && Some(it.id) != dragged);
    let ends = others.flat_map(|it| [it.lo, it.hi].map(|floor| (floor, Landmark::EndOf(it.id))));
    let all = doors.into_iter().chain([roof]).chain(fixtures).chain(ends);
    all.filter(|&(floor, _)| lift.building.has(Place::new(tower, floor)))
        .map(|(floor, landmark)| Snap { floor, landmark })
        .collect()
}
