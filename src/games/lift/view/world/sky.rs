//! What lies behind the towers: sky, sun and moon, clouds and the far city.

use std::f32::consts::PI;

use super::{World, noise};
use crate::games::lift::view::style::{LAMP, Light};
use crate::ui::{Color, Rect, Ui, vec2};

const SUNSET_HOUR: f32 = 0.68;

impl World<'_> {
    pub(super) fn draw_sky(&self, ui: &mut Ui) {
        let rect = self.rect;
        let light = self.animation.light;
        let horizon = light.through(0xeef3ea, 0xfbcfa6, 0x3a4670);
        ui.gradient(rect, light.through(0xa9d3e6, 0x7c86bd, 0x141c38), horizon);
        let starlight = light.night * 2.0 - 1.0;
        for star in (0..48).filter(|_| starlight > 0.0) {
            let at = rect.at(noise(star, 1), noise(star, 2) * 0.75);
            let size = 1.0 + noise(star, 3);
            ui.rect(Rect::around(at, size, size), Color::WHITE.alpha(starlight * size * 0.4));
        }
        self.draw_sun_and_moon(ui, light);
        self.draw_clouds(ui, light);
        self.draw_skyline(ui, 0, light.through(0xbfd6dc, 0xb79fb4, 0x2b355c).mix(horizon, 0.35));
        self.draw_skyline(ui, 1, light.through(0xb0c8d0, 0x9389ab, 0x232c4e));
    }

    fn draw_sun_and_moon(&self, ui: &mut Ui, light: Light) {
        let radius = (self.rect.size().min_element() * 0.06).clamp(10.0, 30.0);
        let on_arc =
            |share: f32| self.rect.at(0.04 + 0.92 * share, 0.6 - 0.48 * (share * PI).sin());
        let sun = on_arc(light.hour / SUNSET_HOUR);
        let day = (1.6 - light.night * 1.8).min(light.hour * 30.0 + 0.3).clamp(0.0, 1.0);
        if light.hour < SUNSET_HOUR + 0.1 {
            ui.circle(sun, radius * 1.5, Color::WHITE.alpha(0.2 * day));
            ui.circle(sun, radius, light.blend(0xfffbe6, 0xffd9a0).alpha(day));
        }
        let moon = on_arc((light.hour - 0.55) / 0.5);
        let moonlight = (light.night * 2.0 - 1.0).max(0.0);
        if moonlight > 0.0 {
            ui.circle(moon, radius * 0.7, Color::hex(0xeeeedd).alpha(moonlight));
        }
    }

    fn draw_clouds(&self, ui: &mut Ui, light: Light) {
        let drift = if ui.prefs.reduced_motion { 0.0 } else { self.animation.seconds };
        let color = light.through(0xf4f9fa, 0xe9c3c0, 0x2c365c);
        let scale = (self.rect.h / 640.0).clamp(0.5, 1.2);
        for cloud in 0..14 {
            let width = (54.0 + 50.0 * noise(cloud, 4)) * scale;
            let across = (noise(cloud, 5) + drift * (0.002 + 0.003 * noise(cloud, 6))).fract();
            let x = self.rect.x - width + across * (self.rect.w + 2.0 * width);
            let climbed = (self.lens.origin.y - self.rect.bottom()).max(0.0) * 0.45;
            let y = self.rect.y + self.rect.h * (0.45 - 0.13 * cloud as f32) + climbed;
            if y > self.rect.y - 20.0 && y < self.rect.bottom() + 20.0 {
                let body = Rect::around(vec2(x, y), width, 14.0 * scale);
                ui.round_rect(body, body.h, color);
                let cap = Rect::around(body.at(0.42, 0.1), width * 0.5, body.h * 1.5);
                ui.round_rect(cap, cap.h, color);
            }
        }
    }

    /// The far layer is 0. Both sink more slowly than the street as the view climbs.
    fn draw_skyline(&self, ui: &mut Ui, layer: u32, color: Color) {
        let rect = self.rect;
        let ground = self.lens.origin.y;
        let scale = (rect.h / 640.0).clamp(0.45, 1.2);
        let depth = [0.12, 0.25][layer as usize];
        let base = ground.min(rect.bottom() + (ground - rect.bottom()).max(0.0) * depth);
        let pitch = 38.0 * scale;
        let shift = (self.lens.origin.x - rect.x) * depth * 0.5;
        let first = (-shift / pitch).floor() as i32 - 1;
        for index in first..first + (rect.w / pitch) as i32 + 3 {
            let roll = |what: u32| noise(index as u32, what * 2 + layer + 10);
            let height = ([110.0, 40.0][layer as usize] + 130.0 * roll(0).powi(2)) * scale;
            let x = rect.x + shift + (index as f32 + 0.5 * layer as f32) * pitch;
            let block = Rect::new(x, base - height, pitch * (0.72 + 0.34 * roll(1)), height);
            ui.rect(block, color);
            let lamp = LAMP.alpha(0.55 * self.animation.light.night);
            for window in (0..8).filter(|_| layer == 1 && lamp.a > 8) {
                let across = (roll(2 + window) * 3.0).floor();
                let down = window as f32 + 0.8;
                let at = vec2(block.at(0.25 + across * 0.25, 0.0).x, block.y + down * 12.0 * scale);
                if at.y < base && roll(12 + window) < 0.6 {
                    ui.rect(Rect::around(at, 3.0 * scale, 4.0 * scale), lamp);
                }
            }
        }
    }
}
