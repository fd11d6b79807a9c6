//! The thread that hears what miniquad does not: the window's state, dropped files and typing.

use std::ffi::{CStr, c_long};
use std::mem::zeroed;
use std::sync::atomic::{AtomicBool, Ordering};

use x11_dl::xlib::{self, Atom, Window, XEvent};

use super::connection::Connection;
use super::drops::Drops;
use super::typing::{self, InputMethod};
use crate::platform::workarounds::wake;

pub const FULLSCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
pub const MAXIMISED: [&CStr; 2] =
    [c"_NET_WM_STATE_MAXIMIZED_HORZ", c"_NET_WM_STATE_MAXIMIZED_VERT"];
const ALWAYS_HEARD: c_long = xlib::ExposureMask
    | xlib::StructureNotifyMask
    | xlib::FocusChangeMask
    | xlib::PropertyChangeMask;

pub static IS_FOCUSED: AtomicBool = AtomicBool::new(true);
pub static IS_FULLSCREEN: AtomicBool = AtomicBool::new(false);
pub static IS_MAXIMISED: AtomicBool = AtomicBool::new(false);

pub struct Listener {
    connection: Connection,
    window: Window,
    pub mailbox: Window,
}

impl Listener {
    pub fn new(window: Window) -> Option<Self> {
        let connection = Connection::open()?;
        let Connection { x, display } = &connection;
        // SAFETY: the display is open.
        let mailbox =
            unsafe { (x.XCreateSimpleWindow)(*display, connection.root(), 0, 0, 1, 1, 0, 0, 0) };
        let listener = Self { connection, window, mailbox };
        listener.hear(ALWAYS_HEARD);
        Some(listener)
    }

    fn hear(&self, mask: c_long) {
        let Connection { x, display } = &self.connection;
        // SAFETY: the display is open.
        unsafe {
            (x.XSelectInput)(*display, self.window, mask);
            (x.XSync)(*display, xlib::False);
        }
    }

    pub fn listen(&self) {
        let Connection { x, display } = &self.connection;
        let mut drops = Drops::accept(&self.connection, self.window, self.mailbox);
        let mut method = None;
        let state = self.connection.atom(c"_NET_WM_STATE");
        self.read_state();
        loop {
            // SAFETY: the display is open, and zero suits every field of an event.
            let mut event: XEvent = unsafe { zeroed() };
            // SAFETY: as above.
            let is_composing = unsafe {
                (x.XNextEvent)(*display, &mut event);
                (x.XFilterEvent)(&mut event, 0) != 0
            };
            match event.get_type() {
                _ if is_composing => {}
                xlib::ClientMessage => {
                    drops.hear(&event.into());
                    self.switch_typing(&mut method);
                }
                xlib::SelectionNotify => drops.receive(&event.into()),
                xlib::KeyPress => method.iter().for_each(|method| method.press(event.into())),
                // SAFETY: the event is of this kind.
                xlib::MappingNotify => {
                    _ = unsafe { (x.XRefreshKeyboardMapping)(&mut event.mapping) }
                }
                xlib::PropertyNotify if xlib::XPropertyEvent::from(event).atom == state => {
                    self.read_state();
                }
                kind @ (xlib::FocusIn | xlib::FocusOut) => {
                    IS_FOCUSED.store(kind == xlib::FocusIn, Ordering::Relaxed);
                    method.iter().for_each(|method| method.set_focus(kind == xlib::FocusIn));
                    wake();
                }
                xlib::Expose | xlib::ConfigureNotify | xlib::MapNotify => wake(),
                _ => {}
            }
        }
    }

    fn switch_typing<'a>(&'a self, method: &mut Option<InputMethod<'a>>) {
        let wanted = typing::IS_WANTED.load(Ordering::SeqCst);
        if wanted != method.is_some() {
            *method = wanted.then(|| InputMethod::open(&self.connection, self.window)).flatten();
            let keys = xlib::KeyPressMask | xlib::KeyReleaseMask;
            self.hear(if method.is_some() { ALWAYS_HEARD | keys } else { ALWAYS_HEARD });
        }
    }

    fn read_state(&self) {
        let states: Vec<Atom> = self.connection.property(self.window, c"_NET_WM_STATE");
        let has = |name| states.contains(&self.connection.atom(name));
        IS_FULLSCREEN.store(has(FULLSCREEN), Ordering::Relaxed);
        IS_MAXIMISED.store(MAXIMISED.into_iter().all(has), Ordering::Relaxed);
        wake();
    }
}
