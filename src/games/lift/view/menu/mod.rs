//! The screens round a run: title, daily, help, pause, results and poster.

mod attract;
mod daily;
mod gallery;
mod help;
mod leaderboard;
mod pause;
mod plot;
mod poster;
mod report;
mod timelapse;
mod title;

pub use attract::Attract;
pub use pause::PauseRows;
pub use report::Report;
pub use title::Title;
