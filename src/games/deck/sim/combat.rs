//! A fight within the run: how it is set up, and the commands that drive it.

use super::battle::{Battle, Play};
use super::fight::{Enemies, TurnCounts};
use super::{
    Command, Creature, Deck, EncounterId, Enemy, Event, Fight, Hardship, Hero, Log, Perk, Piles,
    Refusal, Rules, Screen, Status, Tier, Uid,
};
use crate::engine::{Outcome, Rng};

/// The tutorial's draws, as places in the starter deck: plain cards first, those with a bonus next turn.
const TUTORIAL_DRAWS: [u8; 10] = [0, 1, 4, 5, 2, 8, 3, 6, 9, 7];

impl Deck {
    pub fn can_undo(&self) -> bool {
        self.battle.as_ref().is_some_and(Battle::can_undo)
    }

    pub(super) fn fight_on(&mut self, command: Command, log: &mut Log) -> Result<(), Refusal> {
        let battle = self.battle.as_mut().ok_or(Refusal::WrongScreen)?;
        let potions = &mut self.hero.potions;
        match command {
            Command::Play { card, target } => {
                battle.play(Play { index: card, potion: None, target }, log)?;
            }
            Command::Drink { slot, target } => {
                let potion = *potions.get(usize::from(slot)).ok_or(Refusal::NoSuchPotion)?;
                battle.play(Play { index: slot, potion: Some(potion), target }, log)?;
                potions.remove(slot.into());
            }
            Command::End => battle.end_turn(log),
            Command::Undo => {
                let play = battle.undo(log).ok_or(Refusal::NothingToUndo)?;
                if let Some(potion) = play.potion {
                    potions.push(potion);
                    let slot = usize::from(play.index).min(potions.len() - 1);
                    potions[slot..].rotate_right(1);
                }
            }
            _ => return Err(Refusal::WrongScreen),
        }
        self.follow_fight(log);
        Ok(())
    }

    /// Brings the run up to date with its fight, which may have ended.
    fn follow_fight(&mut self, log: &mut Log) {
        let Some(Battle { fight, .. }) = &self.battle else { return };
        (self.hero.hp, self.hero.gold) = (fight.hero.hp.min(self.hero.max_hp), fight.gold);
        match fight.outcome() {
            None => {}
            Some(Outcome::Lost) => self.screen = Screen::Lost,
            Some(Outcome::Won) => {
                let tier = fight.encounter.def().tier;
                self.hero.cheated_death =
                    self.hero.perk(Perk::CheatDeath) > 0 && !fight.can_cheat_death;
                log.add(Event::FightWon);
                self.win_fight(tier, log);
            }
        }
    }

    pub(super) fn begin_fight(&mut self, encounter: EncounterId, log: &mut Log) {
        let mut fight =
            self.rules.muster(&self.hero, encounter, self.rules.stream("fight", self.floor));
        fight.rng.shuffle(&mut fight.piles.draw);
        if self.rules.tutorial && self.floor == 1 && !self.rules.custom_deck {
            for (slot, place) in fight.piles.draw.iter_mut().rev().zip(TUTORIAL_DRAWS) {
                *slot = Uid(place);
            }
            // An ascension's curse is the only other card, and goes to the bottom.
            let spare = fight.piles.draw.len() - TUTORIAL_DRAWS.len();
            fight.piles.draw[..spare].fill(Uid(TUTORIAL_DRAWS.len() as u8));
        }
        log.add(Event::FightStarted);
        fight.start_turn(log);
        self.ledger.encounters.push(encounter);
        self.battle = Some(Battle::new(fight));
        self.screen = Screen::Fight;
        self.follow_fight(log);
    }
}

impl Rules {
    /// A hero against an encounter, before the shuffle and the first turn.
    pub fn muster(&self, hero: &Hero, encounter: EncounterId, mut rng: Rng) -> Fight {
        let enemies = self.line_up(encounter, &mut rng);
        Fight {
            encounter,
            hero: Creature { hp: hero.hp, max_hp: hero.max_hp, ..Creature::default() },
            enemies,
            piles: Piles::of(&hero.deck),
            energy: 0,
            gold: hero.gold,
            relics: hero.relics.iter().copied().collect(),
            can_cheat_death: !hero.cheated_death && hero.perk(Perk::CheatDeath) > 0,
            turn: 0,
            this_turn: TurnCounts::default(),
            rng,
        }
    }

    fn line_up(&self, encounter: EncounterId, rng: &mut Rng) -> Enemies {
        if let Some(dummy) = self.dummy {
            let id = super::EnemyId::named("dummy").expect("the dummy is built in");
            let body = Creature {
                hp: dummy.hp,
                max_hp: dummy.hp,
                block: dummy.block,
                ..Creature::default()
            };
            return [Enemy { id, body, ..Enemy::default() }].into_iter().collect();
        }
        let (tough, fierce) = match encounter.def().tier {
            Tier::Elite => (Hardship::ToughElites, Hardship::FierceChampions),
            Tier::Boss => (Hardship::ToughBosses, Hardship::FierceChampions),
            _ => (Hardship::ToughEnemies, Hardship::FierceEnemies),
        };
        let [extra_hp_percent, strength] = [tough, fierce].map(|h| self.hardship(h).unwrap_or(0));
        let spawn = |&id| {
            let mut enemy = Enemy::spawn(id, rng);
            let body = &mut enemy.body;
            body.max_hp += body.max_hp * extra_hp_percent / 100;
            body.hp = body.max_hp;
            body.statuses.set(Status::Strength, body.amount(Status::Strength) + strength);
            enemy
        };
        encounter.def().enemies.iter().map(spawn).collect()
    }
}
