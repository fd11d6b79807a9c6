//! Windows and macOS gamepads, through gilrs. They are asked in each frame.

use std::collections::BTreeMap;
use std::time::Instant;

use gilrs::{Axis, Button, EventType, Gilrs};

use super::Report;
use super::pad::Pad;
use crate::platform::Key;

pub struct Devices {
    gilrs: Option<Gilrs>,
    pads: BTreeMap<usize, Pad>,
}

impl Default for Devices {
    fn default() -> Self {
        Self { gilrs: Gilrs::new().ok(), pads: BTreeMap::new() }
    }
}

impl Devices {
    pub(super) fn reports(&mut self) -> Vec<Report> {
        let events = std::iter::from_fn(|| self.gilrs.as_mut()?.next_event());
        let report = |event: gilrs::Event| {
            let device = event.id.into();
            let pad = self.pads.entry(device).or_default();
            match event.event {
                EventType::ButtonPressed(button, _) => press(pad, button, true),
                EventType::ButtonReleased(button, _) => press(pad, button, false),
                EventType::AxisChanged(Axis::LeftStickX, value, _) => pad.tilt(0, value),
                EventType::AxisChanged(Axis::LeftStickY, value, _) => pad.tilt(1, -value),
                EventType::Disconnected => drop(self.pads.remove(&device)),
                _ => {}
            }
            Report { device, held: self.pads.get(&device).map(Pad::held), at: Instant::now() }
        };
        events.map(report).collect()
    }

    pub fn need_polling(&self) -> bool {
        self.gilrs.as_ref().is_some_and(|gilrs| gilrs.gamepads().next().is_some())
    }
}

fn press(pad: &mut Pad, button: Button, down: bool) {
    let key = match button {
        Button::DPadUp => Key::PadUp,
        Button::DPadDown => Key::PadDown,
        Button::DPadLeft => Key::PadLeft,
        Button::DPadRight => Key::PadRight,
        Button::South => Key::PadA,
        Button::East => Key::PadB,
        Button::West => Key::PadX,
        Button::North => Key::PadY,
        Button::LeftTrigger | Button::LeftTrigger2 => Key::PadL,
        Button::RightTrigger | Button::RightTrigger2 => Key::PadR,
        Button::Select => Key::PadSelect,
        Button::Start => Key::PadStart,
        _ => return,
    };
    pad.press(key, down);
}
