//! Draws a creature or the hero standing on the floor, in a pose.

use glam::{Affine2, Vec2, vec2};

use super::palette::{INK, WHITE};
use super::pose::{Moment, Pose};
use super::tint::Tinting;
use super::{NO_TINT, Picture, added};
use crate::ui::{Color, Ui};

/// The hero's height in drawing units; every figure is drawn to this scale.
pub(super) const HERO_HEIGHT: f32 = 100.0;
/// The radii of the shadow on the floor, as shares of the figure's width.
pub(super) const SHADOW: Vec2 = vec2(0.4, 0.065);

/// Where and how a figure stands.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    /// The point on the floor below its middle.
    pub foot: Vec2,
    pub height: f32,
    pub pose: Pose,
    /// A running clock in seconds, which drives the idle motion.
    pub time: f32,
    /// How white it is, from 0 to 1.
    pub flash: f32,
    /// Mixed in by its alpha.
    pub tint: Color,
}

impl Stance {
    pub fn new(foot: Vec2, height: f32, time: f32) -> Self {
        Self { foot, height, pose: Pose::Idle, time, flash: 0.0, tint: NO_TINT }
    }
}

/// A figure's natural width and height, in heights of the hero.
pub fn figure_size(id: &str) -> Vec2 {
    if let Some(image) = added::find(Picture::Figure(id)) {
        return added::figure_size(&image);
    }
    let [least, most] = Picture::Figure(id).drawing().view;
    (most - least) / HERO_HEIGHT
}

pub fn figure(ui: &mut Ui, id: &str, stance: &Stance) {
    let picture = Picture::Figure(id);
    if let Some(image) = added::find(picture) {
        return added::figure(ui, &image, id, stance);
    }
    let drawing = picture.drawing();
    let [least, most] = drawing.view;
    let scale = stance.height / (most.y - least.y);
    let mesh = picture.mesh(ui, scale, None);
    let moment = Moment::new(stance.pose, stance.time);

    let mirror = Affine2::from_scale(vec2(if drawing.faces_right { 1.0 } else { -1.0 }, 1.0));
    let to_pose = mirror * Affine2::from_translation(-vec2(least.x.midpoint(most.x), most.y));
    let to_screen =
        Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, stance.foot) * mirror;
    let mut placings = vec![to_screen * moment.body(drawing.hovers)];
    for part in &mesh.parts {
        let pivot = to_pose.transform_point2(part.pivot);
        let motion = moment.part(part, pivot.x.signum());
        let about_pivot =
            Affine2::from_translation(pivot) * motion * Affine2::from_translation(-pivot);
        placings.push(placings[usize::from(part.parent)] * about_pivot);
    }

    let shadow = SHADOW * (most.x - least.x) * scale * if drawing.hovers { 0.6 } else { 1.0 };
    ui.ellipse(
        vec2(placings[0].translation.x, stance.foot.y),
        shadow,
        INK.alpha(0.4 * moment.opacity()),
    );
    placings.iter_mut().for_each(|placing| *placing *= to_pose);
    let tints = [stance.tint, INK.alpha(moment.gloom()), WHITE.alpha(stance.flash)];
    let tinting = tints.into_iter().fold(Tinting::CLEAR, Tinting::under);
    let placed = |&(at, colour, part): &(Vec2, Color, u8)| {
        (placings[usize::from(part)].transform_point2(at), tinting.over(colour))
    };
    ui.faded(moment.opacity(), |ui| ui.triangles(mesh.points.iter().map(placed), &mesh.indices));
}
