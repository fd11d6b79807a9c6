//! Packs: folders and zips of content. They are baked in, added by the player, or named by `--pack`.

mod by_revision;
pub mod credits;
mod error;
mod folder;
mod in_use;
mod names;
#[cfg(any(test, fuzzing))]
pub mod samples;
#[cfg_attr(target_arch = "wasm32", path = "page_shelf.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "disk_shelf.rs")]
mod shelf;
#[cfg(test)]
mod tests;
mod watch;
mod zip;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::assets::{self, Asset};
use super::{IS_PAGE, read_start};
use names::{closest, is_same_name, tidy_name};
use zip::Zip;

pub use by_revision::ByRevision;
pub use error::{
    FileError, HOLDS_NOTHING, MAX_ENTRIES, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MAX_ZIP_BYTES,
    PackError,
};
pub use in_use::{
    Entry, MAX_KEPT, MAX_KEPT_BYTES, Origin, active, all, has_room_for, keep, look_again,
    open_shelf, remove, revision, use_named,
};
pub use names::{is_hidden, start_through};
pub use watch::{take_news, watch};
pub use zip::is_zip;

/// A page has decoders for pictures and sounds only if it was built with a pack.
pub const HAS_DECODERS: bool = !IS_PAGE || option_env!("POCKET_ARCADE_PACK").is_some();
const BAKED: &str = "pack/";

/// Its files are named by paths from its top, with `/` between folders.
pub struct Pack {
    name: String,
    /// As the user wrote it. Empty unless it was opened by a path.
    place: PathBuf,
    paths: Vec<String>,
    source: Source,
    /// `--pack` named it.
    is_from_flag: bool,
}

enum Source {
    /// By its canonical path.
    Folder(PathBuf),
    Zip(Zip),
    Baked,
}

impl Pack {
    fn new(name: &str, mut paths: Vec<String>, source: Source) -> Self {
        paths.sort();
        paths.dedup();
        Self { name: tidy_name(name), place: PathBuf::new(), paths, source, is_from_flag: false }
    }

    /// Whether a path on the command line is meant as a pack: a folder or a zip.
    pub fn is_at(path: &Path) -> bool {
        let start = || read_start(path, 4).unwrap_or_default();
        path.is_dir() || path.is_file() && is_zip(&path.to_string_lossy(), &start())
    }

    /// For the command line: the error names the path.
    pub fn open(path: &Path) -> Result<Self, String> {
        Self::at(path).map_err(|error| format!("{}: {error}", path.display()))
    }

    pub fn at(path: &Path) -> Result<Self, PackError> {
        let top = path.canonicalize()?;
        let name = path.file_name().or(top.file_name()).unwrap_or_default().to_string_lossy();
        let pack = if top.is_dir() {
            Self::new(&name, folder::list(&top)?, Source::Folder(top.clone()))
        } else if top.is_file() {
            Self::of_zip(&name, read_start(&top, MAX_ZIP_BYTES)?)?
        } else {
            // Reading a pipe would never end.
            return Err(PackError::NotAZip);
        };
        Ok(Self { place: path.to_owned(), ..pack })
    }

    /// For reading single files of a folder that may be of any size. It lists none.
    pub fn unlisted(folder: &Path) -> Result<Self, String> {
        let top = folder.canonicalize().map_err(|error| format!("{}: {error}", folder.display()));
        Ok(Self::new("", Vec::new(), Source::Folder(top?)))
    }

    pub fn of_zip(file_name: &str, bytes: Vec<u8>) -> Result<Self, PackError> {
        let zip = Zip::open(bytes)?;
        let name = names::without_copy_number(zip::without_ending(file_name));
        Ok(Self::new(name, zip.paths(), Source::Zip(zip)))
    }

    #[cfg(test)]
    pub fn of_files(name: &str, files: &[(&str, &[u8])]) -> Self {
        Self::of_zip(name, samples::zip_of(files)).expect("the files make a pack")
    }

    fn baked() -> Option<Self> {
        option_env!("POCKET_ARCADE_PACK")?;
        let all = assets::built_in().map(str::to_owned).chain(super::system::downloadable());
        let paths = all.filter_map(|path| path.strip_prefix(BAKED).map(str::to_owned));
        let name = option_env!("POCKET_ARCADE_PACK_NAME").unwrap_or_default();
        Some(Self::new(zip::without_ending(name), paths.collect(), Source::Baked))
    }

    /// What the player calls it: its folder's name, or its zip's without the ending. It is its author's text.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_from_flag(&self) -> bool {
        self.is_from_flag
    }

    pub fn is_baked(&self) -> bool {
        matches!(self.source, Source::Baked)
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.source, Source::Folder(_))
    }

    /// One of its files, as a message on the command line names it.
    pub fn shown(&self, path: &str) -> PathBuf {
        let has_place = !self.place.as_os_str().is_empty();
        if has_place { self.place.join(path) } else { Path::new(&self.name).join(path) }
    }

    /// Every file, in order. A folder that was not looked into stands for its files, and ends in `/`.
    pub fn paths(&self) -> Vec<String> {
        self.paths.clone()
    }

    /// The files at any depth of the folder with this name, in any letter case, that is nearest the
    /// top: zipping may have wrapped a pack in folders. Each is given as its path in that folder, and
    /// its path for [`Pack::read`]. Hidden files are left out.
    pub fn files_in(&self, folder: &str) -> Vec<(String, String)> {
        let files = || self.paths.iter().filter(|path| !is_hidden(path) && !path.ends_with('/'));
        let homes = files().filter_map(|path| start_through(path, folder));
        let Some(home) = homes.min_by_key(|home| home.matches('/').count()) else {
            return Vec::new();
        };
        files().filter_map(|path| Some((path.strip_prefix(home)?.into(), path.clone()))).collect()
    }

    /// Whether a page is still fetching a file. Asking sends for it.
    pub fn is_loading(&self, path: &str) -> bool {
        self.is_baked() && baked(path) == Asset::Loading
    }

    pub fn read(&self, path: &str) -> Result<Cow<'static, [u8]>, FileError> {
        match &self.source {
            Source::Zip(zip) => zip.read(path).map(Cow::Owned),
            // A constant, so that a page carries no code for folders.
            Source::Folder(top) if !IS_PAGE => folder::read(top, path).map(Cow::Owned),
            _ => baked(path).ready().map(Cow::Borrowed).ok_or(FileError::Missing),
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
        match &self.source {
            Source::Folder(top) if !IS_PAGE => folder::find(top, &path).map(|(path, _)| path),
            _ => closest(self.paths(), String::clone, &path),
        }
    }
}

fn baked(path: &str) -> Asset {
    assets::fetch(&format!("{BAKED}{path}"))
}
