//! Lists the events that miniquad has had since the last frame.

use glam::vec2;
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::event::{MOUSE_POINTER, Phase};
use super::input::RawInput;
use super::key::Key;
use super::workarounds::{Host, ThisHost};

/// Every event: polling would lose a tap shorter than a frame.
pub fn collect(subscriber: usize) -> Vec<RawInput> {
    let mut collector = Collector(Vec::new());
    macroquad::input::utils::repeat_all_miniquad_input(&mut collector, subscriber);
    // macroquad keeps typed letters until they are asked for.
    macroquad::input::clear_input_queue();
    if ThisHost::reads_keys() {
        collector.0.retain(|raw| !matches!(raw, RawInput::KeyDown(..) | RawInput::Typed(..)));
    }
    collector.0
}

struct Collector(Vec<RawInput>);

impl Collector {
    fn pointer(&mut self, id: u64, phase: Phase, x: f32, y: f32) {
        self.0.push(RawInput::Pointer { id, phase, pixel: vec2(x, y) });
    }
}

impl EventHandler for Collector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer(MOUSE_POINTER, Phase::Move, x, y);
    }

    /// Only X11's wheel comes this way, in whole notches.
    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.0.push(RawInput::Wheel { notches: vec2(x, y), zooms: false });
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.pointer(MOUSE_POINTER, Phase::Down, x, y),
            MouseButton::Right => self.0.extend(RawInput::click(Key::MouseRight)),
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
        self.0.push(RawInput::Typed(letter, mods));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _repeat: bool) {
        self.0.extend(Key::from_code(code).map(|key| RawInput::KeyDown(key, mods)));
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        self.0.extend(Key::from_code(code).map(RawInput::KeyUp));
    }

    fn window_minimized_event(&mut self) {
        self.0.extend(ThisHost::has_lost_focus().then_some(RawInput::Focus(false)));
    }

    fn window_restored_event(&mut self) {
        // A window that first takes focus reports a loss and a gain together.
        let is_new = macroquad::time::get_time() < 2.0;
        self.0.pop_if(|last| is_new && matches!(last, RawInput::Focus(false)));
        self.0.push(RawInput::Focus(true));
    }
}
