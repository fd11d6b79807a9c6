//! What upgrades do to a player's shells, and what follows from a kill.

use crate::games::tank::sim::{
    Area, Battle, Direction, Enemy, Event, HZ, Load, Owner, Perk, Point, SHELL_HALF, SIZE, Seat,
    Shell, Stops, TILE,
};

/// With this many in the air, upgrades add no more.
const MOST_SHELLS: usize = 64;
const SPREAD_GAP: i32 = TILE * 7 / 10;
/// The pause after which the next shot is a heavy round.
pub(super) const HEAVY_TICKS: u32 = HZ * 3 / 2;
const FROST_HALF: i32 = 4 * TILE;

impl Battle {
    pub(in super::super) fn fire_salvo(
        &mut self,
        seat: Seat,
        plain: Shell,
        events: &mut Vec<Event>,
    ) {
        if self.expedition.is_none() {
            return self.fire(plain, events);
        }
        let load = Load {
            bounces: self.perk(Perk::Ricochet),
            drills: self.perk(Perk::Drill),
            pierces: self.perk(Perk::Lance),
            seeks: self.perk(Perk::Seeker) > 0,
            ..plain.load
        };
        let more_damage = if self.is_charged(seat) { self.perk(Perk::HeavyRound) } else { 0 };
        let breaks_steel = plain.breaks_steel || more_damage > 0;
        self.player_mut(seat).gear.silent_ticks = 0;
        self.fire(Shell { load: Load { more_damage, ..load }, breaks_steel, ..plain }, events);

        let Shell { facing, .. } = plain;
        let centre = self.players[usize::from(seat)].hull.at;
        let sides = [facing.turned(1), facing.turned(-1)];
        let abreast = sides.map(|side| (Perk::Spread, plain.at.moved(side, SPREAD_GAP), facing));
        let broadside = sides.map(|side| (Perk::Broadside, centre, side));
        let guns = abreast.into_iter().chain(broadside).chain([(
            Perk::TailGun,
            centre,
            facing.opposite(),
        )]);
        for (perk, at, way) in guns {
            if self.perk(perk) > 0 {
                self.add_shell(Shell {
                    quick: plain.quick,
                    load,
                    ..Shell::plain(plain.owner, at, way)
                });
            }
        }
    }

    /// Whether this player's next shot is a heavy round.
    pub fn is_charged(&self, seat: Seat) -> bool {
        self.perk(Perk::HeavyRound) > 0
            && self.player(seat).is_some_and(|it| it.gear.silent_ticks >= HEAVY_TICKS)
    }

    fn add_shell(&mut self, shell: Shell) {
        if self.shells.len() < MOST_SHELLS {
            self.shells.push(Shell {
                load: Load { is_extra: true, spares_base: true, ..shell.load },
                ..shell
            });
        }
    }

    pub(in super::super) fn intercepts(&self, shell: &Shell) -> bool {
        shell.owner.is_player() && self.perk(Perk::Interceptor) > 0
    }

    /// A shell that flies on no longer keeps its owner from firing.
    pub(in super::super) fn past_wall(&self, shell: &Shell, broke_brick: bool) -> Option<Shell> {
        let load = Load { is_extra: true, ..shell.load };
        let onward = Shell { brick_half: SHELL_HALF, ..*shell };
        if broke_brick {
            return Some(Shell {
                load: Load { drills: load.drills.checked_sub(1)?, ..load },
                ..onward
            });
        }
        let bounces = load.bounces.checked_sub(1)?;
        let sides = [shell.facing.turned(1), shell.facing.turned(-1)];
        let nearest = self.nearest_enemy(shell.at, 2 * SIZE * TILE).map(|enemy| enemy.hull.at);
        let toward = nearest.unwrap_or(Point::node(SIZE / 2, SIZE / 2));
        let facing = sides.into_iter().max_by_key(|&side| shell.at.bearing(side, toward).0)?;
        Some(Shell { facing, load: Load { bounces, ..load }, ..onward })
    }

    /// A seeker turns as it draws level with an enemy that it has an open line to.
    #[inline]
    pub(in super::super) fn guided(&self, shell: Shell) -> Shell {
        if !shell.load.seeks {
            return shell;
        }
        let range = i32::from(self.perk(Perk::Seeker)) * TILE;
        let turn_to = |enemy: &Enemy| {
            let (ahead, aside) = shell.at.bearing(shell.facing, enemy.hull.at);
            let is_level = (0..shell.speed()).contains(&ahead) && aside < range;
            let way = Some(shell.at.way_to(enemy.hull.at)).filter(|_| is_level)?;
            self.terrain
                .sweep(shell.at, SHELL_HALF, way, aside, Stops::SHELL)
                .is_none()
                .then_some(way)
        };
        match self.enemies.iter().filter(|enemy| enemy.is_active()).find_map(turn_to) {
            Some(facing) => Shell {
                facing,
                load: Load { seeks: false, ..shell.load },
                brick_half: SHELL_HALF,
                ..shell
            },
            None => shell,
        }
    }

    pub(super) fn nearest_enemy(&self, to: Point, range: i32) -> Option<&Enemy> {
        self.enemies_in(Area::square(to, range)).min_by_key(|enemy| enemy.hull.at.taxi_distance(to))
    }

    /// A bursting shell hurts the tanks round the one that it has struck.
    pub(in super::super) fn burst(
        &mut self,
        seat: Seat,
        shell: &Shell,
        struck: u32,
        events: &mut Vec<Event>,
    ) {
        let half = i32::from(self.perk(Perk::Blast)) * TILE;
        if half == 0 {
            return;
        }
        let area = Area::square(shell.at.moved(shell.facing, TILE), half);
        let area = Area { at: area.at.kept_on_field(0), ..area };
        events.push(Event::Blast { area });
        self.terrain.crush(area, true);
        let others = self.enemies_in(area).filter(|enemy| enemy.id != struck);
        for (id, at) in Vec::from_iter(others.map(|enemy| (enemy.id, enemy.hull.at))) {
            self.hurt_enemy(id, seat, 1, at, events);
        }
    }

    pub(in super::super) fn follow_kill(&mut self, seat: Seat, at: Point, events: &mut Vec<Event>) {
        let Some(expedition) = &mut self.expedition else { return };
        expedition.kills = expedition.kills.saturating_add(1);
        let kills = expedition.kills;
        let frost_ticks = u32::from(self.perk(Perk::Frost)) * HZ;
        if frost_ticks > 0 {
            let area = Area::square(at, FROST_HALF);
            let near = self
                .enemies
                .iter_mut()
                .filter(|enemy| area.touches(enemy.hull.at, enemy.hull.half));
            near.for_each(|enemy| enemy.chill_ticks = frost_ticks);
            events.push(Event::Chilled { area });
        }
        if self.perk(Perk::Shrapnel) > 0 {
            Direction::CLOCKWISE
                .into_iter()
                .for_each(|way| self.add_shell(Shell::plain(Owner::Player(seat), at, way)));
        }
        let full_health = self.full_health();
        if kills.is_multiple_of(self.perk(Perk::Salvage).into()) {
            let player = self.player_mut(seat);
            if (1..full_health).contains(&player.hp) {
                player.hp += 1;
                events.push(Event::Repaired { at: player.hull.at });
            }
        }
        let reach = i32::from(self.perk(Perk::Arc)) * TILE;
        if let Some(next) =
            self.nearest_enemy(at, reach).filter(|_| reach > 0 && kills.is_multiple_of(2))
        {
            let Enemy { id, hull, .. } = *next;
            events.push(Event::Arced { from: at, to: hull.at });
            self.hurt_enemy(id, seat, 1, hull.at, events);
        }
    }
}
