//! Linux. Over connections of our own to X we wake the window, and read its state, drops and typing.

mod connection;
mod drops;
mod listener;
mod typing;
mod waker;

use std::panic;
use std::sync::OnceLock;
use std::sync::atomic::Ordering;

use glam::{UVec2, Vec2};
use miniquad::conf::Conf;
use x11_dl::xlib::{self, Window};

use super::Host;
use crate::platform::placement::Placement;
use crate::platform::window::TITLE;
use connection::Connection;
use listener::Listener;

/// What every thread but the listener's speaks through.
struct Link {
    connection: Connection,
    window: Window,
    /// An unseen window whose messages the listener gets.
    mailbox: Window,
}

static LINK: OnceLock<Link> = OnceLock::new();

/// miniquad does not tell which window is ours, so it opens under a title that no other has.
fn first_title() -> String {
    format!("{TITLE} {}", std::process::id())
}

fn connect() -> Option<()> {
    let connection = Connection::open()?;
    // A search misses the window if the window manager moves it into its frame meanwhile.
    let window = (0..5).find_map(|_| connection.window_titled(&first_title()))?;
    connection.set_title(window, TITLE);
    let listener = Listener::new(window)?;
    LINK.get_or_init(|| Link { connection, window, mailbox: listener.mailbox });
    std::thread::spawn(move || listener.listen());
    waker::start();
    Some(())
}

/// Asks the window manager, which may refuse.
fn change_state(wanted: bool, names: &[&std::ffi::CStr]) {
    const FROM_APPLICATION: u64 = 1;
    let Some(Link { connection, window, .. }) = LINK.get() else { return };
    let atom = |index: usize| names.get(index).map_or(0, |name| connection.atom(name));
    let data = [wanted.into(), atom(0), atom(1), FROM_APPLICATION, 0];
    let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
    connection.send(connection.root(), mask, connection.message(*window, c"_NET_WM_STATE", data));
}

pub fn wake_if_focused() {
    if listener::IS_FOCUSED.load(Ordering::Relaxed) {
        super::wake();
    }
}

pub struct X11;

impl Host for X11 {
    /// miniquad panics where it finds no display or no OpenGL; this makes that one line.
    fn open(mut conf: Conf, run: impl FnOnce(Conf)) -> Result<(), String> {
        static CAUSE: OnceLock<String> = OnceLock::new();
        conf.platform.linux_wm_class = "pocket-arcade";
        conf.window_title = first_title();
        typing::use_unicode_locale();
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| match info.location().map(|place| place.file()) {
            Some(file)
                if file.contains("linux_x11")
                    || file.contains("miniquad") && file.ends_with("lib.rs") =>
            {
                CAUSE.get_or_init(|| info.payload_as_str().unwrap_or_default().replace('\n', " "));
            }
            _ => report(info),
        }));
        let ended = panic::catch_unwind(panic::AssertUnwindSafe(|| run(conf)));
        ended.map_err(|panic| match CAUSE.get() {
            Some(cause) => format!(
                "cannot open a window: no X11 display with OpenGL was found; check DISPLAY ({cause})"
            ),
            None => panic::resume_unwind(panic),
        })
    }

    fn start(_save_and_stop: impl FnOnce() + 'static) {
        connect();
    }

    fn begin_frame() {
        waker::note_frame();
    }

    fn wake() {
        waker::want_frame();
    }

    fn set_caret(caret: Option<Vec2>) {
        let wanted = caret.is_some();
        if typing::IS_WANTED.swap(wanted, Ordering::SeqCst) != wanted
            && let Some(Link { connection, mailbox, .. }) = LINK.get()
        {
            let nudge = connection.message(*mailbox, c"POCKET_ARCADE_TYPING", [0; 5]);
            connection.send(*mailbox, xlib::NoEventMask, nudge);
        }
    }

    fn reads_keys() -> bool {
        typing::had_keys()
    }

    fn placement() -> Option<Placement> {
        let size = Vec2::from(miniquad::window::screen_size()).as_uvec2();
        Some(Placement {
            width: size.x,
            height: size.y,
            maximised: listener::IS_MAXIMISED.load(Ordering::Relaxed),
            fullscreen: listener::IS_FULLSCREEN.load(Ordering::Relaxed),
        })
    }

    fn fit(size: UVec2) {
        if let Some(Link { connection, window, .. }) = LINK.get() {
            connection.resize(*window, size.min(connection.screen_size()));
        }
    }

    fn maximise() {
        change_state(true, &listener::MAXIMISED);
    }

    /// miniquad's own way hides the window and wipes all its other states.
    fn set_fullscreen(wanted: bool) {
        change_state(wanted, &[listener::FULLSCREEN]);
    }
}
