//! What the towers stand on: the street with its trees, the earth, and a metro line.

use super::{World, noise};
use crate::ui::{Color, Rect, Ui, vec2};

const TRAIN_SECONDS: f32 = 24.0;

impl World<'_> {
    pub(super) fn draw_ground(&self, ui: &mut Ui) {
        let lens = self.lens;
        let light = self.animation.light;
        let unit = self.lens.unit().max(0.4);
        let ground = lens.origin.y;
        if ground > self.rect.bottom() + 40.0 * unit {
            return;
        }
        let width = lens.widths.width(self.lift.building.towers.len());
        for tree in 0..12u8 {
            let out = (22.0 + f32::from(tree / 2) * 46.0 + 18.0 * noise(tree.into(), 7)) * unit;
            let x = match tree % 2 {
                0 => lens.origin.x - out,
                _ => lens.origin.x + width * lens.scale_x + out,
            };
            if !(self.rect.x - 16.0..self.rect.right() + 16.0).contains(&x) {
                continue;
            }
            let radius = (8.0 + 4.0 * noise(tree.into(), 8)) * unit;
            let crown = vec2(x, ground - radius - 7.0 * unit);
            ui.line(crown, vec2(x, ground), 2.0 * unit, light.blend(0x6f7a72, 0x1d2540));
            ui.circle(crown, radius, light.blend(0x93b79c, 0x2f4a55));
        }
        let earth = Rect { y: ground, h: (self.rect.bottom() - ground).max(0.0), ..self.rect };
        ui.gradient(earth, light.blend(0x55627a, 0x232b45), light.blend(0x424d63, 0x181e33));
        ui.rect(Rect { h: 4.0 * unit, ..earth }, light.blend(0x2f3a4e, 0x12172a));
        for tower in self.towers() {
            let wall = lens.widths.tower_width();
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
        let light = self.animation.light;
        let unit = tunnel.h / 26.0;
        ui.rect(tunnel, light.blend(0x3c465b, 0x141a2e));
        ui.rect(
            Rect { y: tunnel.bottom() - unit, h: 1.5 * unit, ..tunnel },
            Color::WHITE.alpha(0.14),
        );
        let turn = if ui.prefs.reduced_motion {
            0.0
        } else {
            (self.animation.seconds / TRAIN_SECONDS + 0.5).fract() - 0.5
        };
        let away = (turn.abs() - 0.08).max(0.0).powi(2) * turn.signum();
        let middle =
            self.lens.at(0, self.lens.widths.tower_width() / 2.0, 0.0).x + away * 12_000.0 * unit;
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
