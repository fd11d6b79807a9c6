//! The controls and readouts round the building.

pub mod arrival;
pub mod dock;
pub mod hud;
pub mod legend;
pub mod minimap;
pub mod news;
pub mod pick;
pub mod rider;
pub mod shaft;
pub mod shaft_list;
pub mod tray;
pub mod verdict;
pub mod warnings;
