//! Riders on their floors, their patience, and the timers of floors that overflow.

use super::World;
use super::animation::{Mark, MarkKind};
use super::lens::{QUEUE_X, ROOMS, SIGN_X};
use crate::games::lift::sim::{Colour, Place, Whereabouts};
use crate::games::lift::view::style::{CAUTION, DANGER, INK, PAPER, hue};
use crate::games::lift::view::world::signs::{self, RIDER_HEIGHT};
use crate::ui::motion::ease_out;
use crate::ui::{Color, Rect, Text, Ui, Vec2, tr, vec2};

/// A gauge shows once this share of a rider's patience is gone.
const NOTICEABLE: f32 = 0.2;

impl World<'_> {
    pub(super) fn draw_riders(&self, ui: &mut Ui) {
        self.lift.crowded_places().for_each(|place| self.draw_crowding(ui, place));
        let unit = self.lens.unit();
        let mut question_marks = Vec::<Vec2>::new();
        for (rider, whereabouts) in self.lift.riders() {
            let Some(at) = self.animation.figure(rider.id) else { continue };
            let Some(feet) = self.draw_figure(ui, rider.colour, at) else { continue };
            let Whereabouts::Waiting { shaft, place, .. } = whereabouts else { continue };
            if self.animation.is_posed {
                continue;
            }
            let waiting = self.lift.waiting_at(place);
            let above = feet - vec2(0.0, (RIDER_HEIGHT + 2.0) * unit);
            let spent = self.lift.impatience_permille(rider) as f32 / 1_000.0;
            // Past its limit the whole floor is red, and gauges would only blur.
            if spent > NOTICEABLE && unit >= 0.55 && waiting <= self.lift.queue_limit(place) {
                let gauge = Rect::around(above, 8.0 * unit, 2.4 * unit);
                ui.rect(gauge, INK.alpha(0.18));
                ui.rect(
                    Rect { w: gauge.w * spent, ..gauge },
                    CAUTION.mix(DANGER, spent * 1.6 - 0.5),
                );
            }
            // In a crush, neighbours share one mark.
            let crowded = |mark: &Vec2| {
                (*mark - above).abs().cmplt(vec2(if waiting > 4 { 40.0 } else { 14.0 }, 12.0)).all()
            };
            if shaft.is_none() && !question_marks.iter().any(crowded) {
                question_marks.push(above);
                signs::no_route(ui, above - vec2(0.0, 6.5 * unit), (13.0 * unit).max(7.0));
            }
        }
        for passer in &self.animation.passers {
            self.draw_figure(ui, passer.colour, passer.at);
        }
        self.animation.marks.iter().for_each(|mark| self.draw_mark(ui, mark));
    }

    /// Gives its feet on the screen, if it is in the picture.
    fn draw_figure(&self, ui: &mut Ui, colour: Colour, at: Vec2) -> Option<Vec2> {
        let unit = self.lens.unit();
        // The bounce follows the distance walked, and is nil at each place in a short queue.
        let inward = at.x.min(self.lens.widths.x(1, at.x));
        let stride = ((QUEUE_X - inward) * 0.305).sin().abs();
        let bounce = if ui.prefs.reduced_motion { 0.0 } else { 1.5 * stride };
        let feet = self.lens.point(at) - vec2(0.0, (1.4 + bounce) * unit);
        let shows = self.rect.inset(-RIDER_HEIGHT * unit).contains(feet);
        shows.then(|| signs::rider(ui, colour, feet, unit)).map(|()| feet)
    }

    /// A floor warms as its queue nears the limit, and is red past it.
    fn draw_crowding(&self, ui: &mut Ui, place: Place) {
        let waiting = self.lift.waiting_at(place);
        let limit = self.lift.queue_limit(place);
        let rooms = self.lens.band(place, 0.0, ROOMS);
        if waiting > limit {
            let beat =
                if ui.prefs.reduced_motion { 0.0 } else { (self.animation.seconds * 4.0).sin() };
            ui.rect(rooms, DANGER.alpha(0.26 + 0.06 * beat));
            ui.round_outline(rooms, 0.0, (1.6 * self.lens.unit()).max(1.0), DANGER);
        } else {
            ui.rect(rooms, CAUTION.alpha(0.18));
        }
    }

    fn draw_mark(&self, ui: &mut Ui, mark: &Mark) {
        let unit = self.lens.unit();
        let fade = 1.0 - mark.age;
        let centre = self.lens.point(mark.at + vec2(0.0, 0.5));
        match mark.kind {
            MarkKind::Arrival(colour) => {
                let radius = (13.0 + 12.0 * ease_out(mark.age)) * unit;
                ui.ring(centre, radius, 2.5 * unit * fade, hue(colour).alpha(fade));
            }
            MarkKind::Full if unit < 0.6 => ui.ring(centre, 16.0 * unit, 1.5, DANGER.alpha(fade)),
            MarkKind::Full => ui.faded(fade * 3.0, |ui| danger_tag(ui, &tr!("lift.full"), centre)),
        }
    }

    pub(super) fn draw_alarms(&self, ui: &mut Ui) {
        for alarm in self
            .lift
            .alarms
            .iter()
            .filter(|alarm| self.floors_shown(alarm.place.tower).contains(alarm.place.floor))
        {
            let place = alarm.place;
            let unit = self.lens.unit();
            let centre = self.lens.middle(place, SIGN_X);
            let radius = (14.0 * unit).max(5.0);
            timer_dial(ui, centre, radius, self.lift.timer_permille(place));
            self.draw_sign(ui, place, radius * 1.1);
            if unit >= 0.75 {
                let count =
                    format!("{}/{}", self.lift.waiting_at(place), self.lift.queue_limit(place));
                let over_the_queue = self.lens.at(place.tower, 76.0, f32::from(place.floor) - 0.18);
                danger_tag(ui, &count, over_the_queue);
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

pub fn timer_dial(ui: &mut Ui, centre: Vec2, radius: f32, filled_permille: u32) {
    let width = (radius * 0.26).max(3.0);
    ui.circle(centre, radius + 1.0, PAPER);
    ui.ring(centre, radius - width / 2.0, width, DANGER.alpha(0.25));
    ui.arc(centre, radius - width / 2.0, 0.0..filled_permille as f32 / 1_000.0, width, DANGER);
}
