//! Fingers and the mouse on the building: one finger is a [`Press`], and two, or the wheel, move the camera.

use super::press::{Press, Release};
use super::{InputTargets, aim};
use crate::games::lift::controls::{Focus, Lane, Stretch};
use crate::games::lift::sim::{Command, Lift};
use crate::games::lift::view::play::camera::{Camera, Framing};
use crate::games::lift::view::world::Lens;
use crate::games::lift::view::world::lens::{ROOMS, SLOTS};
use crate::ui::{Gesture, Gestures, Key, Phase, Rect, Touch, Ui, Vec2, Wheel, tr};

const FLING_SECONDS: f32 = 0.22;
/// A tap this soon after another, and this near, is its bounce or a double tap.
const DOUBLE_TAP_SECONDS: f32 = 0.35;
const DOUBLE_TAP_REACH: f32 = 24.0;

#[derive(Default)]
pub struct Pointer {
    /// Only for its pinches.
    gestures: Gestures,
    fingers: Vec<(u64, Vec2)>,
    press: Option<Press>,
    /// In dp a second.
    velocity: Vec2,
    /// Where and when.
    last_tap: Option<(Vec2, f32)>,
    mouse: Option<Vec2>,
}

impl Pointer {
    /// See [`Press::hold`].
    pub fn hold(&self) -> Option<(Vec2, f32, Command)> {
        self.press.as_ref()?.hold()
    }

    pub fn is_busy(&self) -> bool {
        self.press.is_some()
    }

    pub fn read(&mut self, ui: &mut Ui, input: &mut InputTargets) {
        let InputTargets { lift, framing, .. } = *input;
        mark_cores(ui, lift, input.lens());
        input.editor.aim = input.editor.carried;
        let touches = ui.surface("lift.building", &tr!("lift.building"), ui.screen);
        let moved: Vec2 = touches.iter().map(|&touch| self.follow(ui, input, touch)).sum();
        let smoothing = 1.0 - (-20.0 * ui.dt).exp();
        self.velocity = self.velocity.lerp(moved / ui.dt.max(0.004), smoothing);
        if let Some(press) = &mut self.press {
            press.follow(ui, input, None, ui.dt);
            ui.animate();
        }
        for gesture in self.gestures.update(&touches, ui.dt) {
            if let Gesture::Pinch { centre, zoom, pan } = gesture {
                input.camera.magnify(framing, centre, zoom);
                input.camera.glide(framing, pan);
            }
        }
        // Time is counted only while frames are drawn.
        if self.last_tap.is_some_and(|(_, time)| ui.time - time < DOUBLE_TAP_SECONDS) {
            ui.keep_awake();
        }
        read_wheel(ui, input.camera, framing);
        // The keys act where the mouse has moved to.
        let moved = ui.hover().is_some_and(|at| self.mouse.replace(at) != Some(at));
        if moved || !ui.uses_keys() {
            input.editor.set_cursor(ui.hover().and_then(|at| input.lens().spot(lift, at)));
        }
    }

    /// Gives how far the finger has moved.
    fn follow(&mut self, ui: &mut Ui, input: &mut InputTargets, touch: Touch) -> Vec2 {
        let Touch { id, phase, at } = touch;
        let before = self.fingers.iter().find(|(known, _)| *known == id).map_or(at, |&(_, at)| at);
        self.fingers.retain(|(known, _)| *known != id);
        if matches!(phase, Phase::Down | Phase::Move) {
            self.fingers.push((id, at));
        }
        match (phase, self.press.take()) {
            (Phase::Down, None) if self.fingers.len() == 1 => {
                self.press = Some(Press::new(id, at, input))
            }
            (Phase::Move, Some(mut press)) if press.id == id => {
                press.follow(ui, input, Some(at), 0.0);
                self.press = Some(press);
            }
            (Phase::Up, Some(press)) if press.id == id => match press.release(ui, input, at) {
                Release::Tap(at) => self.tap(ui, input, at),
                Release::Pan => input.camera.glide(input.framing, self.velocity * FLING_SECONDS),
                Release::Done => {}
            },
            // A second finger, or a cancelled touch, ends the press with no effect.
            (_, Some(_)) => {
                input.editor.cancel_draft();
                input.editor.aim = None;
            }
            (_, None) => {}
        }
        at - before
    }

    fn tap(&mut self, ui: &mut Ui, input: &mut InputTargets, at: Vec2) {
        let focus = input.editor.focus();
        let is_second = self.last_tap.replace((at, ui.time)).is_some_and(|(last, time)| {
            ui.time - time < DOUBLE_TAP_SECONDS && last.distance(at) < DOUBLE_TAP_REACH
        });
        if is_second && input.camera.is_close() && !matches!(focus, Focus::Stops(_)) {
            input.camera.show_whole();
        }
        if is_second || input.camera.is_sweeping(input.framing) {
            return;
        }
        let world = input.camera.world(ui, input.lift, input.animation, input.framing);
        let spot = aim::for_tap(world.lift, world.lens, focus, at);
        // From afar a car hides much of its shaft, and the shaft is what is wanted.
        if world.lens.detail() > 0.0 && spot.is_some_and(|it| input.selects_rider_in_car(ui, it)) {
            return;
        }
        if let (Focus::Nothing, Some(spot)) = (focus, spot)
            && let Some(stretch) = Stretch::of_tower(world.lift, spot.place.tower)
            && spot.place.floor > stretch.shaft.hi
            && matches!(spot.lane, Lane::Column(column) if column.abs_diff(stretch.shaft.column) <= 1)
        {
            return input.editor.send(stretch.command());
        }
        input.tap(ui, spot, aim::rider_near(&world, at));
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
