//! The wave on the field: when enemies appear, how hard they press, and what a hit does to them.

use super::{
    Battle, Direction, Enemy, EnemyKind, Event, GATES, HZ, Hull, Owner, Point, campaign::STAGES,
};

pub const APPEARING_TICKS: u32 = HZ * 3 / 4;
/// Places in the wave of those that carry a supply.
const CARRIERS: [u32; 5] = [2, 6, 10, 13, 16];

/// How hard a stage presses. Each figure runs evenly from the first stage's to the last's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub spawn_ticks: u32,
    pub hunt_from_tick: u32,
    pub siege_from_tick: u32,
    /// The mean wait between shots.
    pub reload_ticks: u32,
}

impl Pace {
    pub fn at(difficulty: u32) -> Self {
        let step = difficulty.clamp(1, STAGES) - 1;
        let between = |first: u32, last: u32| first - (first - last) * step / (STAGES - 1);
        Self {
            spawn_ticks: between(4 * HZ, HZ * 11 / 10),
            hunt_from_tick: between(35 * HZ, 10 * HZ),
            siege_from_tick: between(67 * HZ, 19 * HZ),
            reload_ticks: between(HZ * 3 / 2, HZ * 9 / 10),
        }
    }
}

impl Enemy {
    pub fn appearing(id: u32, kind: EnemyKind, at: Point, reload_ticks: u32) -> Self {
        Self {
            id,
            kind,
            hull: Hull::new(at, Direction::Down),
            hp: kind.health(),
            carrier: CARRIERS.contains(&id),
            appearing_ticks: APPEARING_TICKS,
            reload_ticks,
            chose_at: Point::default(),
            blocked_ticks: 0,
            detour_nodes: 0,
        }
    }
}

impl Battle {
    pub fn pace(&self) -> Pace {
        Pace::at(self.campaign.difficulty(self.stage))
    }

    /// Enemies destroyed on this stage.
    pub fn kills(&self) -> u32 {
        self.spawned - self.enemies.len() as u32
    }

    pub(super) fn field_limit(&self) -> usize {
        2 + 2 * self.players.len()
    }

    pub(super) fn send_enemy(&mut self, events: &mut Vec<Event>) {
        if self.enemies.len() >= self.field_limit() {
            return;
        }
        self.spawn_ticks = self.spawn_ticks.saturating_sub(1);
        if self.spawn_ticks > 0 {
            return;
        }
        let Some(kind) = self.wave.kinds().nth(self.spawned as usize) else { return };
        // A gate that a hull stands on loses its turn, so that parking there cannot stall the stage.
        let mut turns = (0..3).map(|skipped| (self.next_gate + skipped) % 3);
        let Some(gate) = turns.find(|&gate| self.is_vacant(GATES[usize::from(gate)])) else {
            return;
        };
        let (id, at) = (self.spawned, GATES[usize::from(gate)]);
        self.terrain.clear_under(at);
        self.enemies.push(Enemy::appearing(id, kind, at, self.pace().reload_ticks / 2));
        self.spawned += 1;
        self.next_gate = (gate + 1) % 3;
        self.spawn_ticks = self.pace().spawn_ticks;
        events.push(Event::EnemyAppearing { at });
    }

    pub(super) fn hit_enemy(&mut self, id: u32, by: Owner, at: Point, events: &mut Vec<Event>) {
        let found = self.enemies.iter().position(|enemy| enemy.id == id);
        let (Some(index), Owner::Player(seat)) = (found, by) else { return };
        let enemy = &mut self.enemies[index];
        let carried = std::mem::take(&mut enemy.carrier);
        enemy.hp -= 1;
        if enemy.hp > 0 {
            events.push(Event::ArmourHit { target: Owner::Enemy(id), at });
        } else {
            let Enemy { kind, hull, .. } = self.enemies.remove(index);
            let count = &mut self.player_mut(seat).tally[kind as usize];
            *count = count.saturating_add(1);
            events.push(Event::EnemyDestroyed { kind, at: hull.at, points: kind.points() });
            self.add_points(kind.points(), events);
        }
        if carried {
            self.drop_supply(events);
        }
    }

    /// The grenade. Its kills count toward the stage, but earn no points.
    pub(super) fn destroy_all_enemies(&mut self, events: &mut Vec<Event>) {
        for Enemy { kind, hull, .. } in self.enemies.drain(..) {
            events.push(Event::EnemyDestroyed { kind, at: hull.at, points: 0 });
        }
    }
}
