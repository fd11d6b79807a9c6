//! The player's packs, in a folder beside the saves: `NAME.zip`, or `NAME.link` with a folder's path.
//! Each is one file that is put in place whole, so copies of the arcade cannot lose each other's.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::in_use::{Listing, Origin};
use super::{Pack, PackError, Source, is_same_name, tidy_name, watch};
use crate::platform::{read_start, system};

/// A pack is refused unless the disk has this much left for saves.
const SPARE_BYTES: usize = 4 << 20;
const MAX_LINK_BYTES: usize = 4_096;

#[derive(Clone)]
pub struct Shelf(PathBuf);

impl Shelf {
    pub fn open(data_folder: Option<PathBuf>) -> Self {
        Self(system::data_folder(data_folder).join("packs"))
    }

    /// Each pack's name, its origin and its file here, by name.
    fn files(&self) -> Vec<(String, Origin, PathBuf)> {
        let of_file = |file: PathBuf| {
            let origin = match file.extension()?.to_ascii_lowercase().to_str()? {
                "zip" => Origin::Copied,
                "link" => Origin::Linked,
                _ => return None,
            };
            let stem = file.file_stem()?.to_str().filter(|stem| !stem.starts_with('.'))?;
            let name = tidy_name(&percent_decode_str(stem).decode_utf8_lossy());
            file.is_file().then_some((name, origin, file))
        };
        let entries = self.0.read_dir().into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.filter_map(|entry| of_file(entry.path())).collect();
        files.sort_by(|one, other| one.0.cmp(&other.0));
        files
    }

    pub fn list(&self) -> Vec<Listing> {
        let listing = |(name, origin, file): (String, Origin, PathBuf)| {
            let path = if origin == Origin::Linked { linked_folder(&file) } else { file };
            Listing { name, origin, stamp: watch::stamp_of(&path), path }
        };
        self.files().into_iter().map(listing).collect()
    }

    pub fn read(listing: &Listing) -> Result<Pack, PackError> {
        Pack::at(&listing.path)
    }

    pub fn keep(&self, pack: &Pack) -> Option<bool> {
        let (ending, bytes) = match &pack.source {
            Source::Zip(zip) => ("zip", zip.bytes()),
            Source::Folder(top) => ("link", top.as_os_str().as_encoded_bytes()),
            Source::Baked => return Some(false),
        };
        let target = self.0.join(format!("{}.{ending}", escaped(&pack.name)));
        let sibling = self.0.join(format!(".{}.new", std::process::id()));
        let kept = self
            .write(&sibling, bytes)
            .and_then(|()| self.remove_except(&pack.name, &target))
            .and_then(|()| fs::rename(&sibling, &target));
        if let Err(error) = &kept {
            eprintln!("pocket-arcade: {}: {error}", target.display());
            fs::remove_file(sibling).ok();
        }
        Some(kept.is_ok())
    }

    /// A linked folder is the player's own, and stays.
    pub fn remove(&self, name: &str) -> Option<bool> {
        Some(self.remove_except(name, Path::new("")).is_ok())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let mut file = File::create(path)?;
        file.write_all(bytes)?;
        file.write_all(&vec![0; SPARE_BYTES])?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    }

    fn remove_except(&self, name: &str, spared: &Path) -> io::Result<()> {
        let mut files = self.files();
        files.retain(|(known, _, file)| is_same_name(known, name) && file != spared);
        files.into_iter().try_for_each(|(.., file)| fs::remove_file(file))
    }
}

fn linked_folder(link: &Path) -> PathBuf {
    let bytes = read_start(link, MAX_LINK_BYTES).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned().into()
}

/// With no letter that a file system has a meaning for.
fn escaped(name: &str) -> String {
    let escape = |letter: char| match "%/\\:*?\"<>|".contains(letter) {
        true => format!("%{:02X}", u32::from(letter)),
        false => letter.to_string(),
    };
    name.chars().map(escape).collect()
}
