//! The state on which the benchmark times an edit.

use super::planner::Planner;
use crate::engine::{Bot, Game, Setup};
use crate::games::lift::sim::{Command, Lift, SITE_TEXT, WEEK_TICKS};

const SITE: &str = "name = Benchmark
floors = 70
top-floor = 70
second-tower-week = 2
second-tower-floors = 70
pieces = 250
weekly-pieces = 20
demand-percent = 150";
/// By then `sky` has sky lobbies, bridges and better cars in place.
const FURNISHED_WEEK: u32 = 12;
const LAST_WEEK: u32 = 30;
const LEAST_RIDERS: u32 = 300;

/// Two towers of 70 floors as `sky` runs them, with 300 riders or more inside, and an edit that puts a
/// car's riders out and makes all the others plan again. Time it on a fresh copy each time.
pub fn busy_towers() -> Option<(Lift, Command)> {
    let setup = Setup::seeded(1).with(SITE_TEXT, SITE).with("mode", "endless");
    let mut lift = Lift::start(&setup).ok()?;
    let mut bot = Planner::sky();
    while lift.tick() < LAST_WEEK * WEEK_TICKS {
        let command = bot.choose(&lift);
        lift.step(&command, &mut Vec::new()).ok()?;
        let busy =
            lift.week() >= FURNISHED_WEEK && lift.waiting() + lift.travelling() >= LEAST_RIDERS;
        if busy && command == Command::Tick && lift.clock_runs() {
            let fullest = lift.cars().max_by_key(|(_, car)| car.riders.len())?.0.id;
            return Some((lift, Command::Demolish(fullest)));
        }
    }
    None
}
