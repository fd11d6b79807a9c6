//! Shafts, drawn like lines on a transit map: bold where they stop at every floor, and thin where they run past.

use super::World;
use super::drawing::dot;
use crate::games::lift::sim::{Closure, Fixture, Phase, Plan, Shaft};
use crate::games::lift::view::style::{CAUTION, INK, PAPER};
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs::{self, Sign};
use crate::ui::{Color, Rect, Ui, vec2};

impl World<'_> {
    pub(super) fn draw_shaft(&self, ui: &mut Ui, shaft: &Shaft) {
        let car = self.lift.cars().find(|(known, _)| known.id == shaft.id).map(|(_, car)| car);
        let Some(car) = car.filter(|car| car.phase == Phase::Installing) else {
            return self.draw_line(ui, shaft, INK);
        };
        self.draw_line(ui, shaft, INK.mix(PAPER, 0.68));
        let done = car.progress_permille(self.animation.blend_permille) as f32 / 1_000.0;
        let [foot, head] = [shaft.lo, shaft.hi].map(|floor| self.lens.stop(shaft, floor));
        ui.line(foot, foot.lerp(head, done), self.line_width() * 0.5, INK);
    }

    pub(super) fn line_width(&self) -> f32 {
        (7.4 * self.lens.scale_x).min(6.5)
    }

    pub fn stop_radius(&self) -> f32 {
        (7.0 * self.lens.scale_x).min(6.2)
    }

    /// A shaft with its stops, and without its car.
    pub fn draw_line(&self, ui: &mut Ui, shaft: &Shaft, ink: Color) {
        let shown = self.floors_shown(shaft.tower) & shaft.span();
        if shown.is_empty() {
            return;
        }
        let lens = self.lens;
        let width = self.line_width();
        let stroke = |ui: &mut Ui, from, to, width| {
            ui.line(lens.stop(shaft, from), lens.stop(shaft, to), width, ink);
        };
        let is_express = self.lift.layout.has(Fixture::Express(shaft.id));
        stroke(ui, shaft.lo, shaft.hi, (width * 0.36).max(0.7));
        let mut run_start = shaft.lo;
        for floor in shaft.stops.iter() {
            if !shaft.stops.contains(floor - 1) {
                run_start = floor;
            }
            if !shaft.stops.contains(floor + 1) && run_start < floor {
                stroke(ui, run_start, floor, width);
            }
        }
        let detail = lens.detail();
        for floor in (shaft.stops & shown).iter() {
            let is_inner = shaft.stops.contains(floor - 1) && shaft.stops.contains(floor + 1);
            let stop = lens.stop(shaft, floor);
            if !is_inner {
                let radius =
                    self.stop_radius() * if shaft.ends().contains(floor) { 1.1 } else { 0.9 };
                dot(ui, stop, radius, ink);
                dot(ui, stop, radius * 0.55, PAPER);
            } else if detail > 0.0 {
                dot(ui, stop, width * 0.3, PAPER.alpha(detail));
            }
        }
        if is_express {
            self.draw_chevrons(ui, shaft, ink);
        }
    }

    /// An express card's mark, all along its shaft.
    fn draw_chevrons(&self, ui: &mut Ui, shaft: &Shaft, ink: Color) {
        let size = self.line_width() * 1.15;
        let [foot, head] = [shaft.lo, shaft.hi].map(|floor| self.lens.stop(shaft, floor));
        let count = ((foot.y - head.y) / (size * 14.0)).ceil();
        for index in 0..count as u8 {
            let middle = foot.lerp(head, (f32::from(index) + 0.5) / count);
            for tip in [middle - vec2(0.0, size), middle] {
                let chevron = [tip + vec2(-size, size), tip, tip + vec2(size, size)];
                ui.polyline(&chevron, size * 0.34, ink);
            }
        }
    }

    pub fn draw_letter(&self, ui: &mut Ui, shaft: &Shaft) {
        let radius = (self.lens.column_width() / 2.0).clamp(7.5, 9.5);
        let head = self.lens.stop(shaft, shaft.hi);
        signs::badge(ui, text::letter(self.lift, shaft), head, radius, [INK, PAPER]);
    }

    /// A spanner on each shaft that is closed for service, or soon will be.
    pub(super) fn draw_closures(&self, ui: &mut Ui) {
        let lift = self.lift;
        let coming = lift.announcements.iter().filter_map(|next| match next.plan {
            Plan::Service(closure) => Some(closure),
            _ => None,
        });
        let closures: Vec<Closure> = coming.chain(lift.closures.iter().copied()).collect();
        for shaft in lift.layout.shafts.iter().filter(|it| closures.iter().any(|c| c.closes(it))) {
            let size = (self.lens.column_width() * 0.9).min(22.0);
            let plate = Rect::around(self.lens.well(shaft).centre(), size, size);
            ui.round_rect(plate, size * 0.3, CAUTION);
            Sign::Spanner.draw(ui, plate.centre(), size * 0.72, Color::WHITE);
        }
    }
}
