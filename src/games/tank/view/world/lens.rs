//! A camera at one instant, and the way from the world to the screen.

use glam::{Mat4, Vec2, Vec3, vec2, vec3, vec4};
use macroquad::camera::{Camera, Camera3D};

use crate::games::tank::sim::{Direction, Point, SIZE, TILE};
use crate::ui::Rect;

/// The side of the field. A tile is one unit.
pub const FIELD: f32 = SIZE as f32;
pub const FIELD_CENTRE: Vec3 = vec3(FIELD / 2.0, 0.0, FIELD / 2.0);
/// What is picked for one picture reaches this far outside it, so that it serves the next few.
const SIGHT_MARGIN: f32 = 1.5;
/// The near plane lies at most this share of the way to the target.
const NEAR_SHARE: f32 = 0.18;
/// The far plane lies this far behind the target, past the fog in which the land ends.
const FAR_TILES: f32 = 115.0;

/// A place of the rules, on the ground.
pub fn on_ground(at: Point) -> Vec3 {
    vec3(at.x as f32, 0.0, at.y as f32) / TILE as f32
}

pub fn heading(direction: Direction) -> Vec3 {
    let (x, y) = direction.delta();
    vec3(x as f32, 0.0, y as f32)
}

/// How far a place lies outside the field.
pub fn beyond_field(at: Vec2) -> f32 {
    at.distance(at.clamp(Vec2::ZERO, Vec2::splat(FIELD)))
}

#[derive(Clone, Copy)]
pub struct Lens {
    pub eye: Vec3,
    pub target: Vec3,
    /// The tangent of half the vertical field of view.
    pub spread: f32,
    pub aspect: f32,
    /// Where the target shows, from -1 to 1 rightward and upward. It moves the picture without tilting it.
    pub shift: Vec2,
}

impl Lens {
    /// Depth has 16 bits, so the planes keep as close to the subject as they can.
    fn camera(&self) -> Camera3D {
        let distance = self.eye.distance(self.target);
        let (_, up) = self.axes();
        let lowest_ray = self.forward() - up * self.spread * (1.0 + self.shift.y);
        let nearest_ground = self.eye.y / lowest_ray.y.abs();
        Camera3D {
            position: self.eye,
            target: self.target,
            up: Vec3::Y,
            fovy: 2.0 * self.spread.atan(),
            aspect: Some(self.aspect),
            z_near: (distance * NEAR_SHARE).min(nearest_ground / 2.0),
            z_far: distance + FAR_TILES,
            ..Camera3D::default()
        }
    }

    /// Only for painting: `Camera3D` asks for the window's size even when it has an aspect, and panics with no window.
    pub fn view_projection(&self) -> Mat4 {
        Mat4::from_translation(self.shift.extend(0.0)) * self.camera().matrix()
    }

    pub fn forward(&self) -> Vec3 {
        (self.target - self.eye).normalize()
    }

    /// Right and up on the screen, as directions in the world.
    pub fn axes(&self) -> (Vec3, Vec3) {
        let right = self.forward().cross(Vec3::Y).normalize();
        (right, right.cross(self.forward()))
    }

    pub fn onto(&self, rect: Rect) -> Projection {
        Projection { lens: *self, rect }
    }

    /// Whether what [`Lens::sight`] passes takes in all that another lens shows.
    pub fn has_sight_of(&self, other: &Self) -> bool {
        let shape = |lens: &Self| vec4(lens.spread, lens.aspect, lens.shift.x, lens.shift.y);
        self.eye.distance(other.eye) < SIGHT_MARGIN * 0.75
            && self.forward().abs_diff_eq(other.forward(), 0.001)
            && shape(self).abs_diff_eq(shape(other), 0.001)
    }

    /// How far outside the field the farthest ground in the picture lies. It is endless if any sky shows.
    pub fn reach(&self) -> f32 {
        let (right, up) = self.axes();
        let reach = |corner: Vec2| {
            let aside = (corner - self.shift) * vec2(self.aspect, 1.0) * self.spread;
            let ray = self.forward() + right * aside.x + up * aside.y;
            let ground = self.eye - ray * self.eye.y / ray.y;
            if ray.y < 0.0 { beyond_field(vec2(ground.x, ground.z)) } else { f32::INFINITY }
        };
        [Vec2::ONE, Vec2::NEG_ONE, vec2(1.0, -1.0), vec2(-1.0, 1.0)]
            .map(reach)
            .into_iter()
            .fold(0.0, f32::max)
    }

    /// A test of whether any of a ball may be in the picture, or near it.
    pub fn sight(&self) -> impl Fn(Vec3, f32) -> bool {
        let (right, up) = self.axes();
        let forward = self.forward();
        let eye = self.eye;
        let inward = |axis: Vec3, spread: f32, shift: f32| {
            (forward * spread * (1.0 - shift) - axis).normalize()
        };
        let wide = self.spread * self.aspect;
        let planes = [
            inward(right, wide, self.shift.x),
            inward(-right, wide, -self.shift.x),
            inward(up, self.spread, self.shift.y),
            inward(-up, self.spread, -self.shift.y),
        ];
        move |centre, radius| {
            planes.iter().all(|plane| plane.dot(centre - eye) > -radius - SIGHT_MARGIN)
        }
    }
}

/// A lens whose picture fills a part of the screen. It needs no window.
pub struct Projection {
    lens: Lens,
    rect: Rect,
}

impl Projection {
    /// Where a point shows; `None` behind the camera.
    pub fn of(&self, point: Vec3) -> Option<Vec2> {
        let Self { lens, rect } = self;
        let (right, up) = lens.axes();
        let offset = point - lens.eye;
        let depth = offset.dot(lens.forward());
        let across = vec2(offset.dot(right) / lens.aspect, offset.dot(up));
        let place = across / (depth * lens.spread) + lens.shift;
        (depth > 0.0).then(|| rect.centre() + vec2(place.x, -place.y) * rect.size() / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_shows_where_the_camera_paints_it() {
        let eye = vec3(9.0, 8.0, 30.0);
        let shift = vec2(0.1, -0.3);
        let lens = Lens { eye, target: FIELD_CENTRE, spread: 0.6, aspect: 0.5, shift };
        let Camera3D { position, target, up, fovy, aspect, z_near, z_far, .. } = lens.camera();
        let matrix = Mat4::perspective_rh_gl(fovy, aspect.unwrap(), z_near, z_far)
            * Mat4::look_at_rh(position, target, up);
        let projection = lens.onto(Rect::new(0.0, 0.0, 2.0, 2.0));
        for point in [FIELD_CENTRE, Vec3::ZERO, vec3(20.0, 2.0, 18.0)] {
            let painted = matrix.project_point3(point).truncate() + shift;
            let shown = projection.of(point).unwrap();
            assert!(shown.abs_diff_eq(vec2(1.0 + painted.x, 1.0 - painted.y), 1e-4), "{point}");
        }
        assert_eq!(projection.of(eye - lens.forward()), None);
    }
}
