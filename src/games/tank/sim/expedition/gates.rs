//! Gates that can be destroyed, and then send no more tanks.

use crate::games::tank::sim::{Battle, Event, GATES, TILE};

pub const GATE_HEALTH: u8 = 16;
const GATE_POINTS: u32 = 500;
/// No tank is sent out this near the truck.
const TRUCKS_BERTH: i32 = 7 * TILE;

impl Battle {
    /// By their places in [`GATES`].
    pub fn standing_gates(&self) -> impl Iterator<Item = usize> {
        self.gates.iter().enumerate().filter(|&(_, &hp)| hp > 0).map(|(gate, _)| gate)
    }

    pub(in super::super) fn sends_through(&self, gate: usize) -> bool {
        self.gates.get(gate).is_none_or(|&hp| hp > 0)
            && self.truck.is_none_or(|truck| !truck.hull.at.within(GATES[gate], TRUCKS_BERTH))
    }

    pub(in super::super) fn hit_gate(&mut self, gate: usize, damage: u8, events: &mut Vec<Event>) {
        let Some(hp) = self.gates.get_mut(gate).filter(|hp| **hp > 0) else { return };
        *hp = hp.saturating_sub(damage);
        let destroyed = *hp == 0;
        events.push(Event::GateHit { at: GATES[gate], destroyed });
        if destroyed {
            self.add_points(GATE_POINTS, events);
        }
    }
}
