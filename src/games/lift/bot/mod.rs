//! Computer players. Each draws up a blueprint when the building or its means change, and then
//! works towards it with the commands that people use.

mod blueprint;
pub mod design;
mod drafting;
mod items;
mod planner;
mod rebuilder;
mod searcher;
mod tailored;
mod variation;
mod workload;

pub use planner::Planner;
pub use rebuilder::Rebuilder;
pub use searcher::Searcher;
pub use workload::busy_towers;
