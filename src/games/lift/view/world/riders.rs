//! Riders on their floors: queues that swell, patience, and the timers of floors that overflow.

use super::World;
use super::animation::{Mark, MarkKind, queue_length};
use super::lens::{QUEUE_X, ROOMS};
use crate::games::lift::sim::{Colour, Place, ShaftId, Whereabouts};
use crate::games::lift::view::style::{CAUTION, DANGER, INK, PAPER, hue};
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs::{self, RIDER_HEIGHT};
use crate::ui::motion::ease_out;
use crate::ui::{Color, Rect, Text, Ui, Vec2, tr, vec2};

/// A gauge shows once this share of a rider's patience is gone.
const NOTICEABLE: f32 = 0.2;
/// Below this scale a rider is a dot.
const FIGURE_UNIT: f32 = 0.66;

impl World<'_> {
    /// With a shaft, only those who wait for it.
    pub(super) fn draw_riders(&self, ui: &mut Ui, only_for: Option<ShaftId>) {
        let mut question_marks = Vec::new();
        for (rider, whereabouts) in self.lift.riders() {
            let queue = match whereabouts {
                Whereabouts::Riding { .. } => continue,
                Whereabouts::Waiting { place, shaft, .. } => Some((place, shaft)),
                Whereabouts::Walking { .. } => None,
            };
            if only_for.is_some() && queue.is_none_or(|(_, shaft)| shaft != only_for) {
                continue;
            }
            let Some(at) = self.animation.figure(rider.id) else { continue };
            let Some(head) = self.draw_figure(ui, rider.colour, rider.is_bed, at) else { continue };
            let Some((place, shaft)) = queue.filter(|_| !self.animation.is_posed) else { continue };
            // Past its limit the whole queue is red, and gauges would only blur.
            if self.lens.unit() >= FIGURE_UNIT && self.lift.timer_permille(place) == 0 {
                self.draw_gauge(ui, head, self.lift.impatience_permille(rider) as f32 / 1_000.0);
            }
            if shaft.is_none() && !question_marks.contains(&place) {
                question_marks.push(place);
            }
        }
        for place in question_marks {
            let tail = QUEUE_X - queue_length(self.lift.waiting_at(place)) - 17.0;
            let size = (15.0 * self.lens.unit()).max(9.0);
            signs::no_route(ui, self.lens.middle(place, tail), size);
        }
    }

    pub(super) fn draw_passers(&self, ui: &mut Ui) {
        for passer in &self.animation.passers {
            self.draw_figure(ui, passer.colour, false, passer.at);
        }
        self.animation.marks.iter().for_each(|mark| self.draw_mark(ui, mark));
    }

    fn draw_gauge(&self, ui: &mut Ui, centre: Vec2, spent: f32) {
        if spent > NOTICEABLE {
            let gauge = Rect::around(centre, 8.0 * self.lens.unit(), 2.4 * self.lens.unit());
            ui.rect(gauge, INK.alpha(0.18));
            ui.rect(Rect { w: gauge.w * spent, ..gauge }, CAUTION.mix(DANGER, spent * 1.6 - 0.5));
        }
    }

    fn dot_radius(&self) -> f32 {
        (self.lens.floor_height * 0.38).min(4.8 * self.lens.scale_x)
    }

    /// The middle of a figure whose feet are at this world point.
    pub fn figure_centre(&self, at: Vec2) -> Vec2 {
        let is_dot = self.lens.unit() < FIGURE_UNIT;
        self.lens.point(at + vec2(0.0, if is_dot { 0.48 } else { 0.28 }))
    }

    /// Gives the point over its head, if it is in the picture.
    fn draw_figure(&self, ui: &mut Ui, colour: Colour, is_bed: bool, at: Vec2) -> Option<Vec2> {
        let unit = self.lens.unit();
        let centre = self.figure_centre(at);
        if !self.rect.inset(-RIDER_HEIGHT * unit).contains(centre) {
            return None;
        }
        let feet = self.lens.point(at) - vec2(0.0, 1.4 * unit);
        match (unit < FIGURE_UNIT, is_bed) {
            (true, true) => signs::bed_token(ui, colour, centre, self.dot_radius() * 1.15),
            (true, false) => signs::token(ui, colour, centre, self.dot_radius(), hue(colour)),
            (false, true) => signs::bed(ui, colour, feet, unit),
            (false, false) => signs::rider(ui, colour, feet, unit),
        }
        Some(feet - vec2(0.0, (RIDER_HEIGHT + 2.0) * unit))
    }

    /// A halo round each long queue, which swells and warms as the queue nears its limit, and throbs red past it.
    pub(super) fn draw_crowding(&self, ui: &mut Ui) {
        for place in self.lift.crowded_places() {
            let waiting = self.lift.waiting_at(place);
            let fullness = waiting as f32 / self.lift.queue_limit(place) as f32;
            let beat =
                if ui.prefs.reduced_motion { 0.0 } else { (self.animation.seconds * 4.0).sin() };
            let queue = self.lens.band(place, QUEUE_X - queue_length(waiting) - 9.0, ROOMS + 2.0);
            let swell = (fullness - 0.75).min(1.0) * 9.0 * self.lens.scale_x.min(0.6);
            let halo = queue.inset_xy(0.0, -swell);
            let color =
                if fullness > 1.0 { DANGER.alpha(0.36 + 0.08 * beat) } else { CAUTION.alpha(0.3) };
            ui.round_rect(halo, 8.0, color);
        }
    }

    fn draw_mark(&self, ui: &mut Ui, mark: &Mark) {
        let unit = self.lens.unit().max(0.4);
        let fade = 1.0 - mark.age;
        let centre = self.lens.point(mark.at + vec2(0.0, 0.5));
        match mark.kind {
            MarkKind::Arrival(colour) => {
                let radius = (11.0 + 12.0 * ease_out(mark.age)) * unit;
                ui.ring(centre, radius, 2.5 * unit * fade, hue(colour).alpha(fade * 0.8));
            }
            MarkKind::Full if unit < 0.8 => {
                ui.ring(centre, self.lens.column_width() * 0.45, 1.5, CAUTION.alpha(fade));
            }
            MarkKind::Full => ui.faded(fade * 3.0, |ui| danger_tag(ui, &tr!("lift.full"), centre)),
        }
    }

    pub(super) fn draw_alarms(&self, ui: &mut Ui) {
        let is_shown = |place: &Place| self.floors_shown(place.tower).contains(place.floor);
        let worst = self.lift.alarms.iter().max_by_key(|alarm| alarm.filled_ticks);
        for place in self.lift.alarms.iter().map(|alarm| alarm.place).filter(is_shown) {
            let lens = self.lens;
            let storey = lens.storey(place);
            ui.round_outline(storey.inset(-1.5), 3.0, 1.5, DANGER);
            let clear_of_number = if lens.numbers_floors() { 6.0 } else { 0.0 };
            let centre = lens.middle(place, lens.sign_x() + clear_of_number);
            let radius = (15.0 * lens.scale_x).clamp(4.0, 14.0) + 2.0;
            timer_dial(ui, centre, radius, self.lift.timer_permille(place));
            let count = format!("{}/{}", self.lift.crowd_at(place), self.lift.queue_limit(place));
            if lens.unit() >= 0.75 {
                danger_tag(ui, &count, lens.at(place.tower, 84.0, f32::from(place.floor) - 0.1));
            } else if worst.is_some_and(|it| it.place == place)
                && !self.lift.is_over()
                && lens.scale_x >= 0.4
            {
                // From afar there is room for one tag, over the queue and clear of the screen's edge.
                let words = format!("{} · {count}", text::short_place(self.lift, place));
                let over = lens.at(place.tower, ROOMS + 12.0, place.floor.into()) - vec2(0.0, 11.0);
                danger_tag(ui, &words, over);
            }
        }
    }
}

/// A few words on a red ground.
pub fn danger_tag(ui: &mut Ui, text: &str, centre: Vec2) {
    let style = Text::new(12.0, Color::WHITE).bold().centre();
    let tag = Rect::around(centre, ui.measure(text, f32::MAX, style).x + 10.0, 15.0);
    ui.round_rect(tag, 7.5, DANGER);
    ui.text_at(text, centre, style);
}

/// A pie that fills.
pub fn timer_dial(ui: &mut Ui, centre: Vec2, radius: f32, filled_permille: u32) {
    let pie = radius * 0.74;
    ui.circle(centre, radius, DANGER);
    ui.circle(centre, radius * 0.84, PAPER);
    ui.arc(centre, pie / 2.0, 0.0..filled_permille as f32 / 1_000.0, pie, DANGER);
}
