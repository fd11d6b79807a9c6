//! What makes one run unlike another: sites, twists and puzzles.

pub mod catalogue;
mod daily;
pub mod forms;
pub mod look;
pub mod puzzle_file;
pub mod reader;
pub mod setting;
pub mod site;
pub mod site_error;
pub mod site_file;
pub mod twist;

pub use daily::daily_rules;
