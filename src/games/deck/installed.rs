//! Which content is in use on this thread: the built-in catalog, or one with packs laid over it.
//!
//! A handle is a place in one catalog. Each run knows its own, and puts it in use whenever it is
//! stepped or looked at. The title screen puts that of the player's packs in use.

use std::cell::Cell;
use std::fmt;
use std::sync::{LazyLock, Mutex, PoisonError};

use nanoserde::SerBin;

use super::packs;
use super::sim::Catalog;
use crate::engine::Setup;

/// Handles give `'static` definitions, so a catalog is never freed. Each version of a pack is read once.
const MAX_EDITIONS: usize = 500;

static BUILT_IN: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::with(&[]).unwrap_or_else(|fault| panic!("{fault}")));
/// By the fingerprints of their packs.
static EDITIONS: Mutex<Vec<(Vec<u64>, Edition)>> = Mutex::new(Vec::new());

thread_local! {
    static IN_USE: Cell<Option<&'static Catalog>> = const { Cell::new(None) };
    #[cfg(test)]
    static STAND_IN: Cell<Option<&'static Catalog>> = const { Cell::new(None) };
}

#[inline]
pub fn catalog() -> &'static Catalog {
    IN_USE.get().unwrap_or_else(fall_back)
}

#[cold]
fn fall_back() -> &'static Catalog {
    Edition::built_in().put_in_use().0
}

/// Takes the place of the built-in content, for this thread alone.
#[cfg(test)]
pub fn install(catalog: &'static Catalog) {
    STAND_IN.set(Some(catalog));
    IN_USE.set(Some(catalog));
}

/// The catalog of a run. Its set-up names it, so it is in neither the snapshot nor the checksum.
#[derive(Clone, Copy)]
pub struct Edition(&'static Catalog);

impl Edition {
    pub fn built_in() -> Self {
        #[cfg(test)]
        if let Some(catalog) = STAND_IN.get() {
            return Self(catalog);
        }
        Self(&BUILT_IN)
    }

    pub fn of(setup: &Setup) -> Result<Self, String> {
        if !setup.is_modded() {
            return Ok(Self::built_in());
        }
        let fingerprints = setup.packs().iter().map(|mark| mark.fingerprint).collect();
        Self::of_packs(fingerprints, &|| packs::catalog_of(setup))
    }

    pub(super) fn of_packs(
        fingerprints: Vec<u64>,
        read: &dyn Fn() -> Result<Catalog, String>,
    ) -> Result<Self, String> {
        let editions = || EDITIONS.lock().unwrap_or_else(PoisonError::into_inner);
        let find = |all: &[(Vec<u64>, Self)]| Some(all.iter().find(|it| it.0 == fingerprints)?.1);
        if let Some(known) = find(&editions()) {
            return Ok(known);
        }
        let mut catalog = read()?;
        let mut editions = editions();
        if editions.len() >= MAX_EDITIONS {
            return Err(format!("packs have changed {MAX_EDITIONS} times; start the game again"));
        }
        editions.last().into_iter().for_each(|(_, last)| catalog.share_labels_with(last.0));
        catalog.share_labels_with(&BUILT_IN);
        // Another thread may have read it meanwhile.
        let edition = find(&editions).unwrap_or_else(|| Self(Box::leak(Box::new(catalog))));
        editions.push((fingerprints, edition));
        Ok(edition)
    }

    #[inline]
    pub fn put_in_use(self) -> Self {
        IN_USE.set(Some(self.0));
        self
    }

    /// Puts it in use for a moment. No handle may come out.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = IN_USE.replace(Some(self.0));
        let result = work();
        IN_USE.set(before);
        result
    }

    pub fn catalog(self) -> &'static Catalog {
        self.0
    }

    pub fn is_modded(self) -> bool {
        self != Self::built_in()
    }
}

/// The one in use, by which a save's ids have just been read.
impl Default for Edition {
    fn default() -> Self {
        Self(catalog())
    }
}

impl PartialEq for Edition {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl fmt::Debug for Edition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if self.is_modded() { "modded" } else { "built in" })
    }
}

impl SerBin for Edition {
    fn ser_bin(&self, _: &mut Vec<u8>) {}
}
