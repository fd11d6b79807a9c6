//! How enemies choose: wandering, hunting players, besieging the eagle, and getting out of jams.

use super::routes::{Node, Nodes, Roads, neighbour};
use super::{
    Battle, Contact, Direction, EAGLE, Enemy, EnemyKind, Event, HZ, Hull, Owner, Point, SIZE,
    Shell, Stops, TILE,
};

/// How long a tank pushes against something before it tries another way.
const PATIENCE_TICKS: u32 = HZ / 4;
/// The same while it is shooting its way through bricks.
const DIGGING_PATIENCE_TICKS: u32 = 3 * HZ;
/// A wanderer's liking for each direction, in the order of [`Direction::ALL`]: it drifts down.
const WANDER_WEIGHTS: [u32; 4] = [2, 3, 4, 3];
/// A wanderer with a clear road turns at one crossing in this many.
const TURN_ODDS: u32 = 7;
/// A hunter loses the trail at one crossing in this many, which keeps a pack from moving as one.
const STRAY_ODDS: u32 = 14;
/// The eagle is shot at from this many crossings away, or fewer.
const SIEGE_RANGE: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Wander,
    Hunt,
    Siege,
}

impl Battle {
    /// What the enemies are after at this point of the stage.
    pub fn aim(&self) -> Aim {
        let pace = self.pace();
        match self.stage_ticks {
            ticks if ticks >= pace.siege_from_tick => Aim::Siege,
            ticks if ticks >= pace.hunt_from_tick => Aim::Hunt,
            _ => Aim::Wander,
        }
    }

    pub(super) fn tick_enemies(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.enemies.len() {
            let mut enemy = self.enemies[index].clone();
            enemy.hull.before = enemy.hull.at;
            if !enemy.is_active() {
                enemy.appearing_ticks -= 1;
            } else if self.freeze_ticks == 0 {
                self.drive_enemy(&mut enemy);
                self.work_gun(&mut enemy, events);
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
            enemy.detour_nodes = 1 + self.tactics_rng.below(4);
            self.wander(node, Some(facing))
        } else {
            facing
        };
        enemy.hull = self.driven(at, enemy.hull, Some(way), enemy.kind.speed());
        let blocked = enemy.hull.at.bearing(way, at).0 == 0;
        enemy.blocked_ticks = if blocked { enemy.blocked_ticks.saturating_add(1) } else { 0 };
    }

    fn is_jammed(&self, enemy: &Enemy) -> bool {
        enemy.blocked_ticks > PATIENCE_TICKS
            && (enemy.blocked_ticks > DIGGING_PATIENCE_TICKS || !self.is_digging(enemy))
    }

    fn is_digging(&self, enemy: &Enemy) -> bool {
        enemy.blocked_ticks > 0
            && self.aim() != Aim::Wander
            && self.shell_from(Owner::Enemy(enemy.id), &enemy.hull).point_blank
    }

    fn choose_way(&mut self, enemy: &mut Enemy, node: Node) -> Direction {
        let facing = enemy.hull.facing;
        if enemy.detour_nodes > 0 {
            enemy.detour_nodes -= 1;
        } else if self.tactics_rng.chance(1, STRAY_ODDS) {
            enemy.detour_nodes = 1;
        } else if let Some(way) = self.way_to_quarry(node, facing) {
            return way;
        }
        let (x, y) = neighbour(node, facing);
        let goes_on = self.terrain.fits_hull(Point::node(x, y));
        if goes_on && !self.tactics_rng.chance(1, TURN_ODDS) {
            return facing;
        }
        self.wander(node, goes_on.then(|| facing.opposite()))
    }

    fn way_to_quarry(&self, node: Node, facing: Direction) -> Option<Direction> {
        let goals: Nodes = match self.aim() {
            Aim::Wander => return None,
            Aim::Hunt => self.living().map(|(_, player)| player.hull.at.nearest_node()).collect(),
            Aim::Siege => {
                if let Some((_, way)) = self.siege_posts().find(|&(post, _)| post == node) {
                    return Some(way);
                }
                self.siege_posts().map(|(post, _)| post).collect()
            }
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
        let weights = Direction::ALL.map(|way| {
            let (x, y) = neighbour(node, way);
            let openness = if self.terrain.fits_hull(Point::node(x, y)) { 8 } else { 1 };
            WANDER_WEIGHTS[way as usize] * openness * u32::from(Some(way) != shunned)
        });
        Direction::ALL[self.tactics_rng.weighted(weights.into_iter()).unwrap_or(0)]
    }

    fn work_gun(&mut self, enemy: &mut Enemy, events: &mut Vec<Event>) {
        let owner = Owner::Enemy(enemy.id);
        let haste = if enemy.blocked_ticks > 0 && self.has_close_target(enemy) { 2 } else { 1 };
        enemy.reload_ticks = enemy.reload_ticks.saturating_sub(haste);
        if enemy.reload_ticks == 0 && self.shells_of(owner) == 0 {
            let mean = self.pace().reload_ticks;
            enemy.reload_ticks = mean / 2 + self.tactics_rng.below(mean);
            let shell = self.shell_from(owner, &enemy.hull);
            self.fire(Shell { quick: enemy.kind == EnemyKind::Power, ..shell }, events);
        }
    }

    fn has_close_target(&self, enemy: &Enemy) -> bool {
        let shell = self.shell_from(Owner::Enemy(enemy.id), &enemy.hull);
        self.is_digging(enemy)
            || matches!(self.contact(&shell, TILE), Some((_, Contact::Tank(_) | Contact::Eagle)))
    }
}
