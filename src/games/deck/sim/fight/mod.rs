//! One fight: a small `Copy` value, so that previews, undo and bots all try moves on a copy of it.

mod creature;
mod effects;
mod foresight;
mod moves;
mod piles;
mod play;
mod strike;
mod turn;

use nanoserde::{DeJson, SerBin, SerJson};

pub use self::creature::{Creature, Enemy};
pub use self::effects::Context;
pub use self::foresight::{Forecast, Impact, Preview};
pub use self::piles::Piles;
use super::content::RelicSet;
use super::list::{List, Places};
use super::{EncounterId, Kind, MAX_POINTS, Status, Who};
use crate::engine::{Outcome, Rng};

pub const MAX_ENEMIES: usize = 4;
const MAX_ENERGY: i32 = 99;

pub type Enemies = List<Enemy, MAX_ENEMIES>;

#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson, SerBin)]
pub struct Fight {
    pub encounter: EncounterId,
    pub hero: Creature,
    /// The dead and the fled keep their places, with 0 HP, until a summoned enemy takes one.
    pub enemies: Enemies,
    pub piles: Piles,
    pub energy: i32,
    pub gold: i32,
    pub relics: RelicSet,
    pub can_cheat_death: bool,
    /// From 1.
    pub turn: u16,
    pub this_turn: TurnCounts,
    pub rng: Rng,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson, SerBin)]
pub struct TurnCounts {
    pub cards: u8,
    pub hits: u8,
    pub last_kind: Option<Kind>,
}

impl Fight {
    /// The hero's death comes first, so a blow that kills both sides is a defeat.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.hero.hp == 0 {
            Some(Outcome::Lost)
        } else {
            (!self.enemies.iter().any(Enemy::is_alive)).then_some(Outcome::Won)
        }
    }

    /// The places of the enemies still in the fight.
    #[inline]
    pub fn living(&self) -> Places {
        self.places(Enemy::is_alive)
    }

    /// The places of the enemies that a card or potion may be aimed at.
    #[inline]
    pub fn targets(&self) -> Places {
        let guards = self.living_with(Status::Bodyguard);
        if guards.0 != 0 { guards } else { self.living() }
    }

    #[inline]
    fn living_with(&self, status: Status) -> Places {
        self.places(|enemy| enemy.is_alive() & enemy.body.has(status))
    }

    #[inline]
    fn places(&self, wanted: impl Fn(&Enemy) -> bool) -> Places {
        // Unused slots have no HP, and a loop of fixed length needs no branch.
        Places(
            self.enemies
                .padded()
                .iter()
                .rev()
                .fold(0, |bits, enemy| bits << 1 | u8::from(wanted(enemy))),
        )
    }

    #[inline]
    pub fn enemy(&self, place: u8) -> &Enemy {
        &self.enemies[usize::from(place)]
    }

    #[inline]
    fn enemy_mut(&mut self, place: u8) -> &mut Enemy {
        &mut self.enemies[usize::from(place)]
    }

    #[inline]
    pub fn creature(&self, who: Who) -> &Creature {
        match who {
            Who::Hero => &self.hero,
            Who::Enemy(place) => &self.enemy(place).body,
        }
    }

    #[inline]
    fn creature_mut(&mut self, who: Who) -> &mut Creature {
        match who {
            Who::Hero => &mut self.hero,
            Who::Enemy(place) => &mut self.enemy_mut(place).body,
        }
    }

    pub(super) fn invariants(&self) -> Result<(), String> {
        let in_range = |points: i32| (0..=MAX_POINTS).contains(&points);
        let sound = |body: &Creature| {
            (1..=MAX_POINTS).contains(&body.max_hp)
                && (0..=body.max_hp).contains(&body.hp)
                && in_range(body.block)
        };
        let sound_enemy =
            |enemy: &Enemy| sound(&enemy.body) && in_range(enemy.hurt) && in_range(enemy.loot);
        if !sound(&self.hero) || !self.enemies.iter().all(sound_enemy) {
            return Err("a creature's HP or Block is out of range".into());
        }
        if !(0..=MAX_ENERGY).contains(&self.energy) || !in_range(self.gold) {
            return Err("the fight's energy or gold is out of range".into());
        }
        self.piles.invariants()
    }
}
