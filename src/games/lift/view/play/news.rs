//! One line on what to do now or what is coming. Tapping it goes to the place.

use super::Play;
use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Announcement, GROUND, HZ, Lift, Place, Plan, Rush};
use crate::games::lift::view::chrome::{self, Face};
use crate::games::lift::view::palette::INK;
use crate::games::lift::view::signs::{self, Sign};
use crate::games::lift::view::words;
use crate::ui::{Rect, Text, Ui, tr};

/// When several things are coming, each is shown for this long.
const TURN_TICKS: u32 = 4 * HZ;

struct Line {
    sign: Sign,
    text: String,
    place: Option<Place>,
}

impl Play {
    pub(super) fn news(&mut self, ui: &mut Ui, lift: &Lift, room: &mut Rect) {
        let stopped = (self.stopped && lift.lesson.is_none()).then(|| Line {
            sign: Sign::Crane,
            text: tr!("lift.hint.stopped"),
            place: None,
        });
        let Some(Line { sign, text, place }) =
            self.advice(ui, lift).or_else(|| coming(lift)).or(stopped)
        else {
            return;
        };
        let style = Text::new(14.0, INK).bold().wrap();
        let size = ui.measure(&text, room.w - 54.0, style);
        let mut row = room.cut_bottom((size.y + 10.0).max(40.0));
        let mut card = chrome::cut_near(ui, &mut row, size.x + 54.0);
        chrome::card(ui, card);
        if place.is_some() && chrome::key(ui, "lift.news", &text, card, Face::Bare).0 {
            self.destination = place;
        }
        let centre = card.cut_left(42.0).at(0.48, 0.5);
        match sign {
            Sign::Facility(colour) => signs::facility(ui, colour, centre, 24.0),
            _ => sign.draw(ui, centre, 19.0, ui.theme.accent),
        }
        card.cut_right(10.0);
        ui.text(&text, card.inset_xy(0.0, 2.0), style);
    }

    fn advice(&self, ui: &Ui, lift: &Lift) -> Option<Line> {
        let (sign, text) = match self.controls.focus {
            Focus::Item(item) => (Sign::Item(item), tr!(&format!("lift.item.{}.how", item.name()))),
            _ if !lift.layout.shafts.is_empty() => return None,
            _ if ui.uses_keys() => {
                let key = ui.bound_keys(super::keyboard::ACT).first().map(|key| key.label());
                (Sign::Piece, tr!("lift.hint.keys", key = key.unwrap_or_default()))
            }
            _ if lift.lesson.is_some() => return None,
            _ => (Sign::Piece, tr!("lift.hint.build")),
        };
        Some(Line { sign, text, place: None })
    }
}

fn coming(lift: &Lift) -> Option<Line> {
    let seconds = |tick: u32| tick.saturating_sub(lift.tick()).div_ceil(HZ);
    let rush = |key: &str, rush: Rush, tick| {
        let (facility, floor) = (words::facility(rush.colour), rush.place.floor);
        let text = tr!(key, facility = facility, floor = floor, seconds = seconds(tick));
        Line { sign: Sign::Facility(rush.colour), text, place: Some(rush.place) }
    };
    let announced = lift.announcements.iter().map(|&Announcement { due_tick, plan }| {
        let (key, floors, place) = match plan {
            Plan::Rush(plan) => return rush("lift.news.rush", plan, due_tick),
            Plan::SecondTower { floors } => ("lift.news.tower", floors, Place::new(1, GROUND)),
            Plan::Growth { tower, floors } => {
                ("lift.news.growth", floors, Place::new(tower, lift.building.height(tower)))
            }
        };
        let text = tr!(key, floors = floors, seconds = seconds(due_tick));
        Line { sign: Sign::Crane, text, place: Some(place) }
    });
    let under_way = lift.rush.map(|now| rush("lift.news.rushing", now, now.end_tick));
    let mut lines: Vec<_> = under_way.into_iter().chain(announced).collect();
    let turn = ((lift.tick() / TURN_TICKS) as usize).checked_rem(lines.len())?;
    Some(lines.swap_remove(turn))
}
