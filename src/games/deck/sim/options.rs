//! Lists every command that would be accepted now.

use super::{Command, Deck, Effects, Fight, Screen, Story};

impl Deck {
    pub(super) fn list_options(&self) -> Vec<Command> {
        if let Some(fight) = self.fight() {
            return self.fight_options(fight);
        }
        let places = |count: usize| 0..count as u8;
        let deck = places(self.hero.deck.len());
        let mut options: Vec<_> = match &self.screen {
            Screen::Map => self.map.choices().map(Command::Go).collect(),
            Screen::Reward(reward) => places(reward.cards.len()).map(Command::Pick).collect(),
            Screen::Spoils(_) => {
                let jobs = self.hero.open_jobs().iter().copied().map(Command::Job);
                [Command::Relic].into_iter().chain(jobs).collect()
            }
            Screen::Treasure(treasure) => {
                places(treasure.relics.len()).map(Command::Pick).collect()
            }
            Screen::Shop(shop) => places(shop.wares.len())
                .map(Command::Buy)
                .chain(deck.map(Command::Remove))
                .collect(),
            Screen::Rest => [Command::Rest].into_iter().chain(deck.map(Command::Upgrade)).collect(),
            Screen::Story(story) => self.story_options(story),
            Screen::Fight | Screen::Won | Screen::Lost => Vec::new(),
        };
        options.push(Command::Skip);
        options.extend(places(self.hero.potions.len()).map(Command::Drop));
        // Trying a way up would set up its whole room, and none is ever refused.
        options.retain(|&command| matches!(command, Command::Go(_)) || self.check(command).is_ok());
        options
    }

    fn story_options(&self, story: &Story) -> Vec<Command> {
        let mut options = Vec::new();
        for (choice, def) in (0..).zip(&story.id.def().choices) {
            match def.card_boon() {
                None => options.push(Command::Choose { choice, card: None }),
                Some(_) => options.extend(
                    (0..self.hero.deck.len() as u8)
                        .map(|card| Command::Choose { choice, card: Some(card) }),
                ),
            }
        }
        options
    }

    fn fight_options(&self, fight: &Fight) -> Vec<Command> {
        let mut options = Vec::new();
        for card in 0..fight.piles.hand.len() as u8 {
            if let Ok(def) = fight.can_play(card) {
                options
                    .extend(fight.aims(&def.effects).map(|target| Command::Play { card, target }));
            }
        }
        for (slot, potion) in (0..).zip(self.hero.potions.iter()) {
            options.extend(fight.aims(potion.def()).map(|target| Command::Drink { slot, target }));
        }
        options.push(Command::End);
        options.extend(self.can_undo().then_some(Command::Undo));
        options
    }
}

impl Fight {
    /// Each different way to aim these effects: `None` alone where there is nothing to choose.
    pub fn aims(&self, effects: &Effects) -> impl Iterator<Item = Option<u8>> + use<> {
        let choosing = effects.targeted && self.targets().nth(1).is_some();
        self.targets()
            .take(if choosing { usize::MAX } else { 1 })
            .map(move |place| choosing.then_some(place))
    }
}
