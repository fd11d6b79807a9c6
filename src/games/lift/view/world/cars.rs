//! The cars, which keep a size at which their riders show however small the floors become.

use super::World;
use super::lens::column_x;
use crate::games::lift::sim::{Car, Fixture, Heading, Item, Phase, Shaft};
use crate::games::lift::view::style::{INK, PAPER, hue};
use crate::games::lift::view::world::signs::{self, Sign};
use crate::ui::motion::ease_in_out;
use crate::ui::{Color, Rect, Ui, vec2};

const CAR_WIDTH: f32 = 25.0;

impl World<'_> {
    pub fn car_rect(&self, shaft: &Shaft) -> Rect {
        let lens = self.lens;
        let floor = self.animation.cars.get(&shaft.id);
        let height = floor.copied().unwrap_or(shaft.lo.into()) - 0.5;
        let decks = if self.lift.layout.has(Fixture::DoubleDecker(shaft.id)) { 1.75 } else { 1.0 };
        let width = CAR_WIDTH * lens.scale_x.min(1.1);
        let centre = lens.at(shaft.tower, column_x(shaft.column), height);
        let body = Rect::around(centre, width, width * 1.36 * decks);
        // It never sinks into the ground.
        body.offset(0.0, (lens.origin.y - body.bottom()).min(0.0))
    }

    pub(super) fn draw_car(&self, ui: &mut Ui, shaft: &Shaft, car: &Car) {
        let body = self.car_rect(shaft);
        if body.intersect(self.rect).is_empty() {
            return;
        }
        let size = body.w / CAR_WIDTH;
        let cabin = body.inset((2.3 * size).max(0.8));
        let frame = if car.phase == Phase::Installing { INK.mix(PAPER, 0.55) } else { INK };
        if let Some(heading) = car.heading {
            let (tip, way) = match heading {
                Heading::Up => (body.at(0.5, 0.0), -size),
                Heading::Down => (body.at(0.5, 1.0), size),
            };
            let arrow = [vec2(-8.0, -0.5), vec2(0.0, 6.5), vec2(8.0, -0.5)];
            ui.convex(&arrow.map(|corner| tip + corner * way), frame);
        }
        ui.round_rect(body, 5.5 * size, frame);
        ui.round_rect(cabin, 3.4 * size, Color::WHITE);
        if self.lens.detail() > 0.0 {
            self.draw_doors(ui, car, cabin);
        }
        self.draw_passengers(ui, shaft, car, cabin.inset(size));
        let mut fitted = Item::all().into_iter().filter_map(|item| item.on_shaft(shaft.id));
        if let Some(moved) = fitted.find(|&fixture| self.lift.fixture_wait_ticks(fixture) > 0) {
            Sign::Item(moved.item()).draw(ui, cabin.centre(), cabin.w * 0.7, INK.alpha(0.25));
        }
    }

    fn draw_doors(&self, ui: &mut Ui, car: &Car, cabin: Rect) {
        let progress = car.progress_permille(self.animation.blend_permille) as f32 / 1_000.0;
        let open = match car.phase {
            Phase::Open => {
                ease_in_out((progress - 0.08) / 0.2) - ease_in_out((progress - 0.8) / 0.2)
            }
            _ => 0.0,
        };
        let doorway = cabin.inset(cabin.w * 0.07);
        let leaf = doorway.w * 0.48 * (1.0 - open);
        for x in [doorway.x, doorway.right() - leaf] {
            ui.rect(Rect { x, w: leaf, ..doorway }, Color::hex(0xdbe3ec).alpha(self.lens.detail()));
        }
    }

    fn draw_passengers(&self, ui: &mut Ui, shaft: &Shaft, car: &Car, room: Rect) {
        let bed_size = self.lift.site.bed_size();
        let seats = self.lift.capacity(shaft.id).max(car.load(bed_size)).max(1) as usize;
        let columns = if seats > 12 { 3 } else { 2 };
        let rows = seats.div_ceil(columns);
        // Seats fill one side from the floor up and then the next, so that a bed lies along a wall.
        let cell = |seat: usize| {
            room.row(rows - 1 - seat % rows, rows, 0.0).column(seat / rows, columns, 0.0)
        };
        let boarding = |id: u32| self.animation.passers.iter().any(|passer| passer.rider == id);
        let shown = || car.riders.iter().filter(|rider| !boarding(rider.id));
        let mut seat = 0;
        for rider in shown().filter(|it| it.is_bed).chain(shown().filter(|it| !it.is_bed)) {
            let first = cell(seat);
            let radius = first.size().min_element() * 0.44;
            seat += if rider.is_bed { bed_size as usize } else { 1 };
            if rider.is_bed {
                let bed = [first.centre(), cell(seat - 1).centre()];
                ui.round_line(&bed, 2.0 * radius, hue(rider.colour));
            } else if radius < 1.6 {
                ui.rect(first.inset(0.3), hue(rider.colour));
            } else {
                signs::token(ui, rider.colour, first.centre(), radius, hue(rider.colour));
            }
        }
    }
}
