//! A boss: it prowls, signals an attack, makes it, and vents.

use nanoserde::{DeJson, SerBin, SerJson};
use strum::IntoStaticStr;

use crate::games::tank::sim::abilities::{LOB_HALF, LOB_TICKS};
use crate::games::tank::sim::content::Phase;
use crate::games::tank::sim::{
    Area, Attack, Battle, Biome, BossId, Direction, Event, HZ, Hull, Opening, Owner, Point,
    SHELL_HALF, Shell, Strike, StrikeKind, TILE,
};

pub const BOSS_HALF: i32 = 2 * TILE;
/// It returns to this row between attacks, and keeps within these corners, so that a tank can get round it.
const HOME: Point = Point::node(13, 6);
const LEAST: Point = Point::node(5, 6);
const MOST: Point = Point::node(21, 19);
const PROWL_TICKS: u32 = 2 * HZ;
const SIGNAL_TICKS: u32 = HZ * 13 / 10;
const VENT_TICKS: u32 = HZ * 5 / 2;
const CHARGE_SPEED: i32 = 110;
const JET_HALF: i32 = TILE * 12 / 10;
/// A barrage's later bombs fall up to this far from the player, and this much later each.
const SCATTER: i32 = 5 * TILE;
const STAGGER_TICKS: u32 = HZ / 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Act {
    Prowling,
    Signalling,
    Charging,
    Venting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Boss {
    pub id: BossId,
    /// It always faces down the map.
    pub hull: Hull,
    /// From 0.
    pub phase: u8,
    /// What is left of this phase.
    pub hp: u8,
    pub act: Act,
    pub ticks_left: u32,
    /// Where its volley or charge goes.
    pub aim: Direction,
    /// Those that it has made in this phase.
    pub attacks: u32,
    /// The tanks that it has called.
    pub summoned: u8,
}

impl Boss {
    pub(super) fn of(biome: Biome) -> Option<Self> {
        let id = BossId::all().find(|id| id.def().biome == biome)?;
        Some(Self {
            id,
            hull: Hull { half: BOSS_HALF, ..Hull::new(HOME, Direction::Down) },
            phase: 0,
            hp: id.def().phases[0].health,
            act: Act::Prowling,
            ticks_left: 2 * PROWL_TICKS,
            aim: Direction::Down,
            attacks: 0,
            summoned: 0,
        })
    }

    pub fn phase(&self) -> &'static Phase {
        &self.id.def().phases[usize::from(self.phase)]
    }

    /// The one that it is making, or will make next.
    pub fn attack(&self) -> Attack {
        let attacks = &self.phase().attacks;
        attacks[self.attacks as usize % attacks.len()]
    }

    /// What is left of all its phases.
    pub fn health(&self) -> u32 {
        let later = &self.id.def().phases[usize::from(self.phase) + 1..];
        u32::from(self.hp) + later.iter().map(|phase| u32::from(phase.health)).sum::<u32>()
    }

    pub fn is_venting(&self) -> bool {
        self.act == Act::Venting
    }

    /// Open now or not.
    pub fn weak_sides(&self) -> impl Iterator<Item = Direction> + use<> {
        let turns = if self.phase().opens == Opening::Turning { self.attacks % 4 } else { 0 };
        self.phase().weak.iter().map(move |side| side.turned(turns as i32))
    }

    /// Whether its weak sides can be hurt now.
    pub fn is_open(&self) -> bool {
        self.phase().opens != Opening::Venting || self.is_venting()
    }

    pub fn is_hurt_by(&self, flight: Direction) -> bool {
        self.is_open() && self.weak_sides().any(|side| side == flight.opposite())
    }

    pub fn is_sound(&self) -> bool {
        let Hull { at, before, half, .. } = self.hull;
        let is_placed = half == BOSS_HALF && at == penned(at) && before.on_field(0);
        is_placed && usize::from(self.phase) < self.id.def().phases.len() && self.hp > 0
    }

    fn begin(&mut self, act: Act, ticks: u32) {
        self.act = act;
        self.ticks_left = ticks;
    }
}

fn penned(at: Point) -> Point {
    Point { x: at.x.clamp(LEAST.x, MOST.x), y: at.y.clamp(LEAST.y, MOST.y) }
}

impl Battle {
    pub(super) fn tick_boss(&mut self, events: &mut Vec<Event>) {
        let Some(mut boss) = self.boss else { return };
        boss.hull.before = boss.hull.at;
        boss.ticks_left = boss.ticks_left.saturating_sub(1);
        let is_due = boss.ticks_left == 0;
        let wait = |ticks: u32| ticks * self.campaign.difficulty.wait_percent() / 100;
        let prowl_ticks = wait(PROWL_TICKS);
        match boss.act {
            Act::Prowling if is_due => self.signal(&mut boss, events),
            Act::Prowling => self.prowl(&mut boss),
            Act::Signalling if is_due => self.attack(&mut boss, events),
            Act::Charging => return self.charge(boss, events),
            Act::Venting if is_due => {
                boss.attacks = boss.attacks.wrapping_add(1);
                boss.begin(Act::Prowling, prowl_ticks);
            }
            Act::Signalling | Act::Venting => {}
        }
        self.boss = Some(boss);
    }

    /// Gives whether it went the whole way.
    fn roll(&mut self, boss: &mut Boss, way: Direction, distance: i32) -> bool {
        let from = boss.hull.at;
        let room = self.room_among_hulls(from, &boss.hull, way, distance);
        boss.hull.at = penned(from.moved(way, room));
        self.terrain.crush(Area::square(boss.hull.at, BOSS_HALF), true);
        boss.hull.at == from.moved(way, distance)
    }

    /// Back to its row, and along it to stand over the nearest player.
    fn prowl(&mut self, boss: &mut Boss) {
        let at = boss.hull.at;
        let quarry = self.nearest_player(at).unwrap_or(HOME);
        let goal =
            if at.y > HOME.y { Point { y: HOME.y, ..at } } else { Point { x: quarry.x, ..at } };
        let speed = boss.phase().speed * if at.y > HOME.y { 2 } else { 1 };
        self.roll(boss, at.way_to(goal), speed.min(at.taxi_distance(goal)));
    }

    fn signal(&mut self, boss: &mut Boss, events: &mut Vec<Event>) {
        let from = boss.hull.at;
        let attack = boss.attack();
        boss.aim = self.nearest_player(from).map_or(Direction::Down, |at| from.way_to(at));
        boss.begin(Act::Signalling, SIGNAL_TICKS);
        events.push(Event::BossSignalled { attack });
        let strike = |kind, area, ticks| Strike::new(kind, Owner::Boss, from, area, ticks);
        let players = Vec::from_iter(self.living().map(|(_, player)| player.hull.at));
        let mut strikes = Vec::new();
        match attack {
            Attack::Volley(shells) => {
                let lane = Area::lane(from, boss.aim, i32::from(shells) * TILE / 2);
                strikes.push(strike(StrikeKind::Warning, lane, SIGNAL_TICKS + HZ / 2));
            }
            Attack::Charge => {
                let lane = Area::lane(from, boss.aim, BOSS_HALF);
                strikes.push(strike(StrikeKind::Warning, lane, SIGNAL_TICKS + HZ));
            }
            Attack::Barrage(bombs) => {
                for (bomb, &at) in (0..u32::from(bombs)).zip(players.iter().cycle()) {
                    let reach = if (bomb as usize) < players.len() { 0 } else { SCATTER };
                    let [x, y] =
                        [at.x, at.y].map(|place| place + self.tactics_rng.between(-reach, reach));
                    let area = Area::square(Point { x, y }.kept_on_field(TILE), LOB_HALF);
                    strikes.push(strike(StrikeKind::Lob, area, LOB_TICKS + bomb * STAGGER_TICKS));
                }
            }
            Attack::Jets(count) => {
                for at in players {
                    let lanes = [
                        (Point { y: 0, ..at }, Direction::Down),
                        (Point { x: 0, ..at }, Direction::Right),
                    ];
                    let areas = lanes
                        .into_iter()
                        .take(count.into())
                        .map(|(end, way)| Area::lane(end, way, JET_HALF));
                    strikes.extend(areas.map(|area| strike(StrikeKind::Jet, area, SIGNAL_TICKS)));
                }
            }
            Attack::Summon(_) => {}
        }
        strikes.into_iter().for_each(|strike| self.mark(strike, events));
    }

    fn attack(&mut self, boss: &mut Boss, events: &mut Vec<Event>) {
        match boss.attack() {
            Attack::Charge => {
                events.push(Event::BossCharged);
                return boss.begin(Act::Charging, 0);
            }
            Attack::Volley(shells) => {
                let front = boss.hull.at.moved(boss.aim, BOSS_HALF - SHELL_HALF);
                for place in 0..i32::from(shells) {
                    let aside = (2 * place + 1 - i32::from(shells)) * TILE / 2;
                    let shell =
                        Shell::plain(Owner::Boss, front.moved(boss.aim.turned(1), aside), boss.aim);
                    self.fire(Shell { quick: true, ..shell }, events);
                }
            }
            Attack::Summon(tanks) => {
                // It calls no more while those that it called last are still waiting to come.
                boss.summoned = (self.spawned as u8).saturating_add(tanks);
            }
            Attack::Barrage(_) | Attack::Jets(_) => {}
        }
        boss.begin(Act::Venting, VENT_TICKS);
        events.push(Event::BossVented);
    }

    fn charge(&mut self, mut boss: Boss, events: &mut Vec<Event>) {
        let way = boss.aim;
        let goes_on = self.roll(&mut boss, way, CHARGE_SPEED);
        if !goes_on {
            boss.begin(Act::Venting, VENT_TICKS);
            events.push(Event::BossVented);
        }
        self.boss = Some(boss);
        let front = Area::square(boss.hull.at.moved(way, SHELL_HALF), BOSS_HALF);
        let struck = self
            .living()
            .filter(|(_, player)| !goes_on && front.touches(player.hull.at, player.hull.half));
        for (seat, at) in Vec::from_iter(struck.map(|(seat, player)| (seat, player.hull.at))) {
            self.hit_player(seat, Owner::Boss, at, events);
        }
    }

    pub(in super::super) fn shoot_boss(&mut self, shell: &Shell, events: &mut Vec<Event>) {
        match self.boss.is_some_and(|boss| boss.is_hurt_by(shell.facing)) {
            true => self.hurt_boss(shell.damage(), shell.at, events),
            false => events.push(Event::Deflected { at: shell.at }),
        }
    }

    pub(in super::super) fn hurt_boss(&mut self, damage: u8, at: Point, events: &mut Vec<Event>) {
        let Some(boss) = &mut self.boss else { return };
        boss.hp = boss.hp.saturating_sub(damage);
        events.push(Event::BossHit { at });
        let at = boss.hull.at;
        let def = boss.id.def();
        if boss.hp > 0 {
            return;
        }
        self.strikes.retain(|strike| strike.owner != Owner::Boss);
        if let Some(next) = def.phases.get(usize::from(boss.phase) + 1) {
            *boss = Boss { phase: boss.phase + 1, hp: next.health, attacks: 0, ..*boss };
            boss.begin(Act::Prowling, PROWL_TICKS);
            events.push(Event::BossEnraged { at });
            self.drop_supply(events);
        } else {
            self.boss = None;
            events.push(Event::BossDestroyed { at, points: def.points });
            self.add_points(def.points, events);
        }
    }
}
