//! What a blow does to an enemy or to the eagle, whatever has dealt it.

use super::{Area, Battle, Enemy, Event, GATES, Owner, Point, Seat, StrikeKind, TILE};

impl Battle {
    /// Gives whether it is destroyed.
    pub(super) fn hurt_enemy(
        &mut self,
        id: u32,
        seat: Seat,
        damage: u8,
        at: Point,
        events: &mut Vec<Event>,
    ) -> bool {
        let Some(enemy) = self.enemies.iter_mut().find(|enemy| enemy.id == id) else {
            return false;
        };
        if std::mem::take(&mut enemy.is_warded) {
            events.push(Event::Deflected { at });
            return false;
        }
        let carried = std::mem::take(&mut enemy.carrier);
        enemy.hp = enemy.hp.saturating_sub(damage);
        let Enemy { kind, hull, hp, .. } = *enemy;
        if hp > 0 {
            events.push(Event::ArmourHit { target: Owner::Enemy(id), at });
        } else {
            let count = self.player_mut(seat).tally.entry(kind).or_default();
            *count = count.saturating_add(1);
            self.remove_enemy(id, self.roster()[kind].points, events);
            self.follow_kill(seat, hull.at, events);
        }
        if carried {
            self.drop_supply(events);
        }
        hp == 0
    }

    pub(super) fn remove_enemy(&mut self, id: u32, points: u32, events: &mut Vec<Event>) {
        let Some(index) = self.enemies.iter().position(|enemy| enemy.id == id) else { return };
        let Enemy { kind, hull, .. } = self.enemies.remove(index);
        self.strikes.retain(|it| (it.kind, it.owner) != (StrikeKind::Bomb, Owner::Enemy(id)));
        events.push(Event::EnemyDestroyed { kind, at: hull.at, points });
        self.add_points(points, events);
    }

    /// The grenade. Its kills count toward the stage, but earn no points.
    pub(super) fn destroy_all_enemies(&mut self, events: &mut Vec<Event>) {
        while let Some(enemy) = self.enemies.first() {
            self.remove_enemy(enemy.id, 0, events);
        }
    }

    pub(super) fn enemies_in(&self, area: Area) -> impl Iterator<Item = &Enemy> {
        let is_inside = move |enemy: &&Enemy| area.touches(enemy.hull.at, enemy.hull.half);
        self.enemies.iter().filter(|enemy| enemy.is_active()).filter(is_inside)
    }

    /// Hurts every enemy and gate in an area, and a boss while it is venting.
    pub(super) fn blast(&mut self, seat: Seat, area: Area, damage: u8, events: &mut Vec<Event>) {
        let caught = Vec::from_iter(self.enemies_in(area).map(|enemy| (enemy.id, enemy.hull.at)));
        for (id, at) in caught {
            self.hurt_enemy(id, seat, damage, at, events);
        }
        for gate in (0..GATES.len()).filter(|&gate| area.touches(GATES[gate], TILE)) {
            self.hit_gate(gate, damage, events);
        }
        if self
            .boss
            .is_some_and(|boss| boss.is_venting() && area.touches(boss.hull.at, boss.hull.half))
        {
            self.hurt_boss(damage, area.at, events);
        }
    }

    pub(super) fn hit_eagle(&mut self, by: Owner, events: &mut Vec<Event>) {
        if !self.eagle_alive {
            return;
        }
        if !self.objective.stakes_eagle() || self.lesson.is_some() {
            events.push(Event::EagleHit);
        } else if self.eagle_armour > 0 {
            self.eagle_armour -= 1;
            events.push(Event::EagleHit);
        } else {
            self.eagle_alive = false;
            self.own_goal = by.is_player();
            events.push(Event::EagleDestroyed);
        }
    }
}
