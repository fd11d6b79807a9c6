//! Sky Lobby: lay out the elevators of a growing skyscraper.

pub mod bot;
mod controls;
mod headless;
pub mod sim;
#[cfg(test)]
mod tests;
pub mod view;
