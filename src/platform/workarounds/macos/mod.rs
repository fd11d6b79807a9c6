//! macOS. We replace some methods of miniquad's view and delegate, and add others.

mod input;
pub mod services;

use std::ffi::{CStr, c_void};
use std::ptr::null_mut;
use std::sync::Mutex;
use std::sync::atomic::{AtomicPtr, Ordering::SeqCst};

use objc2::rc::Retained;
use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::{MainThreadMarker, msg_send, sel};
use objc2_app_kit::{
    NSApplication, NSApplicationTerminateReply, NSEvent, NSEventModifierFlags, NSEventType, NSView,
    NSWindow, NSWindowStyleMask,
};
use objc2_foundation::NSPoint;

use super::{Host, sudden_quit};
use crate::platform::placement::Placement;

const VIEW_CLASS: &CStr = c"RenderViewClass";
const SWAP_INTERVAL: i32 = 222;

#[link(name = "OpenGL", kind = "framework")]
unsafe extern "C" {
    fn CGLGetCurrentContext() -> *mut c_void;
    fn CGLSetParameter(context: *mut c_void, name: i32, value: *const i32) -> i32;
}

type Job = Box<dyn FnOnce(MainThreadMarker) + Send>;

/// miniquad never releases it.
static VIEW: AtomicPtr<NSView> = AtomicPtr::new(null_mut());
static JOBS: Mutex<Vec<Job>> = Mutex::new(Vec::new());

/// Runs `job` on the main thread, outside any frame: a dialog draws frames while it is open.
pub fn between_frames(job: impl FnOnce(MainThreadMarker) + Send + 'static) {
    let view = VIEW.load(SeqCst);
    if view.is_null() {
        return;
    }
    if let Ok(mut jobs) = JOBS.lock() {
        jobs.push(Box::new(job));
    }
    let nothing = null_mut::<AnyObject>();
    // SAFETY: any thread may send this, and `start` has added the method.
    unsafe {
        msg_send![view, performSelectorOnMainThread: sel!(runJobs:), withObject: nothing, waitUntilDone: false]
    }
}

extern "C-unwind" fn run_jobs(_: &NSView, _: Sel, _: *mut AnyObject) {
    let jobs = JOBS.lock().map(|mut jobs| std::mem::take(&mut *jobs)).unwrap_or_default();
    if let Some(main) = MainThreadMarker::new() {
        jobs.into_iter().for_each(|job| job(main));
    }
}

/// Cmd+Q ends the process at once. Refusing it, as `prevent_quit` does, would also stop a log-out.
extern "C-unwind" fn should_terminate(
    _: &AnyObject,
    _: Sel,
    _: *mut AnyObject,
) -> NSApplicationTerminateReply {
    sudden_quit::save_and_stop();
    NSApplicationTerminateReply::TerminateNow
}

/// # Safety
/// `function` is a method with the signature that `types` encodes.
unsafe fn set_method(class: &CStr, name: Sel, function: *const (), types: &CStr) {
    if let Some(class) = AnyClass::get(class) {
        let class = std::ptr::from_ref(class).cast_mut();
        // SAFETY: as the caller promises.
        unsafe {
            let function = std::mem::transmute::<*const (), Imp>(function);
            objc2::ffi::class_replaceMethod(class, name, function, types.as_ptr());
        }
    }
}

fn window() -> Option<Retained<NSWindow>> {
    MainThreadMarker::new()?;
    // SAFETY: the view lives as long as the program, and this is its thread.
    unsafe { VIEW.load(SeqCst).as_ref() }?.window()
}

fn is_fullscreen(window: &NSWindow) -> bool {
    window.styleMask().contains(NSWindowStyleMask::FullScreen)
}

pub struct MacOs;

impl Host for MacOs {
    fn start(save_and_stop: impl FnOnce() + 'static) {
        sudden_quit::prepare(save_and_stop);
        // SAFETY: each function has the signature given, and the GL context is current.
        unsafe {
            let quit = sel!(applicationShouldTerminate:);
            set_method(c"NSAppDelegate", quit, should_terminate as _, c"Q@:@");
            set_method(VIEW_CLASS, sel!(runJobs:), run_jobs as _, c"v@:@");
            set_method(VIEW_CLASS, sel!(scrollWheel:), input::scroll as _, c"v@:@");
            set_method(VIEW_CLASS, sel!(magnifyWithEvent:), input::magnify as _, c"v@:@");
            set_method(VIEW_CLASS, sel!(performDragOperation:), input::take_drop as _, c"B@:@");
            // miniquad's blocking loop waits for no display, and would draw as fast as it can.
            CGLSetParameter(CGLGetCurrentContext(), SWAP_INTERVAL, &1);
        }
        VIEW.store(miniquad::window::apple_view().cast(), SeqCst);
    }

    fn wake() {
        between_frames(|main| {
            miniquad::window::schedule_update();
            // The loop only looks at that request once it has an event.
            let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
                NSEventType::ApplicationDefined, NSPoint::ZERO, NSEventModifierFlags::empty(), 0.0, 0, None, 0, 0, 0,
            );
            if let Some(event) = event {
                NSApplication::sharedApplication(main).postEvent_atStart(&event, false);
            }
        });
    }

    /// miniquad also says so whenever the window is moved, and never takes it back.
    fn has_lost_focus() -> bool {
        !window().is_some_and(|window| window.isKeyWindow())
    }

    fn placement() -> Option<Placement> {
        let window = window()?;
        let points = window.contentView()?.bounds().size;
        Some(Placement {
            width: points.width as u32,
            height: points.height as u32,
            // A zoomed window is only a larger one.
            maximised: false,
            fullscreen: is_fullscreen(&window),
        })
    }

    fn set_fullscreen(wanted: bool) {
        between_frames(move |_| {
            if let Some(window) = window().filter(|window| is_fullscreen(window) != wanted) {
                window.toggleFullScreen(None);
            }
        });
    }
}
