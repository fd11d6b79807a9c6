//! What some kinds of enemy do besides driving and shooting.

use super::{
    Ability, Area, Battle, CELL, Direction, Enemy, Event, HZ, Owner, Point, Strike, StrikeKind,
    TILE,
};

pub(super) const LOB_HALF: i32 = TILE * 18 / 10;
pub(super) const LOB_TICKS: u32 = HZ * 16 / 10;
const LOB_RANGE: i32 = 18 * TILE;
const BOMB_HALF: i32 = 3 * TILE;
const FUSE_TICKS: u32 = 2 * HZ;
/// A sapper stops this near its quarry, and takes this long over each half-tile of brick.
const BOMB_RANGE: i32 = TILE * 28 / 10;
const CHEW_TICKS: u32 = HZ / 6;
const MEND_RANGE: i32 = 7 * TILE;
/// A shield swings aside for this long after each shot.
pub(super) const EXPOSED_TICKS: u32 = HZ * 3 / 4;

impl Battle {
    /// Whether a shell that flies this way would glance off the enemy's front.
    pub fn is_shielded(&self, enemy: &Enemy, flight: Direction) -> bool {
        self.roster()[enemy.kind].ability == Some(Ability::Shield)
            && enemy.exposed_ticks == 0
            && flight == enemy.hull.facing.opposite()
    }

    /// Whether it is a sapper whose fuse is burning.
    pub fn is_primed(&self, enemy: &Enemy) -> bool {
        let is_its_own = |strike: &Strike| strike.owner == Owner::Enemy(enemy.id);
        self.strikes.iter().any(|strike| strike.kind == StrikeKind::Bomb && is_its_own(strike))
    }

    /// Gives whether it has used its turn to fire.
    pub(super) fn use_ability(&mut self, enemy: &Enemy, events: &mut Vec<Event>) -> bool {
        match self.roster()[enemy.kind].ability {
            Some(Ability::Lob) => self.lob(enemy, events),
            Some(Ability::Mend) => self.mend(enemy, events),
            Some(Ability::Bomb) => true,
            Some(Ability::Shield) | None => false,
        }
    }

    pub(super) fn nearest_player(&self, to: Point) -> Option<Point> {
        self.living().map(|(_, player)| player.hull.at).min_by_key(|at| at.taxi_distance(to))
    }

    fn lob(&mut self, enemy: &Enemy, events: &mut Vec<Event>) -> bool {
        let from = enemy.hull.at;
        if let Some(at) = self.nearest_player(from).filter(|at| at.within(from, LOB_RANGE)) {
            let area = Area::square(at, LOB_HALF);
            self.mark(
                Strike::new(StrikeKind::Lob, Owner::Enemy(enemy.id), from, area, LOB_TICKS),
                events,
            );
        }
        true
    }

    /// Each tank near it gets a hit back, or if it is whole, a ward against the next.
    fn mend(&mut self, mender: &Enemy, events: &mut Vec<Event>) -> bool {
        let from = mender.hull.at;
        let roster = &self.campaign.roster;
        let mut has_mended = false;
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.hull.at.within(from, MEND_RANGE))
        {
            let def = &roster[enemy.kind];
            if def.ability == Some(Ability::Mend) || enemy.hp == def.health && enemy.is_warded {
                continue;
            }
            enemy.is_warded |= enemy.hp == def.health;
            enemy.hp = def.health.min(enemy.hp + 1);
            events.push(Event::Mended { from, to: enemy.hull.at });
            has_mended = true;
        }
        has_mended
    }

    /// A sapper eats through bricks, and lights its fuse beside what it has come for.
    pub(super) fn sap(&mut self, enemy: &Enemy, events: &mut Vec<Event>) {
        let hull = enemy.hull;
        let owner = Owner::Enemy(enemy.id);
        let quarry = self.at_stake().or_else(|| self.nearest_player(hull.at));
        if quarry.is_some_and(|at| at.within(hull.at, BOMB_RANGE)) {
            let area = Area::square(hull.at, BOMB_HALF);
            self.mark(Strike::new(StrikeKind::Bomb, owner, hull.at, area, FUSE_TICKS), events);
        } else if enemy.blocked_ticks % CHEW_TICKS == CHEW_TICKS - 1
            && self.terrain.crush(Area::square(hull.at.moved(hull.facing, CELL), hull.half), false)
        {
            let at = hull.at.moved(hull.facing, hull.half);
            events.push(Event::BrickHit { owner, at, facing: hull.facing });
        }
    }
}
