//! Lists and reads a pack's folder, and never anything outside it.

use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};

use super::{
    FileError, MAX_ENTRIES, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, PackError, closest, is_hidden,
};

impl From<io::Error> for PackError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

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

/// Hidden folders, and links to folders, are not looked into. It stops at the first entry past a limit,
/// in case a whole disk was named.
pub fn list(top: &Path) -> Result<Vec<String>, PackError> {
    let mut paths = Vec::new();
    let mut entry_room = MAX_ENTRIES;
    let mut byte_room = MAX_UNPACKED_BYTES;
    let mut waiting = vec![String::new()];
    while let Some(prefix) = waiting.pop() {
        let entries = match top.join(&prefix).read_dir() {
            Ok(entries) => entries,
            Err(error) if prefix.is_empty() => return Err(error.into()),
            Err(_) => {
                paths.push(prefix);
                continue;
            }
        };
        for entry in entries.flatten() {
            entry_room = entry_room.checked_sub(1).ok_or(PackError::TooManyEntries)?;
            let path = format!("{prefix}{}", name_of(&entry));
            if !entry.path().is_dir() {
                let size = entry.path().metadata().map_or(0, |file| file.len());
                byte_room = byte_room.checked_sub(size).ok_or(PackError::UnpacksTooLarge)?;
                paths.push(path);
            } else if is_hidden(&path) || entry.path().is_symlink() {
                paths.push(path + "/");
            } else {
                waiting.push(path + "/");
            }
        }
    }
    Ok(paths)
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
