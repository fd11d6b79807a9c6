//! The wasm that unpacks a site's larger files, the arcade's own wasm among them.
//!
//! LZMA makes them a quarter smaller than gzip does, and no browser reads it by itself.

use std::sync::Mutex;

static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Sets the buffer's length, keeping what it holds, and gives its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    let mut buffer = BUFFER.lock().expect("there is one thread");
    buffer.resize(length, 0);
    buffer.as_mut_ptr()
}

/// Unpacks the buffer in place. Gives its new length, or 0 if it is damaged.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let mut buffer = BUFFER.lock().expect("there is one thread");
    let packed = std::mem::take(&mut *buffer);
    lzma_rs::lzma_decompress(&mut &packed[..], &mut *buffer).map_or(0, |()| buffer.len())
}
