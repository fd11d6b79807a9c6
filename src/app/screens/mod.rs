//! The screens and dialogs that all games share. Each draws itself and says what the player chose.

mod best_scores;
mod carrying;
mod challenge_card;
mod credits;
mod dialog;
mod entry;
mod keys;
mod launcher;
mod messages;
mod notices;
mod pause;
pub mod race;
mod replay_bar;
mod results;
mod run_card;
mod saved_runs;
mod settings;
mod sharing;
mod text_entry;

pub use carrying::Import;
pub use challenge_card::{CardChoice, ChallengeCard, checking};
pub use dialog::{Dialog, DialogContext, DialogEnd, NAME_ANSWER, REPLAY_ANSWER};
pub use entry::GameEntry;
pub use launcher::{LauncherChoice, launcher};
pub use messages::save_fault;
pub use notices::{Keeping, Notices, fade_in};
pub use pause::{PauseChoice, PauseMenu};
pub use replay_bar::ReplayBar;
pub use results::{Results, ResultsChoice};
pub use run_card::RunCard;
pub use saved_runs::{Parting, PartingChoice, RunChoice, parting, saved_runs, two_branches};
pub use sharing::{SharedRun, Sharing};
pub use text_entry::TextEntry;
