//! What this game takes from a pack. Play, `sim`, `check` and baked builds go by one plan.

mod levels;
pub mod names;
pub mod plan;
pub(super) mod preload;
mod replacement;

use std::fmt;
use std::path::Path;
use std::sync::LazyLock;

use super::sound::decoding::SoundError;
use super::world::glb::ModelError;
use crate::games::tank::sim::LevelError;
use crate::platform::pack::{self, FileError};
use plan::Plan;

pub use levels::{PackLevels, read_stage};
pub use names::Role;
pub use replacement::{CAUSES_SHOWN, Replacement, has, replacement};

/// Of the pack in use.
static PLAN: LazyLock<Plan> = LazyLock::new(|| Plan::of(&pack::in_use().paths()));

/// Why a file that has a role is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    File(FileError),
    Level(LevelError),
    Model(ModelError),
    Sound(SoundError),
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(error) => error.fmt(out),
            Self::Level(error) => error.fmt(out),
            Self::Model(error) => error.fmt(out),
            Self::Sound(error) => error.fmt(out),
        }
    }
}

/// A message for the command line.
pub fn blame(path: &Path, cause: &dyn fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}
