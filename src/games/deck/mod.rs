//! SlayDeck: a deckbuilder with job advancement.

pub mod bot;
mod controls;
mod headless;
mod report;
pub mod sim;
#[cfg(test)]
mod tests;
pub mod text;
pub mod view;
