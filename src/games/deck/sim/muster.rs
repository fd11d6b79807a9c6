//! Sets a hero against an encounter, under a run's ascension.

use super::fight::{Chain, Enemies, TurnCounts};
use super::{Creature, EncounterId, Enemy, Fight, Gear, Hardship, Hero, Perk, Piles, Rules, Tier};
use crate::engine::Rng;
use crate::games::deck::installed::catalog;

impl Rules {
    /// The fight before the shuffle and the first turn.
    pub fn muster(&self, hero: &Hero, encounter: EncounterId, mut rng: Rng) -> Fight {
        let mut enemies = self.line_up(encounter, &mut rng);
        let daunted_percent = hero.perk(Perk::EnemyHpPercent).min(100);
        for Enemy { body, .. } in enemies.iter_mut() {
            body.hp = (body.hp - body.hp * daunted_percent / 100).max(1);
        }
        Fight {
            encounter,
            hero: Creature { hp: hero.hp, max_hp: hero.max_hp, ..Creature::default() },
            enemies,
            piles: Piles::of(&hero.deck),
            energy: 0,
            gold: hero.gold,
            gear: Gear::new(hero.role(), &hero.relics),
            can_cheat_death: !hero.cheated_death && hero.perk(Perk::CheatDeath) > 0,
            killer: None,
            turn: 0,
            this_turn: TurnCounts::default(),
            rng,
            chain: Chain::default(),
        }
    }

    fn line_up(&self, encounter: EncounterId, rng: &mut Rng) -> Enemies {
        let known = &catalog().known;
        if let Some(dummy) = self.dummy {
            let body = Creature {
                hp: dummy.hp,
                max_hp: dummy.hp,
                block: dummy.block,
                ..Creature::default()
            };
            return [Enemy { id: known.dummy, body, ..Enemy::default() }].into_iter().collect();
        }
        let (tough, fierce) = match encounter.def().tier {
            Tier::Elite => (Hardship::ToughElites, Hardship::FierceChampions),
            Tier::Boss => (Hardship::ToughBosses, Hardship::FierceChampions),
            _ => (Hardship::ToughEnemies, Hardship::FierceEnemies),
        };
        let extra_hp_percent = self.hardship(tough).unwrap_or(0);
        let strength = self.hardship(fierce).unwrap_or(0);
        let spawn = |&id| {
            let mut enemy = Enemy::spawn(id, rng);
            let body = &mut enemy.body;
            body.max_hp += body.max_hp * extra_hp_percent / 100;
            body.hp = body.max_hp;
            body.statuses.set(known.strength, body.amount(known.strength) + strength);
            enemy
        };
        encounter.def().enemies.iter().map(spawn).collect()
    }
}
