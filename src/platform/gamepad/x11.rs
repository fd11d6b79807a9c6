//! Wakes the idle window from another thread.
//!
//! miniquad sleeps until X has an event for it, and `schedule_update` is only safe on its own
//! thread. So a second connection sends it a press of a key that does not exist.

use std::ffi::{CStr, c_int};
use std::ptr::{null, null_mut};

use x11_dl::xlib::{self, Display, XErrorEvent, XEvent, XKeyEvent, Xlib};

use crate::platform::window::TITLE;

/// The lowest code that X allows, which no keyboard has. miniquad panics on one out of range.
const NO_KEY: u32 = 8;

struct Connection {
    x: Xlib,
    display: *mut Display,
}

thread_local! {
    static CONNECTION: Option<Connection> = Connection::open();
}

/// Does nothing while another program has the focus.
pub fn wake_window() {
    CONNECTION.with(|connection| connection.as_ref().map(Connection::wake));
}

/// The focused window can close while it is asked for its name, and by default that ends the program.
extern "C" fn ignore_error(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    0
}

impl Connection {
    fn open() -> Option<Self> {
        let x = Xlib::open().ok()?;
        // SAFETY: miniquad has called `XInitThreads`, and the handler touches nothing.
        let display = unsafe {
            (x.XSetErrorHandler)(Some(ignore_error));
            (x.XOpenDisplay)(null())
        };
        (!display.is_null()).then(|| Self { x, display })
    }

    fn wake(&self) {
        let (x, display) = (&self.x, self.display);
        let (mut window, mut revert, mut name) = (0, 0, null_mut());
        // SAFETY: the display is open, the name is freed once, and zero suits every field of an event.
        unsafe {
            (x.XGetInputFocus)(display, &mut window, &mut revert);
            if (x.XFetchName)(display, window, &mut name) == 0 {
                return;
            }
            if CStr::from_ptr(name).to_bytes() == TITLE.as_bytes() {
                let press = XKeyEvent {
                    type_: xlib::KeyPress,
                    window,
                    keycode: NO_KEY,
                    ..std::mem::zeroed()
                };
                (x.XSendEvent)(display, window, xlib::False, 0, &mut XEvent::from(press));
                (x.XFlush)(display);
            }
            (x.XFree)(name.cast());
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: it was opened by `open`, and is not used again.
        unsafe { (self.x.XCloseDisplay)(self.display) };
    }
}
