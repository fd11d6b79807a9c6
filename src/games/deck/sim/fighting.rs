//! A fight within the run: how it begins and ends, and the commands that drive it.

use super::fight::{Play, UndoableFight};
use super::{Command, Deck, EncounterId, Event, Fight, Log, Perk, Preview, Refusal, Screen, Uid};
use crate::engine::{Order, Outcome};

impl Deck {
    pub fn can_undo(&self) -> bool {
        self.fight.as_ref().is_some_and(UndoableFight::can_undo)
    }

    /// What playing a card or drinking a potion would do. `None` for any other command, or a refused one.
    pub fn preview(&self, command: Command) -> Option<Preview> {
        let fight = self.fight()?;
        match command {
            Command::Play { card, target } => fight.preview(card, target).ok(),
            Command::Drink { slot, target } => {
                fight.preview_potion(*self.hero.potions.get(usize::from(slot))?, target).ok()
            }
            _ => None,
        }
    }

    pub(super) fn fight_on(&mut self, command: Command, log: &mut Log) -> Result<(), Refusal> {
        let fight = self.fight.as_mut().ok_or(Refusal::WrongScreen)?;
        let potions = &mut self.hero.potions;
        match command {
            Command::Play { card, target } => {
                fight.play(Play { index: card, potion: None, target }, log)?;
            }
            Command::Drink { slot, target } => {
                let potion = *potions.get(usize::from(slot)).ok_or(Refusal::NoSuchPotion)?;
                fight.play(Play { index: slot, potion: Some(potion), target }, log)?;
                potions.remove(slot.into());
            }
            Command::End => fight.end_turn(log),
            Command::Undo => {
                let play = fight.undo(log).ok_or(Refusal::NothingToUndo)?;
                if let Some(potion) = play.potion {
                    potions.insert(usize::from(play.index).min(potions.len()), potion);
                }
            }
            _ => return Err(Refusal::WrongScreen),
        }
        self.follow_fight(log);
        Ok(())
    }

    /// Brings the run up to date with its fight, which may have ended.
    fn follow_fight(&mut self, log: &mut Log) {
        let Some(UndoableFight { now: fight, .. }) = &self.fight else { return };
        self.hero.hp = fight.hero.hp.min(self.hero.max_hp);
        self.hero.gold = fight.gold;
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
        let rng = self.rules.stream("fight", self.floor);
        let begun = UndoableFight::new(self.rules.muster(&self.hero, encounter, rng));
        let fight = &mut self.fight.insert(begun).now;
        fight.rng.shuffle(&mut fight.piles.draw);
        if self.rules.tutorial && self.floor == 1 && !self.rules.custom_deck {
            stack_draws(fight, &self.hero.id.def().tutorial_draws);
        }
        log.add(Event::FightStarted);
        fight.start_turn(log);
        self.ledger.encounters.push(encounter);

        self.screen = Screen::Fight;
        self.follow_fight(log);
    }
}

/// Puts these places of the starter deck on top. Cards that have joined it since go to the bottom.
fn stack_draws(fight: &mut Fight, draws: &[u8]) {
    let rank = |uid: &Uid| draws.iter().position(|&place| place == uid.0).unwrap_or(draws.len());
    fight.piles.draw.order_by_key(|uid| std::cmp::Reverse(rank(uid)));
}
