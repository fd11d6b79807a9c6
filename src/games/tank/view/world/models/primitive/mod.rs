//! The primitive set: every model from a few solids.

mod expedition;
mod outdoors;
mod supplies;
mod tanks;

use super::super::mesh::{Mesh, Shapes};
use super::Slot;
use crate::games::tank::sim::Chassis;

pub fn build(slot: Slot) -> Mesh {
    Shapes::build(|shapes| match slot {
        Slot::Player => tanks::player(shapes),
        Slot::Enemy(Chassis::Basic) => tanks::basic(shapes),
        Slot::Enemy(Chassis::Fast) => tanks::fast(shapes),
        Slot::Enemy(Chassis::Power) => tanks::power(shapes),
        Slot::Enemy(Chassis::Heavy) => tanks::heavy(shapes),
        Slot::Enemy(Chassis::Mortar) => tanks::mortar(shapes),
        Slot::Enemy(Chassis::Bulwark) => tanks::bulwark(shapes),
        Slot::Enemy(Chassis::Sapper) => tanks::sapper(shapes),
        Slot::Enemy(Chassis::Mender) => tanks::mender(shapes),
        Slot::Boss(giant) => expedition::boss(shapes, giant),
        Slot::Truck => expedition::truck(shapes),
        Slot::Gate => expedition::gate(shapes),
        Slot::Sentry => expedition::sentry(shapes),
        Slot::Eagle => outdoors::eagle(shapes),
        Slot::Pickup(supply) => supplies::build(shapes, supply),
        Slot::Building => outdoors::building(shapes),
        Slot::Tree => outdoors::tree(shapes),
        Slot::Bush => outdoors::bush(shapes),
    })
}
