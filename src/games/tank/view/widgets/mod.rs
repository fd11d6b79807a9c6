//! The controls and small pictures that the menus and the battle share.

pub mod choices;
pub mod emblems;
pub mod icons;
pub mod map;
pub mod model_switch;
