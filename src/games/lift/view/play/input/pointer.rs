//! Fingers and the mouse on the building: which gestures edit, and which move the camera.

use super::{InputTargets, aim};
use crate::audio::cues;
use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Lift, Place};
use crate::games::lift::view::play::camera::{Camera, Framing};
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

    pub fn read(&mut self, ui: &mut Ui, input: &mut InputTargets) {
        let InputTargets { lift, framing, .. } = *input;
        mark_cores(ui, lift, input.lens());
        let touches = ui.surface("lift.building", &tr!("lift.building"), ui.screen);
        let mut scrolled = Vec2::ZERO;
        for gesture in self.gestures.update(&touches, ui.dt) {
            if let Gesture::Drag { delta, .. } = gesture {
                scrolled += delta;
            }
            self.follow(ui, input, gesture);
        }
        let now = scrolled / ui.dt.max(0.004);
        let smoothed = |from, to| approach(from, to, 20.0, ui.dt);
        self.velocity = vec2(smoothed(self.velocity.x, now.x), smoothed(self.velocity.y, now.y));
        if let Drag::Editing(finger, way) = self.drag {
            // Only the edge that the finger has moved toward scrolls, and only while the shaft follows.
            let inner = framing.view.inset_xy(0.0, EDGE);
            let depth =
                (finger.y.clamp(inner.y, inner.bottom()) - finger.y).clamp(-2.0 * EDGE, 2.0 * EDGE);
            let is_stuck = input.editor.draft().is_some_and(|draft| draft.held_back.is_some());
            if depth * way.y < 0.0 && !is_stuck {
                input.camera.drag(framing, vec2(0.0, depth * EDGE_SPEED * ui.dt));
            }
            input.stretch(ui, input.lens().floor_at(finger.y));
        }
        read_wheel(ui, input.camera, framing);
        // The keys act where the mouse has moved to.
        let moved = ui.hover().is_some_and(|at| self.mouse.replace(at) != Some(at));
        if moved || !ui.uses_keys() {
            input.editor.set_cursor(ui.hover().and_then(|at| input.lens().spot(lift, at)));
        }
    }

    fn follow(&mut self, ui: &mut Ui, input: &mut InputTargets, gesture: Gesture) {
        let InputTargets { lift, framing, .. } = *input;
        let lens = input.lens();
        match gesture {
            Gesture::DoubleTap(_) if self.last_tap == Tap::ZoomedIn => {}
            Gesture::DoubleTap(_) if self.last_tap == Tap::Selected => {
                if !matches!(input.editor.focus(), Focus::Item(_)) {
                    input.editor.set_focus(Focus::Nothing);
                }
                input.camera.toggle_overview();
            }
            Gesture::Tap(at) if input.camera.is_far(framing) => {
                let tower = lift.building.towers.len() > 1 && at.x > framing.view.centre().x;
                input.camera.look_at(Place::new(tower.into(), lens.floor_at(at.y)));
                self.last_tap = Tap::ZoomedIn;
                ui.play(cues::TAP);
            }
            Gesture::Tap(at) | Gesture::DoubleTap(at) => self.tap(ui, input, at),
            Gesture::LongPress(at) => {
                let spot = aim::for_tap(lift, lens, input.editor.focus(), at);
                match spot.and_then(|spot| spot.demolition(lift)) {
                    Some(command) => input.editor.send(command),
                    None => self.gestures.decline_long_press(),
                }
            }
            Gesture::DragStart(_) => self.drag = Drag::Starting,
            Gesture::Drag { from, to, delta } => {
                if self.drag == Drag::Starting {
                    input.editor.cancel_draft();
                    let is_upright = delta.y.abs() > delta.x.abs() * 0.6;
                    if is_upright
                        && let Some(spot) =
                            aim::for_drag(lift, lens, input.editor.selected(lift), from)
                    {
                        input.grab(ui, spot);
                    }
                }
                if input.editor.draft().is_some() {
                    self.drag = Drag::Editing(to, to - from);
                    input.stretch(ui, lens.floor_at(to.y));
                } else {
                    self.drag = Drag::Scrolling;
                    input.camera.drag(framing, delta);
                }
            }
            Gesture::DragEnd { from, to } => {
                if std::mem::take(&mut self.drag) == Drag::Scrolling {
                    input.camera.glide(framing, self.velocity * FLING_SECONDS);
                    input.camera.settle(framing, to - from);
                }
                input.editor.release();
            }
            Gesture::Pinch { centre, zoom, pan } => {
                input.camera.magnify(framing, centre, zoom);
                input.camera.glide(framing, pan);
            }
            Gesture::Cancel => {
                self.drag = Drag::None;
                input.editor.cancel_draft();
            }
        }
    }

    fn tap(&mut self, ui: &mut Ui, input: &mut InputTargets, at: Vec2) {
        let world = input.camera.world(ui, input.lift, input.animation, input.framing);
        let focus = input.editor.focus();
        let spot = aim::for_tap(world.lift, world.lens, focus, at);
        self.last_tap = Tap::Selected;
        if spot.is_some_and(|spot| input.selects_rider_in_car(ui, spot)) {
            return;
        }
        let rider = spot.and_then(|spot| aim::rider_near(&world, focus, spot, at));
        if input.tap(ui, spot, rider) {
            self.last_tap = Tap::Edited;
        }
    }
}

/// Names each tower's columns in the widget list, so that outside programs can find floors to drag.
fn mark_cores(ui: &mut Ui, lift: &Lift, lens: Lens) {
    for (tower, number) in lift.building.towers.iter().zip(0..) {
        let across = [ROOMS, lens.widths.tower_width() - SLOTS];
        let core = lens.block(number, across, [0.0, tower.height().into()]);
        ui.surface(&format!("lift.core.{number}"), "", core);
    }
}

fn read_wheel(ui: &Ui, camera: &mut Camera, framing: &Framing) {
    // Beside a wide view, the wheel belongs to the list of shafts.
    let wheel = ui.wheel_over(Rect { y: 0.0, h: ui.screen.h, ..framing.view.inset(-48.0) });
    let Some(at) = ui.hover().filter(|_| wheel != Wheel::default()) else { return };
    let held = |keys: [Key; 2]| keys.into_iter().any(|key| ui.key_held(key));
    let zooms = held([Key::LeftControl, Key::RightControl]);
    let zoom = if zooms { wheel.zoom() } else { wheel.pinch };
    if zoom != 1.0 {
        camera.magnify(framing, at, zoom);
    }
    if !zooms {
        let way = if held([Key::LeftShift, Key::RightShift]) { Vec2::X } else { Vec2::Y };
        camera.glide(framing, wheel.shift(way));
    }
}
