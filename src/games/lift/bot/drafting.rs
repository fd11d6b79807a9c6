//! Turns a design into a blueprint for the building as it is about to be.

use super::blueprint::{Blueprint, WantedShaft};
use super::design::{Design, Wish};
use super::items;
use crate::engine::Order;
use crate::games::lift::sim::{Fixture, Floor, FloorSet, GROUND, Item, Lift, Place, Plan};

/// A sky lobby moves this far to share a floor with a facility, which saves its riders a stop.
const SNAP_FLOORS: u8 = 2;
/// The claim on spare pieces of a shaft that would serve the floor that last overflowed.
const RELIEF_CLAIM_PERCENT: u32 = 250;

/// Columns that are kept from the zones' locals, for shuttles.
const SHUTTLE_COLUMNS: u8 = 2;
const LOWEST_JOINT: i32 = GROUND as i32 + 1;

/// One tower, cut into zones.
struct Zoning {
    tower: u8,
    /// The ground, each floor where two zones meet, and the roof once announced floors are on.
    bounds: Vec<u8>,
    facilities: FloorSet,
    /// The second ground floor, or else the first.
    door: u8,
}

impl Zoning {
    fn top(&self) -> u8 {
        self.bounds[self.bounds.len() - 1]
    }

    fn joints(&self) -> &[u8] {
        &self.bounds[1..self.bounds.len() - 1]
    }

    fn local(&self, zone: usize) -> WantedShaft {
        WantedShaft::all_stops(self.tower, self.bounds[zone], self.bounds[zone + 1])
    }

    fn bank(&self, zone: usize) -> WantedShaft {
        let local = self.local(zone);
        let stops = local.stops | self.facilities.with(self.door);
        WantedShaft { lo: GROUND, stops, ..local }.cut_to(local.hi)
    }

    fn draft(&self, wish: Wish, design: &Design, also_stops: FloorSet) -> WantedShaft {
        let joints = self.joints();
        let zones = self.bounds.len() - 1;
        let summit = self.facilities.iter().last().unwrap_or(GROUND);
        let (lo, hi) = match (wish, joints.first().zip(joints.last())) {
            (Wish::LowestLocal, _) => return self.local(0).cut_to(GROUND + self.bounds[1] / 2),
            (Wish::RoofShuttle, _) => (GROUND, self.top()),
            (Wish::DoorShuttle, _) if summit > self.door => (self.door, summit),
            (Wish::BottomLocal | Wish::DoorShuttle, _) | (_, None) => return self.local(0),
            (Wish::MiddleBank, _) => return self.bank(zones / 2),
            (Wish::TopBank, _) => return self.bank(zones - 1),
            (Wish::MiddleLocal, _) => return self.local(zones / 2),
            (Wish::TopLocal, _) => return self.local(zones - 1),
            (Wish::Shuttle, Some((_, &highest))) => (GROUND, highest),
            (Wish::LowShuttle, Some((&lowest, _))) => (GROUND, lowest),
            (Wish::HighShuttle, Some((&lowest, _))) => {
                (lowest, summit.max(self.bounds[2].min(lowest + 1)))
            }
            (Wish::LongShuttle, Some((_, &highest))) => (GROUND, summit.max(highest)),
        };
        let mut stops = also_stops.with(self.door);
        if design.shuttles_serve_lobbies {
            stops = stops | joints.iter().copied().collect();
        }
        if design.shuttles_serve_facilities {
            stops = stops | self.facilities;
        }
        WantedShaft { stops, ..WantedShaft::all_stops(self.tower, lo, hi) }.cut_to(hi)
    }
}

/// `crowded` lists floors that have overflowed, the latest first.
pub fn draw(lift: &Lift, design: &Design, crowded: &[Place]) -> Blueprint {
    let zonings = zone(lift, design);
    let mut plan = Blueprint::default();
    let joints = zonings.iter().flat_map(|z| z.joints().iter().map(|&at| Place::new(z.tower, at)));
    let joints: Vec<_> = joints.collect();
    let bridges = items::bridge_floors(lift, &joints);
    plan.fixtures = items::sky_lobbies(lift, &joints, crowded, bridges);
    plan.fixtures.extend(bridges.iter().map(Fixture::Bridge));

    for zoning in &zonings {
        for zone in 0..zoning.bounds.len() - 1 {
            let local = zoning.local(zone);
            let bank = Some(zoning.bank(zone)).filter(|_| design.zones_are_banks);
            // The zones above must still be paid for.
            let above = u32::from(zoning.top() - local.hi) * 2;
            let bank = bank.filter(|&bank| plan.has_room_for(lift, bank, above));
            plan.add(lift, bank.unwrap_or(local), 0, local.stops);
        }
    }
    let mut wishes = Vec::new();
    for zoning in &zonings {
        let percent = if zoning.tower == 0 { 100 } else { design.second_tower_percent };
        let crowd = crowded.first().filter(|place| place.tower == zoning.tower);
        let crowd: FloorSet = crowd.map(|place| place.floor).into_iter().collect();
        for (&wish, rank) in design.wishes.iter().zip(1..) {
            let draft = zoning.draft(wish, design, bridges | crowd);
            let relieves = wish != Wish::Shuttle && !(draft.stops & crowd).is_empty();
            let urgency_percent = if relieves { RELIEF_CLAIM_PERCENT } else { 100 };
            wishes.push((u32::from(zoning.top()) * percent * urgency_percent / rank, draft));
        }
    }
    wishes.order_by_key(|&(claim, _)| std::cmp::Reverse(claim));
    for (_, draft) in wishes {
        let facilities = zonings[usize::from(draft.tower)].facilities;
        let ends = if design.parts_end_at_facilities { facilities } else { draft.stops };
        plan.add(lift, draft, design.least_part_percent, ends);
    }
    items::upgrade_cars(lift, design, &mut plan);
    plan.shafts.retain(|draft| draft.lo < lift.building.height(draft.tower));
    for draft in &mut plan.shafts {
        *draft = draft.cut_to(lift.building.height(draft.tower));
        if !design.toggles {
            draft.stops = FloorSet::span(draft.lo, draft.hi);
        }
    }
    plan.fixtures.extend(items::escalators(lift, design));
    plan
}

/// How many zones a design would like in a tower of this height.
pub fn zones_wanted(lift: &Lift, design: &Design, top: u8) -> u8 {
    let liked = ((top + design.zone_floors / 2) / design.zone_floors).min(design.most_zones);
    let needed = (top - GROUND).div_ceil(lift.site.longest_shaft - 1);
    liked.min(lift.site.columns.saturating_sub(SHUTTLE_COLUMNS)).max(needed)
}

fn zone(lift: &Lift, design: &Design) -> Vec<Zoning> {
    // Riders may change once without a sky lobby, so one joint can do without.
    let mut joints_left = lift.owned(Item::SkyLobby) as u8 + 1;
    let mut zonings = Vec::new();
    for (floors, tower) in lift.building.towers.iter().zip(0..) {
        let coming = lift.announcements.iter().map(|announcement| match announcement.plan {
            Plan::Growth { tower: grows, floors } if grows == tower => floors,
            _ => 0,
        });
        let top = floors.height() + coming.sum::<u8>();
        let joints = (zones_wanted(lift, design, top) - 1).min(joints_left);
        joints_left -= joints;
        let facilities = floors.floors_where(|floor| matches!(floor, Floor::Facility(_)));
        let door = lift.site.second_ground.max(GROUND);
        let mut zoning = Zoning { tower, bounds: vec![GROUND], facilities, door };
        for joint in 1..=joints {
            let floor = match joint {
                1 if design.meets_at_door => door,
                _ => joint_floor(lift, design, &zoning, top, (joint, joints + 1)),
            };
            if floor > zoning.top() && floor < floors.height() {
                zoning.bounds.push(floor);
            }
        }
        zoning.bounds.push(top);
        zonings.push(zoning);
    }
    zonings
}

/// The floor for the next joint up: the present one while it is near enough, since moving costs.
fn joint_floor(
    lift: &Lift,
    design: &Design,
    below: &Zoning,
    top: u8,
    (joint, zones): (u8, u8),
) -> u8 {
    let of_a_zone = |percent: i32| i32::from(top) * percent / 100 / i32::from(zones);
    let ideal =
        of_a_zone(100 * i32::from(joint) + design.lobby_shift_percent).max(LOWEST_JOINT) as u8;
    let span = lift.site.longest_shaft - 1;
    let reach =
        top.saturating_sub(span.saturating_mul(zones - joint))..=below.top().saturating_add(span);
    let nearest = |floors: FloorSet, within: u8| {
        let near = floors.iter().filter(|at| at.abs_diff(ideal) <= within && reach.contains(at));
        near.min_by_key(|at| at.abs_diff(ideal))
    };
    let shafts = lift.layout.shafts.iter().filter(|shaft| shaft.tower == below.tower);
    let present = shafts.map(|shaft| shaft.lo).filter(|&lo| lo > below.top()).collect();
    nearest(present, of_a_zone(design.lobby_slack_percent) as u8)
        .or_else(|| nearest(below.facilities, SNAP_FLOORS))
        .unwrap_or(ideal.max(*reach.start()).min(*reach.end()))
}
