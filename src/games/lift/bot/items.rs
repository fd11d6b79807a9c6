//! Where items go. Every bot uses them by these same rules.

use std::cmp::Reverse;

use super::blueprint::{Blueprint, WantedShaft};
use super::design::Design;
use crate::engine::Order;
use crate::games::lift::sim::{Fixture, Floor, FloorSet, GROUND, Item, Lift, Place};

/// Bridges closer together than this would share their riders.
const BRIDGE_GAP_FLOORS: u8 = 4;
/// What draws a bridge to a floor, each in floors of distance from its even spacing.
const MEETING_ZONES_MERIT: i32 = 6;
const STANDING_BRIDGE_MERIT: i32 = 3;
const FACILITY_MERIT: i32 = 2;
/// A floor's riders, in parts that divide evenly among the cars that stop there.
const SHARES: u32 = 12;
/// A shuttle carries the long trips of the floors that it skips.
const SKIPPED_FLOOR_SHARES: u32 = 18;

/// Where zones meet, then where a doubled queue limit is needed, then at the ends of bridges.
pub fn sky_lobbies(
    lift: &Lift,
    joints: &[Place],
    crowded: &[Place],
    bridges: FloorSet,
) -> Vec<Fixture> {
    let towers = 0..lift.building.towers.len() as u8;
    let across = |floor| towers.clone().map(move |tower| Place::new(tower, floor));
    let bridge_ends = bridges.iter().flat_map(across).filter(|&place| lift.building.has(place));
    let mut lobbies = Vec::new();
    for lobby in joints.iter().chain(crowded).copied().chain(bridge_ends).map(Fixture::SkyLobby) {
        if lobbies.len() < lift.owned(Item::SkyLobby) && !lobbies.contains(&lobby) {
            lobbies.push(lobby);
        }
    }
    lobbies
}

/// Spread up the shorter tower, on floors where riders change or arrive anyway.
pub fn bridge_floors(lift: &Lift, joints: &[Place]) -> FloorSet {
    let top = lift.building.height(0).min(lift.building.height(1));
    let count = lift.owned(Item::Bridge) as u32;
    let facilities: FloorSet = lift.building.facilities().map(|(place, _)| place.floor).collect();
    let bridge = |&fixture| if let Fixture::Bridge(floor) = fixture { Some(floor) } else { None };
    let standing: FloorSet = lift.layout.fixtures.iter().filter_map(bridge).collect();
    let mut chosen = FloorSet::EMPTY;
    let mut clear = FloorSet::between(GROUND, top.max(GROUND) + 1);
    for nth in (1..=count).rev() {
        let ideal = (u32::from(top) * 2 * nth / (2 * count + 1)) as u8;
        let merit = |floor: u8| {
            let meeting = joints.iter().filter(|joint| joint.floor == floor).count() as i32;
            let kept = i32::from(standing.contains(floor));
            MEETING_ZONES_MERIT * meeting
                + STANDING_BRIDGE_MERIT * kept
                + FACILITY_MERIT * i32::from(facilities.contains(floor))
                - i32::from(floor.abs_diff(ideal))
        };
        if let Some(floor) = clear.iter().max_by_key(|&floor| merit(floor)) {
            chosen = chosen.with(floor);
            let gap = BRIDGE_GAP_FLOORS;
            clear = clear.minus(FloorSet::between(floor.saturating_sub(gap), floor + gap));
        }
    }
    chosen
}

/// Beside facilities, and best of all from a home that wants that very one. They then stay.
pub fn escalators(lift: &Lift, design: &Design) -> Vec<Fixture> {
    let placed = lift.layout.fixtures.iter().filter(|fixture| fixture.item() == Item::Escalator);
    let mut chosen: Vec<_> = placed.copied().collect();
    if chosen.len() == lift.owned(Item::Escalator) {
        return chosen;
    }
    let mut sites = Vec::new();
    for ((foot, lower), (_, upper)) in lift.building.floors().zip(lift.building.floors().skip(1)) {
        let merit = match (lower, upper) {
            _ if chosen.contains(&Fixture::Escalator(foot)) => continue,
            (Floor::Facility(_), Floor::Facility(_)) if design.links_facilities => (true, u32::MAX),
            (Floor::Home(home), Floor::Facility(wanted))
            | (Floor::Facility(wanted), Floor::Home(home)) => {
                (home == wanted, lift.building.popularity(home))
            }
            _ => continue,
        };
        sites.push((Reverse(merit), foot));
    }
    sites.order_by_key(|&(merit, _)| merit);
    chosen.extend(sites.into_iter().map(|(_, foot)| Fixture::Escalator(foot)));
    chosen.truncate(lift.owned(Item::Escalator));
    chosen
}

/// Larger cars go where the most floors share a car, and faster ones on the longest runs.
pub fn upgrade_cars(lift: &Lift, design: &Design, plan: &mut Blueprint) {
    let drafts = plan.shafts.clone();
    let burden = |draft: &WantedShaft| {
        let share = |floor| {
            let stops_here =
                |other: &&WantedShaft| other.tower == draft.tower && other.stops.contains(floor);
            SHARES / drafts.iter().filter(stops_here).count() as u32
        };
        let skipped = draft.pieces() - draft.stops.len();
        draft.stops.iter().map(share).sum::<u32>() + skipped * SKIPPED_FLOOR_SHARES
    };
    let mut order: Vec<_> = (0..drafts.len()).collect();
    let is_favoured = |draft: &WantedShaft| design.favours_ground_cars && draft.lo == GROUND;
    let claims: Vec<_> = drafts.iter().map(|draft| (is_favoured(draft), burden(draft))).collect();
    order.order_by_key(|&index| Reverse(claims[index]));
    for &index in order.iter().take(lift.owned(Item::DoubleDecker)) {
        plan.shafts[index].double_decker = true;
    }
    order.order_by_key(|&index| Reverse(drafts[index].pieces()));
    for &index in order.iter().take(lift.owned(Item::Express)) {
        plan.shafts[index].express = true;
    }
}
