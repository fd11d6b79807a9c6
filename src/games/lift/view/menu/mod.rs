//! The screens round a run: title, daily, help, pause, results and poster.

mod daily;
mod friend;
mod gallery;
mod help;
mod leaderboard;
mod pause;
mod plot;
mod poster;
mod results;
mod showcase;
mod timelapse;
mod title;

pub use pause::PauseRows;
pub use results::Results;
pub use showcase::Showcase;
pub use title::Title;

/// Long work looks at the time after this many of a run's steps.
const STEPS_A_PIECE: u64 = 8;
