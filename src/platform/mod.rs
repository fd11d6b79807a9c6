//! Everything that differs between desktop, web and Android. No other module names a target.

#[cfg(target_os = "android")]
mod activity;
pub mod assets;
pub mod audio;
mod event;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(desktop)]
mod gamepad;
#[cfg(desktop)]
mod icon;
mod key;
#[cfg(not(target_arch = "wasm32"))]
mod native;
pub mod pack;
mod storage;
pub mod window;
#[cfg(target_os = "linux")]
mod x11;

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(desktop, path = "desktop.rs")]
pub mod system;

pub use event::{InputEvent, MOUSE_POINTER, Phase};
pub use key::Key;
pub use storage::{Memory, Storage};
#[cfg(target_os = "android")]
pub use system::arguments;
#[cfg(target_arch = "wasm32")]
pub use system::{address, has_whole_code, serve};

use std::io::{self, Read};
use std::path::Path;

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

/// The command line, after the program's name.
#[cfg(not(target_os = "android"))]
pub fn arguments() -> Vec<std::ffi::OsString> {
    std::env::args_os().skip(1).collect()
}

pub const IS_PAGE: bool = cfg!(target_arch = "wasm32");

/// The parameters in the page's address as a JSON object, if the arcade runs in a page.
#[cfg(not(target_arch = "wasm32"))]
pub fn address() -> String {
    String::new()
}

/// A page can start with the first game's code alone. Asking sends for the rest, whose arrival draws a frame.
#[cfg(not(target_arch = "wasm32"))]
pub fn has_whole_code() -> bool {
    true
}

/// Has `server` answer the page's messages between frames, if the arcade runs in a page.
#[cfg(not(target_arch = "wasm32"))]
pub fn serve(_server: impl FnMut(&str) -> String + 'static) {}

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
