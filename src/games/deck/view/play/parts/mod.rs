//! What many screens are made of: colours, cards, explanations and plaques.

pub mod card;
pub mod plaque;
pub mod role;
pub mod screen;
pub mod tips;
