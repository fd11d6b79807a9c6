//! Android. What needs Java is asked of `assets/android/java/Services.java`.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use super::activity::{ask, ask_bytes, ask_with, run, tell};
use super::folder::Folder;
use super::inbox::{self, HandedFile};
pub use super::native::*;
use super::storage::Storage;
use super::text::{Lettering, TextField};
use super::workarounds::ThisHost;

/// EGL takes it as the least that will do, so 1 would turn multisampling on.
pub const SAMPLE_COUNT: i32 = 0;
pub const SHARE_LABEL: &str = "share.send";
pub const MESSAGE_LABEL: &str = "share.send";
pub const HAS_ADDRESS: bool = false;
pub const PASTE_HINT: &str = "code.how";
pub const PACK_HINT: &str = "packs.how.choose";

/// An intent with much more text than this is too large for Android to pass on.
const MAX_SHARED_LETTERS: usize = 50_000;

/// An app has no command line. `scripts/checks/apk` gives the library one in this variable.
pub fn arguments() -> Vec<std::ffi::OsString> {
    let line = std::env::var("POCKET_ARCADE_ARGS").unwrap_or_default();
    line.split_whitespace().map(Into::into).collect()
}

pub(super) fn data_folder(_named: Option<PathBuf>) -> PathBuf {
    ask(c"savesFolder").into()
}

pub fn open_storage(folder: Option<PathBuf>) -> Box<dyn Storage> {
    Box::new(Folder::new(data_folder(folder)))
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
pub fn share(game: &str, kind: &str, code: &str, words: &str) -> bool {
    let text = format!("{words}{code}");
    if text.len() > MAX_SHARED_LETTERS {
        export(&format!("{game}-{kind}.txt"), text.as_bytes()).ok();
    } else {
        tell(c"shareText", &text);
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
    run(c"leave");
}

/// Whether names are typed in the system's own field.
pub const HAS_TEXT_FIELD: bool = true;

pub fn open_text_field(field: &TextField) {
    tell(c"openTextField", &json!(field).to_string());
}

pub fn pick_file() {
    run(c"pickFile");
}

/// Java's copy of a chosen file. With no path, there was no chooser.
#[derive(Deserialize)]
struct Chosen {
    name: String,
    path: Option<PathBuf>,
}

/// The system's answers since the last call, each as JSON. A chosen file goes to the inbox.
pub fn messages() -> Vec<String> {
    if let Ok(Chosen { name, path }) = serde_json::from_str(&ask(c"takeChosenFile")) {
        let file = path.as_ref().map_or(HandedFile::NoChooser, |path| HandedFile::read(name, path));
        inbox::FILES.post(file);
        path.map(fs::remove_file);
    }
    std::iter::repeat_with(|| ask(c"takeMessage")).take_while(|text| !text.is_empty()).collect()
}

/// Has a frame drawn in about this long, if nothing else asks for one sooner.
pub fn wake_after(seconds: f64) {
    ThisHost::draw_after(Duration::from_secs_f64(seconds));
}

pub fn draw_text(text: &str, size_pixels: f32, bold: bool) -> Option<Lettering> {
    let request = json!({"text": text, "size": size_pixels, "bold": bold});
    let answer = ask_bytes(c"drawText", &request.to_string());
    let (header, coverage) = answer.split_at_checked(6)?;
    let [width, height, baseline] =
        [0, 2, 4].map(|at| usize::from(u16::from_be_bytes([header[at], header[at + 1]])));
    let lettering = Lettering { width, height, baseline, coverage: coverage.to_vec() };
    (coverage.len() == width * height).then_some(lettering)
}

/// How far the device's clock is ahead of UTC at that time.
pub fn utc_offset_seconds(unix_seconds: u64) -> i32 {
    ask_with(c"utcOffset", &unix_seconds.to_string()).parse().unwrap_or_default()
}

/// Whether the window fills the screen, or `None` where it cannot be asked to.
pub fn fullscreen() -> Option<bool> {
    None
}
