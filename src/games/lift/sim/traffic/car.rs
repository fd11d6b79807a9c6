//! A shaft's car: where it is and what it is doing.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::IntoStaticStr;

use super::rider::Rider;
use crate::games::lift::sim::progress::time::SUBTICKS_A_TICK;
use crate::games::lift::sim::{FloorSet, Heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
    /// Out of service until the works on its shaft are done.
    Installing,
    Idle,
    /// On its way from its floor to the next.
    Moving,
    /// At a stop, from the doors' opening to their closing.
    Open,
}

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Car {
    /// Where it stands, or the floor that it last passed.
    pub floor: u8,
    pub heading: Option<Heading>,
    pub phase: Phase,
    pub(in crate::games::lift::sim) phase_subticks: u32,
    pub(in crate::games::lift::sim) left_subticks: u32,
    pub riders: Vec<Rider>,
    /// When its shaft was built; 0 is before the clock first ran.
    pub(in crate::games::lift::sim) built_tick: u32,
}

impl Car {
    /// An empty car that starts work after a delay, which may be none.
    pub(in crate::games::lift::sim) fn installed(
        floor: u8,
        built_tick: u32,
        delay_subticks: u32,
    ) -> Self {
        Self {
            floor,
            heading: None,
            phase: if delay_subticks > 0 { Phase::Installing } else { Phase::Idle },
            phase_subticks: delay_subticks,
            left_subticks: delay_subticks,
            riders: Vec::new(),
            built_tick,
        }
    }

    /// How far through its phase it is, `blend_permille` of a tick after the last one.
    pub fn progress_permille(&self, blend_permille: u32) -> u32 {
        let done = self.phase_subticks.saturating_sub(self.left_subticks) * 1_000;
        (done + blend_permille * SUBTICKS_A_TICK)
            .checked_div(self.phase_subticks)
            .unwrap_or(0)
            .min(1_000)
    }

    /// Its floor in thousandths: 2,500 is half-way from floor 2 to floor 3.
    pub fn height_permille(&self, blend_permille: u32) -> u32 {
        let progress = self.progress_permille(blend_permille);
        u32::from(self.floor) * (1_000 - progress) + u32::from(self.next_floor()) * progress
    }

    /// The places that are taken.
    pub fn load(&self, bed_size: u32) -> u32 {
        self.riders.iter().map(|rider| rider.size(bed_size)).sum()
    }

    /// The first floor at which it could stand.
    pub(in crate::games::lift::sim) fn next_floor(&self) -> u8 {
        match (self.phase, self.heading) {
            (Phase::Moving, Some(heading)) => heading.next(self.floor),
            _ => self.floor,
        }
    }

    pub(in crate::games::lift::sim) fn drops(&self) -> FloorSet {
        self.riders.iter().filter_map(|rider| rider.leg).map(|leg| leg.to).collect()
    }

    /// Whether its doors are open at this floor to riders who go this way.
    pub(in crate::games::lift::sim) fn admits(&self, floor: u8, heading: Heading) -> bool {
        self.phase == Phase::Open
            && self.floor == floor
            && self.heading.is_none_or(|own| own == heading)
    }
}
