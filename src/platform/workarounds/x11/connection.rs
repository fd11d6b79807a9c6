//! A connection to X, with the few requests that we make of it.

use std::ffi::{CStr, c_int, c_long, c_ulong};
use std::mem::zeroed;
use std::ptr::{null, null_mut};

use glam::UVec2;
use x11_dl::xlib::{self, Atom, Display, Window, XClientMessageEvent, XErrorEvent, XEvent, Xlib};

/// In 32-bit units. No list of types or files that we could use is longer.
const MAX_PROPERTY_LENGTH: c_long = 16_384;

/// Any window can close while it is asked about, and by default that would end the program.
extern "C" fn ignore_error(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    0
}

pub struct Connection {
    pub x: Xlib,
    /// Never closed.
    pub display: *mut Display,
}

// SAFETY: miniquad has called `XInitThreads`, so Xlib locks the display in each call.
unsafe impl Send for Connection {}
// SAFETY: as above.
unsafe impl Sync for Connection {}

impl Connection {
    pub fn open() -> Option<Self> {
        let x = Xlib::open().ok()?;
        // SAFETY: the handler touches nothing.
        let display = unsafe {
            (x.XSetErrorHandler)(Some(ignore_error));
            (x.XOpenDisplay)(null())
        };
        (!display.is_null()).then_some(Self { x, display })
    }

    pub fn root(&self) -> Window {
        // SAFETY: the display is open.
        unsafe { (self.x.XDefaultRootWindow)(self.display) }
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open.
        unsafe { (self.x.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    pub fn screen_size(&self) -> UVec2 {
        // SAFETY: an open display has a default screen.
        let screen = unsafe { &*(self.x.XDefaultScreenOfDisplay)(self.display) };
        UVec2::new(screen.width as u32, screen.height as u32)
    }

    pub fn resize(&self, window: Window, size: UVec2) {
        // SAFETY: the display is open.
        unsafe {
            (self.x.XResizeWindow)(self.display, window, size.x, size.y);
            (self.x.XFlush)(self.display);
        }
    }

    pub fn message(&self, about: Window, kind: &CStr, data: [c_ulong; 5]) -> XEvent {
        XEvent::from(XClientMessageEvent {
            type_: xlib::ClientMessage,
            window: about,
            message_type: self.atom(kind),
            format: 32,
            data: data.into(),
            // SAFETY: zero suits every field of an event.
            ..unsafe { zeroed() }
        })
    }

    pub fn send(&self, to: Window, mask: c_long, mut event: XEvent) {
        // SAFETY: the display is open.
        unsafe {
            (self.x.XSendEvent)(self.display, to, xlib::False, mask, &mut event);
            (self.x.XFlush)(self.display);
        }
    }

    /// `T` is `u8` for text, and `c_ulong` for atoms and windows.
    pub fn set_property<T>(&self, window: Window, name: &CStr, kind: Atom, items: &[T]) {
        // SAFETY: the format tells Xlib the size of each item.
        unsafe {
            (self.x.XChangeProperty)(
                self.display,
                window,
                self.atom(name),
                kind,
                format_of::<T>(),
                xlib::PropModeReplace,
                items.as_ptr().cast(),
                items.len() as c_int,
            );
            (self.x.XFlush)(self.display);
        }
    }

    /// Empty if the property is missing, or its items are not of type `T`.
    pub fn property<T: Copy>(&self, window: Window, name: &CStr) -> Vec<T> {
        let mut format = 0;
        let mut count = 0;
        let mut data = null_mut();
        // SAFETY: X gives `count` items of `format`, which are ours to free.
        unsafe {
            (self.x.XGetWindowProperty)(
                self.display,
                window,
                self.atom(name),
                0,
                MAX_PROPERTY_LENGTH,
                xlib::False,
                xlib::AnyPropertyType as Atom,
                &mut 0,
                &mut format,
                &mut count,
                &mut 0,
                &mut data,
            );
            self.take_list(data.cast(), if format == format_of::<T>() { count as usize } else { 0 })
        }
    }

    pub fn set_title(&self, window: Window, title: &str) {
        for name in [c"WM_NAME", c"WM_ICON_NAME"] {
            self.set_property(window, name, xlib::XA_STRING, title.as_bytes());
        }
        for name in [c"_NET_WM_NAME", c"_NET_WM_ICON_NAME"] {
            self.set_property(window, name, self.atom(c"UTF8_STRING"), title.as_bytes());
        }
    }

    pub fn window_titled(&self, title: &str) -> Option<Window> {
        let mut unseen = vec![self.root()];
        let mut found = None;
        // A window manager's frame may copy the title, and the window lies inside it.
        while let Some(window) = unseen.pop() {
            if self.property::<u8>(window, c"_NET_WM_NAME") == title.as_bytes() {
                found = Some(window);
                unseen.clear();
            }
            unseen.extend(self.children(window));
        }
        found
    }

    fn children(&self, window: Window) -> Vec<Window> {
        let mut list = null_mut();
        let mut count = 0;
        // SAFETY: X gives a list of `count` windows, which is ours to free.
        unsafe {
            (self.x.XQueryTree)(self.display, window, &mut 0, &mut 0, &mut list, &mut count);
            self.take_list(list, count as usize)
        }
    }

    /// # Safety
    /// `list` is null or from Xlib, and has `count` items.
    unsafe fn take_list<T: Copy>(&self, list: *mut T, count: usize) -> Vec<T> {
        // SAFETY: as the caller promises.
        unsafe {
            let items = (0..count).map(|index| *list.add(index)).collect();
            (self.x.XFree)(list.cast());
            items
        }
    }
}

/// Xlib calls a `long` 32 bits, whatever its size.
fn format_of<T>() -> c_int {
    if size_of::<T>() == 1 { 8 } else { 32 }
}
