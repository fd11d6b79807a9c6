//! Serving new floors with one tap.

use crate::games::lift::sim::{Command, Lift, Mode, Shaft};

/// A tower's top shaft, stretched towards its roof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub shaft: Shaft,
    pub top: u8,
}

impl Stretch {
    /// As far as pieces and slots allow. `None` if the roof is served, or not one floor can be added.
    pub fn of_tower(lift: &Lift, tower: u8) -> Option<Self> {
        if !matches!(lift.mode, Mode::Classic | Mode::Endless) {
            return None;
        }
        let shafts = lift.layout.shafts.iter().filter(|shaft| shaft.tower == tower);
        let shaft = *shafts.max_by_key(|shaft| (shaft.hi, shaft.stops.len()))?;
        let tops = (shaft.hi + 1..=lift.building.height(tower)).rev();
        tops.map(|top| Self { shaft, top }).find(|it| lift.check(&it.command()).is_ok())
    }

    pub fn command(self) -> Command {
        Command::Resize { shaft: self.shaft.id, lo: self.shaft.lo, hi: self.top }
    }

    pub fn floors(self) -> u8 {
        self.top - self.shaft.hi
    }
}
