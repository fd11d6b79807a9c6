//! Sky Lobby: lay out the elevators of a growing skyscraper.

pub mod bot;
mod headless;
pub mod sim;
#[cfg(test)]
mod tests;
