//! What many screens are made of: colours, cards, explanations, plaques and the bar at the top.

pub mod card;
pub mod hud;
pub mod look;
pub mod plaque;
pub mod tips;
