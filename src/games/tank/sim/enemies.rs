//! The wave on the field: when enemies appear, how hard they press, and what a hit does to them.

use super::{Battle, Direction, Enemy, EnemyDef, Event, GATES, HZ, Hull, Owner, Point, STAGES};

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
    pub fn at(stage: u32) -> Self {
        let step = stage.clamp(1, STAGES) - 1;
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
    pub fn appearing(id: u32, def: &EnemyDef, at: Point, reload_ticks: u32) -> Self {
        Self {
            id,
            kind: def.id,
            hull: Hull { half: def.half(), ..Hull::new(at, Direction::Down) },
            hp: def.health,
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
        Pace::at(self.campaign.mode.pace_stage(self.stage))
    }

    /// Enemies destroyed on this stage.
    pub fn kills(&self) -> u32 {
        self.spawned - self.enemies.len() as u32
    }

    /// Those of the wave that are on the field or still to come.
    pub fn enemies_left(&self) -> u32 {
        self.wave.total() as u32 - self.kills()
    }

    /// The mean wait between the shots of a kind.
    pub(super) fn reload_ticks_of(&self, def: &EnemyDef) -> u32 {
        self.pace().reload_ticks * def.gun.reload_percent / 100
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
        let Some(kind) = self.objective.next_enemy(self) else { return };
        let def = &self.roster()[kind];
        // A gate that a hull stands on loses its turn, so that parking there cannot stall the stage.
        let gates = GATES.len() as u8;
        let mut turns = (0..gates).map(|skipped| (self.next_gate + skipped) % gates);
        let Some(gate) = turns.find(|&gate| self.is_vacant(GATES[usize::from(gate)], def.half()))
        else {
            return;
        };
        let at = GATES[usize::from(gate)];
        let enemy = Enemy::appearing(self.spawned, def, at, self.reload_ticks_of(def) / 2);
        self.terrain.clear_under(at);
        self.enemies.push(enemy);
        self.spawned += 1;
        self.next_gate = (gate + 1) % gates;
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
            let points = self.roster()[kind].points;
            let count = self.player_mut(seat).tally.entry(kind).or_default();
            *count = count.saturating_add(1);
            events.push(Event::EnemyDestroyed { kind, at: hull.at, points });
            self.add_points(points, events);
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
