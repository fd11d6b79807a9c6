//! Computer players. Each draws up a blueprint when the building or its means change, and then
//! works towards it with the commands that people use.

mod blueprint;
mod designs;
mod planner;

pub use planner::Planner;
