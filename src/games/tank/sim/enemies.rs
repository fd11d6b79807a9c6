//! The wave on the field: when enemies appear, how hard they press, and what a hit does to them.

use super::{Battle, Direction, Enemy, EnemyDef, Event, GATES, HZ, Hull, Perk, Point, STAGES};

pub const APPEARING_TICKS: u32 = HZ * 3 / 4;
/// Places in the wave of those that carry a supply.
const CARRIERS: [u32; 5] = [2, 6, 10, 13, 16];
/// With a scavenger, one in this many carries one too.
const SCAVENGED_EVERY: u32 = 4;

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
            chill_ticks: 0,
            exposed_ticks: 0,
            is_warded: false,
        }
    }
}

impl Battle {
    pub fn pace(&self) -> Pace {
        let usual = self.campaign.mode.pace(self.stage);
        let wait = |ticks: u32| ticks * self.campaign.difficulty.wait_percent() / 100;
        Pace {
            spawn_ticks: wait(usual.spawn_ticks),
            reload_ticks: wait(usual.reload_ticks),
            ..usual
        }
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
        let is_fierce = self.expedition.as_ref().is_some_and(|it| it.route.is_fierce);
        2 + 2 * self.players.len()
            + self.campaign.difficulty.more_enemies()
            + usize::from(is_fierce)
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
        let is_free = |&gate: &u8| {
            self.sends_through(gate.into()) && self.is_vacant(GATES[usize::from(gate)], def.half())
        };
        let Some(gate) = turns.find(is_free) else { return };
        let at = GATES[usize::from(gate)];
        let mut enemy = Enemy::appearing(self.spawned, def, at, self.reload_ticks_of(def) / 2);
        enemy.carrier |= self.perk(Perk::Scavenger) > 0 && enemy.id.is_multiple_of(SCAVENGED_EVERY);
        self.terrain.clear_under(at);
        self.enemies.push(enemy);
        self.spawned += 1;
        self.next_gate = (gate + 1) % gates;
        self.spawn_ticks = self.pace().spawn_ticks;
        events.push(Event::EnemyAppearing { at });
    }
}
