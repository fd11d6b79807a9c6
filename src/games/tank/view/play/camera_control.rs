//! The player's hold on the camera: keys, drags, pinches and the wheel.

use crate::games::tank::controls;
use crate::games::tank::profile::UprightCamera;
use crate::games::tank::view::Host;
use crate::games::tank::view::style::choose_named;
use crate::games::tank::view::widgets::choices::{CAMERA, UPRIGHT_CAMERA};
use crate::games::tank::view::world::{Camera, CameraMode};
use crate::ui::{Action, Gesture, Gestures, Rect, Ui, tr, vec2};

const FIELD: &str = "tank.field";
const KEY_ORBIT_DP_A_SECOND: f32 = 260.0;

/// An upright screen and a sideways one each keep their own choice.
fn chosen(ui: &Ui, host: &Host) -> CameraMode {
    match UPRIGHT_CAMERA.get(host) {
        _ if !ui.is_portrait() => CAMERA.get(host),
        UprightCamera::Wide => CameraMode::Wide,
        UprightCamera::Follow => CameraMode::Follow,
        UprightCamera::Tactical => CameraMode::Tactical,
    }
}

pub fn cycle(ui: &Ui, host: &mut Host) {
    if ui.is_portrait() { UPRIGHT_CAMERA.cycle(host) } else { CAMERA.cycle(host) }
}

pub fn pause_row(ui: &mut Ui, row: Rect, host: &mut Host) {
    let heading = tr!("tank.guide.look");
    match ui.is_portrait() {
        true => choose_named(ui, row, &heading, &UPRIGHT_CAMERA, host),
        false => choose_named(ui, row, &heading, &CAMERA, host),
    }
}

#[derive(Default)]
pub struct CameraControl {
    gestures: Gestures,
}

impl CameraControl {
    /// Takes every touch that nothing drawn later takes.
    pub fn cover_field(ui: &mut Ui) {
        ui.surface(FIELD, "", ui.screen);
    }

    /// Gives whether the field was tapped.
    pub fn steer(&mut self, ui: &Ui, camera: &mut Camera, host: &mut Host) -> bool {
        // Each view opens as it is meant to be seen, which also gives keys a way back from an orbit.
        let last_mode = std::mem::replace(&mut camera.mode, chosen(ui, host));
        if last_mode != camera.mode && last_mode != CameraMode::Showcase {
            camera.recentre();
        }
        if ui.pressed(controls::CAMERA) {
            cycle(ui, host);
        }
        let axis = |[less, more]: [Action; 2]| f32::from(ui.held(more)) - f32::from(ui.held(less));
        camera.orbit(vec2(axis(controls::ORBIT) * KEY_ORBIT_DP_A_SECOND * ui.dt, 0.0));
        camera.zoom((axis(controls::ZOOM) * ui.dt).exp());
        if let Some(at) = ui.hover() {
            let wheel = ui.wheel_over(ui.screen);
            camera.zoom_about(wheel.zoom(), at);
            camera.pan(wheel.swipe);
        }
        let mut tapped = false;
        for gesture in self.gestures.update(&ui.touches(FIELD), ui.dt) {
            match gesture {
                Gesture::Tap(_) => tapped = true,
                Gesture::DoubleTap(_) => camera.recentre(),
                Gesture::Drag { delta, .. } => camera.orbit(delta),
                Gesture::Pinch { zoom, .. } => camera.zoom(zoom),
                _ => {}
            }
        }
        tapped
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Frame, Language};

    fn views(host: &Host) -> [CameraMode; 2] {
        [vec2(360.0, 640.0), vec2(640.0, 360.0)].map(|size| {
            let mut ui = Ui::default();
            let frame = Frame { size, pixels_per_dp: 1.0, insets: [0.0; 4], dt: 0.0 };
            ui.begin_frame(frame, Language::English);
            chosen(&ui, host)
        })
    }

    #[test]
    fn upright_opens_wide_but_keeps_a_tactical_view_that_was_chosen_before() {
        let mut host = Host::default();
        assert_eq!(views(&host), [CameraMode::Wide, CameraMode::Follow]);
        let stored = r#"{"tactical_camera":{"unix_millis":1,"value":true}}"#;
        host.profile.choices = serde_json::from_str(stored).unwrap();
        assert_eq!(views(&host), [CameraMode::Tactical; 2]);
        UPRIGHT_CAMERA.cycle(&mut host);
        assert_eq!(views(&host), [CameraMode::Wide, CameraMode::Tactical]);
    }
}
