//! SlayDeck: a deckbuilder with job advancement.

pub mod bot;
mod headless;
mod report;
pub mod sim;
pub mod text;
