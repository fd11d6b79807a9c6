//! Keys and gamepads: a cursor on the building that does all that a finger does.

use super::Play;
use super::camera::Framing;
use super::rider_panel::{company, next_after};
use crate::audio::cues;
use crate::games::lift::controls::{Focus, Lane, Spot};
use crate::games::lift::sim::{Command, GROUND, Lift, Place, Preset, Whereabouts};
use crate::games::lift::view::text;
use crate::ui::{Action, Key, Ui};

const fn action(id: &'static str, keys: &'static [Key]) -> Action {
    Action { id, keys }
}

const UP: Action = action("lift.up", &[Key::Up, Key::W, Key::PadUp]);
const DOWN: Action = action("lift.down", &[Key::Down, Key::S, Key::PadDown]);
const LEFT: Action = action("lift.left", &[Key::Left, Key::A, Key::PadLeft]);
const RIGHT: Action = action("lift.right", &[Key::Right, Key::D, Key::PadRight]);
const LEAP_UP: Action = action("lift.leap_up", &[Key::PageUp]);
const LEAP_DOWN: Action = action("lift.leap_down", &[Key::PageDown]);
pub const ACT: Action = action("lift.act", &[Key::Enter, Key::KpEnter, Key::PadA]);
const DEMOLISH: Action = action("lift.demolish", &[Key::Delete, Key::Backspace, Key::PadX]);
const TAKE_BACK: Action = action("lift.take_back", &[Key::R]);
/// The next preset of the selected shaft, or else the next item in hand.
const CYCLE: Action = action("lift.cycle", &[Key::E, Key::PadY]);
const UNDO: Action = action("lift.undo", &[Key::Z, Key::PadL]);
const CLOCK: Action = action("lift.clock", &[Key::Space]);
const FASTER: Action = action("lift.faster", &[Key::F, Key::PadR]);
const SPEEDS: [Action; 3] = [
    action("lift.speed1", &[Key::Key1]),
    action("lift.speed2", &[Key::Key2]),
    action("lift.speed4", &[Key::Key3, Key::Key4]),
];
const OVERVIEW: Action = action("lift.overview", &[Key::O, Key::Tab, Key::PadSelect]);
const ZOOM_IN: Action = action("lift.zoom_in", &[Key::Equal, Key::KpAdd]);
const ZOOM_OUT: Action = action("lift.zoom_out", &[Key::Minus, Key::KpSubtract]);
const WARNING: Action = action("lift.warning", &[Key::N]);

pub const ACTIONS: &[Action] = &[
    ACT, DEMOLISH, CYCLE, TAKE_BACK, UNDO, CLOCK, FASTER, SPEEDS[0], SPEEDS[1], SPEEDS[2],
    OVERVIEW, WARNING, ZOOM_IN, ZOOM_OUT, UP, DOWN, LEFT, RIGHT, LEAP_UP, LEAP_DOWN,
];

pub const MAIN_ACTIONS: [Action; 8] =
    [ACT, CYCLE, TAKE_BACK, DEMOLISH, UNDO, CLOCK, FASTER, OVERVIEW];

const LEAP_FLOORS: i16 = 10;

impl Play {
    pub(super) fn read_keys(&mut self, ui: &mut Ui, lift: &Lift, framing: &Framing) {
        ui.claim_keys();
        if (self.controls.draft.is_some() || self.controls.focus != Focus::Nothing) && ui.back() {
            if self.controls.draft.take().is_none() {
                self.controls.focus = Focus::Nothing;
            }
            ui.animate();
        }
        self.read_clock_keys(ui);
        self.read_camera_keys(ui, lift, framing);
        self.move_cursor(ui, lift, framing);
        if ui.repeated(UNDO) && self.controls.draft.take().is_none() {
            self.commands.push(Command::Undo);
        }
        if ui.pressed(CYCLE) {
            self.cycle(lift);
        }
        let Some(cursor) = self.cursor else { return };
        if ui.pressed(ACT) {
            self.act(ui, lift, cursor);
        }
        let paints = self.controls.draft.is_some_and(|draft| draft.paints());
        if paints && !ui.held(ACT) && !self.pointer.is_busy() {
            self.commands.extend(self.controls.release());
        }
        if ui.pressed(DEMOLISH) {
            let selected = self.controls.selected(lift).map(|shaft| Command::Demolish(shaft.id));
            self.commands.extend(selected.or(cursor.demolition(lift)));
        }
        if ui.pressed(TAKE_BACK) {
            self.commands.extend(cursor.removal(lift));
        }
    }

    fn read_clock_keys(&mut self, ui: &Ui) {
        if ui.pressed(CLOCK) {
            self.set_speed(if self.shown_speed() == 0 { self.speed } else { 0 });
        }
        if ui.pressed(FASTER) {
            self.set_speed([1, 2, 4, 0, 0][usize::from(self.shown_speed())]);
        }
        if let Some(index) = SPEEDS.iter().position(|&speed| ui.pressed(speed)) {
            self.set_speed(1 << index);
        }
    }

    fn read_camera_keys(&mut self, ui: &Ui, lift: &Lift, framing: &Framing) {
        if ui.pressed(OVERVIEW) {
            self.camera.toggle_overview();
        }
        for (action, factor) in [(ZOOM_IN, 1.25), (ZOOM_OUT, 0.8)] {
            if ui.repeated(action) {
                self.camera.magnify(framing, framing.view.centre(), factor);
            }
        }
        if ui.pressed(WARNING) && !lift.alarms.is_empty() && self.controls.draft.is_none() {
            let here = self.cursor.map(|cursor| cursor.place);
            let last = lift.alarms.iter().position(|alarm| Some(alarm.place) == here);
            let place = lift.alarms[last.map_or(0, |last| (last + 1) % lift.alarms.len())].place;
            (self.cursor, self.destination) =
                (Some(Spot { place, lane: Lane::Rooms }), Some(place));
        }
    }

    fn move_cursor(&mut self, ui: &mut Ui, lift: &Lift, framing: &Framing) {
        let lens = self.camera.lens(framing);
        if !ui.uses_keys() {
            return;
        }
        let lanes = lanes(lift);
        let mut cursor = self.cursor.unwrap_or_else(|| {
            let tower = lens.spot(lift, framing.view.centre()).map_or(0, |spot| spot.place.tower);
            let floor = lens.floor_at(framing.view.bottom() - 4.0).min(lift.building.height(tower));
            Spot { place: Place::new(tower, floor), lane: Lane::Column(0) }
        });
        let way = |less, more| i16::from(ui.repeated(more)) - i16::from(ui.repeated(less));
        let (rise, aside) =
            (way(DOWN, UP) + LEAP_FLOORS * way(LEAP_DOWN, LEAP_UP), way(LEFT, RIGHT));
        if aside != 0 && self.controls.draft.is_none() {
            let index = lanes.iter().position(|&lane| lane == (cursor.place.tower, cursor.lane));
            let next = index.unwrap_or(0).saturating_add_signed(aside.into()).min(lanes.len() - 1);
            (cursor.place.tower, cursor.lane) = lanes[next];
        }
        let top = lift.building.height(cursor.place.tower);
        cursor.place.floor =
            (i16::from(cursor.place.floor) + rise).clamp(GROUND.into(), top.into()) as u8;
        if rise != 0 {
            self.stretch(ui, lift, cursor.place.floor);
            cursor.place.floor = self.controls.draft.map_or(cursor.place.floor, |draft| draft.tip);
        }
        if rise != 0 || aside != 0 {
            self.camera.reveal(framing, lens.world(lens.cell(cursor).centre()));
        }
        self.cursor = Some(cursor);
    }

    /// Begins or ends a drag where one would resize or build, and is a tap anywhere else.
    /// Painting stops lasts only while the key is held, so that a press switches one.
    fn act(&mut self, ui: &mut Ui, lift: &Lift, cursor: Spot) {
        let before = self.controls.focus;
        if self.controls.draft.is_some() {
            return self.commands.extend(self.controls.release());
        }
        if let Some(rider) = self.rider_in_car(lift, cursor) {
            self.controls.focus = Focus::Rider(rider);
            return self.answer_tap(ui, before, false);
        }
        let unselected = cursor.shaft(lift).is_some_and(|shaft| before != Focus::Shaft(shaft.id));
        if !unselected && !matches!(before, Focus::Item(_)) {
            if let Err(refusal) = self.controls.grab(lift, cursor) {
                return self.refuse(ui, text::refusal(refusal));
            }
            if self.controls.draft.is_some() {
                self.stretch(ui, lift, cursor.place.floor);
                return ui.play(cues::TAP);
            }
        }
        let queue = Whereabouts::Waiting { place: cursor.place, shaft: None, heading: None };
        let rider = (cursor.lane == Lane::Rooms).then(|| next_after(&company(lift, queue), before));
        let command = self.controls.tap(lift, Some(cursor), rider.flatten());
        self.commands.extend(command);
        self.answer_tap(ui, before, command.is_some());
    }

    fn cycle(&mut self, lift: &Lift) {
        if !lift.offer.is_empty() {
            return self.pick.reopen();
        }
        if let Some(shaft) = self.controls.selected(lift) {
            let sets =
                [Preset::All, Preset::Facilities, Preset::Ends].map(|p| lift.preset(shaft.id, p));
            let next =
                sets.iter().rposition(|&set| set == shaft.stops).map_or(0, |at| (at + 1) % 3);
            return self.commands.push(Command::Stops { shaft: shaft.id, stops: sets[next] });
        }
        let mut items = lift.items();
        items.dedup();
        let held = items.iter().position(|&item| self.controls.focus == Focus::Item(item));
        let next = items.get(held.map_or(0, |held| held + 1));
        self.controls.focus = next.map_or(Focus::Nothing, |&item| Focus::Item(item));
    }
}

/// The towers and lanes that the cursor visits, from left to right.
fn lanes(lift: &Lift) -> Vec<(u8, Lane)> {
    let inward = [Lane::Rooms].into_iter().chain((0..lift.site.columns).map(Lane::Column));
    let second = inward.clone().rev().map(|lane| (1, lane)).filter(|_| lift.building.height(1) > 0);
    inward.map(|lane| (0, lane)).chain(second).collect()
}
