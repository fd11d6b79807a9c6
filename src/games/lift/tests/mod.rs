//! Sky Lobby's tests: its rules alone, and its screens inside the arcade.

pub mod added_sites;
pub mod rules;
mod screens;
