//! Linux, Windows and macOS. `web.rs` and `android.rs` offer the same names.

use std::path::{Path, PathBuf};

use super::folder::Folder;
pub use super::native::*;
use super::storage::Storage;
use crate::engine::code::MAX_CODE_BYTES;

pub const SAMPLE_COUNT: i32 = 4;
pub const CAN_FULLSCREEN: bool = true;
/// The locale key for what [`share`] does.
pub const SHARE_LABEL: &str = "share.copy_code";
/// The locale key for what [`paste`] takes.
pub const PASTE_HINT: &str = "code.how_or_path";

pub fn open_storage(folder: Option<PathBuf>) -> Box<dyn Storage> {
    let usual = || dirs::data_dir().unwrap_or_default().join("pocket-arcade");
    Box::new(Folder::new(folder.unwrap_or_else(usual)))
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

/// Passes a code on: as a link where there is a page to link to. Gives whether it went to the clipboard.
pub fn share(_game: &str, _kind: &str, code: &str) -> bool {
    miniquad::window::clipboard_set(code);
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
    let text = miniquad::window::clipboard_get()?;
    let file = Some(Path::new(text.trim())).filter(|path| path.is_file());
    let bytes = file.and_then(|path| super::read_file(path, MAX_CODE_BYTES).ok());
    Some(bytes.map_or(text, |bytes| String::from_utf8_lossy(&bytes).into_owned()))
}

/// Back was pressed on the first screen.
pub fn leave() {}
