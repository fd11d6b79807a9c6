//! Shafts that close for service. The column closes, so a shaft built anew there waits as long.

use super::time::{HZ, WEEK_TICKS};
use crate::engine::Rng;
use crate::games::lift::sim::{Closure, Event, Lift, Shaft};

const FIRST_WEEK: u32 = 3;
/// Into the week.
pub const SERVICE_TICK: u32 = 15 * HZ;

impl Closure {
    pub fn closes(&self, shaft: &Shaft) -> bool {
        (shaft.tower, shaft.column) == (self.tower, self.column)
    }
}

impl Lift {
    pub(super) fn draw_closure(&self, tower: u8) -> Option<Closure> {
        if self.site.service_seconds == 0 || self.week() < FIRST_WEEK {
            return None;
        }
        let shafts = self.layout.shafts.iter().filter(|shaft| shaft.tower == tower);
        let columns: Vec<_> = shafts.map(|shaft| shaft.column).collect();
        let turn = u64::from(self.tick() / WEEK_TICKS) << u8::BITS | u64::from(tower);
        let column = *Rng::stream(self.seed, "service", turn).pick(&columns)?;
        let end_tick = self.tick() + SERVICE_TICK + u32::from(self.site.service_seconds) * HZ;
        Some(Closure { tower, column, end_tick })
    }

    pub(in crate::games::lift::sim) fn keep_closures(&mut self, events: &mut Vec<Event>) {
        let now = self.tick();
        self.closures.retain(|closure| closure.end_tick > now);
        for closure in &self.closures {
            if let Some(line) = self.layout.shafts.iter().position(|shaft| closure.closes(shaft))
                && self.traffic.close_line(line, closure.end_tick, &self.building, events)
            {
                events.push(Event::ClosedForService(self.layout.shafts[line].id));
            }
        }
    }
}
