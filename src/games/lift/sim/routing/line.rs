//! A shaft as a service: how long its car takes between floors, and how many it holds.

use crate::games::lift::sim::building::place::FLOOR_SLOTS;
use crate::games::lift::sim::items::rules::CarSpec;
use crate::games::lift::sim::progress::time::{STOP_SUBTICKS, SUBTICKS_A_SECOND};
use crate::games::lift::sim::{Fixture, Place, Shaft};

/// Cars run three floors a second.
pub const FLOOR_SUBTICKS: u32 = SUBTICKS_A_SECOND / 3;

#[derive(Clone, Debug)]
pub struct Line {
    pub shaft: Shaft,
    pub capacity: u32,
    /// End to end and back, with the stops that a full car can expect to make.
    pub round_trip_subticks: u32,
    /// Travel time from the bottom to each floor.
    climb_subticks: [u16; FLOOR_SLOTS],
}

impl Line {
    pub fn new(shaft: Shaft, car_riders: u8, working: &[Fixture]) -> Self {
        let fitted = working.iter().filter(|fixture| fixture.shaft() == Some(shaft.id));
        let CarSpec { capacity, floor_subticks } =
            CarSpec::fitted_with(car_riders, fitted.map(|fixture| fixture.item()));
        let half_floor = floor_subticks / 2;
        // A switched-off floor goes by at twice the speed, from half a floor below to half above.
        let half = |floor| if shaft.stops.contains(floor) { half_floor } else { half_floor / 2 };
        let mut climb_subticks = [0; FLOOR_SLOTS];
        let mut total = 0;
        for floor in shaft.lo..shaft.hi {
            total += half(floor) + half(floor + 1);
            climb_subticks[usize::from(floor) + 1] = total as u16;
        }
        let stopping = stopping_subticks(shaft.stops.len() - 1, capacity);
        Self { shaft, capacity, round_trip_subticks: 2 * total + stopping, climb_subticks }
    }

    pub fn place(&self, floor: u8) -> Place {
        Place::new(self.shaft.tower, floor)
    }

    pub fn travel_subticks(&self, from: u8, to: u8) -> u32 {
        self.climb_subticks[usize::from(from)].abs_diff(self.climb_subticks[usize::from(to)]).into()
    }

    /// The wait of someone who cannot know where the car will be.
    pub fn usual_wait_subticks(&self) -> u32 {
        self.round_trip_subticks / 2
    }
}

/// The stop at the bottom, and the N(1 - (1 - 1/N)^P) stops that P riders make among N floors.
fn stopping_subticks(floors: u32, riders: u32) -> u32 {
    const ONE: u32 = 1 << 16;
    let missed = (0..riders).fold(ONE, |chance, _| chance * (floors - 1) / floors);
    STOP_SUBTICKS + STOP_SUBTICKS * floors * (ONE - missed) / ONE
}
