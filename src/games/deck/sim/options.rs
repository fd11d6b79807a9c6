//! Lists every command that would be accepted now.

use super::{Choice, Command, Deck, Effects, Fight, Screen};

impl Deck {
    pub(super) fn list_options(&self) -> Vec<Command> {
        if let Some(fight) = self.fight() {
            return self.fight_options(fight);
        }
        let places = |count: usize| 0..count as u8;
        let deck = places(self.hero.deck.len());
        let mut options: Vec<_> = match &self.screen {
            Screen::Map => {
                let gifts = self.choice_options(self.gift_choices(), |choice, card| {
                    Command::Gift { choice, card }
                });
                self.map.choices().map(Command::Go).chain(gifts).collect()
            }
            Screen::Reward(reward) => places(reward.cards.len()).map(Command::Pick).collect(),
            Screen::Spoils(_) => {
                let jobs = self.hero.open_jobs().iter().copied().map(Command::Job);
                let masteries = self.hero.open_masteries().iter().copied().map(Command::Mastery);
                [Command::Relic].into_iter().chain(jobs).chain(masteries).collect()
            }
            Screen::Treasure(treasure) => {
                places(treasure.relics.len()).map(Command::Pick).collect()
            }
            Screen::Shop(shop) => places(shop.wares.len())
                .map(Command::Buy)
                .chain(deck.map(Command::Remove))
                .collect(),
            Screen::Rest => [Command::Rest].into_iter().chain(deck.map(Command::Upgrade)).collect(),
            Screen::Story(story) => self.choice_options(&story.id.def().choices, |choice, card| {
                Command::Choose { choice, card }
            }),
            Screen::Fight | Screen::Won | Screen::Lost => Vec::new(),
        };
        options.push(Command::Skip);
        options.extend(places(self.hero.potions.len()).map(Command::Drop));
        // Trying a way up would set up its whole room, and none is ever refused.
        options.retain(|&command| matches!(command, Command::Go(_)) || self.check(command).is_ok());
        options
    }

    fn choice_options<'a>(
        &self,
        choices: impl IntoIterator<Item = &'a Choice>,
        command: fn(u8, Option<u8>) -> Command,
    ) -> Vec<Command> {
        let mut options = Vec::new();
        for (index, choice) in (0..=u8::MAX).zip(choices) {
            let cards = 0..self.hero.deck.len() as u8;
            match choice.card_boon() {
                None => options.push(command(index, None)),
                Some(_) => options.extend(cards.map(|card| command(index, Some(card)))),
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
