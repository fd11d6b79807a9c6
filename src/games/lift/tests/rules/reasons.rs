//! The reason that a rider gives for its route, held against the routes that it lists.

use std::collections::HashSet;
use std::mem::discriminant;

use super::{endless, watch_sky};
use crate::engine::{Bot, Game, RandomBot};
use crate::games::lift::bot::Planner;
use crate::games::lift::sim::{Command, HZ, Lift, Reason, Rider, Whereabouts};

/// A rider changes queues for no less.
const CLEAR_GAIN_MS: u32 = 3_000;

fn honest_reason(lift: &Lift, rider: &Rider, whereabouts: Whereabouts) -> Reason {
    let routes = lift.explain(rider.id);
    let reason = lift.reason(rider, whereabouts, &routes);
    let own_ms = routes.iter().find(|route| route.chosen).map(|route| route.total_ms);
    let best_ms = routes.iter().map(|route| route.total_ms).min();
    let gain = own_ms.zip(best_ms).map(|(own, best)| own - best);
    let queues = matches!(whereabouts, Whereabouts::Waiting { shaft: Some(_), .. });
    let is_true = match reason {
        Reason::NoRoute => matches!(whereabouts, Whereabouts::Waiting { shaft: None, .. }),
        Reason::UnderWay => !matches!(whereabouts, Whereabouts::Waiting { .. }),
        Reason::OnlyRoute => queues && routes.len() == 1,
        Reason::Quickest => queues && routes.len() > 1 && gain == Some(0),
        Reason::SmallGain { gain_ms } => {
            queues && gain == Some(gain_ms) && (1..=CLEAR_GAIN_MS).contains(&gain_ms)
        }
        Reason::NotLookedYet { gain_ms, look_in_ticks } => {
            let is_soon = (1..=6 * HZ).contains(&look_in_ticks);
            queues && gain == Some(gain_ms) && gain_ms > CLEAR_GAIN_MS && is_soon
        }
    };
    assert!(is_true, "{reason:?} for {whereabouts:?} with {routes:?}");
    reason
}

#[test]
fn every_reason_agrees_with_the_listed_routes() {
    let mut kinds = HashSet::new();
    for (site, seed) in ["downtown", "twins", "hospital", "foundry", "trident"].into_iter().zip(1..)
    {
        let bots: [Box<dyn Bot<Lift>>; 2] =
            [Box::new(Planner::sky()), Box::new(RandomBot::new(seed))];
        for mut bot in bots {
            let mut lift = Lift::start(&endless(seed).with("site", site)).unwrap();
            for step in 0..11_000 {
                lift.step(&bot.choose(&lift), &mut Vec::new()).unwrap();
                for (rider, whereabouts) in lift.riders().take_while(|_| step % 197 == 0) {
                    kinds.insert(discriminant(&honest_reason(&lift, rider, whereabouts)));
                }
            }
        }
    }
    assert_eq!(kinds.len(), 6);
}

#[test]
fn a_rider_who_has_yet_to_look_takes_the_quicker_route_when_it_said_it_would() {
    let mut promised = 0;
    let mut kept = 0;
    watch_sky(&endless(5), |lift, _| {
        let looks_next = (lift.tick() + 1).is_multiple_of(4 * HZ) && lift.offer.is_empty();
        for (rider, whereabouts) in lift.riders().take_while(|_| looks_next) {
            let reason = honest_reason(lift, rider, whereabouts);
            if matches!(reason, Reason::NotLookedYet { look_in_ticks: 1, .. }) {
                let mut later = lift.clone();
                later.step(&Command::Tick, &mut Vec::new()).unwrap();
                let (rider, now) = later.riders().find(|it| it.0.id == rider.id).unwrap();
                let reason = honest_reason(&later, rider, now);
                promised += 1;
                kept +=
                    u32::from(now != whereabouts || !matches!(reason, Reason::NotLookedYet { .. }));
            }
        }
        lift.week() < 12
    });
    // The moves of others in the same tick may take its gain away, and then bring it back.
    assert!(promised > 50 && kept * 100 >= promised * 90, "{kept} of {promised}");
}
