//! A place for the camera, and how far it must back off to show what it should.

use glam::{Vec2, Vec3, vec2, vec3};

use super::lens::{FIELD, FIELD_CENTRE};

/// The columns that the wide view shows at the near edge of the field. Farther rows show more.
const NEAREST_COLUMNS: f32 = 20.4;
/// Tanks stand up from the ground, so the far edge needs more room than the near one.
const HEADROOM: f32 = 0.35;
const MOST_STRETCH: f32 = 1.14;
/// What it shows beyond a side of the field, once the subject is this far from the middle.
const RIM: f32 = 0.3;
const FULL_SLIDE_TILES: f32 = 7.0;

#[derive(Clone, Copy)]
pub struct Pose {
    pub target: Vec3,
    pub distance: f32,
    pub elevation: f32,
    pub yaw: f32,
    pub spread: f32,
    /// How much taller the picture is drawn, which gives a slanting view of the ground its rows back.
    pub stretch: f32,
}

impl Pose {
    pub fn backward(&self) -> Vec3 {
        let (rise, run) = self.elevation.sin_cos();
        vec3(-self.yaw.sin() * run, rise, self.yaw.cos() * run)
    }

    pub fn axes(&self) -> (Vec3, Vec3) {
        let right = vec3(self.yaw.cos(), 0.0, self.yaw.sin());
        (right, self.backward().cross(right))
    }

    /// The least distance at which every point shows in a frame of this size, in shorter sides of the picture.
    pub fn distance_to_show(&self, points: impl Iterator<Item = Vec3>, frame: Vec2) -> f32 {
        let (right, up) = self.axes();
        let spreads = frame * self.spread / vec2(1.0, self.stretch);
        let needed = points.map(|point| point - self.target).map(|offset| {
            (vec2(offset.dot(right), offset.dot(up)).abs() / spreads).max_element()
                + offset.dot(self.backward())
        });
        needed.fold(0.0, f32::max)
    }

    /// Backs off until the whole field shows, with as much room above it as below.
    pub fn showing_field(mut self, frame: Vec2) -> Self {
        let corner = |(x, z): (f32, f32)| vec3(x, 0.0, z) * (FIELD / 2.0 + 0.5) + FIELD_CENTRE;
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner);
        let (_, up) = self.axes();
        self.target = FIELD_CENTRE;
        for _ in 0..6 {
            self.distance = self.distance_to_show(corners.into_iter(), frame);
            let heights = corners
                .map(|corner| corner - self.target)
                .map(|offset| offset.dot(up) / (self.distance - offset.dot(self.backward())));
            let middle = heights.into_iter().fold(f32::MIN, f32::max)
                + heights.into_iter().fold(f32::MAX, f32::min);
            self.target += up * middle * 0.4 * self.distance;
        }
        Self { distance: self.distance_to_show(corners.into_iter(), frame), ..self }
    }

    /// Shows every row and most of the columns, and slides toward the side that `subject` is on.
    pub fn showing_rows(self, subject: Vec3, frame: Vec2) -> Self {
        let stretch = (frame.y / frame.x).clamp(1.0, MOST_STRETCH);
        let wider = vec2(frame.x * (FIELD + 1.0) / NEAREST_COLUMNS, frame.y);
        let pose = Self { stretch, ..self }.showing_field(wider);
        let (right, up) = pose.axes();
        let offset = subject - pose.target;
        let half_row = (pose.distance - offset.dot(pose.backward())) * pose.spread * frame.x;
        let hidden = (FIELD / 2.0 + RIM - half_row).max(0.0);
        let lean = (offset.dot(right) / FULL_SLIDE_TILES).clamp(-1.0, 1.0);
        Self { target: pose.target + right * hidden * lean + up * HEADROOM, ..pose }
    }
}
