//! What reaches the window between frames or from other threads. Each arrival draws a frame.
#![cfg_attr(not(target_os = "macos"), allow(dead_code, reason = "no other system uses it all"))]

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::input::RawInput;
use super::workarounds::wake;

/// A pack is the largest. One byte more is read, which is enough to tell that a file is too large.
const MAX_FILE_BYTES: usize = super::pack::MAX_ZIP_BYTES;

pub static INPUT: Inbox<RawInput> = Inbox::new();
/// JSON, as a page would send it.
pub static MESSAGES: Inbox<String> = Inbox::new();
pub static FILES: Inbox<HandedFile> = Inbox::new();

/// What came of dropping or choosing a file.
#[derive(Debug, PartialEq, Eq)]
pub enum HandedFile {
    Read { name: String, bytes: Vec<u8> },
    Folder { name: String, path: PathBuf },
    Unreadable { name: String },
    NoChooser,
}

impl HandedFile {
    pub fn read(name: String, path: &Path) -> Self {
        if path.is_dir() {
            return Self::Folder { name, path: path.to_owned() };
        }
        // Opening a pipe or a device could wait for ever.
        match path.is_file().then(|| super::read_start(path, MAX_FILE_BYTES)) {
            Some(Ok(bytes)) => Self::Read { name, bytes },
            _ => Self::Unreadable { name },
        }
    }
}

pub fn post_file(path: &Path) {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    FILES.post(HandedFile::read(name.into_owned(), path));
}

pub struct Inbox<T>(Mutex<Vec<T>>);

impl<T> Inbox<T> {
    const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub fn post(&self, item: T) {
        self.post_all([item]);
    }

    pub fn post_all(&self, items: impl IntoIterator<Item = T>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).extend(items);
        wake();
    }

    pub fn take(&self) -> Vec<T> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_file_is_read_only_past_the_limit_and_a_folder_or_missing_one_is_named() {
        let path = std::env::temp_dir().join(format!("pocket-arcade-drop-{}", std::process::id()));
        let read = |path: &Path| HandedFile::read("a".into(), path);
        std::fs::File::create(&path).unwrap().set_len(64 << 20).unwrap();
        assert!(
            matches!(read(&path), HandedFile::Read { bytes, .. } if bytes.len() == (32 << 20) + 1)
        );
        std::fs::remove_file(&path).unwrap();
        assert_eq!(read(&path), HandedFile::Unreadable { name: "a".into() });
        let path = std::env::temp_dir();
        assert_eq!(read(&path), HandedFile::Folder { name: "a".into(), path });
    }
}
