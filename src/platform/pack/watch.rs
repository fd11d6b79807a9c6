//! Notices that a pack on a desktop's disk has changed, even while no frames are drawn.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{folder, is_hidden};

static HAS_NEWS: AtomicBool = AtomicBool::new(false);

/// Of the size and time of a zip, or of each file of a folder.
pub(super) fn stamp_of(path: &Path) -> u64 {
    let mut hasher = DefaultHasher::new();
    let mut note = |file: &Path| {
        let state = file.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        (file, state).hash(&mut hasher);
    };
    match folder::list(path) {
        // Editors' swap files come and go, and a modder's `--data-dir` may lie in the pack.
        Ok(paths) => paths
            .iter()
            .filter(|inner| !is_hidden(inner) && !inner.contains(".save"))
            .for_each(|inner| note(&path.join(inner))),
        Err(_) => note(path),
    }
    hasher.finish()
}

/// Starts a thread that draws a frame whenever there is news.
#[cfg(desktop)]
pub fn watch() {
    use super::in_use::{is_current, survey};
    const EVERY: std::time::Duration = std::time::Duration::from_millis(250);

    std::thread::spawn(|| {
        let mut before = Vec::new();
        loop {
            std::thread::sleep(EVERY);
            let now = survey();
            // A file that is still being written is left until it has settled.
            if now == before && !is_current(&now) {
                HAS_NEWS.store(true, Ordering::Release);
                crate::platform::system::wake();
            }
            before = now;
        }
    });
}

/// A phone runs one copy of an app, and a page is told of other tabs by a message.
#[cfg(not(desktop))]
pub fn watch() {}

/// Whether [`look_again`](super::look_again) would find something.
pub fn take_news() -> bool {
    HAS_NEWS.swap(false, Ordering::Acquire)
}
