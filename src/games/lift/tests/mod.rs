//! Sky Lobby's tests: its rules alone, and its screens inside the arcade.

pub mod rules;
mod screens;
