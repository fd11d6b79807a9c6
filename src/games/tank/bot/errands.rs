//! Where the defender goes when the objective is not the eagle, and how it keeps off marked ground.

use super::posts::{firing_posts, posts_on};
use crate::games::tank::sim::{
    Battle, Boss, Direction, GATES, Nodes, Objective, Player, Point, Roads, Stops, TILE, Truck,
};

/// An enemy this near the truck or the eagle, or among the gates near itself, comes before the objective.
const ALARM_DISTANCE: i32 = 9 * TILE;
/// It keeps this far outside a marked area.
const MARGIN: i32 = TILE;
/// The crossings ahead of the truck that it keeps off.
const TRUCKS_WAY: usize = 4;

/// `None` where it should do as it does for the eagle.
pub fn objective_posts(battle: &Battle, me: &Player) -> Option<Nodes> {
    let centre = battle.at_stake().unwrap_or(me.hull.at);
    let enemies = battle.enemies.iter().map(|enemy| (enemy.hull.at.taxi_distance(centre), enemy));
    let near = enemies
        .min_by_key(|&(distance, _)| distance)
        .filter(|&(distance, _)| distance < ALARM_DISTANCE);
    let on_enemy = near.map(|(_, enemy)| posts_on(battle, enemy).collect::<Nodes>());
    let on_enemy = on_enemy.filter(|posts| posts.count() > 0);
    match battle.objective {
        Objective::HoldTheEagle | Objective::Night => None,
        Objective::Training => Some(Nodes::from_iter([battle.lesson?.mark()?.nearest_node()])),
        Objective::DestroyGates => {
            let gates = battle
                .standing_gates()
                .flat_map(|gate| firing_posts(battle, GATES[gate], |_| true));
            on_enemy.or(Some(gates.collect()))
        }
        Objective::Escort => on_enemy.or(battle.truck.map(|truck| beside(battle, &truck))),
        Objective::Boss => on_enemy.or(battle.boss.map(|boss| facing_weak_sides(&boss))),
    }
}

fn beside(battle: &Battle, truck: &Truck) -> Nodes {
    let ahead = truck.way_ahead(battle, 2 * TRUCKS_WAY);
    let goal = ahead.last().copied().unwrap_or(truck.goal);
    let open = Nodes::free_of(&battle.terrain, Stops::HULL);
    open.iter().filter(|&(x, y)| Point::node(x, y).within(goal, 3 * TILE)).collect()
}

fn facing_weak_sides(boss: &Boss) -> Nodes {
    let posts = |side: Direction| {
        (4..=7).map(move |away| boss.hull.at.moved(side, away * TILE).nearest_node())
    };
    boss.weak_sides().flat_map(posts).collect()
}

fn is_marked(battle: &Battle, at: Point, margin: i32) -> bool {
    battle.strikes.iter().any(|strike| strike.is_hostile() && strike.area.touches(at, margin))
}

/// Closes the crossings that are marked, or that a boss or the truck needs.
pub fn close_roads(battle: &Battle, roads: &mut Roads) {
    if let Some(boss) = battle.boss {
        roads.passable.remove_around(boss.hull.at.nearest_node(), 3);
    }
    for at in battle.truck.iter().flat_map(|truck| truck.way_ahead(battle, 2)) {
        roads.passable.remove_around(at.nearest_node(), 1);
    }
    if !battle.strikes.is_empty() {
        roads.passable = roads
            .passable
            .iter()
            .filter(|&(x, y)| !is_marked(battle, Point::node(x, y), MARGIN))
            .collect();
    }
}

/// The way off marked ground, or out of the truck's way, if it stands there.
pub fn way_out(battle: &Battle, me: &Player) -> Option<Direction> {
    // The other player may be caught between it and the truck, and need it to drive on.
    let has_company =
        battle.living().filter(|(_, it)| it.hull.at.within(me.hull.at, 3 * TILE)).count() > 1;
    let crossings = if has_company { 2 * TRUCKS_WAY } else { TRUCKS_WAY };
    let reach = (crossings as i32 - 1) * TILE;
    let truck = battle.truck.filter(|truck| truck.hull.at.within(me.hull.at, reach));
    let trucks_way = truck.map_or(Vec::new(), |truck| truck.way_ahead(battle, crossings));
    let is_unsafe = |at: Point, margin| {
        is_marked(battle, at, margin)
            || trucks_way.iter().skip(1).any(|next| next.within(at, TILE * 3 / 2))
    };
    if !is_unsafe(me.hull.at, MARGIN * 9 / 10) {
        return None;
    }
    let is_taken = |at: Point| {
        let mut others = battle.hulls().filter(|(_, hull)| hull.at != me.hull.at);
        others.any(|(_, hull)| hull.at.within(at, hull.half + me.hull.half))
    };
    let open = Nodes::free_of(&battle.terrain, me.hull.stops());
    let open: Nodes = open.iter().filter(|&(x, y)| !is_taken(Point::node(x, y))).collect();
    let safe =
        open.iter().filter(|&(x, y)| !is_unsafe(Point::node(x, y), MARGIN)).collect::<Nodes>();
    let here = me.hull.at.nearest_node();
    if safe.has(here) {
        return Some(me.hull.at.way_to(Point::node(here.0, here.1)));
    }
    let aside = Roads::only(open).first_move(here, me.hull.facing, safe);
    // With no way aside, it drives on ahead of the truck.
    let onward = trucks_way.windows(2).find(|step| step[0].nearest_node() == here);
    aside.map(|(way, _)| way).or(onward.map(|step| step[0].way_to(step[1])))
}
