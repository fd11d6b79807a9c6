//! Building works: the outline of announced floors, and the crane that brings them.

use super::World;
use super::lens::planned_heights;
use super::towers::HOIST_FLOORS;
use crate::ui::motion::ease_in_out;
use crate::ui::{Color, Rect, Ui};

impl World<'_> {
    pub(super) fn draw_building_works(&self, ui: &mut Ui) {
        let planned = planned_heights(self.lift).map(f32::from);
        for ((planned, shown), tower) in planned.into_iter().zip(self.animation.heights).zip(0..) {
            let in_sight = self.lens.at(tower, 0.0, shown - 1.0).y > self.rect.y;
            if planned > shown && in_sight && !self.lift.is_over() {
                self.draw_scaffold(ui, tower, shown.floor(), planned);
                self.draw_crane(ui, tower, shown, planned);
            }
        }
    }

    fn draw_scaffold(&self, ui: &mut Ui, tower: u8, from: f32, to: f32) {
        let wall = self.lens.widths.tower_width();
        let chalk = Color::WHITE.alpha(0.75 - 0.45 * self.animation.light.night);
        for floor in from as u8..to as u8 {
            let storey =
                self.lens.block(tower, [0.0, wall], [floor.into(), f32::from(floor) + 1.0]);
            ui.rect(storey, chalk.alpha(0.25));
            for dash in 0..16 {
                ui.rect(Rect { h: 1.0, ..storey }.column(dash, 16, storey.w / 48.0), chalk);
            }
            for x in [storey.x, storey.right() - 1.0] {
                ui.rect(Rect { x, w: 1.0, ..storey.inset_xy(0.0, storey.h * 0.15) }, chalk);
            }
        }
    }

    fn draw_crane(&self, ui: &mut Ui, tower: u8, shown: f32, planned: f32) {
        let lens = self.lens;
        let wall = self.lens.widths.tower_width();
        let steel = self.animation.light.blend(0x6f7c92, 0x8590b4);
        let width = (1.6 * lens.unit()).max(0.8);
        let at = |inward: f32, height: f32| lens.at(tower, inward, height);
        let foot = shown.floor();
        let jib = planned + HOIST_FLOORS * 0.5 + 0.3;
        let rungs = ((jib - foot) * 2.5) as u16;
        let rung = |index: u16| {
            at(
                44.0 + 12.0 * f32::from(index % 2),
                foot + (jib - foot) * f32::from(index) / f32::from(rungs),
            )
        };
        let lattice: Vec<_> = (0..=rungs).map(rung).collect();
        lattice.windows(2).for_each(|pair| ui.line(pair[0], pair[1], width * 0.7, steel));
        for x in [44.0, 56.0] {
            ui.line(at(x, foot), at(x, jib), width, steel);
        }
        ui.line(at(6.0, jib), at(wall * 0.72, jib), width * 2.2, steel);
        let stay = [at(10.0, jib), at(50.0, jib + 0.6), at(wall * 0.6, jib)];
        ui.polyline(&stay, width * 0.7, steel);
        ui.line(at(50.0, jib), stay[1], width * 1.5, steel);
        ui.rect(lens.block(tower, [8.0, 26.0], [jib - 0.35, jib]), steel);
        let hook = match shown.fract() {
            0.0 => jib - 0.7,
            landed => foot + 1.0 + (1.0 - ease_in_out(landed)) * HOIST_FLOORS,
        };
        ui.line(at(wall / 2.0, jib), at(wall / 2.0, hook.min(jib)), width * 0.7, steel);
        ui.circle(at(wall / 2.0, hook.min(jib)), width * 1.8, steel);
    }
}
