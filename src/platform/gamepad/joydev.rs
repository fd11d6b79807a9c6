//! Linux gamepads, read from the kernel's `/dev/input/js*` files by threads that wake the window.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Report;
use super::pad::{Held, Pad};
use crate::platform::Key::{self, *};
use crate::platform::workarounds::x11;

const MAX_DEVICES: usize = 16;
const SEARCH_EVERY: Duration = Duration::from_secs(2);

// From the kernel's `input-event-codes.h` and `joystick.h`.
const BTN_MISC: usize = 0x100;
const BTN_JOYSTICK: usize = 0x120;
const BTN_GAMEPAD: usize = 0x130;
const BTN_DPAD_UP: usize = 0x220;
const ABS_X: usize = 0x00;
const ABS_Y: usize = 0x01;
const ABS_HAT0X: usize = 0x10;
const ABS_HAT0Y: usize = 0x11;
const JS_EVENT_BUTTON: u8 = 0x01;
const JS_EVENT_AXIS: u8 = 0x02;
const JS_EVENT_INIT: u8 = 0x80;

/// Runs of codes, by the first of each. Plain USB pads call themselves joysticks.
const KEYS: [(usize, &[Key]); 5] = [
    (BTN_JOYSTICK, &[PadA, PadB, PadX, PadY, PadL, PadR, PadL, PadR, PadSelect, PadStart]),
    (BTN_GAMEPAD, &[PadA, PadB]),
    (BTN_GAMEPAD + 3, &[PadX, PadY]),
    (BTN_GAMEPAD + 6, &[PadL, PadR, PadL, PadR, PadSelect, PadStart]),
    (BTN_DPAD_UP, &[PadUp, PadDown, PadLeft, PadRight]),
];
/// The drivers for Sony's and Nintendo's pads have X and Y the other way round.
const SWAPPED_VENDORS: [&str; 2] = ["054c", "057e"];

pub struct Devices(Receiver<Report>);

impl Default for Devices {
    fn default() -> Self {
        let (sender, reports) = mpsc::channel();
        thread::spawn(move || {
            watch(move |device, held| {
                if sender.send(Report { device, held, at: Instant::now() }).is_ok() {
                    x11::wake_if_focused();
                }
            })
        });
        Self(reports)
    }
}

impl Devices {
    pub(super) fn reports(&mut self) -> Vec<Report> {
        self.0.try_iter().collect()
    }

    pub fn need_polling(&self) -> bool {
        false
    }
}

/// Keeps a reader going for each pad that is plugged in.
fn watch(report: impl Fn(usize, Option<Held>) + Clone + Send + 'static) -> ! {
    let mut readers: [Option<JoinHandle<()>>; MAX_DEVICES] = Default::default();
    loop {
        for (device, reader) in readers.iter_mut().enumerate() {
            if reader.as_ref().is_none_or(JoinHandle::is_finished)
                && let Some(layout) = Layout::of(format!("/sys/class/input/js{device}/device"))
                && let Ok(file) = File::open(format!("/dev/input/js{device}"))
            {
                let report = report.clone();
                let read = move || layout.read(file, |held| report(device, held));
                *reader = Some(thread::spawn(read));
            }
        }
        thread::sleep(SEARCH_EVERY);
    }
}

/// What a device's numbered buttons and axes stand for.
struct Layout {
    buttons: Vec<Option<Key>>,
    axes: Vec<usize>,
}

impl Layout {
    fn of(folder: impl AsRef<Path>) -> Option<Self> {
        let text = |name| fs::read_to_string(folder.as_ref().join(name)).ok();
        Self::parse(&text("capabilities/key")?, &text("capabilities/abs")?, &text("id/vendor")?)
    }

    /// Gives `None` for the motion sensors and tablets that also appear as joysticks.
    fn parse(keys: &str, axes: &str, vendor: &str) -> Option<Self> {
        let mut codes: Vec<_> = set_bits(keys).filter(|&code| code >= BTN_MISC).collect();
        // The kernel numbers these last.
        codes.sort_by_key(|&code| code < BTN_JOYSTICK);
        let swapped = SWAPPED_VENDORS.contains(&vendor.trim());
        let key_of = |code: usize| match KEYS
            .iter()
            .find_map(|(first, keys)| keys.get(code.checked_sub(*first)?))?
        {
            PadX if swapped => Some(PadY),
            PadY if swapped => Some(PadX),
            &key => Some(key),
        };
        let buttons: Vec<_> = codes.into_iter().map(key_of).collect();
        buttons.contains(&Some(PadA)).then(|| Self { buttons, axes: set_bits(axes).collect() })
    }

    /// Reports each change in what is held, and `None` when the device has gone.
    fn read(&self, mut device: impl Read, mut report: impl FnMut(Option<Held>)) {
        let mut pad = Pad::default();
        let mut event = [0; 8];
        while device.read_exact(&mut event).is_ok() {
            let before = pad.held();
            self.apply(event, &mut pad);
            if pad.held() != before {
                report(Some(pad.held()));
            }
        }
        report(None);
    }

    fn apply(&self, [.., low, high, kind, number]: [u8; 8], pad: &mut Pad) {
        let value = i16::from_ne_bytes([low, high]);
        let number = usize::from(number);
        let mut hat = |less, more| {
            pad.press(less, value < 0);
            pad.press(more, value > 0);
        };
        match (kind & !JS_EVENT_INIT, self.buttons.get(number), self.axes.get(number)) {
            (JS_EVENT_BUTTON, Some(&Some(key)), _) => pad.press(key, value != 0),
            (JS_EVENT_AXIS, _, Some(&ABS_HAT0X)) => hat(PadLeft, PadRight),
            (JS_EVENT_AXIS, _, Some(&ABS_HAT0Y)) => hat(PadUp, PadDown),
            (JS_EVENT_AXIS, _, Some(&axis @ (ABS_X | ABS_Y))) => {
                pad.tilt(axis, f32::from(value) / f32::from(i16::MAX));
            }
            _ => {}
        }
    }
}

/// Reads a bitmap as sysfs prints it: machine words in hex, the highest first.
fn set_bits(bitmap: &str) -> impl Iterator<Item = usize> {
    const BITS: usize = usize::BITS as usize;
    bitmap.split_whitespace().rev().enumerate().flat_map(|(index, word)| {
        let word = usize::from_str_radix(word, 16).unwrap_or(0);
        (0..BITS).filter(move |bit| word >> bit & 1 == 1).map(move |bit| index * BITS + bit)
    })
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;

    const XBOX: [&str; 3] = ["7cdb000000000000 0 0 0 0\n", "3003f\n", "045e\n"];
    const SONY: [&str; 3] = ["7fdb000000000000 0 0 0 0\n", "3003f\n", "054c\n"];
    const PLAIN: [&str; 3] = ["3ff00000001 0 0 0 0\n", "3\n", "0079\n"];

    /// The names of what is held after each change.
    fn play([keys, axes, vendor]: [&str; 3], events: &[(u8, u8, i16)]) -> Vec<String> {
        let bytes = events.iter().flat_map(|&(kind, number, value)| {
            let [low, high] = value.to_ne_bytes();
            [0, 0, 0, 0, low, high, kind, number]
        });
        let names = |held: Held| {
            let keys = held.into_iter();
            keys.filter(|(_, down)| *down).map(|(key, _)| &key.name()[3..]).collect()
        };
        let mut changes = Vec::new();
        let layout = Layout::parse(keys, axes, vendor).unwrap();
        layout.read(&bytes.collect::<Vec<_>>()[..], |held| {
            changes.push(held.map_or("gone".into(), names));
        });
        changes
    }

    fn buttons(device: [&str; 3]) -> String {
        let taps = (0..16).flat_map(|number| [1, 0].map(|down| (JS_EVENT_BUTTON, number, down)));
        play(device, &taps.collect::<Vec<_>>()).concat()
    }

    #[test]
    fn each_kind_of_pad_has_its_buttons_in_the_same_places() {
        assert_eq!(buttons(XBOX), "ABXYLRSelectStartgone");
        assert_eq!(buttons(SONY), "ABYXLRLRSelectStartgone");
        assert_eq!(buttons(PLAIN), "ABXYLRLRSelectStartgone");
    }

    #[test]
    fn the_stick_and_the_hat_steer_and_other_axes_do_not() {
        let resting_trigger = (JS_EVENT_AXIS | JS_EVENT_INIT, 2, -32_767);
        let moves = [(0, 900), (1, -30_000), (6, 32_767), (1, 0), (6, 0), (7, 32_767), (200, 1)];
        let mut events = vec![resting_trigger];
        events.extend(moves.map(|(axis, value)| (JS_EVENT_AXIS, axis, value)));
        assert_eq!(play(XBOX, &events), ["Up", "UpRight", "Right", "", "Down", "gone"]);
    }

    #[test]
    fn a_motion_sensor_or_a_mouse_is_no_gamepad() {
        assert!(Layout::parse("0\n", "3f\n", "054c\n").is_none());
        assert!(Layout::parse("1f0000 0 0 0 0\n", "3\n", "80ee\n").is_none());
    }
}
