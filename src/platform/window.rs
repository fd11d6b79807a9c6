//! The window: opening it, its input in dp, and its GL context.

use glam::{Vec2, vec2};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, RenderingBackend, TouchPhase};

use super::event::{InputEvent, MOUSE_POINTER, Phase};
use super::key::Key;
use super::system;

/// Screens are laid out for at least this much room, in either orientation; a smaller window shrinks them.
const SMALLEST_DP: Vec2 = vec2(320.0, 568.0);
/// Past this much room, everything grows with the window.
const LARGEST_DP: Vec2 = vec2(800.0, 1280.0);

/// Runs `frame` whenever a frame is due, until it gives `false` or the window is closed.
/// `make` builds it once there is a GL context. On the web this returns at once.
pub fn run<F>(size: (u32, u32), make: impl FnOnce(&mut Window) -> F + 'static) -> Result<(), String>
where
    F: FnMut(&mut Window) -> bool,
{
    let frames = async {
        macroquad::input::simulate_mouse_with_touch(false);
        #[cfg(target_arch = "wasm32")]
        system::report_panics();
        #[cfg(target_os = "linux")]
        super::x11::start();
        #[cfg(windows)]
        miniquad::window::set_ime_enabled(false);
        let mut window = Window {
            subscriber: register_input_subscriber(),
            focused: true,
            #[cfg(desktop)]
            gamepads: Default::default(),
        };
        let mut frame = make(&mut window);
        while frame(&mut window) {
            macroquad::window::next_frame().await;
        }
    };
    without_display_panic(|| macroquad::Window::from_config(configure(size), frames))
}

fn configure((width, height): (u32, u32)) -> Conf {
    let mut window = miniquad::conf::Conf {
        window_title: "Pocket Arcade".into(),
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
    #[cfg(target_os = "linux")]
    {
        window.platform.linux_wm_class = super::x11::WINDOW_CLASS;
    }
    let update_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    Conf { miniquad_conf: window, update_on: Some(update_on), ..Default::default() }
}

/// miniquad panics where it finds no display or no OpenGL; this makes that one line.
#[cfg(target_os = "linux")]
fn without_display_panic(open: impl FnOnce()) -> Result<(), String> {
    use std::panic;
    static CAUSE: std::sync::OnceLock<String> = std::sync::OnceLock::new();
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
    panic::catch_unwind(panic::AssertUnwindSafe(open)).map_err(|panic| match CAUSE.get() {
        Some(cause) => format!(
            "cannot open a window: no X11 display with OpenGL was found; check DISPLAY ({cause})"
        ),
        None => panic::resume_unwind(panic),
    })
}

#[cfg(not(target_os = "linux"))]
fn without_display_panic(open: impl FnOnce()) -> Result<(), String> {
    open();
    Ok(())
}

pub struct Window {
    subscriber: usize,
    focused: bool,
    #[cfg(desktop)]
    gamepads: super::gamepad::Gamepads,
}

impl Window {
    pub fn size_pixels(&self) -> Vec2 {
        Vec2::from(miniquad::window::screen_size()).max(Vec2::ONE)
    }

    pub fn pixels_per_dp(&self) -> f32 {
        let size = self.size_pixels();
        let upright = vec2(size.min_element(), size.max_element());
        let grown = system::pixels_per_dp().max((upright / LARGEST_DP).min_element());
        grown.min((upright / SMALLEST_DP).min_element())
    }

    /// X11 alone takes the size of a new window to be in pixels, which is tiny on a dense screen.
    pub fn grow_to_density(&self) {
        if cfg!(target_os = "linux") && system::pixels_per_dp() > 1.0 {
            let size = (self.size_pixels() * system::pixels_per_dp()).as_uvec2();
            miniquad::window::set_window_size(size.x, size.y);
        }
    }

    /// Every event since the last call: polling would lose a tap shorter than a frame.
    pub fn events(&mut self) -> Vec<InputEvent> {
        let mut collector = Collector {
            events: Vec::new(),
            pixels_per_dp: self.pixels_per_dp(),
            focused: self.focused,
        };
        repeat_all_miniquad_input(&mut collector, self.subscriber);
        // macroquad keeps typed letters until they are asked for.
        macroquad::input::clear_input_queue();
        self.focused = collector.focused;
        #[cfg(target_os = "linux")]
        super::x11::note_frame(self.focused);
        #[cfg(desktop)]
        collector.events.extend(self.gamepads.events(self.focused));
        collector.events
    }

    /// The app has left a phone's screen: this frame is the last until it is back.
    pub fn is_in_background(&self) -> bool {
        cfg!(target_os = "android") && !self.focused
    }

    /// Whether there is an input device that only a frame can hear.
    pub fn needs_polling(&self) -> bool {
        #[cfg(desktop)]
        return self.gamepads.need_polling();
        #[cfg(not(desktop))]
        false
    }

    pub fn with_gl<T>(&mut self, draw: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
        #[expect(clippy::disallowed_methods, reason = "the borrow ends with this call")]
        // SAFETY: nothing else of macroquad's is called while `draw` holds the context.
        draw(unsafe { macroquad::window::get_internal_gl() }.quad_context)
    }
}

struct Collector {
    events: Vec<InputEvent>,
    pixels_per_dp: f32,
    focused: bool,
}

impl Collector {
    fn pointer(&mut self, id: u64, phase: Phase, x: f32, y: f32) {
        self.events.push(InputEvent::Pointer { id, phase, at: vec2(x, y) / self.pixels_per_dp });
    }
}

impl EventHandler for Collector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer(MOUSE_POINTER, Phase::Move, x, y);
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.events.extend((y != 0.0).then(|| InputEvent::Wheel(y.signum())));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.pointer(MOUSE_POINTER, Phase::Down, x, y),
            MouseButton::Right => {
                self.events
                    .extend([InputEvent::KeyDown, InputEvent::KeyUp].map(|e| e(Key::MouseRight)));
            }
            MouseButton::Middle | MouseButton::Unknown => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.pointer(MOUSE_POINTER, Phase::Up, x, y);
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.pointer(id, phase, x, y);
    }

    fn char_event(&mut self, letter: char, mods: KeyMods, _repeat: bool) {
        if !mods.ctrl && !mods.logo {
            self.events.push(InputEvent::Typed(letter));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, _mods: KeyMods, _repeat: bool) {
        self.events.extend(Key::from_code(code).map(InputEvent::KeyDown));
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        self.events.extend(Key::from_code(code).map(InputEvent::KeyUp));
    }

    fn window_minimized_event(&mut self) {
        self.focused = false;
        self.events.push(InputEvent::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.focused = true;
        // A window that first takes focus reports a loss and a gain together.
        self.events
            .pop_if(|last| *last == InputEvent::FocusLost && macroquad::time::get_time() < 2.0);
    }
}
