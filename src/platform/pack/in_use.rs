//! Which packs are in use, and a number that tells when that has changed.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Pack;

struct InUse {
    named: Vec<Arc<Pack>>,
    revision: u64,
}

const NONE: InUse = InUse { named: Vec::new(), revision: 0 };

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

fn change(act: impl FnOnce(&mut InUse)) {
    static LAST_REVISION: AtomicU64 = AtomicU64::new(0);
    with(|in_use| {
        act(in_use);
        in_use.revision = LAST_REVISION.fetch_add(1, Ordering::Relaxed) + 1;
    });
}

/// The baked pack, then the player's, then those of `--pack`. A later one wins over an earlier.
pub fn active() -> Vec<Arc<Pack>> {
    let baked = Pack::baked().map(Arc::new);
    with(|in_use| baked.into_iter().chain(in_use.named.iter().cloned()).collect())
}

/// Changes whenever a pack comes or goes, or a file of one changes. No two states share a number.
/// Cheap enough to ask in every frame.
pub fn revision() -> u64 {
    with(|in_use| in_use.revision)
}

/// Puts these in the place of those that `--pack` named.
pub fn use_named(packs: Vec<Pack>) {
    change(|in_use| in_use.named = packs.into_iter().map(Arc::new).collect());
}

pub fn use_folder(folder: &Path) -> Result<(), String> {
    Pack::open(folder).map(|pack| use_named(vec![pack]))
}
