//! The screens and dialogs that all games share. Each draws itself and says what the player chose.

mod best_scores;
mod board;
mod board_rows;
mod carrying;
mod credits;
mod dailies;
mod dialog;
mod entry;
mod keys;
mod launcher;
mod messages;
mod notices;
mod pause;
mod replay_bar;
mod results;
mod run_card;
mod saved_runs;
mod settings;
mod text_entry;

pub use board::{BoardChoice, BoardContext, BoardScreen};
pub use carrying::Import;
pub use dialog::{Dialog, DialogContext, DialogEnd, NAME_ANSWER, REPLAY_ANSWER};
pub use entry::GameEntry;
pub use launcher::{LauncherChoice, launcher};
pub use messages::save_fault;
pub use notices::{Keeping, Notices, fade_in};
pub use pause::{PauseChoice, PauseMenu};
pub use replay_bar::{ReplayBar, ReplayChoice};
pub use results::{Results, ResultsChoice};
pub use run_card::RunCard;
pub use saved_runs::{Parting, PartingChoice, RunChoice, parting, saved_runs, two_branches};
pub use text_entry::TextEntry;
