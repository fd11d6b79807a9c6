//! Filled and stroked shapes, with edges smoothed by a fringe one pixel wide.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, vec2};

use crate::ui::Ui;
use crate::ui::display::{Color, Rect, Shape};

const QUAD: [u16; 6] = [0, 1, 2, 0, 2, 3];

impl Ui {
    /// The cheapest shape: four vertices and hard edges.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.gradient(rect, color, color);
    }

    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        self.triangles(rect.corners().into_iter().zip([top, top, bottom, bottom]), &QUAD);
    }

    pub fn gradient_across(&mut self, rect: Rect, left: Color, right: Color) {
        self.triangles(rect.corners().into_iter().zip([left, right, right, left]), &QUAD);
    }

    pub fn round_rect(&mut self, rect: Rect, radius: f32, color: Color) {
        if !rect.is_empty() {
            self.convex(&self.round_path(rect, radius), color);
        }
    }

    pub fn round_gradient(&mut self, rect: Rect, radius: f32, top: Color, bottom: Color) {
        if !rect.is_empty() {
            let shade = |point: Vec2| top.mix(bottom, (point.y - rect.y) / rect.h);
            self.fill_convex(&self.round_path(rect, radius), self.pixel(), shade);
        }
    }

    /// The stroke lies inside the rectangle.
    pub fn round_outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        let path = self.round_path(rect.inset(width / 2.0), radius - width / 2.0);
        self.outline(&path, width, color);
    }

    /// Paints over a rectangle's corners, to round a picture that is already drawn.
    pub fn round_off(&mut self, rect: Rect, radius: f32, background: Color) {
        let centres = rect.inset(radius).corners();
        for (quarter, corner) in rect.inset(-0.5).corners().into_iter().enumerate() {
            let from = PI + FRAC_PI_2 * quarter as f32;
            let mut points = self.arc_path(centres[quarter], radius, from, from + FRAC_PI_2);
            points.push(corner);
            self.polygon(&points, background);
        }
    }

    /// A rounded rectangle whose edge fades over `blur`.
    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) {
        let blur = blur.min(rect.w).min(rect.h);
        self.fill_convex(&self.round_path(rect, radius.max(blur / 2.0)), blur, |_| color);
    }

    pub fn circle(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.ellipse(centre, Vec2::splat(radius), color);
    }

    pub fn ellipse(&mut self, centre: Vec2, radii: Vec2, color: Color) {
        let steps = self.arc_steps(radii.max_element(), TAU).max(6);
        let turn = Vec2::from_angle(TAU / steps as f32);
        let mut spoke = Vec2::X;
        let mut path = Vec::with_capacity(steps);
        for _ in 0..steps {
            path.push(centre + spoke * radii);
            spoke = turn.rotate(spoke);
        }
        self.convex(&path, color);
    }

    /// A light that fades from its centre to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, color: Color) {
        const SPOKES: u16 = 20;
        const RINGS: [(f32, f32); 4] = [(0.0, 1.0), (0.3, 0.66), (0.65, 0.18), (1.0, 0.0)];
        let mut shape = self.canvas.shape(usize::from(SPOKES) * RINGS.len());
        for index in 0..SPOKES {
            let spoke = Vec2::from_angle(TAU * f32::from(index) / f32::from(SPOKES));
            for (reach, strength) in RINGS {
                shape.vertex(centre + spoke * radius * reach, color.alpha(strength));
            }
        }
        shape.band(SPOKES, 4, true);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, color: Color) {
        let mut path = self.arc_path(centre, radius, 0.0, TAU);
        path.pop();
        self.outline(&path, width, color);
    }

    /// Part of a ring, in turns clockwise from the top: `0.0..0.25` is the first quarter.
    pub fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        turns: std::ops::Range<f32>,
        width: f32,
        color: Color,
    ) {
        if !turns.is_empty() {
            let [from, to] = [turns.start, turns.end].map(|turn| turn * TAU - FRAC_PI_2);
            self.polyline(&self.arc_path(centre, radius, from, to), width, color);
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.polyline(&[from, to], width, color);
    }

    pub fn polyline(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(points, false, width, color);
    }

    /// With round ends and joints, for opaque colours.
    pub fn round_line(&mut self, points: &[Vec2], width: f32, color: Color) {
        for pair in points.windows(2) {
            self.line(pair[0], pair[1], width, color);
        }
        for &point in points {
            self.circle(point, width / 2.0, color);
        }
    }

    /// A closed line.
    pub fn outline(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(points, true, width, color);
    }

    pub fn convex(&mut self, points: &[Vec2], color: Color) {
        self.fill_convex(points, self.pixel(), |_| color);
    }

    /// Any outline that does not cross itself.
    pub fn polygon(&mut self, points: &[Vec2], color: Color) {
        let mut inside: Vec<u16> = Vec::new();
        earcut::Earcut::new().earcut(points.iter().map(Vec2::to_array), &[], &mut inside);
        inside.iter_mut().for_each(|index| *index *= 2);
        if let Some(mut shape) = self.fringe(points, self.pixel(), |_| color) {
            shape.indices(&inside);
        }
    }

    fn fill_convex(&mut self, points: &[Vec2], fringe: f32, shade: impl Fn(Vec2) -> Color) {
        if let Some(mut shape) = self.fringe(points, fringe, shade) {
            shape.even_fan(points.len());
        }
    }

    /// The fading edge of a filled shape. Its inner vertices have the even indices.
    fn fringe(
        &mut self,
        points: &[Vec2],
        width: f32,
        shade: impl Fn(Vec2) -> Color,
    ) -> Option<Shape<'_>> {
        if points.len() < 3 {
            return None;
        }
        let swept = |pair: &[Vec2]| (pair[0] - points[0]).perp_dot(pair[1] - points[0]);
        let reach = points.windows(2).map(swept).sum::<f32>().signum() * width / 2.0;
        let mut shape = self.canvas.shape(points.len() * 2);
        for_each_mitre(points, true, |point, out| {
            let color = shade(point);
            shape.vertex(point - out * reach, color);
            shape.vertex(point + out * reach, Color { a: 0, ..color });
        });
        shape.band(points.len() as u16, 2, true);
        Some(shape)
    }

    fn stroke(&mut self, points: &[Vec2], closed: bool, width: f32, color: Color) {
        if points.len() < 2 {
            return;
        }
        let pixel = self.pixel();
        // A line thinner than a pixel is drawn a pixel wide and fainter.
        let solid = color.alpha((width / pixel).min(1.0));
        let clear = color.alpha(0.0);
        let core = (width - pixel).max(0.0) / 2.0;
        let across = [(-core - pixel, clear), (-core, solid), (core, solid), (core + pixel, clear)];
        let mut shape = self.canvas.shape(points.len() * 4);
        for_each_mitre(points, closed, |point, out| {
            for &(reach, color) in &across {
                shape.vertex(point + out * reach, color);
            }
        });
        shape.band(points.len() as u16, 4, closed);
    }

    fn round_path(&self, rect: Rect, radius: f32) -> Vec<Vec2> {
        let radius = radius.min(rect.w / 2.0).min(rect.h / 2.0);
        if radius < self.pixel() / 2.0 {
            return rect.corners().to_vec();
        }
        let steps = self.arc_steps(radius, FRAC_PI_2);
        let turn = Vec2::from_angle(FRAC_PI_2 / steps as f32);
        let mut path = Vec::with_capacity(4 * (steps + 1));
        let starts = [Vec2::NEG_X, Vec2::NEG_Y, Vec2::X, Vec2::Y];
        for (centre, mut spoke) in rect.inset(radius).corners().into_iter().zip(starts) {
            for _ in 0..=steps {
                path.push(centre + spoke * radius);
                spoke = turn.rotate(spoke);
            }
        }
        path.dedup_by(|next, last| next.distance_squared(*last) < 1e-6);
        path
    }

    fn arc_path(&self, centre: Vec2, radius: f32, from: f32, to: f32) -> Vec<Vec2> {
        let steps = self.arc_steps(radius, to - from).max(3);
        let angle = |step| from + (to - from) * step as f32 / steps as f32;
        (0..=steps).map(|step| centre + Vec2::from_angle(angle(step)) * radius).collect()
    }

    /// Enough straight pieces to stay within a fifth of a pixel of the curve.
    fn arc_steps(&self, radius: f32, angle: f32) -> usize {
        ((angle * (radius / self.pixel() / 1.6).sqrt()).ceil() as usize).clamp(1, 96)
    }
}

/// Gives each point with the offset that moves both its edges one unit to their left.
fn for_each_mitre(points: &[Vec2], closed: bool, mut visit: impl FnMut(Vec2, Vec2)) {
    let last = points.len() - 1;
    let normal = |from: usize, to: usize| {
        let along = (points[to] - points[from]).normalize_or_zero();
        vec2(along.y, -along.x)
    };
    let mut before = if closed { normal(last, 0) } else { normal(0, 1) };
    for (index, &point) in points.iter().enumerate() {
        let after = match index < last {
            true => normal(index, index + 1),
            false if closed => normal(last, 0),
            false => before,
        };
        let mean = (before + after) / 2.0;
        visit(point, mean / mean.length_squared().max(0.25));
        before = after;
    }
}
