//! Why a rider stands in its queue: the routes that it weighs, with the router's own times.

use super::network::Hop;
use super::router::{Choice, Router};
use crate::engine::Order;
use crate::games::lift::sim::progress::time::{SUBTICKS_A_TICK, millis};
use crate::games::lift::sim::traffic::dispatch::CLEAR_GAIN_SUBTICKS;
use crate::games::lift::sim::{Heading, Lift, Place, Rider, Way, Whereabouts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RouteLeg {
    pub way: Way,
    pub from: Place,
    pub to: Place,
    pub wait_ms: u32,
    /// With the stops on the way, and the penalty if the leg is a change of lift.
    pub travel_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub legs: Vec<RouteLeg>,
    pub total_ms: u32,
    /// The rider is on this one.
    pub chosen: bool,
    /// How many would board its first car before the rider.
    pub queue_ahead: u32,
}

/// Why a rider is on the route that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    NoRoute,
    UnderWay,
    OnlyRoute,
    Quickest,
    /// Another is quicker, by too little to change queues for.
    SmallGain {
        gain_ms: u32,
    },
    /// Another has become clearly quicker since it last looked.
    NotLookedYet {
        gain_ms: u32,
        look_in_ticks: u32,
    },
}

impl Lift {
    /// `routes` are those that [`Lift::explain`] gives.
    pub fn reason(&self, rider: &Rider, whereabouts: Whereabouts, routes: &[Route]) -> Reason {
        let Some(own) = routes.iter().find(|route| route.chosen) else { return Reason::NoRoute };
        match own.total_ms - routes[0].total_ms {
            _ if !matches!(whereabouts, Whereabouts::Waiting { .. }) => Reason::UnderWay,
            _ if routes.len() == 1 => Reason::OnlyRoute,
            0 => Reason::Quickest,
            gain_ms if gain_ms <= millis(CLEAR_GAIN_SUBTICKS) => Reason::SmallGain { gain_ms },
            gain_ms => {
                let look_in_ticks = self.traffic().next_look_tick(rider) - self.tick();
                Reason::NotLookedYet { gain_ms, look_in_ticks }
            }
        }
    }

    /// Quickest first. A rider under way has only the rest of its route; one with no route has none.
    pub fn explain(&self, id: u32) -> Vec<Route> {
        let Some((rider, whereabouts)) = self.riders().find(|(rider, _)| rider.id == id) else {
            return Vec::new();
        };
        let router = Router::new(self.traffic(), rider);
        let (way, to, hop, subticks) = match (whereabouts, rider.leg) {
            (Whereabouts::Walking { to, way, due_tick, .. }, _) => {
                (way, to, Hop::Walk(0), due_tick.saturating_sub(self.tick()) * SUBTICKS_A_TICK)
            }
            (Whereabouts::Riding { shaft, to }, Some(leg)) => {
                let line = usize::from(leg.line);
                let floor = self.traffic().cars[line].floor;
                let subticks = self.traffic().network.lines[line].travel_subticks(floor, to);
                (Way::Lift(shaft), rider.place.on(to), Hop::Ride { line: leg.line, to }, subticks)
            }
            (_, Some(leg)) => {
                let own = Choice::ride(leg.line, leg.to);
                let mut routes = vec![self.route_of(&router, rider, own, true)];
                router.each_choice(false, |choice| {
                    if choice.hop != own.hop {
                        routes.push(self.route_of(&router, rider, choice, false));
                    }
                });
                routes.order_by_key(|route| route.total_ms);
                return routes;
            }
            (_, None) => return Vec::new(),
        };
        let first =
            RouteLeg { way, from: rider.place, to, wait_ms: 0, travel_ms: millis(subticks) };
        let route = self.completed(&router, first, hop);
        if route.legs.len() > 1 || self.traffic().network.is_goal(rider, to) {
            return vec![route];
        }
        // An edit has cut its route, so its trip will start over where this leg ends.
        let afresh = Rider { changed: false, ..*rider };
        vec![self.completed(&Router::new(self.traffic(), &afresh), first, Hop::Walk(0))]
    }

    /// For a rider with no route: its own floor if nothing stops there, or else the first of its
    /// goals if nothing stops at any.
    pub fn missing_stop(&self, rider: &Rider) -> Option<Place> {
        let network = &self.traffic().network;
        let is_served = |place| {
            network.lines_at(place).next().is_some()
                || network.walkways_from(place).any(|(_, walkway)| walkway.way != Way::Street)
        };
        let facilities = self.building.facilities().map(|(place, _)| place);
        let mut goals = facilities.chain(rider.only).filter(|&place| network.is_goal(rider, place));
        match is_served(rider.place) {
            false => Some(rider.place),
            true => goals.clone().next().filter(|_| !goals.any(is_served)),
        }
    }

    fn route_of(&self, router: &Router, rider: &Rider, choice: Choice, chosen: bool) -> Route {
        let from = rider.place;
        let (to, _) = router.bare_move(choice.hop);
        let estimate = router.estimate(choice);
        let queue_ahead = match choice.hop {
            Hop::Ride { line, to } => router.riders_ahead(line.into(), Heading::of(from.floor, to)),
            Hop::Walk(_) => 0,
        };
        let wait_ms = millis(estimate.wait_subticks);
        let travel_ms = millis(estimate.move_subticks);
        let first = RouteLeg { way: self.way_of(choice.hop), from, to, wait_ms, travel_ms };
        Route { chosen, queue_ahead, ..self.completed(router, first, choice.hop) }
    }

    fn completed(&self, router: &Router, first: RouteLeg, hop: Hop) -> Route {
        let later = router.stages(first.to, hop, false).map(|stage| {
            let usual_wait = match stage.hop {
                Hop::Ride { line, .. } => {
                    self.traffic().network.lines[usize::from(line)].usual_wait_subticks()
                }
                Hop::Walk(_) => 0,
            };
            RouteLeg {
                way: self.way_of(stage.hop),
                from: stage.from,
                to: stage.to,
                wait_ms: millis(usual_wait + stage.queue_subticks),
                travel_ms: millis(stage.usual_subticks.saturating_sub(usual_wait)),
            }
        });
        let legs: Vec<_> = [first].into_iter().chain(later).collect();
        let total_ms = legs.iter().map(|leg| leg.wait_ms + leg.travel_ms).sum();
        Route { legs, total_ms, chosen: true, queue_ahead: 0 }
    }

    fn way_of(&self, hop: Hop) -> Way {
        match hop {
            Hop::Ride { line, .. } => Way::Lift(self.layout.shafts[usize::from(line)].id),
            Hop::Walk(index) => self.traffic().network.walkways[usize::from(index)].way,
        }
    }
}
