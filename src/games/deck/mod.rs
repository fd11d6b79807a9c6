//! SlayDeck: a deckbuilder with job advancement.

pub mod bot;
mod cli;
mod controls;
pub mod installed;
pub mod packs;
pub mod profile;
pub mod sim;
#[cfg(test)]
mod tests;
pub mod view;
