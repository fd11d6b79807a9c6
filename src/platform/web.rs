//! The browser. Each function asks a service of the page's script, in `assets/web/services.js`.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::assets::Asset;
pub use super::local_storage::open_storage;
use super::text::{Lettering, TextField};

pub const SAMPLE_COUNT: i32 = 4;
pub const CAN_PICK_FILE: bool = true;
pub const SHARE_LABEL: &str = "share.copy_link";
pub const MESSAGE_LABEL: &str = "share.send";
pub const HAS_ADDRESS: bool = true;
pub const PASTE_HINT: &str = "code.how";
pub const PACK_HINT: &str = "packs.how.drop";

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Takes (pointer, length) of a service's name and its two arguments. Gives the answer's length,
    /// -1 for no answer, or -2 less the length of an error's text.
    fn page_call(parts: *const [usize; 6]) -> i32;
    /// Copies the last call's answer or error.
    fn page_take(into: *mut u8);
}

pub(super) fn call(service: &str, first: &str, second: &[u8]) -> Result<Option<Vec<u8>>, String> {
    let [service, first] = [service, first].map(str::as_bytes);
    let [a, b, c] = [service, first, second].map(|part| (part.as_ptr() as usize, part.len()));
    let take = |length: i32| {
        let mut bytes = vec![0; length as usize];
        // SAFETY: the page writes exactly the length that it has just named.
        unsafe { page_take(bytes.as_mut_ptr()) };
        bytes
    };
    // SAFETY: the page only reads the three slices, and only during the call.
    match unsafe { page_call(&[a.0, a.1, b.0, b.1, c.0, c.1]) } {
        -1 => Ok(None),
        length @ 0.. => Ok(Some(take(length))),
        error => Err(String::from_utf8_lossy(&take(-2 - error)).into_owned()),
    }
}

/// For the services that cannot fail, or that tell the player themselves.
pub(super) fn ask(service: &str, argument: &str) -> String {
    let answer = call(service, argument, &[]).ok().flatten().unwrap_or_default();
    String::from_utf8_lossy(&answer).into_owned()
}

pub fn locale() -> String {
    ask("locale", "")
}

pub fn pixels_per_dp() -> f32 {
    ask("density", "").parse().unwrap_or(1.0)
}

/// The page's style keeps the canvas clear of notches.
pub fn insets_pixels() -> [f32; 4] {
    [0.0; 4]
}

pub fn wake_after(seconds: f64) {
    ask("wakeAfter", &((seconds * 1e3) as u32).to_string());
}

type Server = Box<dyn FnMut(&str) -> String>;

thread_local! {
    static DOWNLOADED: RefCell<BTreeMap<String, &'static [u8]>> = RefCell::default();
    static WANTS_BACK: Cell<Option<bool>> = Cell::default();
    static SERVER: RefCell<Option<Server>> = RefCell::default();
}

pub(super) fn download(path: &str) -> Asset {
    DOWNLOADED.with_borrow_mut(|files| match files.get(path) {
        Some(bytes) => Asset::Ready(bytes),
        None => match call("download", path, &[]) {
            Ok(Some(bytes)) => Asset::Ready(files.entry(path.to_owned()).or_insert(bytes.leak())),
            Ok(None) => Asset::Loading,
            Err(_) => Asset::Missing,
        },
    })
}

pub(super) fn downloadable() -> Vec<String> {
    ask("downloadable", "").lines().map(str::to_owned).collect()
}

/// The page says later whether the link was copied.
pub fn share(game: &str, kind: &str, code: &str, words: &str) -> bool {
    call("share", &format!("?game={game}#{kind}={code}"), words.as_bytes()).ok();
    false
}

pub fn export(name: &str, bytes: &[u8]) -> Result<Option<String>, String> {
    call("exportFile", name, bytes).map(|_| None)
}

pub fn paste() -> Option<String> {
    ask("paste", "");
    None
}

pub fn pick_file() {
    ask("pickFile", "");
}

/// The file that the page's last message was about.
pub fn handed_bytes() -> Vec<u8> {
    call("handedFile", "", &[]).ok().flatten().unwrap_or_default()
}

pub fn leave() {}

pub fn announce(event: &str) {
    ask("announce", event);
}

/// A page is answered at once, through [`serve`]: a hidden one gets no frame to wait for.
pub fn messages() -> Vec<String> {
    Vec::new()
}

pub fn ask_boards(request: &str) {
    ask("boards", request);
}

pub fn address() -> String {
    ask("address", "")
}

pub fn serve(server: impl FnMut(&str) -> String + 'static) {
    SERVER.set(Some(Box::new(server)));
}

/// Call it once the window is open, since miniquad sets a hook of its own, which only logs.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| drop(ask("panic", &panic.to_string()))));
}

#[unsafe(no_mangle)]
extern "C" fn page_has_message() {
    SERVER.with_borrow_mut(|server| {
        server.as_mut().map(|server| ask("reply", &server(&ask("message", ""))))
    });
}

/// Whether names are typed in the system's own field.
pub const HAS_TEXT_FIELD: bool = true;

pub fn open_text_field(field: &TextField) {
    ask("openTextField", &serde_json::to_string(field).unwrap_or_default());
}

pub fn draw_text(text: &str, size_pixels: f32, bold: bool) -> Option<Lettering> {
    let font = format!("{} {}px", if bold { "bold" } else { "normal" }, size_pixels.round() as u32);
    let answer = call("drawText", &font, text.as_bytes()).ok()??;
    let (header, coverage) = answer.split_at_checked(6)?;
    let [width, height, baseline] =
        [0, 2, 4].map(|at| usize::from(u16::from_le_bytes([header[at], header[at + 1]])));
    Some(Lettering { width, height, baseline, coverage: coverage.to_vec() })
}

/// How far the device's clock is ahead of UTC at that time.
pub fn utc_offset_seconds(unix_seconds: u64) -> i32 {
    ask("utcOffset", &unix_seconds.to_string()).parse().unwrap_or_default()
}

/// Whether the arcade has a use for Back, which otherwise leaves the site.
pub fn want_back(wanted: bool) {
    if WANTS_BACK.replace(Some(wanted)) != Some(wanted) {
        ask("wantBack", &wanted.to_string());
    }
}

/// Whether the window fills the screen, or `None` where it cannot be asked to.
pub fn fullscreen() -> Option<bool> {
    ask("fullscreen", "").parse().ok()
}
