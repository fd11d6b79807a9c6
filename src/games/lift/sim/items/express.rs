//! The express card: one car runs faster.

use super::Fixture;
use super::rules::{CarSpec, ItemRules, Mounting};
use crate::games::lift::sim::Lift;

pub struct Express {
    speed_factor: u32,
}

pub const RULES: Express = Express { speed_factor: 2 };

impl ItemRules for Express {
    fn rank(&self) -> u8 {
        1
    }

    fn mounting(&self) -> Mounting {
        Mounting::Car(Fixture::Express)
    }

    fn numbers(&self) -> Vec<(&'static str, u32)> {
        vec![("speed_factor", self.speed_factor)]
    }

    fn pieces_percent(&self) -> u32 {
        75
    }

    fn room(&self, lift: &Lift) -> usize {
        lift.layout.shafts.len()
    }

    fn change_car(&self, car: &mut CarSpec) {
        car.floor_subticks /= self.speed_factor;
    }
}
