//! How enemies choose: wandering, hunting players, besieging the eagle, and getting out of jams.

use super::abilities::EXPOSED_TICKS;
use super::routes::{Node, Nodes, Roads, neighbour};
use super::{
    Ability, Battle, Behaviour, Contact, Direction, EAGLE, Enemy, EnemyDef, Event, HZ, Hull,
    Lesson, Owner, Point, SIZE, Shell, ShellSpeed, Stops, TILE,
};

/// How long a tank pushes against something before it tries another way.
const PATIENCE_TICKS: u32 = HZ / 4;
/// The same while it is shooting its way through bricks.
const DIGGING_PATIENCE_TICKS: u32 = 3 * HZ;
/// A wanderer likes an open way this many times better than a walled one.
const OPEN_WAY_WEIGHT: u32 = 8;
/// After a jam it wanders for up to this many crossings.
const LONGEST_DETOUR: u32 = 4;
/// A tank that is held up by what it can shoot reloads this many times as fast.
const CLOSE_HASTE: u32 = 2;
/// A wanderer with a clear road turns at one crossing in this many.
const TURN_ODDS: u32 = 7;
/// A hunter loses the trail at one crossing in this many, which keeps a pack from moving as one.
const STRAY_ODDS: u32 = 14;
/// The eagle is shot at from this many crossings away, or fewer.
const SIEGE_RANGE: i32 = 4;
/// A mender wanders once it is this many crossings from another tank.
const MENDERS_DISTANCE: u32 = 4;
/// The crossings that touch the eagle.
const SAPPERS_POSTS: [Node; 3] = [(13, 23), (11, 25), (15, 25)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Wander,
    Hunt,
    Siege,
}

/// A wanderer's liking for a direction: it drifts down.
fn wander_weight(way: Direction) -> u32 {
    match way {
        Direction::Up => 2,
        Direction::Left | Direction::Right => 3,
        Direction::Down => 4,
    }
}

impl Battle {
    /// What a tank of this behaviour is after at this tick of the stage.
    pub fn aim_at(&self, behaviour: Behaviour, stage_tick: u32) -> Aim {
        let pace = self.pace();
        match behaviour {
            Behaviour::Escalate if self.lesson == Some(Lesson::Defend) => Aim::Siege,
            Behaviour::Escalate if self.truck.is_some() || self.boss.is_some() => Aim::Siege,
            Behaviour::Escalate if !self.objective.stakes_eagle() || self.lesson.is_some() => {
                Aim::Hunt
            }
            Behaviour::Escalate if stage_tick >= pace.siege_from_tick => Aim::Siege,
            Behaviour::Escalate if stage_tick >= pace.hunt_from_tick => Aim::Hunt,
            Behaviour::Escalate | Behaviour::Wander => Aim::Wander,
            Behaviour::Hunt => Aim::Hunt,
            Behaviour::Siege => Aim::Siege,
        }
    }

    fn aim_of(&self, enemy: &Enemy) -> Aim {
        self.aim_at(self.roster()[enemy.kind].behaviour, self.stage_ticks)
    }

    pub(super) fn tick_enemies(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.enemies.len() {
            let mut enemy = self.enemies[index].clone();
            enemy.hull.before = enemy.hull.at;
            if !enemy.is_active() {
                enemy.appearing_ticks -= 1;
            } else if enemy.chill_ticks > 0 {
                enemy.chill_ticks -= 1;
            } else if self.freeze_ticks == 0 && !self.is_primed(&enemy) {
                enemy.exposed_ticks = enemy.exposed_ticks.saturating_sub(1);
                self.drive_enemy(&mut enemy);
                self.work_gun(&mut enemy, events);
                if self.roster()[enemy.kind].ability == Some(Ability::Bomb) {
                    self.sap(&enemy, events);
                }
            }
            self.enemies[index] = enemy;
        }
    }

    fn drive_enemy(&mut self, enemy: &mut Enemy) {
        let Hull { at, facing, .. } = enemy.hull;
        let node = at.nearest_node();
        let crossing = Point::node(node.0, node.1);
        let arrived = at.bearing(facing, crossing).0 <= 0 || enemy.blocked_ticks > 0;
        let way = if arrived && crossing != enemy.chose_at {
            enemy.chose_at = crossing;
            self.choose_way(enemy, node)
        } else if self.is_jammed(enemy) {
            enemy.blocked_ticks = 0;
            enemy.detour_nodes = 1 + self.tactics_rng.below(LONGEST_DETOUR);
            self.wander(node, Some(facing))
        } else {
            facing
        };
        enemy.hull = self.driven(at, enemy.hull, Some(way), self.roster()[enemy.kind].speed);
        let blocked = enemy.hull.at.bearing(way, at).0 == 0;
        enemy.blocked_ticks = if blocked { enemy.blocked_ticks.saturating_add(1) } else { 0 };
    }

    fn is_jammed(&self, enemy: &Enemy) -> bool {
        enemy.blocked_ticks > PATIENCE_TICKS
            && (enemy.blocked_ticks > DIGGING_PATIENCE_TICKS || !self.is_digging(enemy))
    }

    fn is_digging(&self, enemy: &Enemy) -> bool {
        enemy.blocked_ticks > 0
            && self.aim_of(enemy) != Aim::Wander
            && self.shell_from(Owner::Enemy(enemy.id), &enemy.hull).is_point_blank()
    }

    fn choose_way(&mut self, enemy: &mut Enemy, node: Node) -> Direction {
        let facing = enemy.hull.facing;
        if enemy.detour_nodes > 0 {
            enemy.detour_nodes -= 1;
        } else if self.tactics_rng.chance(1, STRAY_ODDS) {
            enemy.detour_nodes = 1;
        } else if let Some(way) = self.way_for(enemy, node) {
            return way;
        }
        let (x, y) = neighbour(node, facing);
        let goes_on = self.terrain.fits_hull(Point::node(x, y));
        if goes_on && !self.tactics_rng.chance(1, TURN_ODDS) {
            return facing;
        }
        self.wander(node, goes_on.then(|| facing.opposite()))
    }

    fn way_for(&self, enemy: &Enemy, node: Node) -> Option<Direction> {
        let facing = enemy.hull.facing;
        let ability = |enemy: &Enemy| self.roster()[enemy.kind].ability;
        match ability(enemy) {
            // It follows the tanks that it can mend.
            Some(Ability::Mend) => {
                let others =
                    self.enemies.iter().filter(|other| ability(other) != Some(Ability::Mend));
                let goals = others.map(|other| other.hull.at.nearest_node()).collect();
                let (way, cost) = Roads::of(&self.terrain).first_move(node, facing, goals)?;
                return (cost > MENDERS_DISTANCE).then_some(way);
            }
            // Bricks hardly slow it.
            Some(Ability::Bomb) if self.objective.stakes_eagle() => {
                let roads = Roads::only(Roads::of(&self.terrain).passable);
                let goals = Nodes::from_iter(SAPPERS_POSTS);
                return roads.first_move(node, facing, goals).map(|(way, _)| way);
            }
            _ => {}
        }
        self.way_to_quarry(self.aim_of(enemy), node, facing)
    }

    fn way_to_quarry(&self, aim: Aim, node: Node, facing: Direction) -> Option<Direction> {
        let goals: Nodes = match (aim, self.truck) {
            (Aim::Wander, _) => return None,
            (Aim::Siege, Some(truck)) => Nodes::from_iter([truck.hull.at.nearest_node()]),
            (Aim::Siege, None) if self.objective.stakes_eagle() => {
                if let Some((_, way)) = self.siege_posts().find(|&(post, _)| post == node) {
                    return Some(way);
                }
                self.siege_posts().map(|(post, _)| post).collect()
            }
            _ => self.living().map(|(_, player)| player.hull.at.nearest_node()).collect(),
        };
        Roads::of(&self.terrain).first_move(node, facing, goals).map(|(way, _)| way)
    }

    /// Crossings near the eagle with no steel between, and the way to face from each.
    fn siege_posts(&self) -> impl Iterator<Item = (Node, Direction)> {
        [Direction::Down, Direction::Left, Direction::Right].into_iter().flat_map(move |way| {
            let back = way.opposite();
            let steel = self.terrain.sweep(EAGLE, 1, back, SIZE * TILE, Stops::STEEL);
            let clear = steel.map_or(0, |wall| wall.distance / TILE - 1);
            let post = move |away| (EAGLE.moved(back, away * TILE).nearest_node(), way);
            (2..=clear.min(SIEGE_RANGE)).map(post)
        })
    }

    /// A random way on, rather open than walled, and never `shunned`.
    fn wander(&mut self, node: Node, shunned: Option<Direction>) -> Direction {
        let weights = Direction::CLOCKWISE.map(|way| {
            let (x, y) = neighbour(node, way);
            let openness =
                if self.terrain.fits_hull(Point::node(x, y)) { OPEN_WAY_WEIGHT } else { 1 };
            wander_weight(way) * openness * u32::from(Some(way) != shunned)
        });
        Direction::CLOCKWISE[self.tactics_rng.weighted(weights.into_iter()).unwrap_or(0)]
    }

    fn work_gun(&mut self, enemy: &mut Enemy, events: &mut Vec<Event>) {
        let owner = Owner::Enemy(enemy.id);
        let haste =
            if enemy.blocked_ticks > 0 && self.has_close_target(enemy) { CLOSE_HASTE } else { 1 };
        enemy.reload_ticks = enemy.reload_ticks.saturating_sub(haste);
        if enemy.reload_ticks > 0 {
            return;
        }
        let def = &self.roster()[enemy.kind];
        let EnemyDef { gun, ability, .. } = *def;
        let mean = self.reload_ticks_of(def);
        if self.shells_of(owner) >= gun.shells {
            return;
        }
        enemy.reload_ticks = mean / 2 + self.tactics_rng.below(mean);
        if self.use_ability(enemy, events) {
            return;
        }
        if ability == Some(Ability::Shield) {
            enemy.exposed_ticks = EXPOSED_TICKS;
        }
        let shell = Shell {
            quick: gun.shell == ShellSpeed::Quick,
            breaks_steel: gun.breaks_steel,
            ..self.shell_from(owner, &enemy.hull)
        };
        self.fire(shell, events);
    }

    fn has_close_target(&self, enemy: &Enemy) -> bool {
        let shell = self.shell_from(Owner::Enemy(enemy.id), &enemy.hull);
        self.is_digging(enemy)
            || matches!(self.contact(&shell, TILE), Some((_, Contact::Tank(_) | Contact::Eagle)))
    }
}
