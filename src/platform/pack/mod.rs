//! A pack's files: those of a folder named on the command line, or those baked into a web or Android build.

pub mod credits;
mod folder;
mod in_use;

use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::assets::{self, Asset};

pub use in_use::{active, revision, use_folder, use_named};

pub const MAX_FILE_BYTES: usize = 32 << 20;
/// A page has a pack only if it was built with one. Code that reads packs drops out of the others.
pub const IS_POSSIBLE: bool =
    !cfg!(target_arch = "wasm32") || option_env!("POCKET_ARCADE_PACK").is_some();
const BAKED: &str = "pack/";

/// Its files are named by paths from its top, with `/` between folders.
pub enum Pack {
    /// By its canonical path.
    Folder(PathBuf),
    /// Empty in a build without one.
    Baked,
    #[cfg(test)]
    Files(String, Vec<(String, Vec<u8>)>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    Missing,
    Outside,
    TooLarge,
    /// With the system's reason.
    Unreadable(String),
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => write!(out, "there is no such file in the pack"),
            Self::Outside => write!(out, "it leads outside the pack"),
            Self::TooLarge => write!(out, "larger than the limit of {} MiB", MAX_FILE_BYTES >> 20),
            Self::Unreadable(reason) => out.write_str(reason),
        }
    }
}

pub fn in_use() -> Arc<Pack> {
    active().pop().unwrap_or(Arc::new(Pack::Baked))
}

impl Pack {
    pub fn open(folder: &Path) -> Result<Self, String> {
        let top = folder.read_dir().and_then(|_| folder.canonicalize());
        top.map(Self::Folder).map_err(|error| format!("{}: {error}", folder.display()))
    }

    /// Whether a path on the command line is meant as a pack: a folder or a zip.
    pub fn is_at(path: &Path) -> bool {
        path.is_dir()
    }

    fn baked() -> Option<Self> {
        Some(Self::Baked).filter(|pack| !pack.paths().is_empty())
    }

    #[cfg(test)]
    pub fn of_files(name: &str, files: &[(&str, &[u8])]) -> Self {
        let owned = files.iter().map(|(path, bytes)| (path.to_string(), bytes.to_vec()));
        Self::Files(name.into(), owned.collect())
    }

    /// What the player calls it: its folder's name, or its zip's without the ending. It is its author's text.
    pub fn name(&self) -> &str {
        match self {
            Self::Folder(top) => top.file_name().and_then(|name| name.to_str()).unwrap_or("pack"),
            Self::Baked => "pack",
            #[cfg(test)]
            Self::Files(name, _) => name,
        }
    }

    /// The files at any depth of the folder with this name, in any letter case, that is nearest the
    /// top: zipping may have wrapped a pack in folders. Each is given as its path in that folder, and
    /// its path for [`Pack::read`]. Hidden files are left out.
    pub fn files_in(&self, folder: &str) -> Vec<(String, String)> {
        let mut paths = self.paths();
        paths.retain(|path| !is_hidden(path) && !path.ends_with('/'));
        let home_of = |path: &String| {
            let steps: Vec<_> = path.split_inclusive('/').collect();
            let is_it = |step: &&str| {
                step.strip_suffix('/').is_some_and(|name| name.eq_ignore_ascii_case(folder))
            };
            steps.iter().position(is_it).map(|depth| (depth, steps[..=depth].concat()))
        };
        let Some((_, home)) = paths.iter().filter_map(home_of).min() else { return Vec::new() };
        let inside = |path: String| Some((path.strip_prefix(&home)?.to_owned(), path));
        paths.into_iter().filter_map(inside).collect()
    }

    /// Every file, in order. A folder that was not looked into stands for its files, and ends in `/`.
    pub fn paths(&self) -> Vec<String> {
        let mut paths = match self {
            Self::Folder(top) => folder::list(top),
            Self::Baked => {
                let all =
                    assets::built_in().map(str::to_owned).chain(super::system::downloadable());
                all.filter_map(|path| path.strip_prefix(BAKED).map(str::to_owned)).collect()
            }
            #[cfg(test)]
            Self::Files(_, files) => files.iter().map(|(path, _)| path.clone()).collect(),
        };
        paths.sort();
        paths
    }

    /// Whether a page is still fetching a file. Asking sends for it.
    pub fn is_loading(&self, path: &str) -> bool {
        matches!(self, Self::Baked) && baked(path) == Asset::Loading
    }

    pub fn read(&self, path: &str) -> Result<Cow<'static, [u8]>, FileError> {
        match self {
            Self::Folder(top) => folder::read(top, path).map(Cow::Owned),
            Self::Baked => baked(path).ready().map(Cow::Borrowed).ok_or(FileError::Missing),
            #[cfg(test)]
            Self::Files(_, files) => {
                let found = files.iter().find(|(known, _)| known == path);
                found.map(|(_, bytes)| Cow::Owned(bytes.clone())).ok_or(FileError::Missing)
            }
        }
    }

    /// The path of the file that the one at `from` calls `name`. Windows and macOS let an author
    /// get its letter case wrong, so any will do.
    pub fn follow(&self, from: &str, name: &str) -> Result<String, FileError> {
        if name.starts_with(['/', '\\']) || name.contains(':') {
            return Err(FileError::Outside);
        }
        let mut steps: Vec<_> = from.split('/').collect();
        steps.pop();
        for step in name.split(['/', '\\']) {
            match step {
                "" | "." => {}
                ".." => _ = steps.pop().ok_or(FileError::Outside)?,
                _ => steps.push(step),
            }
        }
        let path = steps.join("/");
        match self {
            Self::Folder(top) => folder::find(top, &path).map(|(path, _)| path),
            _ => closest(self.paths(), String::clone, &path),
        }
    }
}

/// Whether a path is of what systems and tools leave behind, such as an archive's twin of each file.
pub fn is_hidden(path: &str) -> bool {
    path.split('/').any(|step| step.starts_with('.') || step == "__MACOSX")
}

fn baked(path: &str) -> Asset {
    assets::fetch(&format!("{BAKED}{path}"))
}

/// The one with exactly this name, or else with it in another letter case.
fn closest<T>(all: Vec<T>, name: impl Fn(&T) -> String, wanted: &str) -> Result<T, FileError> {
    let lower = wanted.to_lowercase();
    let alike = all.into_iter().filter(|one| name(one).to_lowercase() == lower);
    alike.min_by_key(|one| name(one) != wanted).ok_or(FileError::Missing)
}
