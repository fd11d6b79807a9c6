//! A camera at one instant, and the way from the world to the screen.

use glam::{Mat4, Vec2, Vec3, vec2, vec3, vec4};

use crate::games::tank::sim::{Direction, Point, SIZE, TILE};
use crate::ui::Rect;

/// The side of the field. A tile is one unit.
pub const FIELD: f32 = SIZE as f32;
pub const FIELD_CENTRE: Vec3 = vec3(FIELD / 2.0, 0.0, FIELD / 2.0);
/// What is picked for one picture reaches this far outside it, so that it serves the next few.
const SIGHT_MARGIN: f32 = 1.5;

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
    pub fn view_projection(&self) -> Mat4 {
        let (distance, (_, up)) = (self.eye.distance(self.target), self.axes());
        let lowest_ray = self.forward() - up * self.spread * (1.0 + self.shift.y);
        let near = (distance * 0.18).min(self.eye.y / lowest_ray.y.abs() * 0.5);
        Mat4::from_translation(self.shift.extend(0.0))
            * Mat4::perspective_rh_gl(2.0 * self.spread.atan(), self.aspect, near, distance + 115.0)
            * Mat4::look_at_rh(self.eye, self.target, Vec3::Y)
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
        Projection { matrix: self.view_projection(), rect }
    }

    /// Whether what [`Lens::sight`] passes takes in all that another lens shows.
    pub fn has_sight_of(&self, other: &Self) -> bool {
        let shape = |lens: &Self| vec4(lens.spread, lens.aspect, lens.shift.x, lens.shift.y);
        self.eye.distance(other.eye) < SIGHT_MARGIN * 0.75
            && self.forward().abs_diff_eq(other.forward(), 0.001)
            && shape(self).abs_diff_eq(shape(other), 0.001)
    }

    /// A test of whether any of a ball may be in the picture, or near it.
    pub fn sight(&self) -> impl Fn(Vec3, f32) -> bool {
        let ((right, up), forward, eye) = (self.axes(), self.forward(), self.eye);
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

/// A lens whose picture fills a part of the screen.
pub struct Projection {
    matrix: Mat4,
    rect: Rect,
}

impl Projection {
    /// Where a point shows; `None` behind the camera.
    pub fn of(&self, point: Vec3) -> Option<Vec2> {
        let (clip, rect) = (self.matrix * point.extend(1.0), self.rect);
        (clip.w > 0.0).then(|| rect.centre() + vec2(clip.x, -clip.y) / clip.w * rect.size() / 2.0)
    }
}
