//! What time brings: weeks, riders, danger, lessons and a puzzle's verdict.

pub mod calendar;
mod danger;
pub mod demand;
pub mod history;
pub mod puzzle;
mod service;
pub mod time;
pub mod trips;
mod tutorial;
