//! Sky Lobby: lay out the elevators of a growing skyscraper.

pub mod bot;
mod cli;
mod controls;
mod packs;
mod profile;
pub mod sim;
#[cfg(test)]
mod tests;
pub mod view;
