//! Draws the flat drawings that crowns and landmarks are made of.

use std::f32::consts::{PI, TAU};

use crate::games::lift::view::looks::{Part, Tone};
use crate::ui::{Color, Rect, Ui, Vec2, vec2};

const DOME_STEPS: u8 = 14;
const SPOKES: u8 = 10;

/// `step` is one unit across and one up, in dp.
pub fn draw(ui: &mut Ui, parts: &[Part], origin: Vec2, step: Vec2, paint: impl Fn(Tone) -> Color) {
    let at = |x: i16, y: i16| origin + vec2(x.into(), y.into()) * step;
    let size = |x: i16, y: i16| vec2(x.into(), y.into()) * step.abs();
    let path = |points: &[(i16, i16)]| Vec::from_iter(points.iter().map(|&(x, y)| at(x, y)));
    let block = |[x, y, w, h]: [i16; 4]| Rect::spanning(at(x, y), at(x + w, y + h));
    let line_width = step.y.abs() * 0.9;
    for part in parts {
        match *part {
            Part::Block(tone, x, y, w, h) => ui.rect(block([x, y, w, h]), paint(tone)),
            Part::Row(tone, [x, y, w, h], count, pitch) => {
                let color = paint(tone);
                for index in 0..i16::from(count) {
                    ui.rect(block([x + index * pitch, y, w, h]), color);
                }
            }
            Part::Shape(tone, points) => ui.convex(&path(points), paint(tone)),
            Part::Line(tone, points) => ui.polyline(&path(points), line_width, paint(tone)),
            Part::Oval(tone, x, y, across, up) => {
                ui.ellipse(at(x, y), size(across, up), paint(tone))
            }
            Part::Dome(tone, x, y, across, up) => dome(ui, at(x, y), size(across, up), paint(tone)),
            Part::Wheel(tone, x, y, radius) => {
                let radius = size(radius, radius).y;
                ui.ring(at(x, y), radius, line_width * 1.5, paint(tone));
                for spoke in 0..SPOKES {
                    let way = Vec2::from_angle(TAU * f32::from(spoke) / f32::from(SPOKES));
                    let rim = at(x, y) + way * radius;
                    ui.line(at(x, y), rim, line_width * 0.6, paint(tone));
                    ui.circle(rim, radius * 0.09, paint(Tone::Lamp));
                }
            }
        }
    }
}

pub fn dome(ui: &mut Ui, centre: Vec2, radii: Vec2, color: Color) {
    let way = |step| Vec2::from_angle(-PI * f32::from(step) / f32::from(DOME_STEPS));
    ui.convex(&Vec::from_iter((0..=DOME_STEPS).map(|step| centre + way(step) * radii)), color);
}

/// A small disc with few corners, for where there are hundreds.
pub fn dot(ui: &mut Ui, centre: Vec2, radius: f32, color: Color) {
    const NEAR: f32 = 0.41;
    #[rustfmt::skip]
    const CORNERS: [Vec2; 8] = [
        vec2(1.0, NEAR), vec2(NEAR, 1.0), vec2(-NEAR, 1.0), vec2(-1.0, NEAR),
        vec2(-1.0, -NEAR), vec2(-NEAR, -1.0), vec2(NEAR, -1.0), vec2(1.0, -NEAR),
    ];
    if radius > 4.0 {
        return ui.circle(centre, radius, color);
    }
    ui.convex(&CORNERS.map(|corner| centre + corner * radius * 0.97), color);
}
