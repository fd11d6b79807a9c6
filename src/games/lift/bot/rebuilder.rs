//! The bot `rebuild`: it plays as `sky` does, and keeps rebuilding a shaft at the worst queue in the
//! hope of getting a car there sooner. It is the check that such fiddling does not pay.

use super::planner::Planner;
use crate::engine::Bot;
use crate::games::lift::sim::{Command, HZ, Lift, ShaftId};

const REBUILD_EVERY_TICKS: u32 = 10 * HZ;

pub struct Rebuilder {
    planner: Planner,
    next_tick: u32,
}

impl Default for Rebuilder {
    fn default() -> Self {
        Self { planner: Planner::sky(), next_tick: 0 }
    }
}

/// A new car starts at the bottom, so the best shaft to rebuild is one that starts near the
/// queue and whose car is now far from it.
fn worth_rebuilding(lift: &Lift) -> Option<ShaftId> {
    let place =
        lift.alarms.iter().map(|alarm| alarm.place).max_by_key(|&at| lift.waiting_at(at))?;
    let serving =
        lift.cars().filter(|(s, _)| s.tower == place.tower && s.stops.contains(place.floor));
    let gains = serving.filter_map(|(shaft, car)| {
        let floors_saved =
            car.floor.abs_diff(place.floor).checked_sub(place.floor - shaft.lo + 1)?;
        Some((floors_saved, shaft.id))
    });
    gains.max().map(|(_, id)| id)
}

impl Bot<Lift> for Rebuilder {
    fn choose(&mut self, lift: &Lift) -> Command {
        let command = self.planner.choose(lift);
        if command == Command::Tick
            && lift.tick() >= self.next_tick
            && let Some(shaft) = worth_rebuilding(lift)
        {
            self.next_tick = lift.tick() + REBUILD_EVERY_TICKS;
            self.planner.redraw(lift);
            return Command::Demolish(shaft);
        }
        command
    }
}
