//! Wakes the idle window.
//!
//! miniquad sleeps until X has input for it, and `schedule_update` is only safe on its own thread.
//! So it is sent a key that does not exist: a press draws a frame, and a release does not.

use std::mem::zeroed;
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use x11_dl::xlib::{self, XKeyEvent};

use super::{LINK, Link};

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

pub fn start() {
    let (sender, news) = mpsc::channel();
    WAKER.get_or_init(|| sender);
    std::thread::spawn(move || LINK.get().map(|link| wake_on(link, &news)));
}

pub fn want_frame() {
    tell(News::FrameWanted);
}

pub fn note_frame() {
    tell(News::FrameDrawn);
}

fn tell(news: News) {
    if let Some(waker) = WAKER.get() {
        waker.send(news).ok();
    }
}

fn wake_on(link: &Link, news: &Receiver<News>) {
    let mut nudges = NUDGES;
    loop {
        let next = if nudges > 0 { news.recv_timeout(NUDGE_EVERY).ok() } else { news.recv().ok() };
        nudges = if next.is_some() { NUDGES } else { nudges.saturating_sub(1) };
        let kind = match next {
            Some(News::FrameDrawn) => continue,
            Some(News::FrameWanted) => xlib::KeyPress,
            None => xlib::KeyRelease,
        };
        // SAFETY: zero suits every field of an event.
        let blank = unsafe { zeroed() };
        let key = XKeyEvent { type_: kind, window: link.window, keycode: NO_KEY, ..blank };
        // With no mask, it goes only to the connection that made the window.
        link.connection.send(link.window, xlib::NoEventMask, key.into());
    }
}
