//! The sky behind the towers: its colours, the sun and the moon, and the weather.

use std::f32::consts::PI;

use super::{World, noise};
use crate::games::lift::view::looks::Weather;
use crate::games::lift::view::style::{INK, Light};
use crate::ui::{Color, Rect, Ui, vec2};

const SUNSET_HOUR: f32 = 0.68;

impl World<'_> {
    pub(super) fn draw_sky(&self, ui: &mut Ui) {
        let rect = self.rect;
        let light = self.animation.light;
        let [top, horizon] = self.scenery().sky_at(light);
        let ground = self.lens.origin.y.clamp(rect.y + 1.0, rect.bottom());
        ui.gradient(Rect { h: ground - rect.y, ..rect }, top, horizon);
        let starlight = light.night * 2.0 - 1.0;
        for star in (0..48).filter(|_| starlight > 0.0) {
            let at = rect.at(noise(star, 1), noise(star, 2) * 0.65);
            let size = (1.0 + noise(star, 3)) * self.picture_scale().min(1.0);
            ui.rect(Rect::around(at, size, size), Color::WHITE.alpha(starlight * 0.7));
        }
        self.draw_sun_and_moon(ui, light);
        let drift = if ui.prefs.reduced_motion { 0.0 } else { self.animation.seconds };
        match self.scenery().weather {
            Weather::Clear => {}
            Weather::Clouds => {
                self.draw_clouds(ui, drift, horizon.mix(Color::WHITE, 0.5 - light.night / 2.0))
            }
            Weather::Smoke => self.draw_clouds(ui, drift, top.mix(horizon, 0.3).darken(0.07)),
            Weather::Gulls => self.draw_gulls(ui, drift),
            Weather::Snow => self.draw_snow(ui, drift),
            Weather::Aurora => self.draw_aurora(ui, drift),
        }
    }

    /// 1 on an upright phone.
    pub(super) fn picture_scale(&self) -> f32 {
        (self.rect.h / 640.0).min(1.4)
    }

    fn draw_sun_and_moon(&self, ui: &mut Ui, light: Light) {
        let radius = (self.rect.size().min_element() * 0.065).min(32.0);
        let on_arc =
            |share: f32| self.rect.at(0.04 + 0.96 * share, 0.5 - 0.38 * (share * PI).sin());
        let sun = on_arc(light.hour / SUNSET_HOUR);
        let day = (1.6 - light.night * 1.8).min(light.hour * 30.0 + 0.3).clamp(0.0, 1.0);
        if light.hour < SUNSET_HOUR + 0.1 {
            ui.glow(sun, radius * 3.2, Color::hex(0xfff3d0).alpha(0.5 * day));
            ui.circle(sun, radius, light.blend(0xfffbe6, 0xffd9a0).alpha(day));
        }
        let moon = on_arc((light.hour - 0.55) / 0.5);
        let moonlight = (light.night * 2.0 - 1.0).max(0.0);
        if moonlight > 0.0 {
            ui.circle(moon, radius * 0.65, Color::hex(0xeeeedd).alpha(moonlight));
        }
    }

    fn draw_clouds(&self, ui: &mut Ui, drift: f32, color: Color) {
        let scale = self.picture_scale();
        for cloud in 0..5 {
            let width = (54.0 + 50.0 * noise(cloud, 4)) * scale;
            let across = (noise(cloud, 5) + drift * (0.002 + 0.003 * noise(cloud, 6))).fract();
            let x = self.rect.x - width + across * (self.rect.w + 2.0 * width);
            let y = self.rect.y + self.rect.h * (0.5 - 0.09 * cloud as f32);
            let body = Rect::around(vec2(x, y), width, 13.0 * scale);
            ui.round_rect(body, body.h, color);
            let cap = Rect::around(body.at(0.42, 0.1), width * 0.5, body.h * 1.5);
            ui.round_rect(cap, cap.h, color);
        }
    }

    fn draw_gulls(&self, ui: &mut Ui, drift: f32) {
        let light = self.animation.light;
        let color = INK.mix(Color::WHITE, 0.35).alpha((1.0 - light.night) * 0.8);
        for gull in 0..7 {
            let across = (noise(gull, 7) + drift * 0.006).fract();
            let at = self.rect.at(across, 0.14 + 0.26 * noise(gull, 8));
            let span = (4.0 + 3.0 * noise(gull, 9)) * self.picture_scale();
            let flap = span * (0.45 + 0.25 * (drift * 3.0 + gull as f32).sin());
            ui.polyline(&[at - vec2(span, flap), at, at + vec2(span, -flap)], span / 5.0, color);
        }
    }

    fn draw_snow(&self, ui: &mut Ui, drift: f32) {
        for flake in 0..40 {
            let down = (noise(flake, 10) + drift * (0.015 + 0.02 * noise(flake, 11))).fract();
            let size = (1.4 + 1.4 * noise(flake, 11)) * self.picture_scale();
            let at = self.rect.at(noise(flake, 12), down * 0.8);
            ui.rect(Rect::around(at, size, size), Color::WHITE.alpha(0.8));
        }
    }

    fn draw_aurora(&self, ui: &mut Ui, drift: f32) {
        const FOLDS: u16 = 24;
        let strength = 0.12 + 0.5 * self.animation.light.night;
        for (curtain, color) in [(0.0, 0x52f0b0), (1.0, 0x9a8cff)] {
            let color = Color::hex(color);
            let edge = |fold: u16| {
                let across = f32::from(fold) / f32::from(FOLDS);
                let wave = (across * 7.0 + drift * 0.2 + curtain * 2.0).sin();
                let hem = self.rect.at(across, 0.36 - 0.12 * curtain - 0.1 * across + 0.035 * wave);
                let height = self.rect.h * (0.13 + 0.06 * noise(fold.into(), 13));
                [(hem, color.alpha(strength)), (hem - vec2(0.0, height), color.alpha(0.0))]
            };
            for fold in 0..FOLDS {
                let ([low, high], [next_low, next_high]) = (edge(fold), edge(fold + 1));
                ui.triangles([low, high, next_high, next_low], &[0, 1, 2, 0, 2, 3]);
            }
        }
    }
}
