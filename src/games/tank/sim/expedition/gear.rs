//! What upgrades do for a player's hull: mines, a ram, a drone, shields and speed.

use nanoserde::{DeJson, SerBin, SerJson};

use crate::games::tank::sim::{
    Area, Battle, CELL, Direction, Event, HZ, Hull, Owner, Perk, Point, SHELL_HALF, Seat, Shell,
    TILE,
};

/// A mine is laid each time that a player is this far from the last, and a flame likewise.
const MINE_GAP: i32 = 6 * TILE;
const FLAME_GAP: i32 = TILE;
const MINE_HALF: i32 = 2 * TILE;
const MINE_DAMAGE: u8 = 3;
const REACTIVE_DAMAGE: u8 = 3;
/// How long a player must stand to dig in, or drive straight to gather speed.
const SETTLE_TICKS: u32 = HZ * 6 / 10;
/// Between two blows of the ram, or of the drone.
const RECOVERY_TICKS: u32 = HZ / 2;
/// The drone circles on a square of this half-width, at this speed.
const ORBIT_HALF: i32 = TILE * 16 / 10;
const ORBIT_SPEED: i32 = 80;
const DRONE_HALF: i32 = TILE * 6 / 10;

/// The state of a player's upgrades. Outside an expedition it stays as it began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Gear {
    pub more_speed: u8,
    pub more_shells: u8,
    /// Since it last fired, moved and turned.
    pub silent_ticks: u32,
    pub still_ticks: u32,
    pub straight_ticks: u32,
    /// Until each works again.
    pub deflector_ticks: u32,
    pub ram_ticks: u32,
    pub drone_ticks: u32,
    pub last_drop: Point,
    pub last_flame: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Mine {
    pub at: Point,
    pub seat: u8,
    /// `Some` for a patch of flame, which burns out and hurts only the tank that drives into it.
    pub flame_ticks: Option<u32>,
}

impl Gear {
    pub fn is_dug_in(&self) -> bool {
        self.still_ticks >= SETTLE_TICKS
    }
}

impl Battle {
    pub(in super::super) fn work_gear(&mut self, seat: Seat, events: &mut Vec<Event>) {
        if self.expedition.is_none() {
            return;
        }
        let [turbo, shells, entrench] =
            [Perk::Turbo, Perk::Shells, Perk::Entrench].map(|perk| self.perk(perk));
        let player = self.player_mut(seat);
        let Hull { at, before, facing, .. } = player.hull;
        let count = |ticks: u32, goes_on: bool| if goes_on { ticks.saturating_add(1) } else { 0 };
        let gear = &mut player.gear;
        gear.silent_ticks = count(gear.silent_ticks, true);
        gear.still_ticks = count(gear.still_ticks, at == before);
        let (ahead, aside) = before.bearing(facing, at);
        gear.straight_ticks = count(gear.straight_ticks, ahead > 0 && aside == 0);
        gear.more_speed = if gear.straight_ticks >= SETTLE_TICKS { turbo } else { 0 };
        gear.more_shells = shells.saturating_add(if gear.is_dug_in() { entrench } else { 0 });
        for timer in [&mut gear.deflector_ticks, &mut gear.ram_ticks, &mut gear.drone_ticks] {
            *timer = timer.saturating_sub(1);
        }
        self.lay_mines(seat, events);
        self.ram(seat, events);
        self.fly_drone(seat, events);
    }

    fn lay_mines(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let most = usize::from(self.perk(Perk::Mines));
        let flame_ticks = u32::from(self.perk(Perk::FlameTrail)) * HZ;
        let player = &mut self.players[usize::from(seat)];
        let at = player.hull.at;
        if flame_ticks > 0 && !at.within(player.gear.last_flame, FLAME_GAP) {
            player.gear.last_flame = at;
            self.mines.push(Mine { at, seat, flame_ticks: Some(flame_ticks) });
        }
        if most > 0
            && player.hull.is_moving()
            && at.taxi_distance(player.gear.last_drop) >= MINE_GAP
        {
            player.gear.last_drop = at;
            let is_own = |mine: &Mine| mine.seat == seat && mine.flame_ticks.is_none();
            if self.mines.iter().filter(|mine| is_own(mine)).count() >= most
                && let Some(oldest) = self.mines.iter().position(is_own)
            {
                self.mines.remove(oldest);
            }
            self.mines.push(Mine { at, seat, flame_ticks: None });
            events.push(Event::MineLaid { at });
        }
    }

    pub(super) fn set_off_mines(&mut self, events: &mut Vec<Event>) {
        for mut mine in std::mem::take(&mut self.mines) {
            mine.flame_ticks = mine.flame_ticks.map(|ticks| ticks.saturating_sub(1));
            let trodden =
                self.enemies_in(Area::square(mine.at, SHELL_HALF)).next().map(|enemy| enemy.id);
            match (trodden, mine.flame_ticks) {
                (Some(id), Some(_)) => _ = self.hurt_enemy(id, mine.seat, 1, mine.at, events),
                (Some(_), None) => {
                    self.set_off(mine.seat, Area::square(mine.at, MINE_HALF), MINE_DAMAGE, events)
                }
                (None, Some(0)) => {}
                (None, _) => self.mines.push(mine),
            }
        }
    }

    fn set_off(&mut self, seat: Seat, area: Area, damage: u8, events: &mut Vec<Event>) {
        events.push(Event::Blast { area });
        self.blast(seat, area, damage, events);
    }

    fn ram(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let damage = self.perk(Perk::Ram);
        let player = &self.players[usize::from(seat)];
        let Hull { at, facing, half, .. } = player.hull;
        if damage == 0 || player.held != Some(facing) {
            return;
        }
        let nose = at.moved(facing, half);
        let is_ready = player.gear.ram_ticks == 0;
        let ahead = Area::square(at.moved(facing, CELL / 4), half);
        if self.terrain.crush(ahead, true) {
            events.push(Event::BrickHit { owner: Owner::Player(seat), at: nose, facing });
        }
        let rammed = self.enemies_in(ahead).next().map(|enemy| enemy.id);
        if let Some(id) = rammed.filter(|_| is_ready) {
            self.player_mut(seat).gear.ram_ticks = RECOVERY_TICKS;
            events.push(Event::Rammed { at: nose });
            self.hurt_enemy(id, seat, damage, nose, events);
        }
    }

    /// Where this player's drone is, if they have one.
    pub fn drone(&self, seat: Seat) -> Option<Point> {
        let player =
            self.player(seat).filter(|player| player.is_alive() && self.perk(Perk::Drone) > 0)?;
        let side = 2 * ORBIT_HALF;
        let flown = (self.stage_ticks % (4 * side / ORBIT_SPEED) as u32) as i32 * ORBIT_SPEED;
        let outward = Direction::Up.turned(flown / side);
        Some(
            player
                .hull
                .at
                .moved(outward, ORBIT_HALF)
                .moved(outward.turned(1), flown % side - ORBIT_HALF),
        )
    }

    fn fly_drone(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let Some(at) = self.drone(seat) else { return };
        let is_met = |shell: &Shell| {
            !shell.owner.is_player() && shell.at.within(at, DRONE_HALF + SHELL_HALF)
        };
        if let Some(met) = self.shells.iter().position(is_met) {
            events.push(Event::ShellsMet { at: self.shells.remove(met).at });
        }
        let met = self
            .enemies_in(Area::square(at, DRONE_HALF))
            .next()
            .map(|enemy| (enemy.id, enemy.hull.at));
        let gear = &mut self.player_mut(seat).gear;
        if let Some((id, at)) = met.filter(|_| gear.drone_ticks == 0) {
            gear.drone_ticks = RECOVERY_TICKS;
            self.hurt_enemy(id, seat, 1, at, events);
        }
    }

    /// Whether this player's front shield is ready.
    pub fn has_deflector_up(&self, seat: Seat) -> bool {
        self.perk(Perk::Deflector) > 0
            && self.player(seat).is_some_and(|player| player.gear.deflector_ticks == 0)
    }

    pub(in super::super) fn deflects(&self, seat: Seat, shell: &Shell) -> bool {
        let player = &self.players[usize::from(seat)];
        self.has_deflector_up(seat)
            && player.shield_ticks == 0
            && shell.facing == player.hull.facing.opposite()
    }

    pub(in super::super) fn spend_deflector(
        &mut self,
        seat: Seat,
        at: Point,
        events: &mut Vec<Event>,
    ) {
        self.player_mut(seat).gear.deflector_ticks = u32::from(self.perk(Perk::Deflector)) * HZ;
        events.push(Event::Deflected { at });
    }

    /// A player has lost a hit.
    pub(in super::super) fn answer_wound(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let at = self.players[usize::from(seat)].hull.at;
        let half = i32::from(self.perk(Perk::Reactive)) * TILE;
        if half > 0 {
            self.set_off(seat, Area::square(at, half), REACTIVE_DAMAGE, events);
        }
        let jolt_ticks = u32::from(self.perk(Perk::Jolt)) * HZ;
        if jolt_ticks > 0 {
            self.freeze_ticks = self.freeze_ticks.max(jolt_ticks);
            events.push(Event::Chilled { area: Area::square(at, MINE_GAP) });
        }
    }
}
