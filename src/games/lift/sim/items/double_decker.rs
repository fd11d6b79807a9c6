//! The double-decker: one car holds more.

use super::Fixture;
use super::rules::{CarSpec, ItemRules, Mounting};
use crate::games::lift::sim::Lift;

pub struct DoubleDecker {
    capacity_factor: u32,
}

pub const RULES: DoubleDecker = DoubleDecker { capacity_factor: 2 };

impl ItemRules for DoubleDecker {
    fn rank(&self) -> u8 {
        4
    }

    fn mounting(&self) -> Mounting {
        Mounting::Car(Fixture::DoubleDecker)
    }

    fn numbers(&self) -> Vec<(&'static str, u32)> {
        vec![("capacity_factor", self.capacity_factor)]
    }

    fn pieces_percent(&self) -> u32 {
        0
    }

    fn room(&self, lift: &Lift) -> usize {
        lift.layout.shafts.len()
    }

    fn change_car(&self, car: &mut CarSpec) {
        car.capacity *= self.capacity_factor;
    }
}
