//! Firing shells, sweeping each to its nearest contact, and breaking walls.

use super::shell::MOMENTS;
use super::terrain::Wall;
use super::{Battle, CELL, EAGLE, Event, Hull, Owner, Point, SHELL_HALF, Shell, Stops, TILE, Tile};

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
}

impl Battle {
    pub fn shells_of(&self, owner: Owner) -> usize {
        self.shells.iter().filter(|shell| shell.owner == owner).count()
    }

    /// The slow shell that this hull would fire now.
    pub fn shell_from(&self, owner: Owner, hull: &Hull) -> Shell {
        let Hull { at, facing, half, .. } = *hull;
        let front = at.moved(facing, half);
        let brick = self.terrain.sweep(front, half, facing, POINT_BLANK, Stops::BRICK);
        let brick_half = if brick.is_some_and(|wall| !wall.is_rim) { half } else { SHELL_HALF };
        let at = at.moved(facing, MUZZLE);
        Shell { at, before: at, facing, owner, quick: false, breaks_steel: false, brick_half }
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
        for (seat, player) in self.living() {
            if shell.owner != Owner::Player(seat) {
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
        }
        nearest
    }

    pub(super) fn fly_shells(&mut self, events: &mut Vec<Event>) {
        while let Some((moment, first, second)) = self.first_meeting() {
            self.shells.remove(second);
            let shell = self.shells.remove(first);
            let at = shell.at.moved(shell.facing, shell.speed() * moment / MOMENTS + SHELL_HALF);
            events.push(Event::ShellsMet { at });
        }
        let mut index = 0;
        while let Some(&shell) = self.shells.get(index) {
            if let Some((distance, contact)) = self.contact(&shell, shell.speed()) {
                self.shells.remove(index);
                self.strike(
                    &shell,
                    shell.at.moved(shell.facing, distance + SHELL_HALF),
                    contact,
                    events,
                );
            } else {
                let at = shell.at.moved(shell.facing, shell.speed());
                self.shells[index] = Shell { at, before: shell.at, ..shell };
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

    fn strike(&mut self, shell: &Shell, at: Point, contact: Contact, events: &mut Vec<Event>) {
        let Shell { owner, facing, .. } = *shell;
        match contact {
            Contact::Wall(wall) if wall.is_rim => events.push(Event::RimHit { owner, at, facing }),
            Contact::Wall(wall) => events.push(self.break_wall(shell, at, wall.line)),
            Contact::Eagle if self.eagle_alive => {
                self.eagle_alive = false;
                self.own_goal = owner.is_player();
                events.push(Event::EagleDestroyed);
            }
            Contact::Eagle => {}
            Contact::Tank(Owner::Player(seat)) => self.hit_player(seat, owner, at, events),
            Contact::Tank(Owner::Enemy(id)) => self.hit_enemy(id, owner, at, events),
        }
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
        for (x, y) in strip {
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
