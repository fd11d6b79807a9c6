//! Turns input as the systems give it into the arcade's: pixels to dp, and no shortcuts as game keys.

use glam::{Vec2, vec2};
use miniquad::KeyMods;

use super::event::{InputEvent, Phase};
use super::key::Key;

/// How far a notch of a tilted wheel moves things.
pub const NOTCH_DP: f32 = 64.0;
const ZOOM_PER_NOTCH: f32 = 1.2;
const CONTROLS: [Key; 2] = [Key::LeftControl, Key::RightControl];
const COMMANDS: [Key; 2] = [Key::LeftSuper, Key::RightSuper];

#[derive(Clone, Copy, Debug)]
pub enum RawInput {
    Pointer {
        id: u64,
        phase: Phase,
        pixel: Vec2,
    },
    /// Positive to move the content right and down. `zooms` is the system's own flag for Ctrl.
    Wheel {
        notches: Vec2,
        zooms: bool,
    },
    #[cfg(target_os = "macos")]
    Swipe {
        pixels: Vec2,
    },
    #[cfg(target_os = "macos")]
    Pinch(f32),
    KeyDown(Key, KeyMods),
    KeyUp(Key),
    Typed(char, KeyMods),
    Focus(bool),
}

impl RawInput {
    pub fn click(key: Key) -> [Self; 2] {
        [Self::KeyDown(key, KeyMods::default()), Self::KeyUp(key)]
    }
}

/// What the screen wants of the keyboard.
#[derive(Default)]
pub struct KeyNeeds {
    /// The open game's keys. Where Ctrl fires, holding it must not stop the steering.
    pub bound: Vec<Key>,
    /// A dialog has shortcuts of its own, such as Ctrl+V.
    pub takes_shortcuts: bool,
}

#[derive(Default)]
pub struct Interpreter {
    held_modifiers: Vec<Key>,
}

impl Interpreter {
    pub fn read(&mut self, raw: RawInput, pixels_per_dp: f32, needs: &KeyNeeds) -> Vec<InputEvent> {
        let event = match raw {
            RawInput::Pointer { id, phase, pixel } => {
                Some(InputEvent::Pointer { id, phase, at: pixel / pixels_per_dp })
            }
            RawInput::Wheel { notches, zooms } => return self.roll(notches, zooms),
            #[cfg(target_os = "macos")]
            RawInput::Swipe { pixels } => Some(InputEvent::Swipe(pixels / pixels_per_dp)),
            #[cfg(target_os = "macos")]
            RawInput::Pinch(ratio) => Some(InputEvent::Pinch(ratio)),
            RawInput::KeyDown(key, mods) => self.press(key, mods, needs),
            RawInput::KeyUp(key) => {
                self.held_modifiers.retain(|&held| held != key);
                Some(InputEvent::KeyUp(key))
            }
            RawInput::Typed(letter, mods) => {
                // Windows gives AltGr as Ctrl with Alt.
                let is_shortcut = mods.logo || mods.ctrl != mods.alt && !is_option(mods);
                (!is_shortcut && !letter.is_control()).then_some(InputEvent::Typed(letter))
            }
            RawInput::Focus(true) => None,
            RawInput::Focus(false) => {
                self.held_modifiers.clear();
                Some(InputEvent::FocusLost)
            }
        };
        event.into_iter().collect()
    }

    fn roll(&self, notches: Vec2, zooms: bool) -> Vec<InputEvent> {
        let zooms = zooms || CONTROLS.iter().any(|key| self.held_modifiers.contains(key));
        let upright = match zooms {
            true => InputEvent::Pinch(ZOOM_PER_NOTCH.powf(notches.y)),
            false => InputEvent::Wheel(notches.y),
        };
        let sideways = InputEvent::Swipe(vec2(notches.x * NOTCH_DP, 0.0));
        let events =
            [(notches.y != 0.0).then_some(upright), (notches.x != 0.0).then_some(sideways)];
        events.into_iter().flatten().collect()
    }

    fn press(&mut self, key: Key, mods: KeyMods, needs: &KeyNeeds) -> Option<InputEvent> {
        if CONTROLS.contains(&key) || COMMANDS.contains(&key) {
            self.held_modifiers.retain(|&held| held != key);
            self.held_modifiers.push(key);
            return Some(InputEvent::KeyDown(key));
        }
        let is_playing = |keys: [Key; 2]| {
            keys.iter().any(|key| self.held_modifiers.contains(key) && needs.bound.contains(key))
        };
        let is_chord = mods.ctrl && !is_playing(CONTROLS) || mods.logo && !is_playing(COMMANDS);
        let is_shortcut = mods.alt || is_chord && !needs.takes_shortcuts;
        // Android's Back carries whatever modifier was last left down.
        (!is_shortcut || key == Key::Back).then_some(InputEvent::KeyDown(key))
    }
}

/// In a browser on a Mac, Alt alone types letters.
fn is_option(mods: KeyMods) -> bool {
    super::IS_PAGE && mods.alt
}

#[cfg(test)]
mod tests {
    use super::*;
    use InputEvent::{KeyDown, KeyUp, Pinch, Swipe, Typed, Wheel};

    const NONE: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..NONE };

    fn read(raw: &[RawInput], needs: &KeyNeeds) -> Vec<InputEvent> {
        let mut interpreter = Interpreter::default();
        raw.iter().flat_map(|&raw| interpreter.read(raw, 2.0, needs)).collect()
    }

    #[test]
    fn a_key_with_ctrl_cmd_or_alt_is_no_game_key_but_its_release_is_heard() {
        for mods in [CTRL, KeyMods { alt: true, ..NONE }, KeyMods { logo: true, ..NONE }] {
            let raw = [
                RawInput::KeyDown(Key::E, mods),
                RawInput::Typed('e', mods),
                RawInput::KeyUp(Key::E),
            ];
            assert_eq!(read(&raw, &KeyNeeds::default()), [KeyUp(Key::E)]);
        }
    }

    #[test]
    fn a_tank_steers_while_the_ctrl_that_fires_is_held_and_only_that_one() {
        let needs = KeyNeeds { bound: vec![Key::RightControl], ..KeyNeeds::default() };
        let with =
            |held| read(&[RawInput::KeyDown(held, NONE), RawInput::KeyDown(Key::Up, CTRL)], &needs);
        assert_eq!(with(Key::RightControl), [KeyDown(Key::RightControl), KeyDown(Key::Up)]);
        assert_eq!(with(Key::LeftControl), [KeyDown(Key::LeftControl)]);
    }

    #[test]
    fn a_dialog_gets_ctrl_v_and_the_letters_of_altgr() {
        let needs = KeyNeeds { takes_shortcuts: true, ..KeyNeeds::default() };
        let raw = [
            RawInput::KeyDown(Key::V, CTRL),
            RawInput::Typed('v', CTRL),
            RawInput::Typed('ł', KeyMods { alt: true, ..CTRL }),
            RawInput::Typed('\r', NONE),
        ];
        assert_eq!(read(&raw, &needs), [KeyDown(Key::V), Typed('ł')]);
    }

    #[test]
    fn a_wheel_keeps_its_fractions_and_zooms_only_while_ctrl_is_down() {
        let roll = |x, y| RawInput::Wheel { notches: vec2(x, y), zooms: false };
        let raw = [
            roll(-0.5, 0.25),
            RawInput::KeyDown(Key::LeftControl, NONE),
            roll(0.0, 1.0),
            RawInput::Focus(false),
            roll(0.0, -1.0),
        ];
        let events = [
            Wheel(0.25),
            Swipe(vec2(-32.0, 0.0)),
            KeyDown(Key::LeftControl),
            Pinch(1.2),
            InputEvent::FocusLost,
            Wheel(-1.0),
        ];
        assert_eq!(read(&raw, &KeyNeeds::default()), events);
    }
}
