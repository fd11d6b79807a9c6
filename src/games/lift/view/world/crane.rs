//! Building works: the scaffold of announced floors, and the crane that brings them.

use super::World;
use super::lens::planned_heights;
use crate::ui::{Color, Rect, Ui, vec2};

impl World<'_> {
    pub(super) fn draw_building_works(&self, ui: &mut Ui) {
        let planned = planned_heights(self.lift).map(f32::from);
        for ((planned, shown), tower) in planned.into_iter().zip(self.animation.heights).zip(0..) {
            let top = self.animation.crowns[usize::from(tower)];
            if planned > shown && top > shown.floor() {
                self.draw_scaffold(ui, tower, [shown.floor(), top]);
                self.draw_crane(ui, tower, top);
            }
        }
    }

    fn draw_scaffold(&self, ui: &mut Ui, tower: u8, heights: [f32; 2]) {
        const BAYS: usize = 6;
        let frame = self.lens.block(tower, [0.0, self.lens.widths.tower_width()], heights);
        let steel = self.frame_colour().mix(Color::WHITE, 0.25 + 0.4 * self.animation.light.night);
        ui.rect(frame, self.plaster().alpha(0.3));
        for floor in heights[0] as u8..=heights[1] as u8 {
            let y = self.lens.at(tower, 0.0, floor.into()).y;
            ui.rect(Rect { y, h: 1.0, ..frame }, steel.alpha(0.4));
        }
        for post in 0..=BAYS {
            let x = frame.x + (frame.w - 1.0) * post as f32 / BAYS as f32;
            ui.rect(Rect { x, w: 1.0, ..frame }, steel.alpha(0.6));
        }
    }

    /// It stands on the scaffold's outer corner, behind the crown.
    fn draw_crane(&self, ui: &mut Ui, tower: u8, top: f32) {
        let foot = self.lens.at(tower, 14.0, top);
        let step = (self.lens.at(tower, 15.0, top).x - foot.x) * 3.2;
        let at = |across: f32, up: f32| foot + vec2(across * step, -up * step.abs());
        let steel = self.frame_colour().mix(Color::WHITE, 0.5 * self.animation.light.night);
        let width = step.abs() * 0.55;
        let lattice = Vec::from_iter(
            (0..=8u8).map(|rung| at(f32::from(rung % 2) * 2.5, f32::from(rung) * 2.5)),
        );
        ui.polyline(&lattice, width * 0.7, steel);
        ui.polyline(&[at(0.0, 0.0), at(0.0, 20.0), at(2.5, 20.0), at(2.5, 0.0)], width, steel);
        ui.line(at(-4.0, 20.0), at(30.0, 20.0), width * 1.8, steel);
        ui.polyline(&[at(-4.0, 20.0), at(1.2, 24.0), at(24.0, 20.0)], width * 0.6, steel);
        ui.line(at(26.0, 20.0), at(26.0, 0.0), width * 0.6, steel);
    }
}
