//! The window's size on Windows. miniquad fills only the first monitor, and comes back as large as it.

use std::cell::Cell;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

thread_local! {
    static BEFORE_FULLSCREEN: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
}

pub fn is_fullscreen() -> bool {
    BEFORE_FULLSCREEN.get().is_some()
}

pub fn set_fullscreen(window: HWND, wanted: bool) {
    if wanted == is_fullscreen() {
        return;
    }
    let border = WS_OVERLAPPEDWINDOW as i32;
    // SAFETY: this thread owns the window, and the structure states its size.
    unsafe {
        let style = GetWindowLongW(window, GWL_STYLE);
        if let Some(before) = BEFORE_FULLSCREEN.take() {
            SetWindowLongW(window, GWL_STYLE, style | border);
            SetWindowPlacement(window, &before);
            let in_place = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
            SetWindowPos(window, null_mut(), 0, 0, 0, 0, in_place);
        } else {
            let length = size_of::<WINDOWPLACEMENT>() as u32;
            let mut before = WINDOWPLACEMENT { length, ..Default::default() };
            GetWindowPlacement(window, &mut before);
            BEFORE_FULLSCREEN.set(Some(before));
            SetWindowLongW(window, GWL_STYLE, style & !border);
            let screen = monitor(window).rcMonitor;
            centre(window, screen, i32::MAX, i32::MAX);
        }
    }
    crate::platform::workarounds::wake();
}

/// Gives the inside of the window this size, as far as the desktop has room.
pub fn fit(window: HWND, width: i32, height: i32) {
    let mut outer = RECT { left: 0, top: 0, right: width, bottom: height };
    // SAFETY: it only writes to the rectangle.
    unsafe { AdjustWindowRect(&mut outer, WS_OVERLAPPEDWINDOW, 0) };
    centre(window, monitor(window).rcWork, outer.right - outer.left, outer.bottom - outer.top);
}

fn centre(window: HWND, room: RECT, width: i32, height: i32) {
    let width = width.min(room.right - room.left);
    let height = height.min(room.bottom - room.top);
    let left = (room.left + room.right - width) / 2;
    let top = (room.top + room.bottom - height) / 2;
    // SAFETY: it takes no pointer.
    unsafe { SetWindowPos(window, HWND_TOP, left, top, width, height, SWP_FRAMECHANGED) };
}

fn monitor(window: HWND) -> MONITORINFO {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the structure states its size.
    unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut info) };
    info
}
