//! One line on what to do now or what is coming. Tapping it goes to the place.

use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Announcement, GROUND, HZ, Lift, Place, Plan, Rush, Whereabouts};
use crate::games::lift::view::play::camera::Camera;
use crate::games::lift::view::play::clock::GameClock;
use crate::games::lift::view::play::input::keyboard;
use crate::games::lift::view::play::regions::ROW;
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::play::widgets::KeyFace;
use crate::games::lift::view::style::INK;
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs;
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Rect, Text, Ui, tr};

/// When several things are coming, each is shown for this long.
const TURN_TICKS: u32 = 4 * HZ;

struct Headline {
    sign: Sign,
    text: String,
    place: Option<Place>,
}

/// It stands on the bottom of `room`, and gives its top.
pub fn show(
    ui: &mut Ui,
    lift: &Lift,
    camera: &mut Camera,
    clock: &GameClock,
    focus: Focus,
    room: Rect,
) -> Option<f32> {
    let Headline { sign, text, place } = advice(ui, lift, focus).or_else(|| latest(lift, clock))?;
    let style = Text::new(14.0, INK).bold().wrap();
    let size = ui.measure(&text, room.w - 54.0, style);
    let h = (size.y + 10.0).max(ROW);
    let mut row = Rect { y: room.bottom() - h, h, ..room };
    let mut card = widgets::cut_near(ui, &mut row, size.x + 54.0);
    widgets::card(ui, card);
    if let Some(place) = place
        && widgets::key(ui, "lift.news", &text, card, KeyFace::Bare).0
    {
        camera.look_at(place);
    }
    let centre = card.cut_left(42.0).at(0.48, 0.5);
    match sign {
        Sign::Facility(colour) => signs::facility(ui, colour, centre, 24.0),
        Sign::NoRoute => signs::no_route(ui, centre, 22.0),
        _ => sign.draw(ui, centre, 19.0, ui.theme.accent),
    }
    card.cut_right(10.0);
    ui.text(&text, card.inset_xy(0.0, 2.0), style);
    Some(card.y)
}

/// The news, while a panel or an item in hand has taken its place.
pub fn displaced(lift: &Lift, clock: &GameClock, focus: Focus) -> Option<String> {
    let is_displaced = focus != Focus::Nothing && !lift.is_over();
    is_displaced.then(|| latest(lift, clock)).flatten().map(|line| line.text)
}

/// The lines take turns while the clock runs. A player who has stopped it sees what needs mending.
fn latest(lift: &Lift, clock: &GameClock) -> Option<Headline> {
    let mut lines = coming(lift);
    match stranded(lift) {
        Some(line) if clock.is_stopped_by_player() => return Some(line),
        line => lines.extend(line),
    }
    let turn = ((lift.tick() / TURN_TICKS) as usize).checked_rem(lines.len())?;
    Some(lines.swap_remove(turn))
}

fn advice(ui: &Ui, lift: &Lift, focus: Focus) -> Option<Headline> {
    let (sign, text) = match focus {
        Focus::Item(item) => (Sign::Item(item), tr!(&format!("lift.item.{}.how", item.name()))),
        _ if !lift.layout.shafts.is_empty() => return None,
        _ if ui.uses_keys() => {
            let key = ui.bound_keys(keyboard::ACT).first().map(|key| key.label());
            (Sign::Piece, tr!("lift.hint.keys", key = key.unwrap_or_default()))
        }
        _ if lift.lesson.is_some() => return None,
        _ => (Sign::Piece, tr!("lift.hint.build")),
    };
    Some(Headline { sign, text, place: None })
}

/// The floor that leaves the oldest stranded rider without a route. New floors are often out of sight.
fn stranded(lift: &Lift) -> Option<Headline> {
    let (rider, from) = lift.riders().find_map(|(rider, whereabouts)| match whereabouts {
        Whereabouts::Waiting { place, shaft: None, .. } => Some((rider, place)),
        _ => None,
    })?;
    let (key, place) = match lift.missing_stop(rider) {
        Some(place) => ("lift.news.no_stop", place),
        None => ("lift.news.no_route", from),
    };
    let text = tr!(key, place = text::short_place(lift, place));
    // In the tutorial, the coach speaks of the floors that no shaft reaches yet.
    let is_skipped = lift
        .layout
        .shafts
        .iter()
        .any(|shaft| shaft.passes(place) && !shaft.stops.contains(place.floor));
    (lift.lesson.is_none() || is_skipped).then_some(Headline {
        sign: Sign::NoRoute,
        text,
        place: Some(place),
    })
}

fn coming(lift: &Lift) -> Vec<Headline> {
    let seconds = |tick: u32| tick.saturating_sub(lift.tick()).div_ceil(HZ);
    let rush = |key: &str, rush: Rush, tick| {
        let facility = text::facility(rush.colour);
        let floor = rush.place.floor;
        let text = tr!(key, facility = facility, floor = floor, seconds = seconds(tick));
        Headline { sign: Sign::Facility(rush.colour), text, place: Some(rush.place) }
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
        Headline { sign: Sign::Crane, text, place: Some(place) }
    });
    let under_way = lift.rush.map(|now| rush("lift.news.rushing", now, now.end_tick));
    under_way.into_iter().chain(announced).collect()
}
