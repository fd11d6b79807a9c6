//! Fingers and the mouse on the building: which gestures edit, and which move the camera.

use super::Play;
use super::camera::Framing;
use crate::audio::cues;
use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Lift, Place};
use crate::games::lift::view::text;
use crate::games::lift::view::world::Lens;
use crate::games::lift::view::world::lens::{ROOMS, SLOTS};
use crate::ui::motion::approach;
use crate::ui::{Gesture, Gestures, Key, Rect, Ui, Vec2, Wheel, tr, vec2};

/// A drag this near the view's edge scrolls it, faster the deeper it goes.
const EDGE: f32 = 36.0;
const EDGE_SPEED: f32 = 6.5;
const FLING_SECONDS: f32 = 0.22;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Drag {
    #[default]
    None,
    /// It has begun, but its direction is not known yet.
    Starting,
    Scrolling,
    /// With the finger's place, and the way that it has come.
    Editing(Vec2, Vec2),
}

/// What a tap did. A quick second one calls for the overview only if the first just selected.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tap {
    #[default]
    Selected,
    Edited,
    ZoomedIn,
}

#[derive(Default)]
pub struct Pointer {
    gestures: Gestures,
    drag: Drag,
    /// Of a scrolling finger, in dp a second.
    velocity: Vec2,
    last_tap: Tap,
    mouse: Option<Vec2>,
}

impl Pointer {
    /// Where a finger rests, and how far it is toward a long press.
    pub fn hold(&self) -> Option<(Vec2, f32)> {
        self.gestures.hold()
    }

    pub fn is_busy(&self) -> bool {
        self.drag != Drag::None || self.hold().is_some()
    }
}

impl Play {
    pub(super) fn read_pointer(&mut self, ui: &mut Ui, lift: &Lift, framing: &Framing) {
        mark_cores(ui, lift, self.camera.lens(framing));
        let touches = ui.surface("lift.building", &tr!("lift.building"), ui.screen);
        let mut scrolled = Vec2::ZERO;
        for gesture in self.pointer.gestures.update(&touches, ui.dt) {
            if let Gesture::Drag { delta, .. } = gesture {
                scrolled += delta;
            }
            self.follow(ui, lift, framing, gesture);
        }
        let (Pointer { velocity, .. }, now) = (&mut self.pointer, scrolled / ui.dt.max(0.004));
        *velocity = vec2(
            approach(velocity.x, now.x, 20.0, ui.dt),
            approach(velocity.y, now.y, 20.0, ui.dt),
        );
        if let Drag::Editing(finger, way) = self.pointer.drag {
            // Only the edge that the finger has moved toward scrolls, and only while the shaft follows.
            let inner = framing.view.inset_xy(0.0, EDGE);
            let depth =
                (finger.y.clamp(inner.y, inner.bottom()) - finger.y).clamp(-2.0 * EDGE, 2.0 * EDGE);
            let is_stuck = self.controls.draft.is_some_and(|draft| draft.held_back.is_some());
            if depth * way.y < 0.0 && !is_stuck {
                self.camera.drag(framing, vec2(0.0, depth * EDGE_SPEED * ui.dt));
            }
            self.stretch(ui, lift, self.camera.lens(framing).floor_at(finger.y));
        }
        self.read_wheel(ui, framing);
        // The keys act where the mouse has moved to.
        let moved = ui.hover().is_some_and(|at| self.pointer.mouse.replace(at) != Some(at));
        if moved || !ui.uses_keys() {
            self.cursor = ui.hover().and_then(|at| self.camera.lens(framing).spot(lift, at));
        }
    }

    fn follow(&mut self, ui: &mut Ui, lift: &Lift, framing: &Framing, gesture: Gesture) {
        let lens = self.camera.lens(framing);
        match gesture {
            Gesture::DoubleTap(_) if self.pointer.last_tap == Tap::ZoomedIn => {}
            Gesture::DoubleTap(_) if self.pointer.last_tap == Tap::Selected => {
                if !matches!(self.controls.focus, Focus::Item(_)) {
                    self.controls.focus = Focus::Nothing;
                }
                self.camera.toggle_overview();
            }
            Gesture::Tap(at) if self.camera.is_far(framing) => {
                let tower = lift.building.towers.len() > 1 && at.x > framing.view.centre().x;
                self.destination = Some(Place::new(tower.into(), lens.floor_at(at.y)));
                self.pointer.last_tap = Tap::ZoomedIn;
                ui.play(cues::TAP);
            }
            Gesture::Tap(at) | Gesture::DoubleTap(at) => self.tap(ui, lift, lens, at),
            Gesture::LongPress(at) => {
                match self.aim(lift, lens, at).and_then(|spot| spot.demolition(lift)) {
                    Some(command) => self.commands.push(command),
                    None => self.pointer.gestures.decline_long_press(),
                }
            }
            Gesture::DragStart(_) => self.pointer.drag = Drag::Starting,
            Gesture::Drag { from, to, delta } => {
                if self.pointer.drag == Drag::Starting {
                    self.controls.draft = None;
                    let spot = self
                        .aim_drag(lift, lens, from)
                        .filter(|_| delta.y.abs() > delta.x.abs() * 0.6);
                    if let Some(Err(refusal)) = spot.map(|spot| self.controls.grab(lift, spot)) {
                        self.refuse(ui, text::refusal(refusal));
                    }
                }
                if self.controls.draft.is_some() {
                    self.pointer.drag = Drag::Editing(to, to - from);
                    self.stretch(ui, lift, lens.floor_at(to.y));
                } else {
                    self.pointer.drag = Drag::Scrolling;
                    self.camera.drag(framing, delta);
                }
            }
            Gesture::DragEnd { from, to } => {
                if std::mem::take(&mut self.pointer.drag) == Drag::Scrolling {
                    self.camera.glide(framing, self.pointer.velocity * FLING_SECONDS);
                    self.camera.settle(framing, to - from);
                }
                self.commands.extend(self.controls.release());
            }
            Gesture::Pinch { centre, zoom, pan } => {
                self.camera.magnify(framing, centre, zoom);
                self.camera.glide(framing, pan);
            }
            Gesture::Cancel => (self.pointer.drag, self.controls.draft) = (Drag::None, None),
        }
    }

    fn tap(&mut self, ui: &mut Ui, lift: &Lift, lens: Lens, at: Vec2) {
        let (spot, before) = (self.aim(lift, lens, at), self.controls.focus);
        if let Some(rider) = spot.and_then(|spot| self.rider_in_car(lift, spot)) {
            self.controls.focus = Focus::Rider(rider);
            self.pointer.last_tap = Tap::Selected;
            return self.answer_tap(ui, before, false);
        }
        let rider = spot.and_then(|spot| self.rider_near(lift, lens, spot, at));
        let command = self.controls.tap(lift, spot, rider);
        self.pointer.last_tap = command.map_or(Tap::Selected, |_| Tap::Edited);
        self.commands.extend(command);
        self.answer_tap(ui, before, command.is_some());
    }

    /// Every tap gets an answer: a sound for a new selection, or a word on what it should have been.
    pub(super) fn answer_tap(&mut self, ui: &mut Ui, before: Focus, edited: bool) {
        match self.controls.focus {
            focus if focus != before => ui.play(cues::TAP),
            Focus::Item(_) if !edited => self.refuse(ui, tr!("lift.refusal.needs_shaft")),
            _ => {}
        }
    }

    fn read_wheel(&mut self, ui: &Ui, framing: &Framing) {
        // Beside a wide view, the wheel belongs to the list of shafts.
        let wheel = ui.wheel_over(Rect { y: 0.0, h: ui.screen.h, ..framing.view.inset(-48.0) });
        let Some(at) = ui.hover().filter(|_| wheel != Wheel::default()) else { return };
        let held = |keys: [Key; 2]| keys.into_iter().any(|key| ui.key_held(key));
        let zooms = held([Key::LeftControl, Key::RightControl]);
        let zoom = if zooms { wheel.zoom() } else { wheel.pinch };
        if zoom != 1.0 {
            self.camera.magnify(framing, at, zoom);
        }
        if !zooms {
            let way = if held([Key::LeftShift, Key::RightShift]) { Vec2::X } else { Vec2::Y };
            self.camera.glide(framing, wheel.shift(way));
        }
    }
}

/// Names each tower's columns in the widget list, so that outside programs can find floors to drag.
fn mark_cores(ui: &mut Ui, lift: &Lift, lens: Lens) {
    for (tower, number) in lift.building.towers.iter().zip(0..) {
        let across = [ROOMS, lens.section.tower_width() - SLOTS];
        let core = lens.block(number, across, [0.0, tower.height().into()]);
        ui.surface(&format!("lift.core.{number}"), "", core);
    }
}
