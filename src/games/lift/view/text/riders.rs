//! What a rider wants, why it stands where it does, and its routes, in words.

use super::{facility, letter_of, place_within, seconds, short_place, tenths};
use crate::games::lift::sim::{HZ, Lift, Reason, Rider, Route, Way, Whereabouts};
use crate::ui::tr;

pub fn wish(lift: &Lift, rider: &Rider, whereabouts: Whereabouts) -> String {
    let goal = facility(rider.colour);
    let key = if rider.is_bed { "lift.rider.bed" } else { "lift.rider.wants" };
    let wish = tr!(key, facility = goal);
    match whereabouts {
        Whereabouts::Waiting { place, .. } => format!("{} · {wish}", short_place(lift, place)),
        _ => wish,
    }
}

pub fn reason(lift: &Lift, rider: &Rider, reason: Reason) -> String {
    match reason {
        Reason::NoRoute => match lift.missing_stop(rider) {
            Some(place) => tr!("lift.news.no_stop", place = place_within(lift, place)),
            None => tr!("lift.rider.no_route"),
        },
        Reason::UnderWay => tr!("lift.rider.under_way"),
        Reason::OnlyRoute => tr!("lift.rider.only"),
        Reason::Quickest => tr!("lift.rider.quickest"),
        Reason::SmallGain { gain_ms } => tr!("lift.rider.stays", gain = tenths(gain_ms.max(100))),
        Reason::NotLookedYet { gain_ms, look_in_ticks } => {
            let wait = seconds(look_in_ticks.div_ceil(HZ) * 1_000);
            tr!("lift.rider.not_looked", gain = seconds(gain_ms), wait = wait)
        }
    }
}

pub fn route(lift: &Lift, route: &Route) -> String {
    let legs = route.legs.iter().map(|leg| {
        let place = place_within(lift, leg.to);
        match leg.way {
            Way::Lift(id) => tr!("lift.route.lift", letter = letter_of(lift, id), place = place),
            Way::Escalator => tr!("lift.route.escalator", place = place),
            Way::Bridge => tr!("lift.route.bridge", place = place),
            Way::Street => tr!("lift.route.street", place = place),
        }
    });
    let mut words = legs
        .reduce(|first, next| tr!("lift.route.then", first = first, next = next))
        .unwrap_or_default();
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    match route.queue_ahead {
        0 => words,
        ahead => tr!("lift.route.queue", route = words, ahead = ahead),
    }
}
