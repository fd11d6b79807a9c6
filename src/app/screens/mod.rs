//! The screens and dialogs that all games share. Each draws itself and says what the player chose.

mod best_scores;
mod credits;
mod dialog;
mod entry;
mod keys;
mod launcher;
mod messages;
mod notices;
mod pause;
mod replay_bar;
mod results;
mod settings;
mod text_entry;

pub use dialog::{Dialog, DialogContext, DialogEnd, REPLAY_ANSWER};
pub use entry::GameEntry;
pub use launcher::{LauncherChoice, launcher};
pub use notices::{Notices, fade_in};
pub use pause::{PauseChoice, PauseMenu};
pub use replay_bar::ReplayBar;
pub use results::{Results, ResultsChoice};
pub use text_entry::TextEntry;
