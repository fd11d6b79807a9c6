//! The game's rules as tests, and the small battlefields that they share.

mod abilities;
mod balance;
mod bosses;
mod campaign;
mod driving;
pub mod enemies;
mod enemy_files;
mod expedition;
mod fair_start;
mod levels;
mod maps;
mod packs;
mod released;
mod shooting;
mod sight;
mod steering;
mod supplies;
mod upgrades;

use crate::engine::{Game, Setup};
use crate::games::tank::sim::{
    Battle, CUSTOM_LEVEL_OPTION, Command, Direction, Enemy, EnemyId, Event, Hull, Level, Owner,
    Perk, Point, Shell, TILE, Terrain, Tile, UpgradeId, Wave,
};

/// An open field whose top left is drawn as text, one mark a tile.
fn level(picture: &str) -> Level {
    let mut terrain = Terrain::with_base();
    for (row, y) in picture.split_whitespace().zip(0..) {
        row.chars()
            .zip(0..)
            .for_each(|(mark, x)| terrain.set(x, y, Tile::from_mark(mark).unwrap()));
    }
    Level { name: "Range".into(), wave: Wave::classic(1), terrain }
}

/// A battle on [`level`] where no enemy comes unless a test places it, and no one has a shield.
pub struct Range {
    pub battle: Battle,
    pub events: Vec<Event>,
}

impl Range {
    pub fn new(players: u8, picture: &str) -> Self {
        let setup =
            Setup::seeded(1).with("players", players).with(CUSTOM_LEVEL_OPTION, level(picture));
        Self::of(&setup)
    }

    fn of(setup: &Setup) -> Self {
        let mut battle = Battle::start(setup).unwrap();
        battle.spawn_ticks = u32::MAX;
        battle.players.iter_mut().for_each(|player| player.shield_ticks = 0);
        Self { battle, events: Vec::new() }
    }

    /// One player, at this place in hundredths of a tile.
    pub fn at(x: i32, y: i32, picture: &str) -> Self {
        let mut range = Self::new(1, picture);
        range.put(0, x, y);
        range
    }

    /// The same on an expedition, with these upgrades.
    fn armed(upgrades: &str, x: i32, y: i32, picture: &str) -> Self {
        let mut range = Self::of(&expedition(1));
        let upgrades = upgrades.split_whitespace().map(|id| UpgradeId::named(id).unwrap());
        range.battle.expedition.as_mut().unwrap().upgrades = upgrades.collect();
        range.battle.terrain = level(picture).terrain;
        range.put(0, x, y);
        range.battle.players[0].hull.hovers = range.battle.perk(Perk::Hover) > 0;
        range
    }

    pub fn put(&mut self, seat: usize, x: i32, y: i32) {
        self.battle.players[seat].hull = Hull::new(hundredths(x, y), Direction::Up);
    }

    /// Adds an enemy that faces down, and freezes all enemies.
    pub fn target(&mut self, id: &str, x: i32, y: i32) -> &mut Enemy {
        let battle = &mut self.battle;
        let def = &battle.roster()[kind(id)];
        let enemy = Enemy::appearing(battle.spawned, def, hundredths(x, y), 0);
        battle.enemies.push(Enemy { appearing_ticks: 0, carrier: false, ..enemy });
        battle.spawned += 1;
        battle.freeze_ticks = u32::MAX;
        battle.enemies.last_mut().unwrap()
    }

    /// Plays script lines parted by `;`, checking the invariants after every step.
    pub fn play(&mut self, script: &str) -> &mut Self {
        for line in script.split(';').map(str::trim) {
            let ticks = line.strip_prefix("wait ").map(|ticks| ticks.parse().unwrap());
            let command = if ticks.is_some() { Command::Tick } else { line.parse().unwrap() };
            for _ in 0..ticks.unwrap_or(1) {
                if self.battle.outcome().is_none() {
                    self.battle.step(&command, &mut self.events).unwrap();
                    self.battle.invariants().unwrap();
                }
            }
        }
        self
    }

    /// Where a player is, in hundredths of a tile.
    pub fn place(&self, seat: usize) -> (i32, i32) {
        let at = self.battle.players[seat].hull.at;
        (at.x * 100 / TILE, at.y * 100 / TILE)
    }

    pub fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }

    /// Has the first enemy shoot from a hull at this place.
    pub fn enemy_shot(&mut self, x: i32, y: i32, facing: Direction, quick: bool) {
        self.battle.spawned = self.battle.spawned.max(1);
        let hull = Hull::new(hundredths(x, y), facing);
        let shell = self.battle.shell_from(Owner::Enemy(0), &hull);
        self.battle.shells.push(Shell { quick, ..shell });
    }

    /// Shoots a player from close by.
    pub fn shoot_player(&mut self, seat: usize) {
        let (x, y) = self.place(seat);
        self.enemy_shot(x, y - 150, Direction::Down, false);
        self.play("wait 3");
    }
}

fn expedition(seed: u64) -> Setup {
    Setup::seeded(seed).with("campaign", "expedition")
}

pub fn kind(id: &str) -> EnemyId {
    id.parse().unwrap()
}

fn hundredths(x: i32, y: i32) -> Point {
    Point { x: x * TILE / 100, y: y * TILE / 100 }
}

fn fixture(name: &str) -> std::path::PathBuf {
    std::path::Path::new(&std::env::var("ARCADE_FIXTURES").expect("ARCADE_FIXTURES is set"))
        .join(name)
}
