//! Windows. Our own window procedure stands before miniquad's, which is deaf in an ARM64 build.

mod frame;
mod input;
mod scancodes;

use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicPtr, Ordering::SeqCst};

use glam::{UVec2, Vec2};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::{Host, sudden_quit};
use crate::platform::placement::Placement;

// These are posted, since changing a window calls its procedure, which no frame may be inside.
const WAKE: u32 = WM_APP;
const FIT: u32 = WM_APP + 1;
const SET_FULLSCREEN: u32 = WM_APP + 2;

static WINDOW: AtomicPtr<std::ffi::c_void> = AtomicPtr::new(null_mut());
static MINIQUAD_PROCEDURE: AtomicIsize = AtomicIsize::new(0);
static IS_TYPING: AtomicBool = AtomicBool::new(false);

fn post(message: u32, first: WPARAM, second: LPARAM) {
    let window = WINDOW.load(SeqCst);
    if !window.is_null() {
        // SAFETY: any thread may post, and a closed window only makes it fail.
        unsafe { PostMessageW(window, message, first, second) };
    }
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
) -> LRESULT {
    match message {
        WAKE => miniquad::window::schedule_update(),
        FIT => frame::fit(window, first as i32, second as i32),
        SET_FULLSCREEN => frame::set_fullscreen(window, first != 0),
        WM_CLOSE => {
            miniquad::window::order_quit();
            // The loop only looks at that order once it has a message.
            post(WM_NULL, 0, 0);
        }
        WM_ENDSESSION if first != 0 => sudden_quit::save_and_stop(),
        // SAFETY: these are the arguments that Windows gave.
        _ => unsafe {
            if let Some(answer) = input::take(window, message, first, second) {
                return answer;
            }
            let miniquad = std::mem::transmute::<isize, WNDPROC>(MINIQUAD_PROCEDURE.load(SeqCst));
            return CallWindowProcW(miniquad, window, message, first, second);
        },
    }
    0
}

pub struct Windows;

impl Host for Windows {
    /// The program has no console of its own, so its commands print to the one that started it.
    fn prepare_process() {
        // SAFETY: it takes no pointer, and fails harmlessly where there is no console.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }

    fn start(save_and_stop: impl FnOnce() + 'static) {
        sudden_quit::prepare(save_and_stop);
        // An IME would swallow the game's keys.
        miniquad::window::set_ime_enabled(false);
        // SAFETY: this thread owns the window, whose GL context is current.
        unsafe {
            let window = WindowFromDC(wglGetCurrentDC());
            let theirs = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _);
            MINIQUAD_PROCEDURE.store(theirs as _, SeqCst);
            WINDOW.store(window, SeqCst);
        }
    }

    fn wake() {
        post(WAKE, 0, 0);
    }

    fn set_caret(caret: Option<Vec2>) {
        if IS_TYPING.swap(caret.is_some(), SeqCst) != caret.is_some() {
            miniquad::window::set_ime_enabled(caret.is_some());
        }
        if let Some(caret) = caret {
            miniquad::window::set_ime_position(caret.x as i32, caret.y as i32);
        }
    }

    fn placement() -> Option<Placement> {
        let size = Vec2::from(miniquad::window::screen_size()).as_uvec2();
        Some(Placement {
            width: size.x,
            height: size.y,
            // SAFETY: it takes no pointer.
            maximised: unsafe { IsZoomed(WINDOW.load(SeqCst)) } != 0,
            fullscreen: frame::is_fullscreen(),
        })
    }

    fn fit(size: UVec2) {
        post(FIT, size.x as WPARAM, size.y as LPARAM);
    }

    fn maximise() {
        post(WM_SYSCOMMAND, SC_MAXIMIZE as WPARAM, 0);
    }

    fn set_fullscreen(wanted: bool) {
        post(SET_FULLSCREEN, wanted.into(), 0);
    }
}
