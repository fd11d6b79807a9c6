//! Snake: the example game, to be copied for a new one. `docs/make/a-game.md` walks through it.

mod bot;
mod cli;
mod controls;
mod profile;
mod sim;
#[cfg(test)]
mod tests;
pub mod view;
