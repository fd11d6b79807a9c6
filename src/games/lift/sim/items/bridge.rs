//! The sky bridge: joins the towers at a floor above the ground, with no queue.

use super::rules::{ItemRules, Mounting};
use super::{Fixture, Item};
use crate::games::lift::sim::layout::Layout;
use crate::games::lift::sim::{GROUND, Lift, Place, Refusal, Way};

pub struct Bridge {
    pub walk_seconds: u32,
    /// There is a use for one in this many of the floors that both towers have.
    floors_each: u8,
}

pub const RULES: Bridge = Bridge { walk_seconds: 4, floors_each: 4 };

impl ItemRules for Bridge {
    fn rank(&self) -> u8 {
        5
    }

    fn mounting(&self) -> Mounting {
        Mounting::Gap(Fixture::Bridge)
    }

    fn numbers(&self) -> Vec<(&'static str, u32)> {
        vec![("walk_seconds", self.walk_seconds)]
    }

    fn pieces_percent(&self) -> u32 {
        25
    }

    fn room(&self, lift: &Lift) -> usize {
        usize::from(lift.building.height(0).min(lift.building.height(1)) / self.floors_each)
    }

    fn is_due(&self, lift: &Lift) -> bool {
        lift.site.next_tower_week(lift.building.towers.len() - 1) == Some(lift.week())
    }

    fn vet(&self, place: Place, _: &Layout) -> Result<(), Refusal> {
        if place.floor == GROUND { Err(Refusal::NotAtGround(Item::Bridge)) } else { Ok(()) }
    }

    fn walkway(&self, from: Place) -> Option<(Place, Way)> {
        Some((Place::new(from.tower + 1, from.floor), Way::Bridge))
    }
}
