//! Battle City 3D: defend the eagle.

mod bot;
mod cli;
mod controls;
pub mod draft;
pub mod files;
pub mod profile;
pub mod sim;
#[cfg(test)]
mod tests;
pub mod view;
