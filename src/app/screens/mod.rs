//! The screens and dialogs that all games share. Each draws itself and says what the player chose.

mod best_scores;
mod carrying;
mod credits;
mod dialog;
mod entry;
mod keys;
mod launcher;
mod messages;
mod notices;
mod packs;
mod pause;
mod replay_bar;
mod results;
mod run_card;
mod saved_runs;
mod settings;
mod text_entry;

pub use carrying::Import;
pub use dialog::{Dialog, DialogContext, DialogEnd, REPLAY_ANSWER};
pub use entry::GameEntry;
pub use launcher::{LauncherChoice, launcher};
pub use messages::save_fault;
pub use notices::{Keeping, Notices, fade_in};
pub use packs::{PackCard, PackList, pack_fault};
pub use pause::{PauseChoice, PauseMenu};
pub use replay_bar::ReplayBar;
pub use results::{Results, ResultsChoice};
pub use run_card::RunCard;
pub use saved_runs::{Parting, PartingChoice, RunChoice, parting, saved_runs, two_branches};
pub use text_entry::TextEntry;
