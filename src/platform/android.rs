//! Android. What needs Java is asked of `assets/android/java/ArcadeActivity.java`.

use std::fs;
use std::path::PathBuf;

use super::activity::{ask, tell};
use super::folder::Folder;
pub use super::native::*;
use super::storage::Storage;

pub const SAMPLE_COUNT: i32 = 1;
pub const CAN_FULLSCREEN: bool = false;
pub const SHARE_LABEL: &str = "share.send";
pub const PASTE_HINT: &str = "code.how";

/// An intent with much more text than this is too large for Android to pass on.
const MAX_SHARED_LETTERS: usize = 50_000;

/// An app has no command line. `scripts/checks/apk` gives the library one in this variable.
pub fn arguments() -> Vec<std::ffi::OsString> {
    let line = std::env::var("POCKET_ARCADE_ARGS").unwrap_or_default();
    line.split_whitespace().map(Into::into).collect()
}

pub fn open_storage(_folder: Option<PathBuf>) -> Box<dyn Storage> {
    Box::new(Folder::new(ask(c"savesFolder").into()))
}

pub fn locale() -> String {
    ask(c"localeTag")
}

pub fn pixels_per_dp() -> f32 {
    ask(c"density").parse().unwrap_or(1.0)
}

pub fn insets_pixels() -> [f32; 4] {
    let text = ask(c"safeInsets");
    let mut sides = text.split(' ').flat_map(str::parse);
    [(); 4].map(|()| sides.next().unwrap_or(0.0))
}

/// Opens the system's share sheet, which also offers to copy.
pub fn share(game: &str, kind: &str, code: &str) -> bool {
    if code.len() > MAX_SHARED_LETTERS {
        export(&format!("{game}-{kind}.txt"), code.as_bytes()).ok();
    } else {
        tell(c"shareText", code);
    }
    false
}

/// Writing to shared storage would need a permission, so the share sheet takes the file.
pub fn export(name: &str, bytes: &[u8]) -> Result<Option<String>, String> {
    let folder = PathBuf::from(ask(c"sharedFolder"));
    let written = fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(name), bytes));
    written.map_err(|error| format!("{name}: {error}"))?;
    tell(c"shareFile", name);
    Ok(None)
}

/// miniquad's own clipboard call panics on an emoji.
pub fn paste() -> Option<String> {
    Some(ask(c"clipboardText"))
}

pub fn leave() {
    super::activity::run(c"leave");
}
