//! The desktop's own dialog for choosing a file.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use super::inbox::{self, HandedFile};

/// A Linux with no chooser answers as if the player had cancelled, but sooner than anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Lets the player choose a file, which arrives as a dropped one does. Play goes on meanwhile.
pub fn pick_file() {
    if !IS_OPEN.swap(true, SeqCst) {
        #[cfg(target_os = "macos")]
        super::workarounds::macos::between_frames(|_| choose());
        #[cfg(not(target_os = "macos"))]
        std::thread::spawn(choose);
    }
}

fn choose() {
    let opened = Instant::now();
    // Where `export` puts files, and browsers too.
    let folder = dirs::download_dir().or_else(dirs::home_dir).unwrap_or_default();
    match rfd::FileDialog::new().set_directory(folder).pick_file() {
        Some(path) => inbox::post_file(&path),
        None if opened.elapsed() < QUICKEST_CANCEL => inbox::FILES.post(HandedFile::NoChooser),
        None => {}
    }
    IS_OPEN.store(false, SeqCst);
}
