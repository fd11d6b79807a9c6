//! The controls and small pictures that the menus and the battle share.

pub mod badges;
pub mod choices;
pub mod emblems;
pub mod icons;
pub mod map;
pub mod medals;
pub mod model_switch;
pub mod trail;
