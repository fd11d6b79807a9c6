//! Progress in storage, which other copies of the arcade share and any write to which may fail.
//!
//! Settings, records and profiles are merged with what is stored before each write. A run is written to a file
//! of its sitting, which no other copy plays on in. Nothing is removed until what replaces it is stored.

mod archive;
mod document;
mod format_1;
mod library;
mod records;
mod run_files;
mod saved_run;
mod settings;
mod store;
mod waiting_run;

pub use archive::{Archive, Gains, MAX_ARCHIVE_BYTES, Progress, export};
pub use library::{GameSaves, Library};
#[cfg(test)]
pub use records::Records;
pub use records::ranks;
pub use saved_run::SavedRun;
pub use settings::SettingsFile;
pub use store::{Problem, Store};
pub use waiting_run::WaitingRun;
