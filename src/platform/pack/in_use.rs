//! Which packs are in use, and a number that tells when that has changed.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock};

use super::shelf::Shelf;
use super::{Pack, PackError, Source, is_same_name, watch};
use crate::platform::IS_PAGE;

/// A player's zips are all held in memory.
pub const MAX_KEPT: usize = 20;
pub const MAX_KEPT_BYTES: usize = 128 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Baked,
    /// The player's, as a copy of its zip.
    Copied,
    /// The player's, as a folder that stays where it is.
    Linked,
    /// By `--pack`.
    Named,
}

impl Origin {
    pub fn is_players(self) -> bool {
        matches!(self, Self::Copied | Self::Linked)
    }
}

/// Where a pack is to be found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Listing {
    pub name: String,
    pub origin: Origin,
    /// Empty unless it is on a disk.
    pub path: PathBuf,
    /// Changes with its files.
    pub stamp: u64,
}

/// A pack that is in use, or would be if it could be read.
#[derive(Clone)]
pub struct Entry {
    listing: Listing,
    pub pack: Result<Arc<Pack>, PackError>,
}

impl Entry {
    fn of(pack: Pack, origin: Origin) -> Self {
        let path = pack.place.clone();
        let stamp = if IS_PAGE { 0 } else { watch::stamp_of(&path) };
        let listing = Listing { name: pack.name.clone(), origin, path, stamp };
        Self { listing, pack: Ok(Arc::new(Pack { is_from_flag: origin == Origin::Named, ..pack })) }
    }

    pub fn name(&self) -> &str {
        &self.listing.name
    }

    pub fn origin(&self) -> Origin {
        self.listing.origin
    }

    pub fn is_players(&self) -> bool {
        self.origin().is_players()
    }

    /// Whether a pack of this name would replace it.
    pub fn is_named(&self, name: &str) -> bool {
        is_same_name(self.name(), name)
    }
}

struct InUse {
    /// Scenes, and commands that open no window, have none.
    shelf: Option<Shelf>,
    entries: Vec<Entry>,
    revision: u64,
}

const NONE: InUse = InUse { shelf: None, entries: Vec::new(), revision: 0 };

static BAKED: LazyLock<Option<Entry>> =
    LazyLock::new(|| Some(Entry::of(Pack::baked()?, Origin::Baked)));

#[cfg(not(test))]
fn with<T>(act: impl FnOnce(&mut InUse) -> T) -> T {
    static IN_USE: std::sync::Mutex<InUse> = std::sync::Mutex::new(NONE);
    act(&mut IN_USE.lock().unwrap_or_else(std::sync::PoisonError::into_inner))
}

/// Tests run side by side, so each has packs of its own. The threads that it starts have none.
#[cfg(test)]
fn with<T>(act: impl FnOnce(&mut InUse) -> T) -> T {
    thread_local!(static IN_USE: std::cell::RefCell<InUse> = const { std::cell::RefCell::new(NONE) });
    IN_USE.with_borrow_mut(act)
}

fn entries() -> Vec<Entry> {
    with(|in_use| in_use.entries.clone())
}

fn shelf() -> Option<Shelf> {
    with(|in_use| in_use.shelf.clone())
}

fn replace_entries(entries: Vec<Entry>) {
    static LAST_REVISION: AtomicU32 = AtomicU32::new(0);
    let revision = u64::from(LAST_REVISION.fetch_add(1, Ordering::Relaxed)) + 1;
    with(|in_use| {
        in_use.entries = entries;
        in_use.revision = revision;
    });
}

/// The baked pack, then the player's by name, then those of `--pack`. A later one wins over an earlier.
pub fn all() -> Vec<Entry> {
    BAKED.iter().cloned().chain(entries()).collect()
}

/// Those of [`all`] that can be read.
pub fn active() -> Vec<Arc<Pack>> {
    all().into_iter().filter_map(|entry| entry.pack.ok()).collect()
}

/// Changes whenever a pack comes or goes, or a file of one changes. No two states share a number.
/// Cheap enough to ask in every frame.
pub fn revision() -> u64 {
    with(|in_use| in_use.revision)
}

/// Puts these in the place of those that `--pack` named.
pub fn use_named(packs: Vec<Pack>) {
    let mut entries = entries();
    entries.retain(Entry::is_players);
    entries.extend(packs.into_iter().map(|pack| Entry::of(pack, Origin::Named)));
    replace_entries(entries);
}

/// Puts the player's packs in use.
pub fn open_shelf(data_folder: Option<PathBuf>) {
    let shelf = Shelf::open(data_folder);
    with(|in_use| in_use.shelf = Some(shelf));
    look_again();
}

/// As the packs are now, whether or not they have been read so.
pub(super) fn survey() -> Vec<Listing> {
    let mut listings = shelf().map(|shelf| shelf.list()).unwrap_or_default();
    for Entry { listing, .. } in entries() {
        if !IS_PAGE && listing.origin == Origin::Named {
            listings.push(Listing { stamp: watch::stamp_of(&listing.path), ..listing });
        }
    }
    listings
}

pub(super) fn is_current(listings: &[Listing]) -> bool {
    entries().iter().map(|entry| &entry.listing).eq(listings)
}

/// Catches up with the shelf and the disk. Gives the packs that were in use, and have changed.
pub fn look_again() -> Vec<Entry> {
    let listings = survey();
    let mut changed = Vec::new();
    if is_current(&listings) {
        return changed;
    }
    let before = entries();
    let mut after = Vec::new();
    for listing in listings {
        if let Some(same) = before.iter().find(|entry| entry.listing == listing) {
            after.push(same.clone());
            continue;
        }
        let name = listing.name.clone();
        let is_from_flag = listing.origin == Origin::Named;
        let pack = Shelf::read(&listing).map(|pack| Arc::new(Pack { name, is_from_flag, ..pack }));
        let entry = Entry { listing, pack };
        let was_in_use = before.iter().any(|old| old.name() == entry.name());
        changed.extend(was_in_use.then(|| entry.clone()));
        after.push(entry);
    }
    replace_entries(after);
    changed
}

/// Whether the shelf takes it, in the place of any of the same name.
pub fn has_room_for(pack: &Pack) -> bool {
    let size = |pack: &Pack| match &pack.source {
        Source::Zip(zip) => zip.bytes().len(),
        _ => 0,
    };
    let mut others = entries();
    others.retain(|entry| entry.is_players() && !entry.is_named(&pack.name));
    let bytes: usize = others.iter().flat_map(|entry| &entry.pack).map(|pack| size(pack)).sum();
    others.len() < MAX_KEPT && bytes + size(pack) <= MAX_KEPT_BYTES
}

/// Gives whether it is on the shelf, for [`look_again`] to find. A page answers later, with a message.
pub fn keep(pack: &Pack) -> Option<bool> {
    shelf().map_or(Some(false), |shelf| shelf.keep(pack))
}

/// Answers as [`keep`] does.
pub fn remove(name: &str) -> Option<bool> {
    shelf().map_or(Some(false), |shelf| shelf.remove(name))
}
