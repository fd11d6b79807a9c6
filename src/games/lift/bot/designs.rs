//! The layouts that bots know.

use super::blueprint::{Blueprint, Draft};
use crate::games::lift::sim::{Fixture, FloorSet, GROUND, Item, Lift, Place};

pub fn sky(lift: &Lift) -> Blueprint {
    let mut plan = Blueprint::default();
    let mut extras = Vec::new();
    for tower in 0..lift.building.towers.len() as u8 {
        let top = lift.building.height(tower);
        if top < 18 || plan.fixtures.len() >= lift.owned(Item::SkyLobby) {
            plan.shafts.push(Draft::all_stops(tower, GROUND, top));
            extras.extend([Draft::all_stops(tower, GROUND, top); 2]);
            continue;
        }
        let hub = top / 8 * 4;
        plan.fixtures.push(Fixture::SkyLobby(Place::new(tower, hub)));
        let zones = [Draft::all_stops(tower, GROUND, hub), Draft::all_stops(tower, hub, top)];
        plan.shafts.extend(zones);
        extras.extend([
            Draft { stops: FloorSet::EMPTY.with(GROUND).with(hub), ..zones[0] },
            zones[1],
        ]);
    }
    for extra in extras {
        if plan.pieces() + extra.pieces() <= lift.pieces() + lift.layout.pieces() {
            plan.shafts.push(extra);
        }
    }
    for (index, draft) in plan.shafts.iter_mut().enumerate() {
        draft.express = index < lift.owned(Item::Express);
        draft.double_decker = index < lift.owned(Item::DoubleDecker);
    }
    plan
}
