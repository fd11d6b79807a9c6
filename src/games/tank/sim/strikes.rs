//! Blows that are marked on the ground before they land.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::IntoStaticStr;

use super::{Area, Battle, EAGLE, Event, Owner, Player, Point, TILE};

const SUPPORT_DAMAGE: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum StrikeKind {
    /// Thrown over the walls. It spares the base.
    Lob,
    /// A sapper's. It spares nothing, and is called off if the sapper is destroyed.
    Bomb,
    /// Fire along a whole row or column.
    Jet,
    /// The path of a boss's volley or charge, which does no harm by itself.
    Warning,
    /// The players' own sentry or battery.
    Support,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Strike {
    pub kind: StrikeKind,
    pub owner: Owner,
    /// Where it was sent from.
    pub from: Point,
    pub area: Area,
    pub ticks: u32,
    pub ticks_left: u32,
}

impl Strike {
    pub fn new(kind: StrikeKind, owner: Owner, from: Point, area: Area, ticks: u32) -> Self {
        Self { kind, owner, from, area, ticks, ticks_left: ticks }
    }

    pub fn is_hostile(&self) -> bool {
        !self.owner.is_player()
    }
}

impl Battle {
    pub(super) fn mark(&mut self, strike: Strike, events: &mut Vec<Event>) {
        events.push(Event::StrikeMarked {
            kind: strike.kind,
            from: strike.from,
            area: strike.area,
        });
        self.strikes.push(strike);
    }

    pub(super) fn land_strikes(&mut self, events: &mut Vec<Event>) {
        for strike in &mut self.strikes {
            let is_stopped = strike.kind == StrikeKind::Bomb && self.freeze_ticks > 0;
            strike.ticks_left = strike.ticks_left.saturating_sub(u32::from(!is_stopped));
        }
        while let Some(due) = self.strikes.iter().position(|strike| strike.ticks_left == 0) {
            let strike = self.strikes.remove(due);
            self.land(strike, events);
        }
    }

    fn land(&mut self, Strike { kind, owner, area, .. }: Strike, events: &mut Vec<Event>) {
        if kind == StrikeKind::Warning {
            return;
        }
        events.push(Event::StrikeLanded { kind, area });
        if let Owner::Player(seat) = owner {
            return self.blast(seat, area, SUPPORT_DAMAGE, events);
        }
        let is_caught = |(_, player): &(_, &Player)| area.touches(player.hull.at, 0);
        let caught = self.living().filter(is_caught).map(|(seat, player)| (seat, player.hull.at));
        for (seat, at) in Vec::from_iter(caught) {
            self.hit_player(seat, owner, at, events);
        }
        if self.truck.is_some_and(|truck| area.touches(truck.hull.at, 0)) {
            self.hit_truck(events);
        }
        if kind != StrikeKind::Jet {
            self.terrain.crush(area, kind != StrikeKind::Bomb);
        }
        if let (StrikeKind::Bomb, Owner::Enemy(id)) = (kind, owner) {
            if area.touches(EAGLE, TILE) {
                self.hit_eagle(owner, events);
            }
            self.remove_enemy(id, 0, events);
        }
    }
}
