//! SlayDeck: a deckbuilder with job advancement.

pub mod bot;
mod controls;
mod headless;
#[cfg(any(test, fuzzing))]
mod parsers;
mod report;
pub mod sim;
#[cfg(test)]
mod tests;
pub mod text;
pub mod view;
