//! Supplies in play: their deck, where they fall, how they are taken and what they do.

use super::routes::Nodes;
use super::tanks::MAX_STARS;
use super::{
    BASE_WALL, Battle, CELL, EAGLE, Event, HULL_HALF, HZ, Perk, Pickup, Player, Point, STARTS,
    Seat, Stops, Supply, TILE, Tile,
};

pub const SUPPLY_POINTS: u32 = 500;
pub const GROUND_TICKS: u32 = 25 * HZ;
/// The steel U blinks for this long before it turns back.
pub const SHOVEL_BLINK_TICKS: u32 = 3 * HZ;
const PICKUP_REACH: i32 = HULL_HALF + TILE * 6 / 10;
const MAGNET_REACH: i32 = 5 * TILE;
/// A player with fewer open crossings than this may have to shoot a way to a supply.
const ROOMY_NODES: u32 = 40;
/// The deck before it is shuffled. Replays depend on its order.
const DECK: [Supply; 10] = [
    Supply::Star,
    Supply::Helmet,
    Supply::Clock,
    Supply::Shovel,
    Supply::Life,
    Supply::Grenade,
    Supply::Ammo,
    Supply::Repair,
    Supply::Magnet,
    Supply::Boost,
];

impl Battle {
    pub(super) fn drop_supply(&mut self, events: &mut Vec<Event>) {
        if self.deck.is_empty() {
            self.deck = DECK.to_vec();
            self.deck_rng.shuffle(&mut self.deck);
        }
        let spots: Vec<_> = self.supply_spots().iter().collect();
        let spot = self.spot_rng.pick(&spots).map_or(STARTS[0], |&(x, y)| Point::node(x, y));
        if let Some(supply) = self.deck.pop() {
            self.pickups.push(Pickup { supply, at: spot, ticks_left: GROUND_TICKS });
            events.push(Event::SupplyAppeared { supply, at: spot });
        }
    }

    /// Open crossings that a player can get to, away from players and other supplies if possible.
    fn supply_spots(&self) -> Nodes {
        let open = Nodes::free_of(&self.terrain, Stops::HULL);
        let passable = Nodes::free_of(&self.terrain, Stops::LASTING);
        let from = self.living().next().map_or(STARTS[0], |(_, player)| player.hull.at);
        let mut spots = open.reached_from(from);
        if spots.count() < ROOMY_NODES {
            spots = passable.reached_from(from).iter().filter(|&node| open.has(node)).collect();
        }
        let mut apart = spots;
        let players = self.living().map(|(_, player)| player.hull.at);
        for taken in players.chain(self.pickups.iter().map(|pickup| pickup.at)) {
            apart.remove_around(taken.nearest_node(), 2);
        }
        if apart.count() > 0 { apart } else { spots }
    }

    pub(super) fn tick_supplies(&mut self, events: &mut Vec<Event>) {
        self.freeze_ticks = self.freeze_ticks.saturating_sub(1);
        if self.shovel_ticks == 1 {
            self.unbuilt_wall = u8::MAX;
        }
        self.shovel_ticks = self.shovel_ticks.saturating_sub(1);
        self.build_base_wall();
        self.pickups.retain_mut(|pickup| {
            pickup.ticks_left = pickup.ticks_left.saturating_sub(1);
            pickup.ticks_left > 0
        });
        let mut index = 0;
        while let Some(&Pickup { supply, at, .. }) = self.pickups.get(index) {
            if let Some(seat) = self.collector(at) {
                self.pickups.remove(index);
                self.take_supply(seat, supply, at, events);
            } else {
                index += 1;
            }
        }
    }

    fn collector(&self, at: Point) -> Option<Seat> {
        let touching = self.living().find(|(_, player)| player.hull.at.within(at, PICKUP_REACH));
        let pulling = || {
            let has_magnet =
                |player: &Player| player.magnet_ticks > 0 || self.perk(Perk::Scavenger) > 0;
            self.living().find(|(_, player)| has_magnet(player) && self.pulls(player.hull.at, at))
        };
        touching.or_else(pulling).map(|(seat, _)| seat)
    }

    /// Whether a magnet at `from` has `to` in reach and in sight.
    fn pulls(&self, from: Point, to: Point) -> bool {
        const STEPS: i32 = 64;
        let dx = to.x - from.x;
        let dy = to.y - from.y;
        let clear = |step| {
            let at = Point { x: from.x + dx * step / STEPS, y: from.y + dy * step / STEPS };
            !self.terrain.cell_holds(at.x / CELL, at.y / CELL, Stops::SHELL)
                && !at.within(EAGLE, TILE)
        };
        dx * dx + dy * dy <= MAGNET_REACH * MAGNET_REACH && (0..=STEPS).all(clear)
    }

    pub(super) fn take_supply(
        &mut self,
        seat: Seat,
        supply: Supply,
        at: Point,
        events: &mut Vec<Event>,
    ) {
        events.push(Event::SupplyTaken { supply, seat, at });
        self.apply_supply(seat, supply, events);
        self.supplies_taken = self.supplies_taken.saturating_add(1);
        self.add_points(SUPPLY_POINTS, events);
    }

    pub(super) fn apply_supply(&mut self, seat: Seat, supply: Supply, events: &mut Vec<Event>) {
        let ticks = supply.effect_ticks();
        let full_health = self.full_health();
        let player = self.player_mut(seat);
        match supply {
            Supply::Star => player.stars = MAX_STARS.min(player.stars + 1),
            Supply::Helmet => player.shield_ticks = ticks,
            Supply::Ammo => player.ammo_ticks = ticks,
            Supply::Repair if player.is_alive() => player.hp = full_health.min(player.hp + 2),
            Supply::Repair => {}
            Supply::Magnet => player.magnet_ticks = ticks,
            Supply::Boost => player.boost_ticks = ticks,
            Supply::Clock => self.freeze_ticks = ticks,
            Supply::Life => self.add_life(events),
            Supply::Grenade => self.destroy_all_enemies(events),
            Supply::Shovel => {
                self.shovel_ticks = ticks;
                self.unbuilt_wall = u8::MAX;
                self.build_base_wall();
            }
        }
    }

    /// Lays the tiles of the U that are due, each as soon as no hull stands on it.
    pub(super) fn build_base_wall(&mut self) {
        if self.unbuilt_wall == 0 {
            return;
        }
        let tile = if self.shovel_ticks > 0 || !self.objective.stakes_eagle() {
            Tile::Steel
        } else {
            Tile::Brick
        };
        for (bit, (x, y)) in BASE_WALL.into_iter().enumerate() {
            let centre = Point { x: x * TILE + CELL, y: y * TILE + CELL };
            let is_due = self.unbuilt_wall >> bit & 1 == 1;
            if is_due && self.is_vacant(centre, CELL) {
                self.terrain.set(x, y, tile);
                self.unbuilt_wall &= !(1 << bit);
            }
        }
    }
}
