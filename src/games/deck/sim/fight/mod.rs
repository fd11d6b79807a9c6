//! One fight: a small `Copy` value, so that previews, undo and bots all try moves on a copy of it.

mod assists;
mod blame;
mod chants;
mod counts;
mod creature;
mod effects;
mod forecast;
mod foresight;
mod gear;
mod modifiers;
mod moves;
mod piles;
mod play;
mod reactions;
mod statuses;
mod strike;
mod trial;
mod turn;
mod undo;

use nanoserde::{DeJson, SerBin, SerJson};

pub use self::blame::Killer;
pub use self::chants::Chant;
pub use self::counts::{Context, Manner};
pub use self::creature::{Creature, Enemy};
pub use self::effects::MAX_HITS_IN_ALL;
pub use self::forecast::{Fate, Forecast};
pub use self::foresight::{Impact, Preview};
pub use self::gear::{Bearer, Gear};
pub use self::moves::Intent;
pub use self::piles::Piles;
pub use self::play::HEAVY_COST;
pub use self::reactions::Chain;
#[cfg(test)]
pub use self::reactions::{MAX_REACTIONS, MAX_TRIGGER_DEPTH};
pub use self::statuses::Statuses;
pub use self::undo::{Play, UndoableFight};

use super::list::{List, Places};
use super::{Cues, EncounterId, Hook, Kind, MAX_ENEMIES, MAX_POINTS, Who};
use crate::engine::{Outcome, Rng};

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
    pub gear: Gear,
    pub can_cheat_death: bool,
    /// Set once the hero has died.
    pub killer: Option<Killer>,
    /// From 1.
    pub turn: u16,
    pub this_turn: TurnCounts,
    pub rng: Rng,
    #[nserde(skip)]
    pub chain: Chain,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson, SerBin)]
pub struct TurnCounts {
    pub cards: u8,
    pub hits: u8,
    pub last_kind: Option<Kind>,
    /// The hero's.
    #[nserde(default)]
    pub hp_lost: i32,
    #[nserde(default)]
    pub casts: u8,
    #[nserde(default)]
    pub assists: u8,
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
        let mut places = Places::default();
        for (place, enemy) in (0..).zip(self.enemies.iter()) {
            if enemy.is_alive() {
                places.insert(place);
            }
        }
        places
    }

    /// The places of the enemies that a card or potion may be aimed at.
    #[inline]
    pub fn targets(&self) -> Places {
        if self.enemies.len() == 1 {
            return self.living();
        }
        let mut living = Places::default();
        let mut guards = Places::default();
        for (place, enemy) in (0..).zip(self.enemies.iter()) {
            if enemy.is_alive() {
                living.insert(place);
            }
            if self.hook(Who::Enemy(place), Hook::Guard) > 0 && enemy.is_alive() {
                guards.insert(place);
            }
        }
        if guards.is_empty() { living } else { guards }
    }

    /// That enemy while it stands, or else the first that can be aimed at.
    #[inline]
    pub fn or_first_target(&self, wanted: Option<u8>) -> Option<u8> {
        wanted.filter(|&place| self.living().contains(place)).or_else(|| self.targets().next())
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

    /// The triggers and hooks that anything of this creature's answers.
    #[inline]
    fn cues(&self, who: Who) -> Cues {
        let mut cues = self.creature(who).statuses.cues();
        if who == Who::Hero {
            cues |= self.gear.cues();
        }
        cues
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
        if !(0..=MAX_ENERGY).contains(&self.energy)
            || !in_range(self.gold)
            || !in_range(self.this_turn.hp_lost)
        {
            return Err("the fight's energy or gold is out of range".into());
        }
        self.piles.invariants()
    }
}
