//! Shafts, drawn like lines on a transit map, and their cars.

use super::World;
use super::lens::column_x;
use crate::games::lift::sim::{Car, Fixture, Heading, Item, Phase, Shaft, ShaftId};
use crate::games::lift::view::style::{INK, LAMP, PAPER, hue};
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs::{self, Sign};
use crate::ui::motion::ease_in_out;
use crate::ui::{Color, Rect, Text, Ui, vec2};

const CAR_WIDTH: f32 = 24.0;

impl World<'_> {
    pub(super) fn draw_shaft(&self, ui: &mut Ui, shaft: &Shaft) {
        let car = self.lift.cars().find(|(known, _)| known.id == shaft.id).map(|(_, car)| car);
        let Some(car) = car.filter(|car| car.phase == Phase::Installing) else {
            return self.draw_line(ui, shaft, INK);
        };
        self.draw_line(ui, shaft, INK.mix(PAPER, 0.6));
        let done = car.progress_permille(self.animation.blend_permille) as f32 / 1_000.0;
        let mut well = self.lens.well(shaft);
        ui.clipped(well.cut_bottom(well.h * done), |ui| self.draw_line(ui, shaft, INK));
    }

    fn line_width(&self) -> f32 {
        (5.0 * self.lens.scale_x.min(self.lens.unit() * 1.5)).max(1.6)
    }

    /// Whether the ends of shafts are large enough to carry their letters.
    fn is_lettered(&self) -> bool {
        self.lens.scale_x >= 0.6 && !self.lens.is_distant()
    }

    /// Letters for shafts that are too small to carry their own. A tiny picture has room only for `named`.
    pub fn draw_letters(&self, ui: &mut Ui, named: Option<ShaftId>) {
        let wanted = |shaft: &&Shaft| {
            !self.is_lettered() && (self.lens.scale_x >= 0.33 || named == Some(shaft.id))
        };
        for shaft in self.lift.layout.shafts.iter().filter(wanted) {
            // Of neighbours whose letters would touch, every other one goes above its shaft.
            let top = self.lens.stop(shaft, shaft.hi);
            let touches = |other: &Shaft| {
                other.id != shaft.id && self.lens.stop(other, other.hi).distance(top) < 15.0
            };
            let is_lifted = shaft.column % 2 == 1 && self.lift.layout.shafts.iter().any(touches);
            let centre = top - vec2(0.0, if is_lifted { 14.0 } else { 0.0 });
            ui.circle(centre, 8.5, PAPER);
            signs::badge(ui, text::letter(self.lift, shaft), centre, 7.5);
        }
    }

    pub fn stop_radius(&self) -> f32 {
        (5.6 * self.lens.unit()).max(self.line_width() * 0.85)
    }

    /// A shaft with its stops, and without its car.
    pub fn draw_line(&self, ui: &mut Ui, shaft: &Shaft, ink: Color) {
        let shown = self.floors_shown(shaft.tower) & shaft.span();
        if shown.is_empty() {
            return;
        }
        let lens = self.lens;
        let width = self.line_width();
        let radius = self.stop_radius();
        let letter = text::letter(self.lift, shaft).to_string();
        let bottom = lens.stop(shaft, shaft.lo);
        let top = lens.stop(shaft, shaft.hi);
        if self.lift.layout.has(Fixture::Express(shaft.id)) {
            ui.line(bottom, top, width * 1.5, ink);
            ui.line(bottom, top, width * 0.45, LAMP);
        } else {
            ui.line(bottom, top, width, ink);
        }
        for floor in (shaft.stops.minus(shaft.ends()) & shown).iter() {
            let stop = lens.stop(shaft, floor);
            if lens.is_distant() {
                ui.rect(Rect::around(stop, width * 2.6, (lens.floor_height * 0.22).max(1.0)), ink);
            } else {
                ui.circle(stop, radius, ink);
                ui.circle(stop, radius * 0.56, PAPER);
            }
        }

        // Both ends of a long shaft may be out of sight.
        let signposts = (shaft.lo + 4..shaft.hi.saturating_sub(3)).step_by(6);
        for floor in signposts.filter(|&floor| shown.contains(floor) && lens.unit() > 0.75) {
            let beside = lens.stop(shaft, floor) + vec2(width + 5.0, -0.5 * lens.floor_height);
            ui.text_at(&letter, beside, Text::new(12.0, ink.alpha(0.6)).bold().centre());
        }
        for end in (shaft.ends() & shown).iter().map(|floor| lens.stop(shaft, floor)) {
            if self.is_lettered() {
                ui.circle(end, (9.5 * lens.unit()).max(8.0), ink);
                ui.text_at(&letter, end, Text::new(12.0, PAPER).bold().centre());
            } else {
                ui.round_rect(Rect::around(end, radius * 3.4, radius * 1.7), radius, ink);
            }
        }
    }

    pub fn car_rect(&self, shaft: &Shaft) -> Rect {
        let lens = self.lens;
        let floor = self.animation.cars.get(&shaft.id);
        let height = floor.copied().unwrap_or(shaft.lo.into()) - 0.5;
        let decks = if self.lift.layout.has(Fixture::DoubleDecker(shaft.id)) { 1.6 } else { 1.0 };
        let width = CAR_WIDTH * lens.scale_x.min(lens.unit() * 1.5);
        let centre = lens.at(shaft.tower, column_x(shaft.column), height);
        let deck = (lens.floor_height * 0.86).clamp(width * 0.95, width * 1.4);
        Rect::around(centre - vec2(0.0, deck * (decks - 1.0) / 2.0), width, deck * decks)
    }

    pub(super) fn draw_car(&self, ui: &mut Ui, shaft: &Shaft, car: &Car) {
        let body = self.car_rect(shaft);
        if body.intersect(self.rect).is_empty() {
            return;
        }
        let size = body.w / CAR_WIDTH;
        let cabin = body.inset((2.2 * size).max(1.0));
        let installing = car.phase == Phase::Installing;
        ui.round_rect(body, 4.0 * size, if installing { INK.mix(PAPER, 0.5) } else { INK });
        let progress = car.progress_permille(self.animation.blend_permille) as f32 / 1_000.0;
        let open = match car.phase {
            Phase::Open => {
                ease_in_out((progress - 0.08) / 0.2) - ease_in_out((progress - 0.8) / 0.2)
            }
            _ => 0.0,
        };
        ui.round_rect(cabin, 0.0, Color::hex(0xfffbe8));
        let leaf = cabin.w / 2.0 * (1.0 - open);
        for x in [cabin.x, cabin.right() - leaf] {
            ui.round_rect(
                Rect { x, w: leaf, ..cabin }.inset_xy(0.25 * size, 0.0),
                0.0,
                Color::hex(0xd5dfe9),
            );
        }
        self.draw_passengers(ui, shaft, car, cabin);
        if size < 0.6 {
            return;
        }
        if let Some(heading) = car.heading {
            let (tip, way) = match heading {
                Heading::Up => (body.at(0.5, 0.0), -size),
                Heading::Down => (body.at(0.5, 1.0), size),
            };
            let arrow = [vec2(-7.0, -0.5), vec2(0.0, 6.0), vec2(7.0, -0.5)];
            ui.convex(&arrow.map(|corner| tip + corner * way), INK);
        }
        let mut moved = Item::all().into_iter().filter_map(|item| item.on_shaft(shaft.id));
        if let Some(fixture) = moved.find(|&fixture| self.lift.fixture_wait_ticks(fixture) > 0) {
            Sign::Item(fixture.item()).draw(ui, cabin.centre(), cabin.w * 0.7, INK.alpha(0.25));
        } else if car.riders.is_empty() && self.lift.layout.has(Fixture::Express(shaft.id)) {
            Sign::Item(Item::Express).draw(ui, cabin.centre(), cabin.w * 0.6, INK.mix(PAPER, 0.55));
        }
    }

    fn draw_passengers(&self, ui: &mut Ui, shaft: &Shaft, car: &Car, cabin: Rect) {
        let seats = (self.lift.capacity(shaft.id) as usize).max(car.riders.len()).max(1);
        let columns = if seats > 12 { 3 } else { 2 };
        let rows = seats.div_ceil(columns);
        if self.lift.layout.has(Fixture::DoubleDecker(shaft.id)) {
            ui.line(cabin.at(0.0, 0.5), cabin.at(1.0, 0.5), cabin.w * 0.07, INK);
        }
        let room = cabin.inset(cabin.w * 0.04);
        let boarding = |id: u32| self.animation.passers.iter().any(|passer| passer.rider == id);
        for (seat, rider) in car.riders.iter().filter(|rider| !boarding(rider.id)).enumerate() {
            let cell =
                room.row(rows - 1 - seat / columns, rows, 0.0).column(seat % columns, columns, 0.0);
            if cell.w < 4.0 {
                ui.rect(cell, hue(rider.colour));
            } else {
                let radius = cell.size().min_element() * 0.43;
                signs::token(ui, rider.colour, cell.centre(), radius, hue(rider.colour));
            }
        }
    }
}
