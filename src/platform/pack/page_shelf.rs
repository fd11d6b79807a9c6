//! The player's packs in the browser's IndexedDB, through `assets/web/packs.js`.

use std::path::PathBuf;

use super::in_use::{Listing, Origin};
use super::{Pack, PackError, Source};
use crate::platform::system::{ask, call};

#[derive(Clone)]
pub struct Shelf;

impl Shelf {
    pub fn open(_data_folder: Option<PathBuf>) -> Self {
        Self
    }

    pub fn list(&self) -> Vec<Listing> {
        let mut lines: Vec<_> = ask("listPacks", "").lines().map(str::to_owned).collect();
        lines.sort();
        let listing = |line: &String| {
            let (name, stamp) = line.split_once('\t')?;
            let stamp = stamp.parse().ok()?;
            Some(Listing { name: name.into(), origin: Origin::Copied, path: PathBuf::new(), stamp })
        };
        lines.iter().filter_map(listing).collect()
    }

    pub fn read(listing: &Listing) -> Result<Pack, PackError> {
        let bytes = call("readPack", &listing.name, &[]).map_err(PackError::Unreadable)?;
        Pack::of_zip(&listing.name, bytes.unwrap_or_default())
    }

    pub fn keep(&self, pack: &Pack) -> Option<bool> {
        let Source::Zip(zip) = &pack.source else { return Some(false) };
        call("keepPack", &pack.name, zip.bytes()).is_err().then_some(false)
    }

    pub fn remove(&self, name: &str) -> Option<bool> {
        ask("removePack", name);
        None
    }
}
