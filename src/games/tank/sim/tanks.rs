//! What is kept of each player and enemy.

use std::collections::BTreeMap;

use nanoserde::{DeJson, SerBin, SerJson};

use super::{Direction, EnemyId, Gear, HULL_HALF, HZ, Point, STARTS, Stops, Terrain, Tile};

pub const MAX_STARS: u8 = 3;
pub const MAX_HEALTH: u8 = 3;
pub const ARRIVAL_SHIELD_TICKS: u32 = 3 * HZ;
const SPEED: i32 = 42;
const BOOSTED_SPEED: i32 = 63;

/// 0 for the first player, 1 for the second.
pub type Seat = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub enum Owner {
    Player(u8),
    /// By [`Enemy::id`].
    Enemy(u32),
    Boss,
    /// It is on the players' side, and has no gun.
    Truck,
}

impl Owner {
    pub fn is_player(self) -> bool {
        matches!(self, Self::Player(_))
    }

    /// Enemies never harm each other; players can.
    pub fn opposes(self, other: Self) -> bool {
        self != other && (self.is_player() || other.is_player())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Hull {
    pub at: Point,
    /// Where it was a tick ago.
    pub before: Point,
    pub facing: Direction,
    /// Units a tick along `facing`; below zero while it slides backward on ice.
    pub speed: i32,
    /// Half its side.
    pub half: i32,
    /// It crosses water, and does not slide on ice.
    #[nserde(default)]
    pub hovers: bool,
}

impl Hull {
    /// Of a player's size.
    pub fn new(at: Point, facing: Direction) -> Self {
        Self { at, before: at, facing, speed: 0, half: HULL_HALF, hovers: false }
    }

    pub fn stops(&self) -> Stops {
        if self.hovers { Stops::HOVER } else { Stops::HULL }
    }

    pub fn is_moving(&self) -> bool {
        self.at != self.before
    }

    /// Whether bushes cover at least three quarters of it, which hides an enemy.
    pub fn is_in_cover(&self, terrain: &Terrain) -> bool {
        let Self { at, half, .. } = *self;
        let corner = |(x, y): (i32, i32)| Point { x: at.x + x * half / 2, y: at.y + y * half / 2 };
        let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(corner);
        corners.into_iter().filter(|&corner| terrain.tile_under(corner) == Tile::Bush).count() >= 3
    }
}

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Player {
    pub hull: Hull,
    /// 0 while off the field.
    pub hp: u8,
    pub stars: u8,
    pub held: Option<Direction>,
    pub fire_pressed: bool,
    pub reload_ticks: u32,
    /// Until a destroyed tank comes back. `None` for one that is alive, or out of lives.
    pub return_ticks: Option<u32>,
    pub shield_ticks: u32,
    pub stun_ticks: u32,
    pub ammo_ticks: u32,
    pub magnet_ticks: u32,
    pub boost_ticks: u32,
    /// Enemies shot on this stage, by kind.
    pub tally: BTreeMap<EnemyId, u8>,
    /// While it is on, none of its shells harms the base.
    #[nserde(default)]
    pub has_safety_on: bool,
    #[nserde(default)]
    pub gear: Gear,
}

impl Player {
    pub fn arriving(seat: Seat) -> Self {
        Self {
            hull: Hull::new(STARTS[usize::from(seat)], Direction::Up),
            hp: 1,
            stars: 0,
            held: None,
            fire_pressed: false,
            reload_ticks: 0,
            return_ticks: None,
            shield_ticks: ARRIVAL_SHIELD_TICKS,
            stun_ticks: 0,
            ammo_ticks: 0,
            magnet_ticks: 0,
            boost_ticks: 0,
            tally: BTreeMap::new(),
            has_safety_on: false,
            gear: Gear::default(),
        }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn top_speed(&self) -> i32 {
        if self.boost_ticks > 0 { BOOSTED_SPEED } else { SPEED + i32::from(self.gear.more_speed) }
    }

    /// How many of its shells may be in the air.
    pub fn shell_limit(&self) -> usize {
        let usual = match (self.ammo_ticks, self.stars) {
            (1.., _) => 4,
            (_, 2..) => 2,
            _ => 1,
        };
        usual + usize::from(self.gear.more_shells)
    }

    pub(super) fn timers(&mut self) -> [&mut u32; 6] {
        [
            &mut self.reload_ticks,
            &mut self.shield_ticks,
            &mut self.stun_ticks,
            &mut self.ammo_ticks,
            &mut self.magnet_ticks,
            &mut self.boost_ticks,
        ]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson, SerBin)]
pub struct Enemy {
    /// Its place in the wave, from 0.
    pub id: u32,
    pub kind: EnemyId,
    pub hull: Hull,
    pub hp: u8,
    /// It flashes, and drops a supply when first hit.
    pub carrier: bool,
    /// While above zero it holds its gate, but neither acts nor can be shot.
    pub appearing_ticks: u32,
    pub reload_ticks: u32,
    /// The crossing where it last chose a way.
    pub chose_at: Point,
    pub blocked_ticks: u32,
    /// Crossings for which it wanders after a jam, whatever it was after.
    pub detour_nodes: u32,
    /// While above zero it stands frozen.
    #[nserde(default)]
    pub chill_ticks: u32,
    /// While above zero its front shield, if it has one, is aside.
    #[nserde(default)]
    pub exposed_ticks: u32,
    /// A mender has made the next hit do nothing.
    #[nserde(default)]
    pub is_warded: bool,
}

impl Enemy {
    pub fn is_active(&self) -> bool {
        self.appearing_ticks == 0
    }
}
