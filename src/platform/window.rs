//! The window: opening it, its input in dp, and its GL context.

use std::cell::RefCell;
use std::rc::Rc;

use glam::{Vec2, vec2};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::texture::Image;
use miniquad::RenderingBackend;

use super::event::InputEvent;
use super::inbox::{self, HandedFile};
use super::input::{Interpreter, KeyNeeds, RawInput};
use super::workarounds::{self, Host, ThisHost};
use super::{collector, system};

/// The arcade's name, or its only game's.
pub(super) const TITLE: &str = env!("POCKET_ARCADE_TITLE");
/// Screens are laid out for at least this much room, in either orientation; a smaller window shrinks them.
const SMALLEST_DP: Vec2 = vec2(320.0, 568.0);
/// Past this much room, everything grows with the window.
const LARGEST_DP: Vec2 = vec2(800.0, 1280.0);
/// On Android, the first swap on a new or resized surface may be lost, or have the old size.
const FRAMES_FOR_A_NEW_SURFACE: u8 = if cfg!(target_os = "android") { 4 } else { 0 };
/// The most vertices in one of macroquad's draw calls. Each call of the busiest frame keeps buffers
/// of this size on the graphics card for good, so more would waste memory, and fewer would cost calls.
pub const CALL_VERTICES: usize = 16_384;
/// A flat mesh has fewer than two triangles for each vertex.
pub const CALL_INDICES: usize = 6 * CALL_VERTICES;

/// Runs `frame` whenever a frame is due, until it gives `false` or the window is closed.
/// `make` builds it once there is a GL context. On the web and Android this returns at once.
pub fn run<F>(size: (u32, u32), make: impl FnOnce(&mut Window) -> F + 'static) -> Result<(), String>
where
    F: FnMut(&mut Window) -> bool + 'static,
{
    let frames = async {
        macroquad::input::simulate_mouse_with_touch(false);
        let frame = Rc::new(RefCell::new(None));
        let stoppable = Rc::downgrade(&frame);
        ThisHost::start(move || drop(stoppable.upgrade().map(|frame| frame.take())));
        let mut window = Window::new();
        frame.replace(Some(make(&mut window)));
        loop {
            workarounds::begin_frame();
            if !frame.borrow_mut().as_mut().is_some_and(|frame| frame(&mut window)) {
                break;
            }
            macroquad::window::next_frame().await;
        }
    };
    ThisHost::open(configure(size), |miniquad_conf| {
        let update_on = Some(triggers(miniquad_conf.platform.blocking_event_loop));
        let conf = Conf {
            miniquad_conf,
            update_on,
            // macroquad warns of a mesh that fills its buffers exactly.
            draw_call_vertex_capacity: CALL_VERTICES + 1,
            draw_call_index_capacity: CALL_INDICES + 1,
            ..Default::default()
        };
        macroquad::Window::from_config(conf, frames);
    })
}

fn configure((width, height): (u32, u32)) -> miniquad::conf::Conf {
    let mut window = miniquad::conf::Conf {
        window_title: TITLE.into(),
        window_width: width as i32,
        window_height: height as i32,
        high_dpi: true,
        // On Android the default is true, and calls a method that our activity has no use for.
        fullscreen: false,
        sample_count: system::SAMPLE_COUNT,
        #[cfg(desktop)]
        icon: Some(super::icon::for_window()),
        #[cfg(not(desktop))]
        icon: None,
        ..Default::default()
    };
    window.platform.blocking_event_loop = true;
    window
}

/// Whether input asks for a frame.
fn triggers(wakes: bool) -> UpdateTrigger {
    UpdateTrigger {
        key_down: wakes,
        mouse_down: wakes,
        mouse_up: wakes,
        mouse_motion: wakes,
        mouse_wheel: wakes,
        touch: wakes,
        specific_key: None,
    }
}

pub struct Window {
    subscriber: usize,
    interpreter: Interpreter,
    focused: bool,
    last_size: Vec2,
    frames_owed: u8,
    #[cfg(desktop)]
    gamepads: super::gamepad::Gamepads,
}

impl Window {
    fn new() -> Self {
        Self {
            subscriber: macroquad::input::utils::register_input_subscriber(),
            interpreter: Interpreter::default(),
            focused: true,
            last_size: Vec2::ZERO,
            frames_owed: 0,
            #[cfg(desktop)]
            gamepads: Default::default(),
        }
    }

    pub fn size_pixels(&self) -> Vec2 {
        Vec2::from(miniquad::window::screen_size()).max(Vec2::ONE)
    }

    /// On the web it asks the page, so once a frame is enough.
    pub fn pixels_per_dp(&self) -> f32 {
        let size = self.size_pixels();
        let upright = vec2(size.min_element(), size.max_element());
        let grown = system::pixels_per_dp().max((upright / LARGEST_DP).min_element());
        grown.min((upright / SMALLEST_DP).min_element())
    }

    /// Every event since the last frame. Call it once in each.
    pub fn events(&mut self, needs: &KeyNeeds, pixels_per_dp: f32) -> Vec<InputEvent> {
        let size = self.size_pixels();
        let mut has_new_surface = std::mem::replace(&mut self.last_size, size) != size;
        let mut events = Vec::new();
        for raw in collector::collect(self.subscriber).into_iter().chain(inbox::INPUT.take()) {
            if let RawInput::Focus(focused) = raw {
                self.focused = focused;
                has_new_surface |= focused;
            }
            events.extend(self.interpreter.read(raw, pixels_per_dp, needs));
        }
        self.frames_owed = match has_new_surface {
            true => FRAMES_FOR_A_NEW_SURFACE,
            false => self.frames_owed.saturating_sub(1),
        };
        #[cfg(desktop)]
        events.extend(self.gamepads.events(self.focused));
        events
    }

    /// The files dropped or chosen since the last call. A page sends its own as messages.
    pub fn files(&self) -> Vec<HandedFile> {
        inbox::FILES.take()
    }

    /// Turns the system's input method on for a caret at this point in dp, or off.
    pub fn set_caret(&self, caret: Option<Vec2>) {
        ThisHost::set_caret(caret.map(|at| at * self.pixels_per_dp()));
    }

    pub fn set_fullscreen(&self, wanted: bool) {
        ThisHost::set_fullscreen(wanted);
    }

    /// Has the next frame drawn as soon as the display can show it.
    pub fn draw_again(&self) {
        ThisHost::draw_again();
    }

    /// The app has left a phone's screen: this frame is the last until it is back.
    pub fn is_in_background(&self) -> bool {
        cfg!(target_os = "android") && !self.focused
    }

    /// Whether frames must go on though nothing moves: for a new surface, or to hear a gamepad.
    pub fn needs_polling(&self) -> bool {
        #[cfg(desktop)]
        if self.gamepads.need_polling() {
            return true;
        }
        self.frames_owed > 0
    }

    /// What has been drawn in this frame, with its bottom row first. macroquad's `get_screen_data`
    /// copies the window to a texture, which under Mesa loses its antialiasing.
    pub fn pixels(&mut self) -> Image {
        use miniquad::gl::{GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels};
        let size = self.size_pixels();
        let [width, height] = [size.x as u16, size.y as u16];
        let mut bytes = vec![0_u8; usize::from(width) * usize::from(height) * 4];
        let pixels = bytes.as_mut_ptr().cast();
        // SAFETY: a GL context is current, and `bytes` holds exactly the pixels asked for.
        self.with_gl(|_| unsafe {
            glReadPixels(0, 0, width.into(), height.into(), GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        });
        Image { bytes, width, height }
    }

    /// Clips what macroquad draws next to x, y, width and height, in pixels from the top left.
    pub fn set_scissor(&mut self, clip: Option<[i32; 4]>) {
        #[expect(clippy::disallowed_methods, reason = "the borrow ends with this call")]
        // SAFETY: nothing else of macroquad's is called while the context is held.
        unsafe { macroquad::window::get_internal_gl() }.quad_gl.scissor(clip.map(Into::into));
    }

    /// Lends miniquad to `draw`, after macroquad has sent what it had batched.
    pub fn with_gl<T>(&mut self, draw: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
        #[expect(clippy::disallowed_methods, reason = "each borrow ends before the next")]
        // SAFETY: nothing else of macroquad's is called while the context is held.
        let context = || unsafe { macroquad::window::get_internal_gl() };
        context().flush();
        draw(context().quad_context)
    }
}
