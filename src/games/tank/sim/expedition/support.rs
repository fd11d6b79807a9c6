//! Upgrades that work from afar, by the clock: the sentry, the battery and the masons.

use crate::games::tank::sim::{
    Area, Battle, EAGLE, Enemy, Event, GATES, HZ, Owner, Perk, Point, Strike, StrikeKind, TILE,
};

const SENTRY_RANGE: i32 = 8 * TILE;
const SHOT_HALF: i32 = TILE * 12 / 10;
const FLIGHT_TICKS: u32 = HZ / 2;

impl Battle {
    /// What the sentry and the masons look after: the truck, or else the eagle.
    pub fn ward(&self) -> Point {
        self.truck.map_or(EAGLE, |truck| truck.hull.at)
    }

    fn is_due(&self, perk: Perk) -> bool {
        self.stage_ticks.is_multiple_of(u32::from(self.perk(perk)) * HZ)
    }

    pub(super) fn give_support(&mut self, events: &mut Vec<Event>) {
        if !self.stage_ticks.is_multiple_of(HZ) {
            return;
        }
        if self.is_due(Perk::Sentry) {
            let target = self.nearest_enemy(self.ward(), SENTRY_RANGE).map(led);
            self.call_shot(self.ward(), target, events);
        }
        if self.is_due(Perk::Battery) {
            let strongest =
                self.enemies.iter().filter(|enemy| enemy.is_active()).max_by_key(|enemy| enemy.hp);
            let gate = self.standing_gates().next().map(|gate| GATES[gate]);
            let target = strongest.map(led).or(gate).or(self.boss.map(|boss| boss.hull.at));
            self.call_shot(EAGLE, target, events);
        }
        if self.is_due(Perk::Masons) {
            self.rebuild();
            events.push(Event::Repaired { at: self.ward() });
        }
    }

    fn call_shot(&mut self, from: Point, target: Option<Point>, events: &mut Vec<Event>) {
        let Some(area) = target.map(|at| Area::square(at, SHOT_HALF)) else { return };
        self.mark(
            Strike::new(StrikeKind::Support, Owner::Player(0), from, area, FLIGHT_TICKS),
            events,
        );
    }

    fn rebuild(&mut self) {
        match &mut self.truck {
            Some(truck) => truck.hp = truck.max_hp.min(truck.hp.saturating_add(1)),
            None => {
                self.unbuilt_wall = u8::MAX;
                self.eagle_armour =
                    self.eagle_armour.saturating_add(1).min(self.campaign.spare_hits() + 1);
            }
        }
    }
}

/// Where it will be when a shot lands, if it drives on.
fn led(enemy: &Enemy) -> Point {
    let hull = enemy.hull;
    let speed = if hull.is_moving() { hull.speed } else { 0 };
    hull.at.moved(hull.facing, speed * FLIGHT_TICKS as i32).kept_on_field(TILE)
}
