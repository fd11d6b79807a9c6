//! Where the camera stands: behind the players, high over the field, or drifting round it.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec2, vec3};

use super::lens::{FIELD_CENTRE, Lens};
use super::noise::{approach, mix, shortest_turn};
use super::pose::Pose;
use crate::games::tank::sim::Direction;
use crate::ui::Rect;

/// How far the picture can be panned, as a share of its size.
const MOST_ASIDE: f32 = 0.35;
/// The tangent of half of 60 degrees, which the shorter side of the picture spans.
const SPREAD: f32 = 0.577_35;
/// A longer lens keeps the far side of the field nearly as large as the near one.
const TACTICAL_SPREAD: f32 = 0.36;
/// With this one, the far edge just fits across the screen while the near edge overflows it.
const WIDE_SPREAD: f32 = 0.21;
const WIDE_ELEVATION: f32 = 1.08;
const FOLLOW_DISTANCE: f32 = 13.0;
const FOLLOW_ELEVATION: f32 = 0.43;
/// From the usual height, a third of an upright screen would be sky, and walls would hide the lanes.
const UPRIGHT_ELEVATION: f32 = 0.92;
/// A boss would fill the usual picture, and hide a tank behind it.
const BOSS_DISTANCE: f32 = 18.0;
const BOSS_ELEVATION: f32 = 0.75;
const TACTICAL_ELEVATION: f32 = 1.1;
const BOSS_REACH: f32 = 2.2;
const LOOK_AHEAD: f32 = 1.6;
/// The camera looks at least this far inside the field, so that little of the picture is spent on the verge.
const MARGIN: Vec3 = vec3(3.5, 0.0, 4.2);
const UPRIGHT_MARGIN: Vec3 = vec3(5.2, 0.0, 6.0);
/// More of it at the far edge, where a low camera would show mostly trees.
const FAR_MARGIN: f32 = 2.6;
pub const RADIANS_PER_DP: f32 = 0.007;
/// A lower camera could not see over the walls.
const ELEVATIONS: (f32, f32) = (0.36, 1.4);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CameraMode {
    #[default]
    Follow,
    /// For an upright screen: every row, and at least 20 columns.
    Wide,
    /// High enough to show the whole field.
    Tactical,
    /// A slow drift, for screens where nobody steers.
    Showcase,
}

/// A place that the camera keeps in view.
#[derive(Clone, Copy)]
pub struct Subject {
    pub at: Vec3,
    pub heading: Vec3,
}

#[derive(Default)]
pub struct Camera {
    pub mode: CameraMode,
    yaw: f32,
    tilt: f32,
    /// The logarithm of how much closer the player has asked to be.
    closeness: f32,
    /// How far the player has moved the picture on the screen, in dp, and how far it has come.
    aside: Vec2,
    shown_aside: Vec2,
    /// The part of the screen that the last picture was framed in.
    clear: Rect,
    is_upright: bool,
    /// Where a boss stands, which the wide view keeps whole.
    pub(super) boss: Option<Vec3>,
    pose: Option<Pose>,
}

impl Camera {
    /// Turns the world with a drag.
    pub fn orbit(&mut self, drag_dp: Vec2) {
        self.yaw = shortest_turn(self.yaw + drag_dp.x * RADIANS_PER_DP);
        let usual = self.usual_elevation();
        self.tilt = (self.tilt + drag_dp.y * RADIANS_PER_DP * 0.6)
            .clamp(ELEVATIONS.0 - usual, ELEVATIONS.1 - usual);
    }

    /// A factor above 1 moves closer.
    pub fn zoom(&mut self, factor: f32) {
        if factor.is_normal() && factor > 0.0 {
            self.closeness = (self.closeness + factor.ln()).clamp(-0.7, 0.55);
        }
    }

    /// Zooms so that what is at this point of the screen stays there.
    pub fn zoom_about(&mut self, factor: f32, at: Vec2) {
        let before = self.closeness;
        self.zoom(factor);
        let from_subject = at - self.clear.centre() - self.aside;
        self.pan(from_subject * (1.0 - (self.closeness - before).exp()));
    }

    /// Moves the picture, but never so far that the players leave it.
    pub fn pan(&mut self, by_dp: Vec2) {
        let reach = self.clear.size() * MOST_ASIDE;
        self.aside = (self.aside + by_dp).min(reach).max(-reach);
    }

    /// Undoes every orbit, pan and zoom.
    pub fn recentre(&mut self) {
        (self.yaw, self.tilt, self.closeness) = (0.0, 0.0, 0.0);
        self.aside = Vec2::ZERO;
    }

    /// Whether the player has turned, tilted, panned or zoomed it enough to notice.
    pub fn is_moved(&self) -> bool {
        self.yaw.abs().max(self.tilt.abs()).max(self.closeness.abs()) > 0.04
            || self.aside.length() > 8.0
    }

    /// In radians: 0 with the map's top ahead, a quarter turn with its right ahead.
    pub fn yaw(&self) -> f32 {
        self.yaw
    }

    /// The map's axis that is nearest to a direction on the screen.
    pub fn on_map(&self, screen: Direction) -> Direction {
        screen.turned((self.yaw / FRAC_PI_2).round() as i32)
    }

    /// The next picture does not glide from the last.
    pub(super) fn cut(&mut self) {
        self.pose = None;
        self.shown_aside = self.aside;
    }

    fn usual_elevation(&self) -> f32 {
        match self.mode {
            CameraMode::Tactical => TACTICAL_ELEVATION,
            CameraMode::Wide => WIDE_ELEVATION,
            _ if self.is_upright => UPRIGHT_ELEVATION,
            _ if self.boss.is_some() => BOSS_ELEVATION,
            _ => FOLLOW_ELEVATION,
        }
    }

    fn goal(&self, subjects: &[Subject], frame: Vec2, seconds: f32) -> Pose {
        let ahead = |subject: &Subject| subject.at + subject.heading * LOOK_AHEAD;
        let count = subjects.len().max(1) as f32;
        let middle = subjects.iter().map(ahead).sum::<Vec3>() / count;
        let scale = (-self.closeness).exp();
        let (margin, far_margin) =
            if self.is_upright { (UPRIGHT_MARGIN, 0.0) } else { (MARGIN, FAR_MARGIN) };
        let back = vec3(-self.yaw.sin(), 0.0, self.yaw.cos()) * far_margin;
        let [low, high] = [back, -back].map(|way| (margin + way.max(Vec3::ZERO)) * scale.min(1.5));
        let between = subjects.iter().map(|subject| subject.at).sum::<Vec3>() / count;
        let middle = middle.clamp(low, FIELD_CENTRE * 2.0 - high);
        let elevation = (self.usual_elevation() + self.tilt).clamp(ELEVATIONS.0, ELEVATIONS.1);
        let pose = Pose {
            target: middle,
            distance: self.boss.map_or(FOLLOW_DISTANCE, |_| BOSS_DISTANCE) * scale,
            elevation,
            yaw: self.yaw,
            spread: SPREAD,
            stretch: 1.0,
        };
        let closer = |whole: Pose| Pose {
            target: whole.target.lerp(middle, ((1.0 - scale) * 2.4).clamp(0.0, 1.0)),
            distance: whole.distance * scale,
            ..whole
        };
        match self.mode {
            CameraMode::Follow => {
                let needed = pose.distance_to_show(hulls(subjects), frame * 0.85);
                Pose { distance: pose.distance.max(needed), ..pose }
            }
            CameraMode::Wide => {
                let between = self.boss.map_or(between, |boss| between.lerp(boss, 0.35));
                let pose =
                    closer(Pose { spread: WIDE_SPREAD, ..pose }.showing_rows(between, frame));
                let boss = self.boss.into_iter().flat_map(|at| corners(at, BOSS_REACH));
                let needed = pose.distance_to_show(hulls(subjects).chain(boss), frame);
                Pose { distance: pose.distance.max(needed), ..pose }
            }
            CameraMode::Tactical => {
                closer(Pose { spread: TACTICAL_SPREAD, ..pose }.showing_field(frame))
            }
            CameraMode::Showcase => Pose {
                target: subjects.first().map_or(middle, ahead).lerp(FIELD_CENTRE, 0.2),
                distance: 12.0,
                elevation: 0.42,
                yaw: 0.5 * (seconds * 0.07 + 0.9).sin(),
                ..pose
            },
        }
    }

    /// Moves on by `dt`, and frames the subjects in `clear`, which is a part of `rect`.
    pub(super) fn film(
        &mut self,
        subjects: &[Subject],
        rect: Rect,
        clear: Rect,
        seconds: f32,
        dt: f32,
    ) -> Lens {
        self.is_upright = rect.h > rect.w * 1.2;
        let shorter_side = rect.size().min_element();
        let frame = clear.size() / shorter_side;
        let goal = self.goal(subjects, frame, seconds);
        let pose = self.pose.get_or_insert(goal);
        let is_showcase = self.mode == CameraMode::Showcase;
        let part = approach(if is_showcase { 1.0 } else { 4.0 }, dt);
        let quick = if is_showcase { part } else { approach(16.0, dt) };
        pose.target = pose.target.lerp(goal.target, part);
        pose.distance = mix(pose.distance, goal.distance, part);
        self.clear = clear;
        self.shown_aside = self.shown_aside.lerp(self.aside, part);
        pose.spread = mix(pose.spread, goal.spread, part);
        pose.stretch = mix(pose.stretch, goal.stretch, part);
        pose.elevation = mix(pose.elevation, goal.elevation, approach(6.0, dt));
        pose.yaw += shortest_turn(goal.yaw - pose.yaw) * quick;
        if matches!(self.mode, CameraMode::Follow | CameraMode::Wide) && subjects.len() > 1 {
            pose.distance = pose.distance.max(pose.distance_to_show(hulls(subjects), frame));
        }
        Lens {
            eye: pose.target + pose.backward() * pose.distance,
            target: pose.target,
            spread: pose.spread * rect.h / shorter_side / pose.stretch,
            aspect: rect.w / rect.h * pose.stretch,
            shift: (clear.centre() + self.shown_aside - rect.centre()) / rect.size()
                * vec2(2.0, -2.0),
        }
    }
}

/// The corners of the ground that the subjects stand on.
fn hulls(subjects: &[Subject]) -> impl Iterator<Item = Vec3> {
    subjects.iter().flat_map(|subject| corners(subject.at, 0.8))
}

fn corners(at: Vec3, reach: f32) -> [Vec3; 4] {
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, z)| at + vec3(x, 0.0, z) * reach)
}
