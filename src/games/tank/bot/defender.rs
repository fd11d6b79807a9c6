//! `defender`: the computer player that guards the base, alone or as a partner.

use super::dodging::safest_way;
use super::errands::way_out;
use super::gunnery::{Target, can_parry, has_shot, sight};
use super::posts::way_to_post;
use crate::engine::Rng;
use crate::games::tank::sim::{
    Battle, Command, Direction, HZ, Hull, Player, Point, Seat, Status, TILE,
};

/// It looks at the field twenty times a second.
const THINK_TICKS: u64 = 6;
const SHOOTING_RANGE: i32 = 11 * TILE;
const CLOSE_RANGE: i32 = 3 * TILE;
const PARRYING_RANGE: i32 = 6 * TILE;
/// It shoots at bricks this near when they are in its way.
const DIGGING_RANGE: i32 = TILE / 2;
/// It is stuck if it has not moved this far in this long, and then tries a random way for a while.
const STUCK_REACH: i32 = TILE / 2;
const STUCK_TICKS: u64 = HZ as u64 * 3 / 2;
const DETOUR_TICKS: u64 = HZ as u64 / 2;

/// Plays one seat.
pub struct Defender {
    seat: Seat,
    rng: Rng,
    next_thought_tick: u64,
    wants_fire: bool,
    /// Where it has been since `headway_tick`, while trying to move.
    headway_at: Point,
    headway_tick: u64,
    /// With the tick at which it ends.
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
            headway_at: Point::default(),
            headway_tick: 0,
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
        let escape = way_out(battle, me).map(|way| Intent {
            way: Some(way),
            fire: has_shot(battle, self.seat, way, SHOOTING_RANGE),
        });
        let wish =
            escape.or_else(|| self.attack(battle, me)).unwrap_or_else(|| self.travel(battle, me));
        if wish.fire
            && battle.can_fire(self.seat)
            && self.parries(battle, wish.way.unwrap_or(me.hull.facing))
        {
            return wish;
        }
        let way = safest_way(battle, me, wish.way);
        if way == wish.way { wish } else { Intent { way, fire: false } }
    }

    fn parries(&self, battle: &Battle, way: Direction) -> bool {
        can_parry(battle, self.seat, way, PARRYING_RANGE)
    }

    fn attack(&self, battle: &Battle, me: &Player) -> Option<Intent> {
        let Hull { at, facing, .. } = me.hull;
        let ways = facing.by_least_turning();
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
        let way = self.detour.map(|(way, _)| way).or_else(|| way_to_post(battle, self.seat, me));
        if way.is_none() || !me.hull.at.within(self.headway_at, STUCK_REACH) {
            self.headway_at = me.hull.at;
            self.headway_tick = battle.tick;
        } else if battle.tick - self.headway_tick > STUCK_TICKS {
            let way = self.rng.pick(&Direction::CLOCKWISE);
            self.detour = way.map(|&way| (way, battle.tick + DETOUR_TICKS));
            self.headway_tick = battle.tick;
        }
        let digs = |way| sight(battle, self.seat, way, DIGGING_RANGE) == Some(Target::Brick);
        Intent { way, fire: way == Some(me.hull.facing) && way.is_some_and(digs) }
    }
}
