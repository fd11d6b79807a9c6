//! Level files and packs of them: finding, naming and reading them into a set-up.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::sim::{Level, MAX_LEVEL_BYTES, STAGES, pack_option};
use crate::engine::Setup;
use crate::platform::assets::Asset;
use crate::platform::{self, pack};

/// A pack's stages, by number.
#[derive(Clone, Debug, Default)]
pub struct PackLevels(pub BTreeMap<u32, Level>);

impl PackLevels {
    pub fn read(folder: &Path) -> Result<Self, String> {
        let mut levels = Self::default();
        for path in level_paths(folder)? {
            levels.add(&path, &level_bytes(&path)?)?;
        }
        if levels.0.is_empty()
            && !["models", "sounds"].iter().any(|inner| folder.join(inner).is_dir())
        {
            return Err(blame(
                folder,
                "not a pack: it has no numbered level files, models or sounds",
            ));
        }
        Ok(levels)
    }

    /// The stages of the pack in use, and why any was refused. `None` while a page is fetching them.
    pub fn in_use() -> Option<(Self, Vec<String>)> {
        let mut paths = pack::paths();
        let has_folder = paths.iter().any(|path| path.starts_with("levels/"));
        paths.retain(|path| {
            let is_placed =
                if has_folder { path.starts_with("levels/") } else { !path.contains('/') };
            is_placed && stage_number(Path::new(path)).is_some()
        });
        let files: Vec<_> = paths.iter().map(|path| (Path::new(path), pack::file(path))).collect();
        let (mut levels, mut refusals) = (Self::default(), Vec::new());
        for (path, file) in files {
            refusals.extend(match file {
                Ok(Asset::Loading) => return None,
                Ok(Asset::Ready(bytes)) => levels.add(path, bytes).err(),
                Ok(Asset::Missing) => Some(blame(path, "the file could not be fetched")),
                Err(refusal) => Some(refusal),
            });
        }
        Some((levels, refusals))
    }

    /// Takes a file that has a stage's number for a name, and passes over any other.
    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        let Some(number) = stage_number(path) else { return Ok(()) };
        if !(1..=STAGES).contains(&number) {
            return Err(blame(path, format!("a pack's stages are numbered 1 to {STAGES}")));
        }
        let level = Level::from_bytes(bytes, number).map_err(|error| blame(path, error))?;
        match self.0.insert(number, level) {
            Some(_) => Err(blame(path, format!("the pack has another file for stage {number}"))),
            None => Ok(()),
        }
    }

    pub fn fill(&self, setup: Setup) -> Setup {
        self.0.iter().fold(setup, |setup, (&number, level)| setup.with(&pack_option(number), level))
    }
}

/// The number of a file named like `7` or `07.txt`.
fn stage_number(path: &Path) -> Option<u32> {
    let is_text = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("txt"));
    path.file_stem().filter(|_| is_text)?.to_str()?.parse().ok()
}

/// The numbered files in a pack's `levels` folder, or in the pack itself if it has none, in order.
pub fn level_paths(pack: &Path) -> Result<Vec<PathBuf>, String> {
    let levels = pack.join("levels");
    let mut paths = files_in(if levels.is_dir() { &levels } else { pack })?;
    paths.retain(|path| stage_number(path).is_some());
    paths.sort_by_key(|path| stage_number(path));
    Ok(paths)
}

pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
    let entries = entries.map_err(|error| blame(folder, error))?;
    let mut paths: Vec<_> =
        entries.iter().map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    paths.sort();
    Ok(paths)
}

/// A bare grid takes the name and the wave of the number in its file's name, or of stage 1.
pub fn read_level(path: &Path) -> Result<Level, String> {
    let bytes = level_bytes(path)?;
    Level::from_bytes(&bytes, stage_number(path).unwrap_or(1)).map_err(|error| blame(path, error))
}

/// Enough of a file for the level reader to take it or refuse it.
pub fn level_bytes(path: &Path) -> Result<Vec<u8>, String> {
    platform::read_start(path, MAX_LEVEL_BYTES).map_err(|error| blame(path, error))
}

pub fn blame(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}
