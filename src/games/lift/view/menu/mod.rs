//! The screens round a run: title, map, puzzles, the player's own sites, help, pause, results and poster.

mod career;
mod emblem;
mod gallery;
mod help;
mod map;
mod own_sites;
mod page;
mod pause;
mod plot;
mod poster;
mod puzzles;
mod results;
mod showcase;
mod site_card;
mod site_editor;
mod timelapse;
mod title;

pub use pause::PauseRows;
pub use results::Results;
pub use showcase::Showcase;
pub use title::Title;

/// Long work looks at the time after this many of a run's steps.
const STEPS_A_PIECE: u64 = 8;
