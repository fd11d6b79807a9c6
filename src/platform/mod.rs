//! Everything that differs between desktop, web and Android. No other module names a target.

#[cfg(target_os = "android")]
mod activity;
pub mod assets;
pub mod audio;
#[cfg(desktop)]
mod chooser;
mod collector;
mod event;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(desktop)]
mod fonts;
#[cfg(desktop)]
mod gamepad;
#[cfg(desktop)]
mod icon;
mod inbox;
mod input;
mod key;
#[cfg(target_arch = "wasm32")]
mod local_storage;
#[cfg(not(target_arch = "wasm32"))]
mod native;
pub mod pack;
mod placement;
mod storage;
mod text;
pub mod window;
mod workarounds;

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(desktop, path = "desktop.rs")]
pub mod system;

pub use event::{InputEvent, MOUSE_POINTER, Phase};
pub use inbox::HandedFile;
pub use input::KeyNeeds;
pub use key::Key;
pub use placement::PlacementKeeper;
pub use storage::{Memory, Storage};
#[cfg(target_os = "android")]
pub use system::arguments;
#[cfg(target_arch = "wasm32")]
pub use system::{address, ask_boards, serve};
pub use text::{Lettering, TextField};

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use workarounds::{Host, ThisHost};

/// Has Android's activity start the arcade by calling `$main`.
macro_rules! start_on_android {
    ($main:path) => {
        #[cfg(target_os = "android")]
        #[unsafe(no_mangle)]
        extern "C" fn quad_main() {
            $main();
        }
    };
}
pub(crate) use start_on_android;

/// Call it before anything is read or printed.
pub fn prepare_process() {
    ThisHost::prepare_process();
}

/// Where the window's size is kept, if it has one of its own.
#[cfg(desktop)]
pub fn window_file(data_folder: Option<PathBuf>) -> Option<PathBuf> {
    Some(system::data_folder(data_folder).join("window.json"))
}

#[cfg(not(desktop))]
pub fn window_file(_data_folder: Option<PathBuf>) -> Option<PathBuf> {
    None
}

/// The command line, after the program's name.
#[cfg(not(target_os = "android"))]
pub fn arguments() -> Vec<std::ffi::OsString> {
    std::env::args_os().skip(1).collect()
}

pub const IS_PAGE: bool = cfg!(target_arch = "wasm32");
pub const IS_DESKTOP: bool = cfg!(desktop);

/// The parameters in the page's address as a JSON object, if the arcade runs in a page.
#[cfg(not(target_arch = "wasm32"))]
pub fn address() -> String {
    String::new()
}

/// Has `server` answer the page's messages between frames, if the arcade runs in a page.
#[cfg(not(target_arch = "wasm32"))]
pub fn serve(_server: impl FnMut(&str) -> String + 'static) {}

/// Hands a request to the script for boards, if the arcade runs in a page that a server gave one.
#[cfg(not(target_arch = "wasm32"))]
pub fn ask_boards(_request: &str) {}

/// Seconds since 1970 by the device's clock, which can jump either way.
pub fn now() -> f64 {
    miniquad::date::now()
}

/// Reads a file up to one byte past `max_bytes`: enough to tell that it is too large.
pub fn read_start(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file, refusing one past `max_bytes` without reading the rest of it.
pub fn read_file(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let bytes = read_start(path, max_bytes)?;
    if bytes.len() > max_bytes {
        let message = format!("larger than the limit of {} KiB", max_bytes >> 10);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}
