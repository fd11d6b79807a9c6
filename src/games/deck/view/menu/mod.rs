//! The screens outside a run: the launcher's picture, the title, the history and the results.

pub mod chronicle;
mod history;
pub mod preview;
pub mod results;
mod title;

pub use title::Title;
