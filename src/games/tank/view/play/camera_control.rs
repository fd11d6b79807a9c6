//! The player's hold on the camera: keys, drags, pinches and the wheel.

use crate::games::tank::controls;
use crate::games::tank::view::Host;
use crate::games::tank::view::widgets::choices::CAMERA;
use crate::games::tank::view::world::{Camera, CameraMode};
use crate::ui::{Action, Gesture, Gestures, Ui, vec2};

const FIELD: &str = "tank.field";
const KEY_ORBIT_DP_A_SECOND: f32 = 260.0;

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
        let last_mode = std::mem::replace(&mut camera.mode, CAMERA.get(host));
        if last_mode != camera.mode && last_mode != CameraMode::Showcase {
            camera.recentre();
        }
        if ui.pressed(controls::CAMERA) {
            CAMERA.cycle(host);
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
