//! Battle City 3D: defend the eagle.

mod bot;
mod check;
mod controls;
pub mod draft;
pub mod files;
mod headless;
#[cfg(any(test, fuzzing))]
mod parsers;
pub mod profile;
pub mod sim;
#[cfg(test)]
mod tests;
pub mod view;
