//! Sky Lobby: lay out the elevators of a growing skyscraper.

pub mod bot;
mod controls;
mod headless;
#[cfg(any(test, fuzzing))]
mod parsers;
mod profile;
pub mod sim;
mod site_file;
#[cfg(test)]
mod tests;
pub mod view;
