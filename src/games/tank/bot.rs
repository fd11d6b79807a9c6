//! `defender`: the computer player that guards the base, alone or as a partner.

use super::gunnery::{Mark, can_parry, has_shot, sight};
use super::sim::{
    Battle, Command, Direction, EAGLE, Enemy, HULL_HALF, HZ, Hull, Node, Nodes, Player, Point,
    Roads, SHELL_HALF, SIZE, Seat, Shell, Status, Stops, TILE,
};
use crate::engine::{Bot, Rng};

/// It looks at the field twenty times a second.
const THINK_TICKS: u64 = 6;
const SHOOTING_RANGE: i32 = 11 * TILE;
const CLOSE_RANGE: i32 = 3 * TILE;
const PARRYING_RANGE: i32 = 6 * TILE;
/// How far ahead it follows the shells in the air.
const FORESIGHT_TICKS: i32 = 48;
/// It closes to between 2 and this many crossings from its quarry.
const STANDOFF: i32 = 6;
/// While another player roams, it fights from this row or below.
const GUARD_ROW: i32 = 12;
/// In a siege it keeps to this row or below and this near the centre, from a little before it begins.
const SIEGE_ROW: i32 = 17;
const SIEGE_FLANK: i32 = 6;
const HOMING_TICKS: u32 = 2 * HZ;
/// An enemy this near the eagle comes before any supply.
const ALARM_DISTANCE: i32 = 14 * TILE;
/// The longest errand for a supply, in crossings.
const ERRAND_COST: u32 = 16;
const STUCK_TICKS: u64 = HZ as u64 * 3 / 2;
const DETOUR_TICKS: u64 = HZ as u64 / 2;

/// Plays one seat.
pub struct Defender {
    seat: Seat,
    rng: Rng,
    next_thought_tick: u64,
    wants_fire: bool,
    /// Where it last stood while trying to move, and since when.
    anchor: (Point, u64),
    detour: Option<(Direction, u64)>,
}

/// What it means to do until its next thought.
#[derive(Clone, Copy, Default)]
struct Intent {
    way: Option<Direction>,
    fire: bool,
}

impl Defender {
    pub fn new(seed: u64, seat: Seat) -> Self {
        Self {
            seat,
            rng: Rng::stream(seed, "tank defender", seat.into()),
            next_thought_tick: 0,
            wants_fire: false,
            anchor: (Point::default(), 0),
            detour: None,
        }
    }

    /// Its next command before this tick. Ask until there is none.
    pub fn command(&mut self, battle: &Battle) -> Option<Command> {
        let me = battle.player(self.seat).filter(|me| me.is_alive())?;
        if battle.tick >= self.next_thought_tick && battle.status == Status::Playing {
            self.next_thought_tick = battle.tick + THINK_TICKS;
            let Intent { way, fire } = self.think(battle, me);
            // A stunned tank cannot turn, so its shot would leave the wrong way.
            self.wants_fire = fire && me.stun_ticks == 0 && battle.can_fire(self.seat);
            if way != me.held {
                return Some(Command::Steer(self.seat, way));
            }
        }
        std::mem::take(&mut self.wants_fire).then_some(Command::Fire(self.seat))
    }

    fn think(&mut self, battle: &Battle, me: &Player) -> Intent {
        let wish = self.attack(battle, me).unwrap_or_else(|| self.travel(battle, me));
        if wish.fire
            && battle.can_fire(self.seat)
            && self.parries(battle, wish.way.unwrap_or(me.hull.facing))
        {
            return wish;
        }
        let others = [None].into_iter().chain(Direction::ALL.map(Some));
        let mut safest = (wish.way, ticks_unharmed(battle, me, wish.way));
        for way in others {
            if safest.1 < FORESIGHT_TICKS {
                let ticks = ticks_unharmed(battle, me, way);
                safest = if ticks > safest.1 { (way, ticks) } else { safest };
            }
        }
        if safest.0 == wish.way { wish } else { Intent { way: safest.0, fire: false } }
    }

    fn parries(&self, battle: &Battle, way: Direction) -> bool {
        can_parry(battle, self.seat, way, PARRYING_RANGE)
    }

    fn attack(&self, battle: &Battle, me: &Player) -> Option<Intent> {
        let Hull { at, facing, .. } = me.hull;
        let ways = [0, 1, 3, 2].map(|quarters| facing.turned(quarters));
        let parry =
            ways.into_iter().find(|&way| battle.can_fire(self.seat) && self.parries(battle, way));
        let shot = |range| ways.into_iter().find(|&way| has_shot(battle, self.seat, way, range));
        let way = parry
            .or_else(|| shot(CLOSE_RANGE))
            .or_else(|| shot(SHOOTING_RANGE).filter(|_| battle.can_fire(self.seat)))?;
        // Only from the middle of the lane can it shoot down what comes back.
        let is_on_lane = (if way.is_vertical() { at.x } else { at.y }) % TILE == 0;
        Some(Intent { way: (way != facing || !is_on_lane).then_some(way), fire: true })
    }

    fn travel(&mut self, battle: &Battle, me: &Player) -> Intent {
        self.detour = self.detour.filter(|&(_, until_tick)| battle.tick < until_tick);
        let way = self.detour.map(|(way, _)| way).or_else(|| self.route(battle, me));
        if way.is_none() || !me.hull.at.within(self.anchor.0, TILE / 2) {
            self.anchor = (me.hull.at, battle.tick);
        } else if battle.tick - self.anchor.1 > STUCK_TICKS {
            let way = Direction::ALL[self.rng.below(4) as usize];
            self.detour = Some((way, battle.tick + DETOUR_TICKS));
            self.anchor.1 = battle.tick;
        }
        let digs = |way| sight(battle, self.seat, way, TILE / 2) == Some(Mark::Brick);
        Intent { way, fire: way == Some(me.hull.facing) && way.is_some_and(digs) }
    }

    fn route(&self, battle: &Battle, me: &Player) -> Option<Direction> {
        let here = me.hull.at.nearest_node();
        let mut roads = Roads::of(&battle.terrain);
        roads.passable.remove_around(EAGLE.nearest_node(), 2);
        let mate = battle.living().find(|&(seat, _)| seat != self.seat);
        if let Some((_, mate)) = mate {
            roads.passable.remove_around(mate.hull.at.nearest_node(), 1);
        }
        let is_guard = self.seat == 1 && mate.is_some();
        let quarry = battle.enemies.iter().min_by_key(|enemy| enemy.hull.at.taxi_distance(EAGLE));
        let is_calm =
            quarry.is_none_or(|enemy| enemy.hull.at.taxi_distance(EAGLE) > ALARM_DISTANCE);
        if is_calm && !is_guard && !battle.pickups.is_empty() {
            let supplies = battle.pickups.iter().map(|pickup| pickup.at.nearest_node()).collect();
            if let Some((way, ..=ERRAND_COST)) = roads.first_move(here, me.hull.facing, supplies) {
                return Some(way);
            }
        }
        let is_siege = battle.stage_ticks + HOMING_TICKS >= battle.pace().siege_from_tick;
        let top_row = if is_siege {
            SIEGE_ROW
        } else if is_guard {
            GUARD_ROW
        } else {
            1
        };
        let mut posts: Nodes = (quarry.into_iter())
            .flat_map(|enemy| firing_posts(battle, enemy))
            .filter(|&(x, y)| y >= top_row && (!is_siege || (x - 13).abs() <= SIEGE_FLANK))
            .collect();
        if posts.count() == 0 {
            posts = match quarry.map(|enemy| enemy.hull.at.nearest_node()) {
                Some(node) if top_row == 1 => Nodes::from_iter([node]),
                node => home_posts(node.map_or(13, |(x, _)| x)),
            };
        }
        if posts.has(here) {
            return None;
        }
        roads.first_move(here, me.hull.facing, posts).map(|(way, _)| way)
    }
}

/// How long, up to its foresight, a player who holds this direction escapes the shells in the air.
fn ticks_unharmed(battle: &Battle, me: &Player, way: Option<Direction>) -> i32 {
    const REACH: i32 = HULL_HALF + SHELL_HALF + TILE / 12;
    let is_answered = |shell: &Shell| {
        battle.shells.iter().any(|mine| {
            let (ahead, aside) = mine.at.bearing(mine.facing, shell.at);
            mine.owner.is_player()
                && mine.facing == shell.facing.opposite()
                && ahead > 0
                && aside < 2 * SHELL_HALF
        })
    };
    let is_threat = |shell: &&Shell| {
        let (ahead, aside) = shell.at.bearing(shell.facing, me.hull.at);
        let flight = shell.speed() * FORESIGHT_TICKS;
        !shell.owner.is_player()
            && (-TILE..flight + 3 * TILE).contains(&ahead)
            && aside < 3 * TILE
            && !is_answered(shell)
    };
    let hit_tick = |shell: &Shell| {
        let flight = shell.speed() * FORESIGHT_TICKS;
        let wall = battle.terrain.sweep(shell.at, SHELL_HALF, shell.facing, flight, Stops::SHELL);
        let last_tick = wall.map_or(flight, |wall| wall.distance) / shell.speed();
        let mut hull = me.hull;
        (1..=last_tick).find(|&tick| {
            hull = battle.driven(me.hull.at, hull, way, me.top_speed());
            hull.at.within(shell.at.moved(shell.facing, shell.speed() * tick), REACH)
        })
    };
    let first_hit = battle.shells.iter().filter(is_threat).filter_map(hit_tick).min();
    first_hit.filter(|&tick| tick as u32 >= me.shield_ticks).unwrap_or(FORESIGHT_TICKS)
}

/// The crossings at the corner of the base that faces this column.
fn home_posts(column: i32) -> Nodes {
    let x = column.clamp(10, 16);
    Nodes::from_iter([(x, 22), (x, 21), (x - 1, 22), (x + 1, 22)])
}

/// Crossings with an open line to an enemy that does not point at the base.
fn firing_posts(battle: &Battle, enemy: &Enemy) -> impl Iterator<Item = Node> {
    let (x, y) = enemy.hull.at.nearest_node();
    let target = Point::node(x, y);
    Direction::ALL.into_iter().flat_map(move |side| {
        let wall = battle.terrain.sweep(target, SHELL_HALF, side, SIZE * TILE, Stops::SHELL);
        let (behind, aside) = target.bearing(side.opposite(), EAGLE);
        let backs_on_base = (0..8 * TILE).contains(&behind) && aside < 3 * TILE;
        let clear = wall.filter(|_| !backs_on_base).map_or(0, |wall| wall.distance / TILE - 1);
        (2..=clear.min(STANDOFF)).map(move |away| target.moved(side, away * TILE).nearest_node())
    })
}

/// A defender in every seat, which also starts each next stage.
pub struct Crew([Defender; 2]);

impl Crew {
    pub fn new(seed: u64) -> Self {
        Self([0, 1].map(|seat| Defender::new(seed, seat)))
    }
}

impl Bot<Battle> for Crew {
    fn choose(&mut self, battle: &Battle) -> Command {
        if battle.status == Status::Cleared {
            return Command::Next;
        }
        self.0.iter_mut().find_map(|defender| defender.command(battle)).unwrap_or(Command::Tick)
    }
}
