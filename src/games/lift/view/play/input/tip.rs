//! The floor that a moving finger means, where floors are far smaller than it is.
//!
//! On its way it is drawn to roofs, lobbies and other shafts' ends. Once it has rested, it steps a floor
//! at a time from there, so that every floor can be reached and a tremor changes nothing.

use crate::games::lift::controls::{Landmark, Snap};
use crate::games::lift::view::world::Lens;

/// In dp.
const SNAP_REACH: f32 = 10.0;
/// A shaft's end has to be this much nearer than a roof or a lobby to win.
const END_HANDICAP: f32 = 3.0;
const FINE_STEP: f32 = 14.0;
/// A finger this far from its floor is on its way again.
const FINE_RANGE: f32 = 2.6 * FINE_STEP;
const REST_SECONDS: f32 = 0.3;
const REST_WOBBLE: f32 = 7.0;

pub fn snapped(lens: Lens, snaps: &[Snap], y: f32) -> Option<u8> {
    let distance = |snap: &Snap| (lens.floor_y(snap.floor) - y).abs();
    let cost = |snap: &Snap| {
        distance(snap) + END_HANDICAP * f32::from(matches!(snap.landmark, Landmark::EndOf(_)))
    };
    let near = snaps.iter().filter(|snap| distance(snap) <= SNAP_REACH);
    near.min_by(|one, other| cost(one).total_cmp(&cost(other))).map(|snap| snap.floor)
}

#[derive(Clone, Copy, Debug)]
pub struct Tip {
    still_y: f32,
    still_seconds: f32,
    /// Where the finger last rested, and the floor that it meant there.
    rest: Option<(f32, u8)>,
}

impl Tip {
    pub fn new(y: f32) -> Self {
        Self { still_y: y, still_seconds: 0.0, rest: None }
    }

    pub fn follow(&mut self, lens: Lens, snaps: &[Snap], y: f32, dt: f32) -> u8 {
        let snap = snapped(lens, snaps, y);
        let pointed = snap.unwrap_or(lens.floor_at(y));
        if lens.floor_height >= 1.5 * FINE_STEP {
            return pointed;
        }
        self.rest.take_if(|&mut (rest_y, _)| (y - rest_y).abs() > FINE_RANGE);
        let floor = self.rest.map_or(pointed, |(rest_y, rested)| {
            let steps = ((rest_y - y) / FINE_STEP) as i8;
            // One step is always one floor, even beside a lobby. A longer move is drawn to it again.
            let drawn_to = snap.filter(|_| steps.abs() > 1);
            drawn_to.unwrap_or(rested.saturating_add_signed(steps).max(1))
        });
        if (y - self.still_y).abs() > REST_WOBBLE {
            self.still_y = y;
            self.still_seconds = 0.0;
        }
        self.still_seconds += dt;
        if self.still_seconds >= REST_SECONDS && self.rest.is_none_or(|(_, rested)| rested != floor)
        {
            self.rest = Some((y, floor));
        }
        floor
    }
}
