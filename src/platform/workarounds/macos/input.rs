//! The view's methods for scrolling, pinching and dropping.
//!
//! miniquad cannot tell a wheel from a touchpad, has no pinch, and reads a dropped file of any size.

use std::path::Path;

use glam::{Vec2, dvec2};
use objc2::msg_send;
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, Bool, Sel};
use objc2_app_kit::{NSEvent, NSEventModifierFlags, NSPasteboard, NSPasteboardTypeFileURL, NSView};
use objc2_foundation::NSURL;

use crate::platform::inbox::{self, INPUT};
use crate::platform::input::{NOTCH_DP, RawInput};

/// macOS speeds a wheel up, from a tenth of a line for one slow notch to dozens.
const MOST_NOTCHES: f32 = 4.0;

pub extern "C-unwind" fn scroll(_: &NSView, _: Sel, event: &NSEvent) {
    let moved = dvec2(event.scrollingDeltaX(), event.scrollingDeltaY()).as_vec2();
    let zooms = event.modifierFlags().contains(NSEventModifierFlags::Control);
    let notches = |lines: f32| match lines {
        0.0 => 0.0,
        _ => lines.abs().clamp(1.0, MOST_NOTCHES).copysign(lines),
    };
    INPUT.post(match (event.hasPreciseScrollingDeltas(), zooms) {
        (true, false) => RawInput::Swipe { pixels: moved * miniquad::window::dpi_scale() },
        (true, true) => RawInput::Wheel { notches: moved / NOTCH_DP, zooms },
        (false, _) => RawInput::Wheel { notches: Vec2::from(moved.to_array().map(notches)), zooms },
    });
}

pub extern "C-unwind" fn magnify(_: &NSView, _: Sel, event: &NSEvent) {
    INPUT.post(RawInput::Pinch(event.magnification().exp() as f32));
}

pub extern "C-unwind" fn take_drop(_: &NSView, _: Sel, drag: &AnyObject) -> Bool {
    // SAFETY: the argument is an `NSDraggingInfo`, and the type's name is a constant.
    let address = unsafe {
        let board: Retained<NSPasteboard> = msg_send![drag, draggingPasteboard];
        board.stringForType(NSPasteboardTypeFileURL)
    };
    let path = address.and_then(|address| NSURL::URLWithString(&address)?.filePathURL()?.path());
    if let Some(path) = &path {
        inbox::post_file(Path::new(&path.to_string()));
    }
    Bool::new(path.is_some())
}
