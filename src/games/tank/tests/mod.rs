//! Battle City's tests: its rules alone, and its screens inside the arcade.

pub mod rules;
mod screens;
