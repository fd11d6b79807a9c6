//! What stands between the sky and the towers: two layers of skyline, and the landmarks.

use super::drawing::{self, dome};
use super::{World, noise};
use crate::games::lift::view::looks::{Horizon, Tone};
use crate::games::lift::view::style::LAMP;
use crate::ui::{Color, Rect, Ui, Vec2, vec2};

/// How much of the horizon's colour lies over the landmarks.
const HAZE: f32 = 0.3;

impl World<'_> {
    pub(super) fn draw_skyline(&self, ui: &mut Ui) {
        let scenery = self.scenery();
        let light = self.animation.light;
        let [_, haze] = scenery.sky_at(light);
        let [(far, far_colour), (near, near_colour)] = scenery.horizons;
        self.draw_layer(ui, 0, far, scenery.lit(far_colour, light).mix(haze, 0.3));
        let step = self.picture_scale() * 1.35;
        let paint = |tone| match tone {
            Tone::Lamp => scenery.tone(tone, light),
            _ => scenery.tone(tone, light).mix(haze, HAZE),
        };
        for landmark in scenery.landmarks {
            let origin = vec2(self.rect.at(landmark.across, 0.0).x, self.horizon_y());
            drawing::draw(ui, landmark.parts, origin, vec2(step, -step), paint);
        }
        self.draw_layer(ui, 1, near, scenery.lit(near_colour, light));
    }

    /// It sinks more slowly than the street as the view climbs.
    fn horizon_y(&self) -> f32 {
        let ground = self.lens.origin.y;
        ground.min(self.rect.bottom() + (ground - self.rect.bottom()) * 0.2)
    }

    /// The far layer is 0.
    fn draw_layer(&self, ui: &mut Ui, layer: u32, horizon: Horizon, color: Color) {
        let rect = self.rect;
        let scale = self.picture_scale();
        let base = self.horizon_y();
        let tallest = [230.0, 120.0][layer as usize] * scale;
        let pitch = scale
            * match horizon {
                Horizon::Sea => return self.draw_sea(ui, color),
                Horizon::Peaks | Horizon::Dunes => 110.0,
                Horizon::Pines => 22.0,
                _ => 36.0,
            };
        // From the middle outward, so that a wider picture only adds to it.
        let reach = (rect.w / pitch / 2.0) as i32 + 1;
        for index in -reach..=reach {
            let roll = |what: u32| noise(index as u32, what * 2 + layer + 10);
            let foot = vec2(rect.centre().x + (index as f32 + 0.5 * layer as f32) * pitch, base);
            let size = vec2(pitch * (0.8 + 0.3 * roll(1)), tallest * (0.45 + 0.55 * roll(0)));
            draw_feature(ui, horizon, foot, size, color);
            if layer == 1 && matches!(horizon, Horizon::Towers | Horizon::Gables) {
                self.draw_far_windows(ui, foot, size, roll);
            }
        }
    }

    fn draw_far_windows(&self, ui: &mut Ui, foot: Vec2, size: Vec2, roll: impl Fn(u32) -> f32) {
        let lamp = LAMP.alpha((self.animation.light.night * 1.4).min(0.7));
        let scale = self.picture_scale();
        for window in (0..5).filter(|&window| lamp.a > 8 && roll(12 + window) < 0.7) {
            let across = (roll(2 + window) * 3.0).floor() - 1.0;
            let at = foot + size * vec2(across * 0.25, -0.12 - 0.13 * window as f32);
            ui.rect(Rect::around(at, 3.0 * scale, 4.0 * scale), lamp);
        }
    }

    fn draw_sea(&self, ui: &mut Ui, color: Color) {
        let scale = self.picture_scale();
        let sea = Rect { y: self.horizon_y() - 50.0 * scale, h: 50.0 * scale, ..self.rect };
        ui.gradient(sea, color.lighten(0.25), color);
        for ripple in 0..14 {
            let at = sea.at(noise(ripple, 20), 0.1 + 0.8 * noise(ripple, 21));
            ui.rect(Rect::around(at, 16.0 * scale, 1.2 * scale), Color::WHITE.alpha(0.3));
        }
    }
}

fn draw_feature(ui: &mut Ui, horizon: Horizon, foot: Vec2, size: Vec2, color: Color) {
    let at = |across: f32, up: f32| foot + size * vec2(across, -up);
    match horizon {
        Horizon::Towers => ui.rect(Rect::spanning(at(-0.5, 0.0), at(0.5, 1.0)), color),
        Horizon::Gables => {
            let ridge = at(0.0, 0.7) - vec2(0.0, size.x * 0.6);
            ui.convex(&[at(-0.5, 0.0), at(-0.5, 0.7), ridge, at(0.5, 0.7), at(0.5, 0.0)], color);
        }
        Horizon::Peaks => {
            ui.convex(&[at(-1.4, 0.0), at(0.0, 1.35), at(1.4, 0.0)], color);
            let snow = [at(0.0, 1.35), at(0.3, 1.06), at(0.02, 1.0), at(-0.27, 1.09)];
            ui.convex(&snow, color.lighten(0.5));
        }
        Horizon::Dunes => dome(ui, foot, size * vec2(1.3, 0.6), color),
        Horizon::Woods => dome(ui, foot, size * vec2(0.9, 0.8), color),
        Horizon::Pines => ui.convex(&[at(-0.8, 0.0), at(0.0, 0.8), at(0.8, 0.0)], color),
        Horizon::Chimneys => {
            ui.convex(&[at(-0.55, 0.0), at(-0.55, 0.4), at(0.55, 0.52), at(0.55, 0.0)], color);
            ui.rect(Rect::spanning(at(-0.3, 0.0), at(-0.12, 1.0)), color);
        }
        Horizon::Sea => {}
    }
}
