//! The screens outside a run: the launcher's picture, the title, the history and the results.

pub mod chronicle;
pub mod contact_sheets;
mod heroes;
mod history;
pub mod preview;
pub mod results;
mod title;

pub use title::{Page, Title};
