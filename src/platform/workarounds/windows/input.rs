//! The mouse, keys, typing and dropped files on Windows.
//!
//! Beside its deafness on ARM64, miniquad loses letters beyond U+FFFF, keeps an IME from being
//! closed, passes on the keys that an IME has taken, and panics on a dropped folder.

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::Path;
use std::ptr::null_mut;

use glam::vec2;
use miniquad::KeyMods;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::scancodes;
use crate::platform::inbox::{self, INPUT};
use crate::platform::input::RawInput;
use crate::platform::{Key, MOUSE_POINTER, Phase};

/// The flag on a wheel's message for Ctrl, which a touchpad's pinch sets with no key down.
const WITH_CONTROL: WPARAM = 0x0008;

thread_local! {
    static LAST_UNIT: Cell<u16> = const { Cell::new(0) };
}

/// Answers the message if it is input.
///
/// # Safety
/// The arguments are those that Windows gave the window's procedure.
pub unsafe fn take(window: HWND, message: u32, first: WPARAM, second: LPARAM) -> Option<LRESULT> {
    let pixel = vec2((second as i16).into(), ((second >> 16) as i16).into());
    let point = |phase| INPUT.post(RawInput::Pointer { id: MOUSE_POINTER, phase, pixel });
    let notches = f32::from((first >> 16) as i16) / WHEEL_DELTA as f32;
    let roll = |notches| INPUT.post(RawInput::Wheel { notches, zooms: first & WITH_CONTROL != 0 });
    let key = scancodes::key((second >> 16) as u16 & 0x1ff);
    let is_for_ime = first == WPARAM::from(VK_PROCESSKEY);
    match message {
        WM_MOUSEMOVE => point(Phase::Move),
        WM_LBUTTONDOWN => {
            // SAFETY: it takes no pointer. A release outside the window would otherwise be lost.
            unsafe { SetCapture(window) };
            point(Phase::Down);
        }
        WM_LBUTTONUP => {
            point(Phase::Up);
            // SAFETY: it takes no pointer.
            unsafe { ReleaseCapture() };
        }
        WM_LBUTTONDBLCLK | WM_RBUTTONUP => {}
        WM_RBUTTONDOWN => INPUT.post_all(RawInput::click(Key::MouseRight)),
        WM_MOUSEWHEEL => roll(vec2(0.0, notches)),
        WM_MOUSEHWHEEL => roll(vec2(-notches, 0.0)),
        WM_KEYDOWN | WM_SYSKEYDOWN if is_for_ime => {}
        WM_KEYDOWN | WM_SYSKEYDOWN => INPUT.post_all(key.map(|key| RawInput::KeyDown(key, mods()))),
        WM_KEYUP | WM_SYSKEYUP => INPUT.post_all(key.map(RawInput::KeyUp)),
        WM_CHAR => INPUT.post_all(letter(first as u16).map(|typed| RawInput::Typed(typed, mods()))),
        WM_ACTIVATE => INPUT.post(RawInput::Focus(u32::from(first as u16) != WA_INACTIVE)),
        // SAFETY: the message carries a drop.
        WM_DROPFILES => unsafe { take_drop(first as HDROP) },
        // By default the IME shows what is being composed, and then sends it as `WM_CHAR`.
        WM_SETFOCUS
        | WM_IME_STARTCOMPOSITION..=WM_IME_COMPOSITION
        | WM_IME_SETCONTEXT..=WM_IME_KEYUP => {}
        _ => return None,
    }
    // SAFETY: as the caller promises. Alt+F4 and the IME both need this.
    Some(unsafe { DefWindowProcW(window, message, first, second) })
}

fn mods() -> KeyMods {
    // SAFETY: it takes no pointer.
    let is_down = |key: VIRTUAL_KEY| unsafe { GetKeyState(key.into()) } < 0;
    KeyMods {
        shift: is_down(VK_SHIFT),
        ctrl: is_down(VK_CONTROL),
        alt: is_down(VK_MENU),
        logo: is_down(VK_LWIN) || is_down(VK_RWIN),
    }
}

/// A letter beyond U+FFFF comes as two messages.
fn letter(unit: u16) -> Option<char> {
    char::decode_utf16([LAST_UNIT.replace(unit), unit]).last()?.ok()
}

unsafe fn take_drop(files: HDROP) {
    // SAFETY: the buffer has the length that Windows names, and room for a final zero.
    let path = unsafe {
        let length = DragQueryFileW(files, 0, null_mut(), 0);
        let mut units = vec![0; length as usize + 1];
        DragQueryFileW(files, 0, units.as_mut_ptr(), length + 1);
        DragFinish(files);
        OsString::from_wide(&units[..length as usize])
    };
    inbox::post_file(Path::new(&path));
}
