//! Wakes the idle window on Linux, over connections of our own to X.
//!
//! miniquad sleeps until X has input for it, and `schedule_update` is only safe on its own thread.
//! So it is sent a key that does not exist: a press draws a frame, and a release does not.

use std::ffi::{CStr, c_int};
use std::mem::zeroed;
use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use x11_dl::xlib::{self, Display, Window, XClassHint, XErrorEvent, XEvent, XKeyEvent, Xlib};

pub const WINDOW_CLASS: &str = "pocket-arcade";
/// The lowest code that X allows, which no keyboard has. miniquad panics on one out of range.
const NO_KEY: u32 = 8;
/// When it goes to sleep with events waiting, miniquad draws nothing until one more arrives.
/// So this many releases follow each last frame and each press.
const NUDGES: u32 = 20;
const NUDGE_EVERY: Duration = Duration::from_millis(50);

enum News {
    FrameWanted,
    FrameDrawn,
}

static WAKER: OnceLock<Sender<News>> = OnceLock::new();
static FOCUSED: AtomicBool = AtomicBool::new(true);

fn tell(news: News) {
    WAKER.get().map(|waker| waker.send(news));
}

/// Call it once the window is open.
pub fn start() {
    let (sender, news) = mpsc::channel();
    WAKER.get_or_init(|| sender);
    thread::spawn(move || Connection::open().map(|connection| connection.wake_on(&news)));
    thread::spawn(|| Connection::open().map(|connection| connection.watch()));
}

pub fn note_frame(focused: bool) {
    FOCUSED.store(focused, Ordering::Relaxed);
    tell(News::FrameDrawn);
}

pub fn wake_if_focused() {
    if FOCUSED.load(Ordering::Relaxed) {
        tell(News::FrameWanted);
    }
}

/// Any window can close while it is asked about, and by default that would end the program.
extern "C" fn ignore_error(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    0
}

struct Connection {
    x: Xlib,
    display: *mut Display,
}

impl Connection {
    fn open() -> Option<Self> {
        let x = Xlib::open().ok()?;
        // SAFETY: miniquad has called `XInitThreads`, and the handler touches nothing.
        let display = unsafe {
            (x.XSetErrorHandler)(Some(ignore_error));
            (x.XOpenDisplay)(null())
        };
        (!display.is_null()).then_some(Self { x, display })
    }

    fn wake_on(&self, news: &Receiver<News>) {
        let (windows, mut nudges) = (self.arcade_windows(), NUDGES);
        loop {
            let next =
                if nudges > 0 { news.recv_timeout(NUDGE_EVERY).ok() } else { news.recv().ok() };
            nudges = if next.is_some() { NUDGES } else { nudges.saturating_sub(1) };
            let kind = match next {
                Some(News::FrameDrawn) => continue,
                Some(News::FrameWanted) => xlib::KeyPress,
                None => xlib::KeyRelease,
            };
            windows.iter().for_each(|&window| self.send_key(window, kind));
        }
    }

    fn send_key(&self, window: Window, kind: c_int) {
        // SAFETY: the display is open, and zero suits every field of an event.
        unsafe {
            let key = XKeyEvent { type_: kind, window, keycode: NO_KEY, ..zeroed() };
            (self.x.XSendEvent)(self.display, window, xlib::False, 0, &mut XEvent::from(key));
            (self.x.XFlush)(self.display);
        }
    }

    /// Asks for a frame when the window is uncovered or resized, or its focus changes.
    fn watch(&self) {
        let mask = xlib::ExposureMask | xlib::StructureNotifyMask | xlib::FocusChangeMask;
        // SAFETY: the display is open, and the event is only written to.
        unsafe {
            for window in self.arcade_windows() {
                (self.x.XSelectInput)(self.display, window, mask);
            }
            loop {
                tell(News::FrameWanted);
                (self.x.XNextEvent)(self.display, &mut zeroed());
            }
        }
    }

    /// miniquad does not tell which is ours. Another open copy only draws a spare frame.
    fn arcade_windows(&self) -> Vec<Window> {
        // SAFETY: the display is open.
        let mut unseen = vec![unsafe { (self.x.XDefaultRootWindow)(self.display) }];
        let mut found = Vec::new();
        while let Some(window) = unseen.pop() {
            if self.is_arcade(window) {
                found.push(window);
            } else {
                unseen.extend(self.children(window));
            }
        }
        found
    }

    fn is_arcade(&self, window: Window) -> bool {
        let mut hint = XClassHint { res_name: null_mut(), res_class: null_mut() };
        // SAFETY: on success both names are C strings, which are ours to free.
        unsafe {
            let found = (self.x.XGetClassHint)(self.display, window, &mut hint) != 0
                && CStr::from_ptr(hint.res_class).to_bytes() == WINDOW_CLASS.as_bytes();
            (self.x.XFree)(hint.res_name.cast());
            (self.x.XFree)(hint.res_class.cast());
            found
        }
    }

    fn children(&self, window: Window) -> Vec<Window> {
        let (mut root, mut parent, mut list, mut count) = (0, 0, null_mut(), 0);
        // SAFETY: X gives a list of `count` windows, which is ours to free.
        unsafe {
            (self.x.XQueryTree)(
                self.display,
                window,
                &mut root,
                &mut parent,
                &mut list,
                &mut count,
            );
            let children = (0..count as usize).map(|index| *list.add(index)).collect();
            (self.x.XFree)(list.cast());
            children
        }
    }
}
