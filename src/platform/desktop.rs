//! Linux, Windows and macOS. `web.rs` and `android.rs` offer the same names.

use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::{DateTime, Local};
#[cfg(not(target_os = "macos"))]
use miniquad::window::{clipboard_get, clipboard_set};

pub use super::chooser::pick_file;
use super::folder::Folder;
pub use super::fonts::draw_text;
pub use super::native::*;
use super::storage::Storage;
#[cfg(target_os = "macos")]
pub use super::workarounds::macos::services::*;
use super::workarounds::{Host, ThisHost};
use crate::engine::code::MAX_CODE_BYTES;

pub const SAMPLE_COUNT: i32 = 4;
/// The locale key for what [`share`] does.
pub const SHARE_LABEL: &str = "share.copy_code";
/// The same, where words go with the code.
pub const MESSAGE_LABEL: &str = "challenge.copy";
/// Whether [`share`] makes a link of a code.
pub const HAS_ADDRESS: bool = false;
/// The locale key for what [`paste`] takes.
pub const PASTE_HINT: &str = "code.how_or_path";
/// The locale key for the ways to add a pack.
pub const PACK_HINT: &str = "packs.how.folder";

pub(super) fn data_folder(named: Option<PathBuf>) -> PathBuf {
    named.unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("pocket-arcade"))
}

pub fn open_storage(folder: Option<PathBuf>) -> Box<dyn Storage> {
    Box::new(Folder::new(data_folder(folder)))
}

/// Has a frame drawn in about this long, if nothing else asks for one sooner.
pub fn wake_after(seconds: f64) {
    std::thread::sleep(Duration::from_secs_f64(seconds));
    ThisHost::draw_again();
}

/// The system's answers since the last call, each as JSON.
pub fn messages() -> Vec<String> {
    super::inbox::MESSAGES.take()
}

pub fn locale() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

pub fn pixels_per_dp() -> f32 {
    miniquad::window::dpi_scale()
}

/// Top, right, bottom and left.
pub fn insets_pixels() -> [f32; 4] {
    [0.0; 4]
}

/// Passes a code on after its words: as a link where there is a page to link to.
/// Gives whether it went to the clipboard.
pub fn share(_game: &str, _kind: &str, code: &str, words: &str) -> bool {
    clipboard_set(&format!("{words}{code}"));
    true
}

/// Hands a file to the player, and says where it went if the system does not.
pub fn export(name: &str, bytes: &[u8]) -> Result<Option<String>, String> {
    let folder = dirs::download_dir().filter(|folder| folder.is_dir());
    let folder = folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
    let numbered = (2..).map(|copy| format!("{copy}-{name}"));
    let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    let shown = path.display().to_string();
    std::fs::write(&path, bytes).map_err(|error| format!("{shown}: {error}"))?;
    Ok(Some(shown))
}

/// The clipboard's text, or that of the file which it names. A page answers later, with a message.
pub fn paste() -> Option<String> {
    let text = clipboard_get()?;
    let file = Some(Path::new(text.trim())).filter(|path| path.is_file());
    let bytes = file.and_then(|path| super::read_file(path, MAX_CODE_BYTES).ok());
    Some(bytes.map_or(text, |bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

/// Back was pressed on the first screen.
pub fn leave() {}

/// Whether names are typed in the system's own field.
pub const HAS_TEXT_FIELD: bool = cfg!(target_os = "macos");

#[cfg(not(target_os = "macos"))]
pub fn open_text_field(_field: &super::TextField) {}

/// How far the device's clock is ahead of UTC at that time.
pub fn utc_offset_seconds(unix_seconds: u64) -> i32 {
    let time = i64::try_from(unix_seconds).ok().and_then(DateTime::from_timestamp_secs);
    time.map_or(0, |time| time.with_timezone(&Local).offset().local_minus_utc())
}

/// Whether the window fills the screen, or `None` where it cannot be asked to.
pub fn fullscreen() -> Option<bool> {
    ThisHost::placement().map(|placement| placement.fullscreen)
}
