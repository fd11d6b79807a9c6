//! Battle City 3D: defend the eagle.

mod bot;
pub mod cli;
mod controls;
pub mod profile;
pub mod sim;
#[cfg(test)]
mod tests;
pub mod view;
