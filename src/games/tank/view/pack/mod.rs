//! What this game takes from a pack. Play, `sim`, `check` and baked builds go by one plan.

mod levels;
pub mod names;
pub mod plan;
pub(super) mod preload;
mod replacement;
mod summary;

use std::fmt;
use std::path::Path;

use super::sound::decoding::SoundError;
use super::world::glb::ModelError;
use crate::games::tank::sim::LevelError;
use crate::platform::pack::FileError;

pub use levels::{PackLevels, read_stage};
pub use names::Role;
pub use replacement::{CAUSES_SHOWN, Replacement, has, replacement};
pub use summary::{read_sound, summary};

/// Why a file that is meant for the game is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    File(FileError),
    Level(LevelError),
    Model(ModelError),
    Sound(SoundError),
    /// It is a sound, or has a texture, and this page was built without a pack.
    NoDecoder,
    /// Its name is no model's or sound's.
    NoUse,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(error) => error.fmt(out),
            Self::Level(error) => error.fmt(out),
            Self::Model(error) => error.fmt(out),
            Self::Sound(error) => error.fmt(out),
            Self::NoDecoder => write!(out, "this build cannot decode it"),
            Self::NoUse => write!(out, "the game has no use for this name"),
        }
    }
}

/// A message for the command line.
pub fn blame(path: &Path, cause: &dyn fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}
