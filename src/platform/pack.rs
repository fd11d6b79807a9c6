//! The pack in use: a folder named on the command line, or one baked into a web or Android build.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::assets::{self, Asset};

pub const MAX_FILE_BYTES: usize = 32 << 20;
/// A page has a pack only if it was built with one. Code that reads packs drops out of the others.
pub const IS_POSSIBLE: bool =
    !cfg!(target_arch = "wasm32") || option_env!("POCKET_ARCADE_PACK").is_some();
const BAKED: &str = "pack/";

static FOLDER: OnceLock<PathBuf> = OnceLock::new();
static READ: Mutex<BTreeMap<String, Result<Asset, String>>> = Mutex::new(BTreeMap::new());

pub fn use_folder(folder: &Path) -> Result<(), String> {
    folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))?;
    FOLDER.get_or_init(|| folder.to_owned());
    Ok(())
}

/// The pack's files, such as `levels/01.txt` or `CREDITS.txt`. Empty if there is no pack.
pub fn paths() -> Vec<String> {
    let Some(folder) = FOLDER.get() else {
        let known = assets::built_in().map(str::to_owned).chain(super::system::downloadable());
        return known.filter_map(|path| path.strip_prefix(BAKED).map(str::to_owned)).collect();
    };
    let files_in = |inner: &'static str| {
        let entries = folder.join(inner).read_dir().into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.path().is_file());
        files.map(move |entry| format!("{inner}{}", entry.file_name().to_string_lossy()))
    };
    let mut paths: Vec<_> =
        ["", "levels/", "models/", "sounds/"].into_iter().flat_map(files_in).collect();
    paths.sort();
    paths
}

/// A file of the pack, read once. One that is there but too large or unreadable is an error that names it.
pub fn file(path: &str) -> Result<Asset, String> {
    let Some(folder) = FOLDER.get() else {
        return Ok(assets::fetch(&format!("{BAKED}{path}")));
    };
    let read = || match super::read_file(&folder.join(path), MAX_FILE_BYTES) {
        Ok(bytes) => Ok(Asset::Ready(bytes.leak())),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(Asset::Missing),
        Err(error) => Err(format!("{path}: {error}")),
    };
    let mut files = READ.lock().unwrap_or_else(PoisonError::into_inner);
    files.entry(path.to_owned()).or_insert_with(read).clone()
}
