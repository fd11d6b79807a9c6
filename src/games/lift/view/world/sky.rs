//! What lies round the towers: sky, sun and moon, clouds, the far city, the street and the earth.

use std::f32::consts::PI;

use super::{World, scatter};
use crate::games::lift::view::palette::{LAMP, Light};
use crate::ui::{Color, Rect, Ui, vec2};

const SUNSET_HOUR: f32 = 0.68;
const TRAIN_SECONDS: f32 = 24.0;

impl World<'_> {
    pub(super) fn draw_sky(&self, ui: &mut Ui) {
        let (rect, light) = (self.rect, self.life.light);
        let horizon = light.through(0xeef3ea, 0xfbcfa6, 0x3a4670);
        ui.gradient(rect, light.through(0xa9d3e6, 0x7c86bd, 0x141c38), horizon);
        let starlight = light.night * 2.0 - 1.0;
        for star in (0..48).filter(|_| starlight > 0.0) {
            let at = rect.at(scatter(star, 1), scatter(star, 2) * 0.75);
            let size = 1.0 + scatter(star, 3);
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
        ui.circle(moon, radius * 0.7, Color::hex(0xeeeedd).alpha(moonlight));
    }

    fn draw_clouds(&self, ui: &mut Ui, light: Light) {
        let drift = if ui.prefs.reduced_motion { 0.0 } else { self.life.seconds };
        let color = light.through(0xf4f9fa, 0xe9c3c0, 0x2c365c);
        let scale = (self.rect.h / 640.0).clamp(0.5, 1.2);
        for cloud in 0..14 {
            let width = (54.0 + 50.0 * scatter(cloud, 4)) * scale;
            let across = (scatter(cloud, 5) + drift * (0.002 + 0.003 * scatter(cloud, 6))).fract();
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
        let (rect, ground) = (self.rect, self.lens.origin.y);
        let scale = (rect.h / 640.0).clamp(0.45, 1.2);
        let depth = [0.12, 0.25][layer as usize];
        let base = ground.min(rect.bottom() + (ground - rect.bottom()).max(0.0) * depth);
        let (pitch, shift) = (38.0 * scale, (self.lens.origin.x - rect.x) * depth * 0.5);
        let first = (-shift / pitch).floor() as i32 - 1;
        for index in first..first + (rect.w / pitch) as i32 + 3 {
            let roll = |what: u32| scatter(index as u32, what * 2 + layer + 10);
            let height = ([110.0, 40.0][layer as usize] + 130.0 * roll(0).powi(2)) * scale;
            let x = rect.x + shift + (index as f32 + 0.5 * layer as f32) * pitch;
            let block = Rect::new(x, base - height, pitch * (0.72 + 0.34 * roll(1)), height);
            ui.rect(block, color);
            let lamp = LAMP.alpha(0.55 * self.life.light.night);
            for window in (0..8).filter(|_| layer == 1 && lamp.a > 8) {
                let (across, down) = ((roll(2 + window) * 3.0).floor(), window as f32 + 0.8);
                let at = vec2(block.at(0.25 + across * 0.25, 0.0).x, block.y + down * 12.0 * scale);
                if at.y < base && roll(12 + window) < 0.6 {
                    ui.rect(Rect::around(at, 3.0 * scale, 4.0 * scale), lamp);
                }
            }
        }
    }

    pub(super) fn draw_ground(&self, ui: &mut Ui) {
        let (lens, light, unit) = (self.lens, self.life.light, self.lens.unit().max(0.4));
        let ground = lens.origin.y;
        if ground > self.rect.bottom() + 40.0 * unit {
            return;
        }
        let width = lens.section.width(self.lift.building.towers.len());
        for tree in 0..12u8 {
            let out = (22.0 + f32::from(tree / 2) * 46.0 + 18.0 * scatter(tree.into(), 7)) * unit;
            let x = match tree % 2 {
                0 => lens.origin.x - out,
                _ => lens.origin.x + width * lens.scale_x + out,
            };
            let radius = (8.0 + 4.0 * scatter(tree.into(), 8)) * unit;
            let crown = vec2(x, ground - radius - 7.0 * unit);
            ui.line(crown, vec2(x, ground), 2.0 * unit, light.blend(0x6f7a72, 0x1d2540));
            ui.circle(crown, radius, light.blend(0x93b79c, 0x2f4a55));
        }
        let earth = Rect { y: ground, h: (self.rect.bottom() - ground).max(0.0), ..self.rect };
        ui.gradient(earth, light.blend(0x55627a, 0x232b45), light.blend(0x424d63, 0x181e33));
        ui.rect(Rect { h: 4.0 * unit, ..earth }, light.blend(0x2f3a4e, 0x12172a));
        for tower in self.towers() {
            let wall = lens.section.tower_width();
            for pile in 0..5u8 {
                let x = lens.at(tower, wall * (0.06 + 0.22 * f32::from(pile)), 0.0).x;
                let pile = Rect::new(x - 4.0 * unit, ground, 8.0 * unit, earth.h.min(90.0 * unit));
                ui.gradient(pile, Color::BLACK.alpha(0.2), Color::BLACK.alpha(0.0));
            }
        }
        if earth.h > 100.0 * unit {
            self.draw_metro(ui, Rect { y: ground + 30.0 * unit, h: 26.0 * unit, ..earth });
        }
    }

    /// A train calls under the first tower now and then.
    fn draw_metro(&self, ui: &mut Ui, tunnel: Rect) {
        let (light, unit) = (self.life.light, tunnel.h / 26.0);
        ui.rect(tunnel, light.blend(0x3c465b, 0x141a2e));
        ui.rect(
            Rect { y: tunnel.bottom() - unit, h: 1.5 * unit, ..tunnel },
            Color::WHITE.alpha(0.14),
        );
        let turn = if ui.prefs.reduced_motion {
            0.0
        } else {
            (self.life.seconds / TRAIN_SECONDS + 0.5).fract() - 0.5
        };
        let away = (turn.abs() - 0.08).max(0.0).powi(2) * turn.signum();
        let middle =
            self.lens.at(0, self.lens.section.tower_width() / 2.0, 0.0).x + away * 12_000.0 * unit;
        for coach in [-1.0, 0.0, 1.0] {
            let body = Rect::around(
                vec2(middle + coach * 66.0 * unit, tunnel.centre().y + 2.0 * unit),
                63.0 * unit,
                17.0 * unit,
            );
            ui.round_rect(body, 4.0 * unit, light.blend(0x7f8ba3, 0x434d70));
            let panes = Rect { h: 6.0 * unit, ..body.inset_xy(5.0 * unit, 3.5 * unit) };
            for pane in 0..5 {
                ui.rect(panes.column(pane, 5, 3.0 * unit), light.blend(0xc5d0de, 0xd9c387));
            }
        }
    }
}
