//! The primitive set: every model from a few solids.

mod outdoors;
mod supplies;
mod tanks;

use super::super::mesh::{Mesh, Shapes};
use super::Slot;

pub fn build(slot: Slot) -> Mesh {
    Shapes::build(|shapes| match slot {
        Slot::Player => tanks::player(shapes),
        Slot::Enemy => tanks::basic(shapes),
        Slot::FastEnemy => tanks::fast(shapes),
        Slot::PowerEnemy => tanks::power(shapes),
        Slot::Heavy => tanks::heavy(shapes),
        Slot::Eagle => outdoors::eagle(shapes),
        Slot::Pickup(supply) => supplies::build(shapes, supply),
        Slot::Building => outdoors::building(shapes),
        Slot::Tree => outdoors::tree(shapes),
        Slot::Bush => outdoors::bush(shapes),
    })
}
