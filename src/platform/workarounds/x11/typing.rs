//! Typing through X's input method: dead keys, Compose, and an IME such as IBus or Fcitx.
//!
//! miniquad knows only one letter a key. While a name is typed we read the keyboard in its place,
//! so that an Enter or Backspace which the method takes does not also reach the field.

use std::ffi::{CStr, c_char, c_uint};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use miniquad::KeyMods;
use x11_dl::keysym::*;
use x11_dl::xlib::{self, Window, XIC, XIM, XKeyEvent, XPointer};

use super::connection::Connection;
use crate::platform::input::RawInput;
use crate::platform::{Key, inbox};

const MAX_COMMIT_BYTES: usize = 1024;

pub static IS_WANTED: AtomicBool = AtomicBool::new(false);
static IS_OPEN: AtomicBool = AtomicBool::new(false);
static WAS_OPEN: AtomicBool = AtomicBool::new(false);

/// Whether the keys since the last call were ours. miniquad may hear of one a frame after we do.
pub fn had_keys() -> bool {
    let is_open = IS_OPEN.load(SeqCst);
    WAS_OPEN.swap(is_open, SeqCst) || is_open
}

/// Xlib takes its Compose table from the C locale. Call it before any other thread starts.
pub fn use_unicode_locale() {
    // SAFETY: no other thread reads the locale yet.
    unsafe {
        libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
        if CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) != c"UTF-8" {
            libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr());
        }
    }
}

/// When an IME's process ends, Xlib frees the method and its context.
extern "C" fn note_end(_: XIM, _: XPointer, _: XPointer) {
    IS_OPEN.store(false, SeqCst);
}

pub struct InputMethod<'a> {
    connection: &'a Connection,
    method: XIM,
    context: XIC,
}

impl<'a> InputMethod<'a> {
    /// The player's IME if one is running, and otherwise Xlib's own dead keys.
    pub fn open(connection: &'a Connection, window: Window) -> Option<Self> {
        [c"", c"@im=none"].into_iter().find_map(|name| Self::open_named(connection, window, name))
    }

    fn open_named(connection: &'a Connection, window: Window, name: &CStr) -> Option<Self> {
        let Connection { x, display } = connection;
        let end = null::<c_char>();
        // SAFETY: each list of names and values ends with null, and Xlib copies the callback.
        unsafe {
            (x.XSetLocaleModifiers)(name.as_ptr());
            let method = (x.XOpenIM)(*display, null_mut(), null_mut(), null_mut());
            if method.is_null() {
                return None;
            }
            let on_end = xlib::XIMCallback { client_data: null_mut(), callback: Some(note_end) };
            (x.XSetIMValues)(method, c"destroyCallback".as_ptr(), &raw const on_end, end);
            // The method shows what is being composed in a window of its own.
            let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as std::ffi::c_ulong;
            let [style_is, window_is] = [c"inputStyle", c"clientWindow"].map(CStr::as_ptr);
            let context = (x.XCreateIC)(method, style_is, style, window_is, window, end);
            if context.is_null() {
                (x.XCloseIM)(method);
                return None;
            }
            (x.XSetICFocus)(context);
            IS_OPEN.store(true, SeqCst);
            Some(Self { connection, method, context })
        }
    }

    pub fn set_focus(&self, focused: bool) {
        let x = &self.connection.x;
        if IS_OPEN.load(SeqCst) {
            // SAFETY: the context is still open.
            unsafe { (if focused { x.XSetICFocus } else { x.XUnsetICFocus })(self.context) };
        }
    }

    /// Takes a press that the method has passed, or has made up to hand over its text.
    pub fn press(&self, mut event: XKeyEvent) {
        if !IS_OPEN.load(SeqCst) {
            return;
        }
        let x = &self.connection.x;
        let mut bytes = [0u8; MAX_COMMIT_BYTES];
        let mut symbol = 0;
        // SAFETY: the context is still open, and Xlib writes no more than the length given.
        let length = unsafe {
            let text = bytes.as_mut_ptr().cast();
            let room = MAX_COMMIT_BYTES as i32;
            (x.Xutf8LookupString)(self.context, &mut event, text, room, &mut symbol, &mut 0)
        };
        let text = String::from_utf8_lossy(bytes.get(..length as usize).unwrap_or_default());
        let mods = KeyMods {
            shift: event.state & xlib::ShiftMask != 0,
            ctrl: event.state & xlib::ControlMask != 0,
            alt: event.state & xlib::Mod1Mask != 0,
            logo: event.state & xlib::Mod4Mask != 0,
        };
        if mods.ctrl {
            // Ctrl+V pastes in a Russian layout too, and its control code says which letter it is.
            symbol = text.bytes().find(|code| (1..=26).contains(code)).map_or(symbol, |code| {
                if symbol >= 0xff00 { symbol } else { (code - 1 + b'a').into() }
            });
        }
        let letters = text.chars().map(|letter| RawInput::Typed(letter, mods));
        inbox::INPUT.post_all(letters.chain(stroke(symbol as c_uint, mods)));
    }
}

impl Drop for InputMethod<'_> {
    fn drop(&mut self) {
        if IS_OPEN.swap(false, SeqCst) {
            // SAFETY: both are still open, and are not used again.
            unsafe {
                (self.connection.x.XDestroyIC)(self.context);
                (self.connection.x.XCloseIM)(self.method);
            }
        }
    }
}

/// A whole press and release with its modifiers, since a method need not pass the real release on.
fn stroke(symbol: c_uint, mods: KeyMods) -> Vec<RawInput> {
    let Some(key) = editing_key(symbol) else { return Vec::new() };
    let held = [mods.ctrl.then_some(Key::LeftControl), mods.shift.then_some(Key::LeftShift)];
    let keys = held.into_iter().flatten().chain([key]);
    let presses = keys.clone().map(|key| RawInput::KeyDown(key, mods));
    presses.chain(keys.rev().map(RawInput::KeyUp)).collect()
}

#[expect(non_upper_case_globals, reason = "X names its keys so")]
fn editing_key(symbol: c_uint) -> Option<Key> {
    Some(match symbol {
        XK_Return => Key::Enter,
        XK_KP_Enter => Key::KpEnter,
        XK_Escape => Key::Escape,
        XK_BackSpace => Key::Backspace,
        XK_Delete => Key::Delete,
        XK_Insert => Key::Insert,
        XK_Tab | XK_ISO_Left_Tab => Key::Tab,
        XK_Left => Key::Left,
        XK_Right => Key::Right,
        XK_Up => Key::Up,
        XK_Down => Key::Down,
        XK_Home => Key::Home,
        XK_End => Key::End,
        XK_space => Key::Space,
        XK_F11 => Key::F11,
        XK_A..=XK_Z | XK_a..=XK_z => {
            Key::from_name(&char::from(symbol as u8).to_ascii_uppercase().to_string())?
        }
        _ => return None,
    })
}
