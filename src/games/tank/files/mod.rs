//! Level files, and what this game takes from a pack. Play, `sim`, `check` and baked builds go by one plan.

pub mod names;
pub mod plan;

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::LazyLock;

use super::sim::{Level, LevelError, MAX_LEVEL_BYTES, pack_option};
use super::view::sound::decoding::SoundError;
use super::view::text::problems;
use super::view::world::glb::ModelError;
use crate::engine::Setup;
use crate::platform;
use crate::platform::pack::{self, FileError, Pack};
pub use names::Role;
use plan::Plan;

/// Of the pack in use.
pub static PLAN: LazyLock<Plan> = LazyLock::new(|| Plan::of(&pack::in_use().paths()));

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

/// A pack's stages, by number.
#[derive(Clone, Debug, Default)]
pub struct PackLevels(pub BTreeMap<u32, Level>);

impl PackLevels {
    /// For the command line, where a stage that is refused must not be swapped for ours unseen.
    pub fn read(folder: &Path) -> Result<Self, String> {
        let pack = Pack::open(folder)?;
        let plan = Plan::of(&pack.paths());
        if plan.used.is_empty() {
            return Err(blame(folder, &plan::NOT_A_PACK));
        }
        let (levels, refusals) =
            Self::of(&pack, &plan, |path, fault| blame(&folder.join(path), fault));
        if refusals.is_empty() { Ok(levels) } else { Err(refusals.join("\n")) }
    }

    /// The stages of the pack in use, and what the player is told of each that was refused.
    /// `None` while a page is fetching them.
    pub fn in_use() -> Option<(Self, Vec<String>)> {
        if !pack::IS_POSSIBLE {
            return Some(Default::default());
        }
        let is_loading = PLAN.stages().any(|(_, path)| pack::in_use().is_loading(path));
        (!is_loading).then(|| Self::of(pack::in_use(), &PLAN, problems::pack_problem))
    }

    fn of(pack: &Pack, plan: &Plan, word: impl Fn(&str, &Fault) -> String) -> (Self, Vec<String>) {
        let mut levels = Self::default();
        let mut refusals = Vec::new();
        for (number, path) in plan.stages() {
            match read_stage(pack, path, number) {
                Ok(level) => _ = levels.0.insert(number, level),
                Err(fault) => refusals.push(word(path, &fault)),
            }
        }
        (levels, refusals)
    }

    pub fn fill(&self, setup: Setup) -> Setup {
        self.0.iter().fold(setup, |setup, (&number, level)| setup.with(&pack_option(number), level))
    }
}

pub fn read_stage(pack: &Pack, path: &str, number: u32) -> Result<Level, Fault> {
    Level::from_bytes(&pack.read(path).map_err(Fault::File)?, number).map_err(Fault::Level)
}

/// A bare grid takes the name and the wave of the number in its file's name, or of stage 1.
pub fn read_level(path: &Path) -> Result<Level, String> {
    let bytes = platform::read_start(path, MAX_LEVEL_BYTES).map_err(|error| blame(path, &error))?;
    let number = path.file_name().and_then(|name| names::stage_number(&name.to_string_lossy()));
    Level::from_bytes(&bytes, number.unwrap_or(1)).map_err(|error| blame(path, &error))
}

fn blame(path: &Path, cause: &dyn fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}
