//! The screens round a run: title, daily, help, results and poster.

mod attract;
mod daily;
pub mod help;
mod leaderboard;
mod plot;
pub mod poster;
mod report;
mod timelapse;
mod title;

pub use attract::Attract;
pub use report::Report;
pub use title::Title;
