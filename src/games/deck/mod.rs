//! SlayDeck: a deckbuilder with job advancement.

pub mod bot;
mod controls;
mod headless;
#[cfg(any(test, fuzzing))]
mod parsers;
pub mod profile;
mod report;
pub mod sim;
#[cfg(test)]
mod tests;
pub mod text;
pub mod view;
