//! Desktop gamepads, as presses of the `Pad…` and `Pad2…` keys.

mod pad;
// gilrs cannot be built on a Linux without libudev's headers.
#[cfg_attr(target_os = "linux", path = "joydev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "polled.rs")]
mod devices;

use std::time::{Duration, Instant};

use super::event::InputEvent;
use super::key::Key;
use devices::Devices;
use pad::Held;

/// A press that has waited this long for a frame was meant for another window.
const STALE: Duration = Duration::from_secs(1);

/// What a device holds from now on, or `None` once it is unplugged.
struct Report {
    device: usize,
    held: Option<Held>,
    at: Instant,
}

#[derive(Default)]
pub struct Gamepads {
    devices: Devices,
    seats: Seats,
}

impl Gamepads {
    pub fn events(&mut self, focused: bool) -> Vec<InputEvent> {
        let reports = self.devices.reports();
        reports.iter().flat_map(|report| self.seats.apply(report, focused)).collect()
    }

    /// Whether a pad is connected that cannot wake an idle window.
    pub fn need_polling(&self) -> bool {
        self.devices.need_polling()
    }
}

/// Each player's device and what it holds. A pad takes a seat with its first press,
/// so one that lies unused is in nobody's way.
#[derive(Default)]
struct Seats([Option<(usize, Held)>; 2]);

impl Seats {
    fn apply(&mut self, report: &Report, focused: bool) -> Vec<InputEvent> {
        let held = report.held.unwrap_or_default();
        let is_for_us = focused && report.at.elapsed() < STALE;
        let own = self.0.iter().position(|seat| seat.is_some_and(|(id, _)| id == report.device));
        let free = self.0.iter().position(Option::is_none);
        let Some(seat) = own.or(free.filter(|_| is_for_us && held.values().any(|&down| down)))
        else {
            return Vec::new();
        };
        let before = self.0[seat].map(|(_, held)| held).unwrap_or_default();
        self.0[seat] = report.held.map(|held| (report.device, held));
        let buttons = Key::PAD_BUTTONS.iter();
        let released = buttons.clone().filter(|&&[button, _]| before[button] && !held[button]);
        let pressed = buttons.filter(|&&[button, _]| is_for_us && held[button] && !before[button]);
        let released = released.map(|keys| InputEvent::KeyUp(keys[seat]));
        released.chain(pressed.map(|keys| InputEvent::KeyDown(keys[seat]))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::pad::Pad;
    use super::*;
    use InputEvent::{KeyDown, KeyUp};

    fn holding(device: usize, keys: &[Key]) -> Report {
        let mut pad = Pad::default();
        keys.iter().for_each(|&key| pad.press(key, true));
        Report { device, held: Some(pad.held()), at: Instant::now() + STALE * 60 }
    }

    #[test]
    fn the_first_two_pads_to_be_pressed_are_the_players() {
        let mut seats = Seats::default();
        assert_eq!(seats.apply(&holding(0, &[]), true), []);
        assert_eq!(seats.apply(&holding(7, &[Key::PadA]), true), [KeyDown(Key::PadA)]);
        assert_eq!(seats.apply(&holding(0, &[Key::PadStart]), true), [KeyDown(Key::Pad2Start)]);
        assert_eq!(seats.apply(&holding(3, &[Key::PadA]), true), []);
        let events = seats.apply(&holding(7, &[Key::PadUp]), true);
        assert_eq!(events, [KeyUp(Key::PadA), KeyDown(Key::PadUp)]);
    }

    #[test]
    fn an_unplugged_pad_lets_go_and_gives_up_its_seat() {
        let mut seats = Seats::default();
        seats.apply(&holding(0, &[Key::PadLeft]), true);
        let gone = Report { held: None, ..holding(0, &[]) };
        assert_eq!(seats.apply(&gone, true), [KeyUp(Key::PadLeft)]);
        assert_eq!(seats.apply(&holding(1, &[Key::PadB]), true), [KeyDown(Key::PadB)]);
    }

    #[test]
    fn presses_meant_for_another_window_do_nothing() {
        let mut seats = Seats::default();
        seats.apply(&holding(0, &[Key::PadA]), true);
        assert_eq!(seats.apply(&holding(0, &[Key::PadB]), false), [KeyUp(Key::PadA)]);
        let old = Report { at: Instant::now() - STALE, ..holding(0, &[Key::PadB, Key::PadX]) };
        assert_eq!(seats.apply(&old, true), []);
    }
}
