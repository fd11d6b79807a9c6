//! Firing shells, sweeping each to its nearest contact, and breaking walls.

use super::shell::MOMENTS;
use super::terrain::{Wall, is_base_cell};
use super::{
    Battle, CELL, EAGLE, Event, GATES, Hull, Load, Owner, Point, SHELL_HALF, Shell, Stops, TILE,
    Tile,
};

/// A shell starts this far ahead of its hull's centre: still inside it.
const MUZZLE: i32 = TILE / 2;
/// A brick this close to the hull's front is hit even if it lies beside the barrel.
const POINT_BLANK: i32 = TILE / 3;

/// What a shell strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Wall(Wall),
    Eagle,
    Tank(Owner),
    /// One that can be destroyed, by its place in [`GATES`].
    Gate(usize),
}

impl Battle {
    pub fn shells_of(&self, owner: Owner) -> usize {
        self.shells.iter().filter(|shell| shell.owner == owner && !shell.load.is_extra).count()
    }

    /// The slow shell that this hull would fire now.
    pub fn shell_from(&self, owner: Owner, hull: &Hull) -> Shell {
        let Hull { at, facing, half, .. } = *hull;
        let front = at.moved(facing, half);
        let brick = self.terrain.sweep(front, half, facing, POINT_BLANK, Stops::BRICK);
        let brick_half = if brick.is_some_and(|wall| !wall.is_rim) { half } else { SHELL_HALF };
        Shell { brick_half, ..Shell::plain(owner, at.moved(facing, MUZZLE), facing) }
    }

    pub(super) fn fire(&mut self, shell: Shell, events: &mut Vec<Event>) {
        let at = shell.at.moved(shell.facing, -MUZZLE);
        events.push(Event::Fired { owner: shell.owner, at, facing: shell.facing });
        self.shells.push(shell);
    }

    /// The nearest thing within `range` that a shell would strike if nothing moved, and how far it is.
    pub fn contact(&self, shell: &Shell, range: i32) -> Option<(i32, Contact)> {
        let nose = shell.at.moved(shell.facing, SHELL_HALF);
        let sweep = |half, stops| {
            let wall = self.terrain.sweep(nose, half, shell.facing, range, stops)?;
            Some((wall.distance, Contact::Wall(wall)))
        };
        let mut nearest = sweep(SHELL_HALF, Stops::SHELL);
        let mut consider = |found: Option<(i32, Contact)>| {
            if found.is_some_and(|(new, _)| nearest.is_none_or(|(old, _)| new < old)) {
                nearest = found;
            }
        };
        if shell.is_point_blank() {
            consider(sweep(shell.brick_half, Stops::BRICK));
        }
        let square = |centre, half: i32, contact| {
            let (ahead, aside) = shell.at.bearing(shell.facing, centre);
            let reach = half + SHELL_HALF;
            let struck = aside < reach && ahead > -reach && ahead - reach <= range;
            struck.then(|| ((ahead - reach).max(0), contact))
        };
        consider(square(EAGLE, TILE, Contact::Eagle));
        let spares_players = shell.owner.is_player() && self.expedition.is_some();
        for (seat, player) in self.living() {
            if shell.owner != Owner::Player(seat) && !spares_players {
                consider(square(
                    player.hull.at,
                    player.hull.half,
                    Contact::Tank(Owner::Player(seat)),
                ));
            }
        }
        if shell.owner.is_player() {
            for enemy in self.enemies.iter().filter(|enemy| enemy.is_active()) {
                consider(square(
                    enemy.hull.at,
                    enemy.hull.half,
                    Contact::Tank(Owner::Enemy(enemy.id)),
                ));
            }
            if let Some(boss) = &self.boss {
                consider(square(boss.hull.at, boss.hull.half, Contact::Tank(Owner::Boss)));
            }
            for gate in self.standing_gates() {
                consider(square(GATES[gate], TILE, Contact::Gate(gate)));
            }
        } else if let Some(truck) = &self.truck {
            consider(square(truck.hull.at, truck.hull.half, Contact::Tank(Owner::Truck)));
        }
        nearest
    }

    pub(super) fn fly_shells(&mut self, events: &mut Vec<Event>) {
        while let Some((moment, first, second)) = self.first_meeting() {
            let shell = self.shells[first];
            for index in [second, first] {
                if !self.intercepts(&self.shells[index]) {
                    self.shells.remove(index);
                }
            }
            let at = shell.at.moved(shell.facing, shell.speed() * moment / MOMENTS + SHELL_HALF);
            events.push(Event::ShellsMet { at });
        }
        let mut index = 0;
        while let Some(&shell) = self.shells.get(index) {
            if let Some((distance, contact)) = self.contact(&shell, shell.speed()) {
                self.shells.remove(index);
                let stopped = Shell { at: shell.at.moved(shell.facing, distance), ..shell };
                if let Some(onward) = self.strike(&stopped, contact, events) {
                    self.shells.insert(index, Shell { before: shell.at, ..onward });
                    index += 1;
                }
            } else {
                let at = shell.at.moved(shell.facing, shell.speed());
                self.shells[index] = self.guided(Shell { at, before: shell.at, ..shell });
                index += 1;
            }
        }
    }

    /// The earliest pair of opposing shells to meet this tick before either strikes anything else.
    fn first_meeting(&self) -> Option<(i32, usize, usize)> {
        let flies_until = |shell: &Shell, other: &Shell, moment: i32| {
            // A shell still in its own hull shields that hull.
            self.contact(shell, shell.speed()).is_none_or(|(distance, contact)| {
                contact == Contact::Tank(other.owner)
                    || distance * MOMENTS / shell.speed() >= moment
            })
        };
        let mut earliest = None;
        for (second, b) in self.shells.iter().enumerate() {
            for (first, a) in self.shells[..second].iter().enumerate() {
                if a.at.within(b.at, TILE)
                    && a.owner.opposes(b.owner)
                    && !(a.owner.is_player() && b.owner.is_player() && self.expedition.is_some())
                    && let Some(moment) = a.meeting(b)
                    && flies_until(a, b, moment)
                    && flies_until(b, a, moment)
                    && earliest.is_none_or(|(best, _, _)| moment < best)
                {
                    earliest = Some((moment, first, second));
                }
            }
        }
        earliest
    }

    /// Gives the shell as it flies on, if it does.
    fn strike(
        &mut self,
        shell: &Shell,
        contact: Contact,
        events: &mut Vec<Event>,
    ) -> Option<Shell> {
        let Shell { owner, facing, .. } = *shell;
        let at = shell.at.moved(facing, SHELL_HALF);
        match contact {
            Contact::Wall(wall) => {
                let event = match wall.is_rim {
                    true => Event::RimHit { owner, at, facing },
                    false => self.break_wall(shell, at, wall.line),
                };
                events.push(event);
                return self.past_wall(shell, matches!(event, Event::BrickHit { .. }));
            }
            Contact::Eagle if shell.load.spares_base => events.push(Event::Deflected { at }),
            Contact::Eagle => self.hit_eagle(owner, events),
            Contact::Gate(gate) => self.hit_gate(gate, shell.damage(), events),
            Contact::Tank(Owner::Player(seat)) if self.deflects(seat, shell) => {
                self.spend_deflector(seat, at, events);
            }
            Contact::Tank(Owner::Player(seat)) => self.hit_player(seat, owner, at, events),
            Contact::Tank(Owner::Enemy(id)) => return self.shoot_enemy(id, shell, events),
            Contact::Tank(Owner::Boss) => self.shoot_boss(shell, events),
            Contact::Tank(Owner::Truck) => self.hit_truck(events),
        }
        None
    }

    fn shoot_enemy(&mut self, id: u32, shell: &Shell, events: &mut Vec<Event>) -> Option<Shell> {
        let Owner::Player(seat) = shell.owner else { return None };
        let at = shell.at.moved(shell.facing, SHELL_HALF);
        let enemy = self.enemies.iter().find(|enemy| enemy.id == id)?;
        if self.is_shielded(enemy, shell.facing) && shell.load.pierces == 0 {
            events.push(Event::Deflected { at });
            return None;
        }
        let is_destroyed = self.hurt_enemy(id, seat, shell.damage(), at, events);
        self.burst(seat, shell, id, events);
        let pierces = shell.load.pierces.checked_sub(1).filter(|_| is_destroyed)?;
        Some(Shell { load: Load { pierces, ..shell.load }, ..*shell })
    }

    /// Takes a strip two tiles wide from the line of cells that a shell struck.
    fn break_wall(&mut self, shell: &Shell, at: Point, line: i32) -> Event {
        let Shell { owner, facing, .. } = *shell;
        let across = if facing.is_vertical() { at.x } else { at.y };
        let middle = (across + CELL / 2) / CELL;
        let cell = |side| if facing.is_vertical() { (side, line) } else { (line, side) };
        let strip = [-2, -1, 0, 1].map(|offset| cell(middle + offset));
        let holds = |(x, y), stops| self.terrain.cell_holds(x, y, stops);
        let touched = [across - SHELL_HALF, across + SHELL_HALF - 1].map(|edge| cell(edge / CELL));
        let on_steel = touched.iter().any(|&cell| holds(cell, Stops::STEEL));
        let on_brick = !on_steel || touched.iter().any(|&cell| holds(cell, Stops::BRICK));
        let broken = on_steel && shell.breaks_steel;
        let is_spared = |&(x, y): &(i32, i32)| shell.load.spares_base && is_base_cell(x, y);
        let is_brick = |&cell: &(i32, i32)| holds(cell, Stops::BRICK) && !is_spared(&cell);
        if strip.iter().any(is_spared) && !strip.iter().any(is_brick) {
            return Event::SteelHit { owner, at, facing, broken: false };
        }
        for (x, y) in strip.into_iter().filter(|cell| !is_spared(cell)) {
            if on_brick {
                self.terrain.chip(x, y);
            }
            if broken && self.terrain.cell_holds(x, y, Stops::STEEL) {
                self.terrain.set(x >> 1, y >> 1, Tile::Ground);
            }
        }
        if on_brick && !broken {
            Event::BrickHit { owner, at, facing }
        } else {
            Event::SteelHit { owner, at, facing, broken }
        }
    }
}
