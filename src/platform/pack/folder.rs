//! Lists and reads a pack's folder, and never anything outside it.

use std::collections::VecDeque;
use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};

use super::{FileError, MAX_FILE_BYTES, closest, is_hidden};

/// No more folders are opened after this many entries, in case a whole disk was named.
const ENTRY_LIMIT: usize = 5_000;

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            io::ErrorKind::FileTooLarge => Self::TooLarge,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

fn name_of(entry: &DirEntry) -> String {
    entry.file_name().to_string_lossy().into_owned()
}

fn entries(folder: &Path) -> io::Result<Vec<DirEntry>> {
    let mut entries = folder.read_dir()?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(DirEntry::file_name);
    Ok(entries)
}

/// Nearest the top first, so that the limit spares what matters. Links to folders are not followed.
pub fn list(top: &Path) -> Vec<String> {
    let mut paths = Vec::new();
    let mut seen = 0;
    let mut waiting = VecDeque::from([(String::new(), top.to_owned())]);
    while let Some((prefix, folder)) = waiting.pop_front() {
        let may_open = seen < ENTRY_LIMIT && !is_hidden(&prefix) && !folder.is_symlink();
        let Some(Ok(entries)) = may_open.then(|| entries(&folder)) else {
            paths.push(prefix);
            continue;
        };
        seen += entries.len();
        for entry in entries {
            let path = format!("{prefix}{}", name_of(&entry));
            if entry.path().is_dir() {
                waiting.push_back((path + "/", entry.path()));
            } else {
                paths.push(path);
            }
        }
    }
    paths
}

/// A path as the pack spells it, and the file that it leads to.
pub fn find(top: &Path, path: &str) -> Result<(String, PathBuf), FileError> {
    let mut steps = Vec::new();
    let mut reached = top.to_owned();
    for step in path.split('/') {
        let entry = closest(entries(&reached)?, name_of, step)?;
        steps.push(name_of(&entry));
        reached = entry.path().canonicalize()?;
        if !reached.starts_with(top) {
            return Err(FileError::Outside);
        }
    }
    Ok((steps.join("/"), reached))
}

pub fn read(top: &Path, path: &str) -> Result<Vec<u8>, FileError> {
    let (_, file) = find(top, path)?;
    // Reading a pipe would never end.
    if !file.is_file() {
        return Err(FileError::Unreadable("it is not a plain file".into()));
    }
    Ok(crate::platform::read_file(&file, MAX_FILE_BYTES)?)
}
