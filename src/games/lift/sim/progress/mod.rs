//! What time brings: weeks, riders, danger and lessons.

pub mod calendar;
mod danger;
pub mod demand;
pub mod history;
pub mod time;
mod tutorial;
