//! One line on what to do now or what is coming. In a close view, tapping it goes to the place.

use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{
    Announcement, Closure, Colour, GROUND, HZ, Lift, Place, Plan, Rush, Tide, Whereabouts,
};
use crate::games::lift::view::play::clock::GameClock;
use crate::games::lift::view::play::input::keyboard;
use crate::games::lift::view::play::widgets::{self, KeyFace};
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs::{self, Sign};
use crate::ui::{Rect, Text, Ui, tr};

/// When several things are coming, each is shown for this long.
const TURN_TICKS: u32 = 4 * HZ;
/// With less room than this, the items and the key that serves new floors have the row.
const LEAST_WIDTH: f32 = 150.0;

struct Headline {
    sign: Sign,
    text: String,
    place: Option<Place>,
}

impl Headline {
    fn plain(sign: Sign, text: String) -> Self {
        Self { sign, text, place: None }
    }
}

/// Gives the place that was asked for.
pub fn show(
    ui: &mut Ui,
    lift: &Lift,
    clock: &GameClock,
    focus: Focus,
    mut row: Rect,
) -> Option<Place> {
    let headline = advice(ui, lift, focus).or_else(|| latest(lift, clock));
    let Headline { sign, text, place } = headline.filter(|_| row.w >= LEAST_WIDTH)?;
    let is_tapped = place.is_some() && widgets::key(ui, "lift.news", &text, row, KeyFace::Bare).0;
    let centre = row.cut_left(38.0).at(0.55, 0.5);
    match sign {
        Sign::Facility(colour) => signs::facility(ui, colour, centre, 22.0),
        _ => sign.draw(ui, centre, 18.0, ui.theme.muted),
    }
    ui.text(&text, row.inset_xy(2.0, 0.0), Text::new(14.0, ui.theme.ink).wrap());
    place.filter(|_| is_tapped)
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
    let is_bare = |&tower: &u8| lift.layout.shafts.iter().all(|shaft| shaft.tower != tower);
    let bare_tower = (0..lift.building.towers.len() as u8).find(is_bare);
    let text = match (focus, bare_tower) {
        (Focus::Item(_), _) => return None,
        _ if lift.puzzle.is_some() => {
            let hint = Headline::plain(Sign::Flag, text::puzzle_hint(lift));
            return stranded(lift).or(Some(hint));
        }
        (_, None) => return None,
        (_, Some(tower)) if !lift.layout.shafts.is_empty() => {
            tr!("lift.hint.tower", tower = text::tower(lift, tower))
        }
        _ if ui.uses_keys() => {
            let key = ui.bound_keys(keyboard::ACT).first().map(|key| key.label());
            tr!("lift.hint.keys", key = key.unwrap_or_default())
        }
        _ if lift.lesson.is_some() => return None,
        _ => tr!("lift.hint.build"),
    };
    Some(Headline::plain(Sign::Piece, text))
}

/// Why the oldest stranded rider has no route, in words.
pub fn stranding(lift: &Lift) -> Option<String> {
    stranded(lift).map(|line| line.text)
}

fn stranded(lift: &Lift) -> Option<Headline> {
    let (rider, from) = lift.riders().find_map(|(rider, whereabouts)| match whereabouts {
        Whereabouts::Waiting { place, shaft: None, .. } => Some((rider, place)),
        _ => None,
    })?;
    let (key, place) = match lift.missing_stop(rider) {
        Some(place) => ("lift.news.no_stop", place),
        None => ("lift.news.no_route", from),
    };
    let text = tr!(key, place = text::place_within(lift, place));
    // In the tutorial, the coach speaks of the floors that no shaft reaches yet.
    let mut shafts = lift.layout.shafts.iter();
    let is_skipped = shafts.any(|shaft| shaft.passes(place) && !shaft.stops.contains(place.floor));
    let line = Headline { sign: Sign::NoRoute, text, place: Some(place) };
    (lift.lesson.is_none() || is_skipped).then_some(line)
}

fn seconds_until(lift: &Lift, tick: u32) -> u32 {
    tick.saturating_sub(lift.tick()).div_ceil(HZ)
}

fn coming(lift: &Lift) -> Vec<Headline> {
    let announced = lift.announcements.iter().filter_map(|&Announcement { due_tick, plan }| {
        let (key, floors, place) = match plan {
            Plan::Rush(plan) => return Some(rush(lift, "lift.news.rush", plan, due_tick)),
            Plan::Service(plan) => return closure(lift, "lift.news.service", plan, due_tick),
            Plan::NewTower { floors } => ("lift.news.tower", floors, Place::new(0, GROUND)),
            Plan::Growth { tower, floors } => {
                ("lift.news.growth", floors, lift.building.roof(tower))
            }
        };
        let text = tr!(key, floors = floors, seconds = seconds_until(lift, due_tick));
        Some(Headline { sign: Sign::Crane, text, place: Some(place) })
    });
    let rushing = lift.rush.map(|now| rush(lift, "lift.news.rushing", now, now.end_tick));
    let closed =
        lift.closures.iter().filter_map(|&it| closure(lift, "lift.news.closed", it, it.end_tick));
    let train = lift.train_due_ticks().map(|ticks| {
        Headline::plain(Sign::Train, tr!("lift.news.train", seconds = ticks.div_ceil(HZ)))
    });
    let tide = lift.tide().map(|tide| {
        let key = if tide == Tide::In { "lift.news.tide_in" } else { "lift.news.tide_out" };
        Headline::plain(Sign::Facility(Colour::Street), tr!(key))
    });
    rushing.into_iter().chain(closed).chain(announced).chain(train).chain(tide).collect()
}

fn rush(lift: &Lift, key: &str, Rush { place, colour, .. }: Rush, tick: u32) -> Headline {
    let text = tr!(
        key,
        facility = text::facility(colour),
        place = text::place_within(lift, place),
        seconds = seconds_until(lift, tick)
    );
    Headline { sign: Sign::Facility(colour), text, place: Some(place) }
}

fn closure(lift: &Lift, key: &str, closure: Closure, tick: u32) -> Option<Headline> {
    let shaft = lift.layout.shafts.iter().find(|shaft| closure.closes(shaft))?;
    let text = tr!(key, lo = shaft.lo, hi = shaft.hi, seconds = seconds_until(lift, tick));
    Some(Headline { sign: Sign::Spanner, text, place: Some(Place::new(shaft.tower, shaft.lo)) })
}
